"""Compiles the native kernels for AMD chips, and checks their assembly: no scratch memory, and 16-byte loads."""
import argparse
import pathlib
import re
import subprocess
import sys

from check_kernels import demangle

HERE = pathlib.Path(__file__).resolve().parent

# The splits of the sorts rank a row of 32 items at a time. Merges and searches read from places that the data decide.
JOBS_WITH_WIDE_LOADS = ("scan_work", "by_key_work", "select_work", "reduce_job", "find_job",
                        "number_tile_job", "by_index")

DESCRIPTOR = re.compile(r"\.amdhsa_kernel (?P<symbol>\w+)\n.*?private_segment_fixed_size (?P<scratch>\d+)", re.DOTALL)
WIDE_LOAD = re.compile(r"(global|flat)_load_(dwordx4|b128)")


def compile_for(compiler: str, chip: str) -> str:
    flags = ["-std=c++17", "-O3", "-Qunused-arguments", "--cuda-device-only", "-S", "-DRAMJET_PRIMITIVES=native"]
    return subprocess.check_output([compiler, *flags, f"--offload-arch={chip}", f"-I{HERE.parents[1]}", "-o", "-",
                                    str(HERE / "plain_types.cpp")], text=True)


def faults_of(assembly: str) -> list[str]:
    """A kernel's code runs from its label to its descriptor."""
    kernels = list(DESCRIPTOR.finditer(assembly))
    names = demangle([kernel["symbol"].encode() for kernel in kernels])
    faults = [f"no kernel has a {job}" for job in JOBS_WITH_WIDE_LOADS if f"::{job}<" not in "".join(names)]
    for kernel, name in zip(kernels, names):
        code = assembly[assembly.index(f"\n{kernel['symbol']}:"):kernel.start()]
        if int(kernel["scratch"]) > 0:
            faults.append(f"{kernel['scratch']} bytes of scratch memory in {name}")
        if any(f"::{job}<" in name for job in JOBS_WITH_WIDE_LOADS) and not WIDE_LOAD.search(code):
            faults.append(f"no 16-byte load in {name}")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hipcc")
    parser.add_argument("chips", nargs="+")
    options = parser.parse_args()
    faults = [f"{chip}: {fault}" for chip in options.chips for fault in faults_of(compile_for(options.hipcc, chip))]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
