"""Finds the code that would stay behind in `::thrust` when a program wraps that namespace in one of its own."""
import re

COMMENT_OR_STRING = re.compile(r'//.*|"(?:[^"\\\n]|\\.)*"')


def faults(header: str, text: str) -> list[str]:
    """Each `namespace thrust` outside THRUST_NS_PREFIX and THRUST_NS_POSTFIX, and each `::thrust`."""
    found, is_wrapped = [], False
    for number, line in enumerate(COMMENT_OR_STRING.sub("", text).splitlines(), 1):
        if line in ("THRUST_NS_PREFIX", "THRUST_NS_POSTFIX"):
            is_wrapped = line == "THRUST_NS_PREFIX"
        elif re.match(r"namespace thrust\b", line) and not is_wrapped:
            found.append(f"{header}:{number}: put the namespace between THRUST_NS_PREFIX and THRUST_NS_POSTFIX")
        elif re.search(r"(?<!\w)(?<!#define THRUST_NS_QUALIFIER )::thrust\b", line):
            found.append(f"{header}:{number}: write THRUST_NS_QUALIFIER for ::thrust")
    return found + [f"{header}: THRUST_NS_POSTFIX is missing"] * is_wrapped
