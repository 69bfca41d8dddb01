#!/usr/bin/env python3
"""Usage: compiler_launcher.py GNU|Clang [ccache] COMPILER FLAGS... -c SOURCE -o OBJECT

Stands in for a HIP compiler. It defines that compiler's macros, and compiles a file that may use `<<< >>>`, use
`extern __shared__`, or test for the device pass, in its own text or in any header. The file is preprocessed first. If
it does none of these, the command runs on the original. Otherwise the preprocessor's output is rewritten and compiled,
and its line markers keep the names and lines of the user's files.
"""

import os
import subprocess
import sys

sys.dont_write_bytecode = True  # Keeps __pycache__ out of the library's folder.
from device_pass.macros import DEVICE_PASS, KEYWORD_MARKS, tests_for_device_pass, without_marks  # noqa: E402
from device_pass.symbols import is_object_file, rename_inline_functions  # noqa: E402
from line_markers import Preprocessed, PreprocessedError  # noqa: E402
from rewrite_preprocessed import rewrite  # noqa: E402

EMULATOR = os.path.dirname(os.path.realpath(__file__))
# What hipcc defines before a file's first line. Eigen is told to act as on the host, because its code for GPUs changes
# its types between the two passes.
COMPILER_MACROS = {"__HIP__": "1", "__HIPCC__": "1", "__HIP_PLATFORM_AMD__": "1", "__host__": "", "__device__": "",
                   "__global__": "", "__constant__": "", "__managed__": "", "EIGEN_NO_HIP": ""}
PRELUDE = ["-include", os.path.join(EMULATOR, "ramjet", "emulator", "prelude.h")]
# The compilers suppress these warnings inside macros or next to a comment. Preprocessing removes both, so the warnings
# are turned off for a rewritten file.
SPURIOUS_WARNINGS = {
    "GNU": ["-Wno-implicit-fallthrough", "-Wno-tautological-compare", "-Wno-address"],
    "Clang": ["-Wno-parentheses-equality", "-Wno-tautological-compare", "-Wno-self-assign", "-Wno-unused-value",
              "-Wno-constant-logical-operand", "-Wno-gnu", "-Wno-c99-extensions"],
}
# A pattern is a sequence of consecutive arguments, in which None matches any argument.
Pattern = list[str | None]
CLANG_PRECOMPILED_HEADER: list[Pattern] = [["-Xclang", "-include-pch", "-Xclang", None], ["-Xclang", "-emit-pch"]]
DONE_BY_PREPROCESSOR: list[Pattern] = [["-MD"], ["-MMD"], ["-MP"], ["-MF", None], ["-MT", None], ["-MQ", None],
                                       ["-Xclang", "-include", "-Xclang", None], ["-include", None]]


def without(arguments: list[str], patterns: list[Pattern]) -> list[str]:
    kept = []
    while arguments:
        length = next((len(pattern) for pattern in patterns
                       if all(wanted in (None, given) for wanted, given in zip(pattern, arguments))), 0)
        if length == 0:
            kept.append(arguments[0])
        arguments = arguments[max(length, 1):]
    return kept


def dependency_defaults(command: list[str], output: str) -> list[str]:
    """Returns the dependency options that the compiler would derive from `-o`, which the preprocessor does not get."""
    if "-MD" not in command and "-MMD" not in command:
        return []
    file = [] if "-MF" in command else ["-MF", os.path.splitext(output)[0] + ".d"]
    return file + ([] if "-MT" in command or "-MQ" in command else ["-MQ", output])


def values_of(command: list[str], option: str) -> list[str]:
    """Returns the values of an option, whether or not each is an argument of its own."""
    return [argument.removeprefix(option) or following for argument, following in zip(command, [*command[1:], ""])
            if argument.startswith(option)]


def definitions(command: list[str], macros: dict[str, str]) -> list[str]:
    """Returns the options that define these macros, except for those that the command defines or undefines itself."""
    named = {value.partition("=")[0] for value in values_of(command, "-D") + values_of(command, "-U")}
    return [f"-D{name}={value}" for name, value in macros.items() if name not in named]


