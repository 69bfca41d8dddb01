"""A compiler launcher that fails if clang miscompiles a file's AMD kernels in one of two known ways.

Usage: checked_compile.py COMPILER ARGUMENT...

LLVM's machine verifier sees a condition flag that is read after its definition was deleted (llvm-project issue 215745).
A scan of the optimised IR sees an object that is built in private memory by mistake (issues 183639 and 185744).
"""
import re
import subprocess
import sys

# The second option prints the whole module once, as the code generator receives it.
CHECKS = ["-verify-machineinstrs", "-print-before=pre-isel-intrinsic-lowering"]
DUMP = re.compile(r"^(?:; )?\*\*\* IR Dump Before.*?^!0 = .*?(?=^[^!\n]|\Z)", re.DOTALL | re.MULTILINE)
FUNCTION = re.compile(r"^define [^@]*@\"?(?P<name>[^(\"]+)(?P<body>.*?)^}", re.DOTALL | re.MULTILINE)
CAST_TO_PRIVATE = re.compile(r"addrspacecast \(?ptr(?: addrspace\([0-46-9]\))? (?P<source>\S+) to ptr addrspace\(5\)")


def points_to_a_local(pointer: str, body: str) -> bool:
    """Follows a generic pointer back through offsets and choices. Each way must end at a cast from private memory."""
    pending, seen = [pointer], {"null"}
    while pending:
        value = pending.pop()
        if value in seen:
            continue
        seen.add(value)
        found = re.search(rf"^ *{re.escape(value)} = (getelementptr|phi|select|addrspacecast) (.*)", body, re.MULTILINE)
        if found is None:
            return False
        if found[1] == "addrspacecast" and found[2].startswith("ptr addrspace(5)"):
            continue
        operands = re.findall(r"(?:ptr|\[) ([%@][\w.]+)", found[2])
        if "addrspace(" in found[2] or not operands:
            return False
        pending += operands
    return True


def misplaced_objects(ir: str) -> list[str]:
    """The functions that take a pointer for a private one, although it is not known to point to a local variable."""
    return [function["name"] for function in FUNCTION.finditer(ir)
            if any(not points_to_a_local(cast["source"], function["body"])
                   for cast in CAST_TO_PRIVATE.finditer(function["body"]))]


def main() -> int:
    command = sys.argv[1:]
    if "c++" in command:  # `-x c++` marks a file without kernels.
        return subprocess.run(command).returncode
    options = [word for check in CHECKS for word in ("-Xarch_device", f"-mllvm={check}")]
    compiled = subprocess.run([*command, *options], stderr=subprocess.PIPE, text=True, errors="replace")
    messages = DUMP.sub("", compiled.stderr)
    # The verifier prints the whole function before its finding.
    _, finding, details = messages.partition("*** Bad machine code")
    sys.stderr.write(f"error: {finding}{details}" if finding else messages)
    if compiled.returncode != 0:
        return compiled.returncode

    dumps = DUMP.findall(compiled.stderr)
    faults = [f"an object is built in private memory in {name}" for ir in dumps for name in misplaced_objects(ir)]
    for fault in faults if dumps else ["the compiler printed no IR to scan"]:
        print(f"error: {fault}", file=sys.stderr)
    return int(bool(faults) or not dumps)


if __name__ == "__main__":
    sys.exit(main())
