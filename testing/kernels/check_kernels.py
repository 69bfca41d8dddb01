"""Checks whose kernels a program holds. It reads the file, so it needs no GPU."""
import argparse
import pathlib
import re
import struct
import subprocess
import sys
import tempfile

BUNDLE_MAGIC = b"__CLANG_OFFLOAD_BUNDLE__"


def section(program: pathlib.Path, name: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        content = pathlib.Path(folder, "section")
        subprocess.run(["objcopy", "-O", "binary", f"--only-section={name}", program, content], check=True)
        return content.read_bytes()


def demangle(symbols: list[bytes]) -> list[str]:
    return subprocess.check_output(["c++filt", "--no-recurse-limit"], input=b"\n".join(symbols)).decode().splitlines()


def in_namespace(namespace: str, functions: list[str]) -> list[str]:
    return [function for function in functions if re.match(rf"(void )?{namespace}::.*\(", function)]


def amd_kernels(program: pathlib.Path) -> dict[str, list[str]]:
    """The kernels of each chip. Clang bundles one code object a chip, where a kernel has a descriptor NAME.kd."""
    bundle = section(program, ".hip_fatbin")
    if not bundle.startswith(BUNDLE_MAGIC):
        return {}
    (count,) = struct.unpack_from("<Q", bundle, len(BUNDLE_MAGIC))
    position = len(BUNDLE_MAGIC) + 8
    kernels = {}
    for _ in range(count):
        start, size, name_size = struct.unpack_from("<3Q", bundle, position)
        position += 24 + name_size
        if chip := re.search(rb"gfx\w+", bundle[position - name_size:position]):
            kernels[chip[0].decode()] = demangle(re.findall(rb"\0(_Z\w+)\.kd(?=\0)", bundle[start:start + size]))
    return kernels


def amd_faults(program: pathlib.Path, chips: list[str]) -> list[str]:
    kernels = amd_kernels(program)
    if not kernels:
        return ["no device code"]
    return [f"no kernel of rocPRIM for {chip}" for chip in chips or kernels
            if not in_namespace("rocprim", kernels.get(chip.split(":")[0], []))]


def nvidia_faults(program: pathlib.Path) -> list[str]:
    """The device code is compressed, but the host code holds each kernel's name, to register it with the runtime."""
    names = demangle(re.findall(rb"(?<=\0)_Z\w+(?=\0)", b"\0" + section(program, ".rodata")))
    faults = [f"a kernel of CUB: {name}" for name in in_namespace("cub", names)]
    return faults if in_namespace("thrust", names) else [*faults, "no kernel in namespace thrust"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("platform", choices=["amd", "nvidia"])
    parser.add_argument("program", type=pathlib.Path)
    parser.add_argument("chips", nargs="*", help="the AMD chips to expect; default: those that the program names")
    options = parser.parse_args()
    faults = amd_faults(options.program, options.chips) if options.platform == "amd" else nvidia_faults(options.program)
    if faults:
        sys.exit("\n".join(f"{options.program} holds {fault}" for fault in faults))


if __name__ == "__main__":
    main()