def uses_emulator(command: list[str]) -> bool:
    """Whether the emulator's headers are in the include path. A build may give the launcher to other files too."""
    folders = values_of(command, "-I") + values_of(command, "-isystem")
    return any(os.path.realpath(folder) == EMULATOR for folder in folders)


def preprocess(command: list[str]) -> tuple[Preprocessed, bytes]:
    """Returns the preprocessor's output and its warnings, or exits with its errors."""
    result = subprocess.run(command, capture_output=True)
    if result.returncode != 0:
        sys.stderr.buffer.write(result.stderr)
        sys.exit(result.returncode)
    return Preprocessed(result.stdout.decode("utf-8", "surrogateescape")), result.stderr


def add_dependencies(command: list[str], device_rules: str) -> None:
    """Appends the headers of the device pass to the dependency file that the host pass wrote."""
    with open(device_rules, "rb") as device, open(values_of(command, "-MF")[-1], "ab") as host:
        host.write(device.read())


def with_device_pass(command: list[str], host: Preprocessed, output: str) -> Preprocessed:
    """Preprocesses the file again as a GPU compiler's device pass would, and merges the result into `host`."""
    from device_pass.merge import merge_passes  # Few files need it, and importing it takes time.

    device_rules = output + ".device.d"
    own_rules = ["-MF", device_rules] if values_of(command, "-MF") else []
    try:
        device, _ = preprocess([*without(command, [["-MF", None]]), *own_rules, "-w", DEVICE_PASS])
        if own_rules:
            add_dependencies(command, device_rules)
    finally:
        if os.path.exists(device_rules):
            os.remove(device_rules)
    return merge_passes(host, device)


def compile_file(family: str, command: list[str]) -> int:
    source, output = (command[command.index(flag) + 1] for flag in ("-c", "-o"))
    common = without(command, [["-c", None], ["-o", None], *CLANG_PRECOMPILED_HEADER])
    if family == "Clang":
        common.append("-Qunused-arguments")
    is_hip = uses_emulator(command)
    # The prelude comes last, because a precompiled header must be the first that is included.
    host_options = [*definitions(command, COMPILER_MACROS | KEYWORD_MARKS), *PRELUDE] if is_hip else []
    plain_options = [*definitions(command, COMPILER_MACROS), *PRELUDE] if is_hip else []

    # With -g3, g++ would print the definitions of macros too.
    host_pass = [*common, *dependency_defaults(command, output), "-g0", "-D__shared__=__shared__", "-E", source,
                 *host_options]
    host, warnings = preprocess(host_pass)
    merged = with_device_pass(host_pass, host, output) if is_hip and tests_for_device_pass(host, command) else host
    plain, has_hip_syntax = rewrite(merged)
    if merged is host and not has_hip_syntax:
        os.execvp(command[0], command + plain_options)

    sys.stderr.buffer.write(warnings)
    sys.stderr.flush()
    if merged is not host:
        common.append("-Wno-unknown-pragmas")  # Programs keep `#pragma unroll` to the device pass.
    rewritten = output + ".rewritten.ii"
    with open(rewritten, "wb") as file:
        file.write(without_marks(plain).encode("utf-8", "surrogateescape"))
    try:
        status = subprocess.call([*without(common, DONE_BY_PREPROCESSOR), *SPURIOUS_WARNINGS[family],
                                  "-x", "c++-cpp-output", "-c", rewritten, "-o", output])
    finally:
        os.remove(rewritten)
    if status == 0 and merged is not host and is_object_file(output):
        rename_inline_functions(output)
    return status


def main() -> None:
    family, *command = sys.argv[1:] or [""]
    if family not in SPURIOUS_WARNINGS or "-c" not in command[:-1] or "-o" not in command[:-1]:
        sys.exit(__doc__)
    try:
        sys.exit(compile_file(family, command))
    except (PreprocessedError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{error.filename or command[0]}: error: {error.strerror}")


if __name__ == "__main__":
    main()
