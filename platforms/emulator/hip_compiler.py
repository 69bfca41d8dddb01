#!/usr/bin/env python3
"""Usage: hip_compiler.py GNU|Clang COMPILER FLAGS...

The compiler of CMake's HIP language on the emulator. It drops the options that only a HIP compiler knows, and then
compiles through compiler_launcher.py, or links.
"""

import os
import re
import sys

ONLY_FOR_GPUS = re.compile(
    r"--(no-)?(offload|hip|rocm|gpu|cuda|amdgpu)-.*|-f(no-)?(offload|hip|gpu|cuda)-.*|-parallel-jobs=.*|-Rpass.*|"
    r"-m(no-)?(unsafe-fp-atomics|wavefrontsize64|cumode|xnack|sram-ecc|tgsplit|amdgpu-.*|code-object-.*)|"
    r"-Xarch_host|-xhip|--rtlib=.*|--?unwindlib=.*")
ONLY_FOR_GPUS_WITH_VALUE = {"-mllvm", "-Xarch_device", "-Xoffload-linker"}
EQUIVALENTS = {"-fgpu-default-stream=per-thread": "-DHIP_API_PER_THREAD_DEFAULT_STREAM"}


def host_flags(flags: list[str]) -> list[str]:
    kept = []
    rest = iter(flags)
    for flag in rest:
        if flag in ONLY_FOR_GPUS_WITH_VALUE or flag == "-x":
            next(rest, None)
        elif flag in EQUIVALENTS:
            kept.append(EQUIVALENTS[flag])
        elif not ONLY_FOR_GPUS.fullmatch(flag):
            kept.append(flag)
    return kept


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    family, compiler, *flags = sys.argv[1:]
    if "-E" in flags:
        # A compiler cache would hash this output, and miss a change to the code of the device pass.
        sys.exit("error: the emulator's HIP compiler cannot only preprocess a file")
    if "-c" not in flags:
        os.execvp(compiler, [compiler, *host_flags(flags)])
    launcher = os.path.join(os.path.dirname(__file__), "compiler_launcher.py")
    command = [compiler, *host_flags(flags)]
    command.insert(command.index("-c"), "-xc++")
    os.execv(sys.executable, [sys.executable, "-S", launcher, family, *command])


if __name__ == "__main__":
    main()
