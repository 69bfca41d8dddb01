"""Rewrites launches and dynamic shared memory in a preprocessor's output, where no macro can be used any more."""

import json
import re

from rewrite_launches import Edit, Rewriter, SourceError, Token, edited, tokenize

LINE_MARKER = re.compile(r'^# (\d+) "(.*)"', re.MULTILINE)
CHANGE_OF_FILE = re.compile(r'\n(?=# \d+ ".*" [12])')
MAY_NEED_REWRITING = re.compile(r"<<\s*<|extern[^;{}]*__shared__|__shared__[^;{}]*extern")
ALWAYS_INLINE = "__attribute__((always_inline))"
STATIC_SHARED = 'thread_local __attribute__((abi_tag("ramjet_shared")))'


class PreprocessedError(Exception):
    """An error in the input, worded as a compiler would."""


class PreprocessedRewriter(Rewriter):
    def around_kernel(self, name: list[Token]) -> tuple[str, str]:
        """Returns the expansion of RAMJET_EMULATOR_KERNEL before and after its last use of the kernel's name."""
        rest = (" " * (left.end < right.start) + right.text for left, right in zip(name, name[1:]))
        text = name[0].text + "".join(rest)
        if "\n" in text:
            raise SourceError(name[0].start, "a string that spans lines cannot be part of a kernel's name")
        return (f"::ramjet::emulator::detail::name_kernel({json.dumps(text, ensure_ascii=False)}, ::warpSize, "
                f"[&](auto ramjet_probe) {ALWAYS_INLINE} -> decltype(ramjet_probe({text})) "
                f"{{ return ramjet_probe({text}); }}, "
                f"[&](const auto&... ramjet_arguments) {ALWAYS_INLINE} {{ ", "(ramjet_arguments...); })")


def rewrite_part(part: str) -> str:
    if not MAY_NEED_REWRITING.search(part):
        return part
    try:
        return edited(part, PreprocessedRewriter(part).edits())
    except SourceError as error:
        *_, marker = LINE_MARKER.finditer(part, 0, error.offset)
        line = int(marker[1]) + part.count("\n", marker.end(), error.offset) - 1
        raise PreprocessedError(f"{marker[2]}:{line}: error: {error}") from error


def expand_shared(part: str) -> str:
    if "__shared__" not in part:
        return part
    keywords = (token for token in tokenize(part) if token.text == "__shared__")
    return edited(part, (Edit(token.start, token.end, STATIC_SHARED) for token in keywords))


def rewrite(preprocessed: str) -> str | None:
    """Returns plain C++, or None if there is nothing to rewrite. `__shared__` must not have been expanded."""
    # Tokenizing megabytes would take seconds, so only the few files that may need it are looked at.
    parts = CHANGE_OF_FILE.split(preprocessed)
    rewritten = [rewrite_part(part) for part in parts]
    return None if rewritten == parts else "\n".join(map(expand_shared, rewritten))
