#!/usr/bin/env python3
"""Rewrites the two pieces of HIP syntax that a host compiler cannot build, for the emulator.

`kernel<<<grid, block>>>(arguments)` becomes a call, and `extern __shared__ T name[];` a pointer to the block's
dynamic shared memory. Every line keeps its number and its file name. As a program it rewrites one file, for tools such
as clang-tidy; compiler_launcher.py rewrites a file together with its headers.
"""

import argparse
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

LEXEME = re.compile(
    r"""(?P<skipped> //(?:\\\r?\n|[^\n])* | /\*.*?\*/ | \\\r?\n | [^\S\n]+ | ^\#\ \d+\ "[^\n]* )
      | (?:u8|[uUL])?R"(?P<delimiter>[^\s()\\]*)\(.*?\)(?P=delimiter)"
      | "(?:\\\r\n|\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])+'
      | \.?\d(?:'?\w|\.)*
      | [\w$]+ | /\* | :: | -> | \#\# | << | <=>? | >= | .""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
NAME = re.compile(r"(?!\d)[\w$]+")
END_OF_DIRECTIVE = "\n"
OPENERS = {"(": ")", "[": "]", "{": "}"}
CLOSERS = {closer: opener for opener, closer in OPENERS.items()}
BEFORE_AN_OPERAND = {"return", "else", "do"}
NOT_PART_OF_A_NAME = {*BEFORE_AN_OPERAND, "if", "constexpr", "while", "for", "switch", "_Pragma"}
DYNAMIC_SHARED = "::ramjet::emulator::detail::dynamic_shared()"


class Token(NamedTuple):
    text: str
    start: int
    end: int


class Edit(NamedTuple):
    start: int
    end: int
    replacement: str


class SourceError(Exception):
    """An error in the input, at a character offset."""

    def __init__(self, offset: int, message: str) -> None:
        super().__init__(message)
        self.offset = offset


def tokenize(source: str) -> Iterator[Token]:
    """Yields all but comments, line markers and white space. The only line ends kept are those of directives."""
    in_directive = False
    for match in LEXEME.finditer(source):
        text = match.group()
        if text == "/*":
            raise SourceError(match.start(), "this comment never ends")
        if match.group("skipped") or (text == "\n" and not in_directive):
            continue
        in_directive = text == "#" or (in_directive and text != "\n")
        yield Token(text, match.start(), match.end())


class Rewriter:
    """Finds the edits for one file. An edit replaces at most one token, so none touches a comment or a line end."""

    def __init__(self, source: str) -> None:
        self.tokens = list(tokenize(source))

    def edits(self) -> Iterator[Edit]:
        for index in range(len(self.tokens)):
            if self.matches(index, "<<", "<") and self.text(index - 1) != "operator":
                yield from self.launch_edits(index)
            elif self.text(index) == "__shared__":
                yield from self.shared_edits(index)

    def text(self, index: int) -> str:
        return self.tokens[index].text if 0 <= index < len(self.tokens) else ""

    def matches(self, index: int, *texts: str) -> bool:
        return all(self.text(index + offset) == text for offset, text in enumerate(texts))

    def replace(self, index: int, replacement: str) -> Edit:
        return Edit(self.tokens[index].start, self.tokens[index].end, replacement)

    def insert_before(self, index: int, addition: str) -> Edit:
        start = self.tokens[index].start
        touches = index > 0 and self.tokens[index - 1].end == start
        would_join = touches and re.fullmatch(r"[\w$]\w|/\*", self.text(index - 1)[-1] + addition[0])
        return Edit(start, start, " " + addition if would_join else addition)

    def error(self, index: int, message: str) -> SourceError:
        return SourceError(self.tokens[index].start, message)

    def matching_bracket(self, bracket: int) -> int:
        """The index of the bracket that matches this one, in either direction."""
        text = self.text(bracket)
        step, wanted = (1, OPENERS[text]) if text in OPENERS else (-1, CLOSERS[text])
        depth = 0
        index = bracket
        while self.text(index):
            depth += (self.text(index) == text) - (self.text(index) == wanted)
            if depth == 0:
                return index
            index += step
        raise self.error(bracket, f"this '{text}' has no matching '{wanted}'")

    def template_start(self, closer: int) -> int:
        depth = 0
        index = closer
        while self.text(index) not in ("", ";", *OPENERS):
            if self.text(index) in CLOSERS:
                index = self.matching_bracket(index)
            depth += (self.text(index) == ">") - (self.text(index) == "<")
            if depth == 0:
                return index
            index -= 1
        raise self.error(closer, "this '>' has no matching '<'; put a comparison in a template argument in parentheses")

    def is_name(self, index: int) -> bool:
        text = self.text(index)
        names_a_macro = self.matches(index - 2, "#", "define")
        return NAME.fullmatch(text) is not None and text not in NOT_PART_OF_A_NAME and not names_a_macro

    def kernel_start(self, chevrons: int) -> int:
        """Walks back over a qualified name, with any template arguments, subscripts, calls and member accesses."""
        start = chevrons
        while True:
            last = self.text(start - 1)
            if last == ">":
                start = self.template_start(start - 1)
            elif last in (")", "]"):
                start = self.matching_bracket(start - 1)
                if last == ")" and not self.ends_operand(start - 1):
                    return start
            elif self.is_name(start - 1):
                start -= 2 if self.text(start - 2) == "template" else 1
                if self.text(start - 1) not in ("::", ".", "->", "##"):
                    return start
                start -= 1
                if self.text(start) == "::" and not self.ends_scope(start - 1):
                    return start
            else:
                raise self.error(chevrons, "expected the name of a kernel before '<<<'")

    def ends_scope(self, index: int) -> bool:
        if self.text(index) == ")":
            return self.text(self.matching_bracket(index) - 1) == "decltype"
        return self.is_name(index) or self.text(index) == ">"

    def ends_operand(self, index: int) -> bool:
        """Whether a '(' after this token makes a call. It does not after a condition, an attribute or `(void)`."""
        if self.text(index) == "]":
            return self.text(self.matching_bracket(index) + 1) != "["
        if self.text(index) == ")":
            before = self.matching_bracket(index) - 1
            if self.matches(before - 2, "#", "define"):  # A macro's parameter list follows its name with no space.
                return self.tokens[before].end < self.tokens[before + 1].start
            is_condition = self.text(before) in NOT_PART_OF_A_NAME - BEFORE_AN_OPERAND
            return not is_condition and not self.matches(index - 2, "(", "void")
        return self.ends_scope(index)

    def rest_of_statement(self, index: int) -> Iterator[int]:
        """Yields the indices that lie outside brackets, up to the end of the statement or the next launch."""
        in_own_directive = False
        while self.text(index) not in ("", ";", *CLOSERS) and not self.matches(index, "<<", "<"):
            if self.text(index) == END_OF_DIRECTIVE and not in_own_directive:
                return
            in_own_directive = self.text(index) == "#" or (in_own_directive and self.text(index) != END_OF_DIRECTIVE)
            yield index
            index = (self.matching_bracket(index) if self.text(index) in OPENERS else index) + 1

    def with_template_depth(self, first: int) -> Iterator[tuple[int, int]]:
        """The rest of the statement, each index with the number of template brackets that may be open before it."""
        depth = 0
        for index in self.rest_of_statement(first):
            yield index, depth
            opens = self.text(index) == "<" and self.is_name(index - 1)
            depth = max(0, depth + opens - (self.text(index) == ">"))

    def closing_chevrons(self, chevrons: int) -> int:
        """Finds the `>>>` of a launch. Nested templates, as in `f<A<B<int>>>()`, may come before it or after it."""
        candidates = [(index, depth) for index, depth in self.with_template_depth(chevrons + 2)
                      if self.matches(index, ">", ">", ">")]
        if not candidates:
            raise self.error(chevrons, "this '<<<' has no matching '>>>'")
        closes_no_template = (index for index, depth in candidates if depth < 3 and self.text(index + 3) == "(")
        return next(closes_no_template, candidates[-1][0])

    def around_kernel(self, name: list[Token]) -> tuple[str, str]:
        return "RAMJET_EMULATOR_KERNEL(", ")"

    def launch_edits(self, chevrons: int) -> Iterator[Edit]:
        closer = self.closing_chevrons(chevrons)
        if closer == chevrons + 2:
            raise self.error(chevrons, "expected a grid size and a block size between '<<<' and '>>>'")
        if self.text(closer + 3) == ";":
            raise self.error(closer, "expected the kernel's arguments, in parentheses, after '>>>'")
        start = self.kernel_start(chevrons)
        before, after = self.around_kernel(self.tokens[start:chevrons])
        yield self.insert_before(start, before)
        yield self.replace(chevrons, after)
        yield self.replace(chevrons + 1, "(")
        yield self.replace(closer, "")
        yield self.replace(closer + 1, "")
        yield self.replace(closer + 2, ")")

    def extern_beside(self, keyword: int) -> int | None:
        """The index of `extern` among the words and attributes that surround a keyword in its declaration."""
        for step, bracket in ((-1, ")"), (1, "(")):
            index = keyword + step
            while self.is_name(index) or self.text(index) == bracket:
                if self.text(index) == "extern":
                    return index
                index = (self.matching_bracket(index) if self.text(index) == bracket else index) + step
        return None

    def shared_edits(self, keyword: int) -> Iterator[Edit]:
        extern = self.extern_beside(keyword)
        if extern is None:
            return
        arrays = [index for index, depth in self.with_template_depth(keyword + 1)
                  if depth == 0 and self.matches(index, "[", "]") and self.is_name(index - 1)]
        if not arrays:
            raise self.error(keyword, "expected 'extern __shared__ type name[];'")
        yield self.replace(min(extern, keyword), "static")
        yield self.replace(max(extern, keyword), "thread_local")
        for bracket in arrays:
            last = bracket + 1
            while self.text(last + 1) == "[":
                last = self.matching_bracket(last + 1)
            has_rows = last != bracket + 1
            while self.is_name(last + 1) and self.text(last + 2) == "(":  # attributes
                last = self.matching_bracket(last + 2)
            name = bracket - 1
            while self.text(name - 1) == "##" and self.is_name(name - 2):
                name -= 2
            yield self.insert_before(name, "(*const " if has_rows else "*const ")
            yield self.replace(bracket, ")" if has_rows else "")
            yield self.replace(bracket + 1, "")
            yield Edit(self.tokens[last].end, self.tokens[last].end, f" = {DYNAMIC_SHARED}")


def edited(source: str, edits: Iterable[Edit]) -> str:
    pieces = []
    position = 0
    for edit in sorted(edits):
        pieces += [source[position:edit.start], edit.replacement]
        position = edit.end
    return "".join(pieces) + source[position:]


def line_directive(file_name: str) -> str:
    escaped = file_name.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return f'#line 1 "{escaped}"\n'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("input", type=Path, help="a C++, HIP or CUDA source file")
    parser.add_argument("output", type=Path, help="where to write the plain C++")
    arguments = parser.parse_args()
    try:
        if arguments.output.exists() and arguments.output.samefile(arguments.input):
            parser.error("the output would overwrite the input")
        source = arguments.input.read_bytes().decode("utf-8-sig", "surrogateescape")
        result = line_directive(str(arguments.input)) + edited(source, Rewriter(source).edits())
        arguments.output.write_bytes(result.encode("utf-8", "surrogateescape"))
    except SourceError as error:
        line = source.count("\n", 0, error.offset) + 1
        sys.exit(f"{arguments.input}:{line}: error: {error}")
    except OSError as error:
        sys.exit(f"{error.filename or arguments.output}: error: {error.strerror}")


if __name__ == "__main__":
    main()
