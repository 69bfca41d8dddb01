#!/usr/bin/env python3
"""Usage: compiler_launcher.py GNU|Clang [ccache] COMPILER FLAGS... -c SOURCE -o OBJECT

Compiles a file that may use `<<< >>>` or `extern __shared__`, in its own text or in any header. The file is
preprocessed first. If it holds neither, the command runs as it was given. Otherwise the preprocessor's output is
rewritten and compiled, and its line markers keep the names and lines of the user's files.
"""

import os
import subprocess
import sys

sys.dont_write_bytecode = True  # Keeps __pycache__ out of the library's folder.
from rewrite_preprocessed import PreprocessedError, rewrite  # noqa: E402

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


def compile_file(family: str, command: list[str]) -> int:
    source, output = (command[command.index(flag) + 1] for flag in ("-c", "-o"))
    common = without(command, [["-c", None], ["-o", None], *CLANG_PRECOMPILED_HEADER])
    if family == "Clang":
        common.append("-Qunused-arguments")

    # With -g3, g++ would print the definitions of macros too.
    preprocess = [*common, *dependency_defaults(command, output), "-g0", "-D__shared__=__shared__", "-E", source]
    result = subprocess.run(preprocess, capture_output=True)
    if result.returncode != 0:
        sys.stderr.buffer.write(result.stderr)
        return result.returncode
    plain = rewrite(result.stdout.decode("utf-8", "surrogateescape"))
    if plain is None:
        os.execvp(command[0], command)

    sys.stderr.buffer.write(result.stderr)
    sys.stderr.flush()
    rewritten = output + ".rewritten.ii"
    with open(rewritten, "wb") as file:
        file.write(plain.encode("utf-8", "surrogateescape"))
    try:
        return subprocess.call([*without(common, DONE_BY_PREPROCESSOR), *SPURIOUS_WARNINGS[family],
                                "-x", "c++-cpp-output", "-c", rewritten, "-o", output])
    finally:
        os.remove(rewritten)


def main() -> None:
    family, *command = sys.argv[1:] or [""]
    if family not in SPURIOUS_WARNINGS or "-c" not in command[:-1] or "-o" not in command[:-1]:
        sys.exit(__doc__)
    try:
        sys.exit(compile_file(family, command))
    except PreprocessedError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{error.filename or command[0]}: error: {error.strerror}")


if __name__ == "__main__":
    main()
