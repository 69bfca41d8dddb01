"""Rewrites launches and dynamic shared memory in a preprocessor's output, where no macro can be used any more."""

import json
import re

from adjust_launches import with_launches_adjusted
from line_markers import Preprocessed, PreprocessedError, is_library_file
from rewrite_launches import Edit, Rewriter, SourceError, Token, edited, tokenize

MAY_NEED_REWRITING = re.compile(r"<<\s*<|extern[^;{}]*__shared__|__shared__[^;{}]*extern")
ALWAYS_INLINE = "__attribute__((always_inline))"
STATIC_SHARED = 'thread_local __attribute__((abi_tag("ramjet_shared")))'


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


def with_launches_rewritten(part: str) -> str:
    return edited(part, PreprocessedRewriter(part).edits()) if MAY_NEED_REWRITING.search(part) else part


def with_shared_expanded(part: str) -> str:
    if "__shared__" not in part:
        return part
    keywords = (token for token in tokenize(part) if token.text == "__shared__")
    return edited(part, (Edit(token.start, token.end, STATIC_SHARED) for token in keywords))


def rewrite(source: Preprocessed) -> tuple[str, bool]:
    """Returns plain C++, and whether the source held a launch or dynamic shared memory.

    `__shared__` must not have been expanded.
    """
    # Tokenizing megabytes would take seconds, so only the few files that may need it are looked at.
    firsts = [source.markers[0], *(marker for marker in source.markers if marker.enters_file or marker.leaves_file)]
    parts = []
    has_hip_syntax = False
    for first, end in zip(firsts, [*(marker.start for marker in firsts[1:]), len(source.text)]):
        start = first.start
        try:
            part = with_launches_rewritten(source.text[start:end])
            if "name_kernel" in part and not is_library_file(first.file):
                part = with_launches_adjusted(part)
            has_hip_syntax = has_hip_syntax or part != source.text[start:end]
            parts.append(with_shared_expanded(part))
        except SourceError as error:
            raise PreprocessedError(f"{source.place(start + error.offset)}: error: {error}") from error
    return "".join(parts), has_hip_syntax
