"""The tokens of one included file, and ranges of them."""

import re
from typing import NamedTuple

from device_pass.inclusions import Inclusion
from device_pass.macros import DEVICE_MARK, HOST_MARK, without_marks
from line_markers import Place
from rewrite_launches import CLOSERS, END_OF_DIRECTIVE, NAME, OPENERS, tokenize

TIME_OF_DAY = re.compile(r'"\d\d:\d\d:\d\d"')


class Tokens:
    """A file's own tokens. A pragma counts as one token, and so does all that a nested `#include` gave."""

    def __init__(self, file: Inclusion) -> None:
        self.file = file
        self.texts: list[str] = []
        self.starts: list[int] = []
        self.ends: list[int] = []
        self.inclusions: dict[int, Inclusion] = {}
        position = file.start
        for child in file.children:
            self.read(position, child.entry.start)
            self.inclusions[len(self.texts)] = child
            self.append("<include>", child.entry.start, child.exit.end)
            position = child.exit.end
        self.read(position, file.end)
        self.closers = self.match_brackets()

    def append(self, text: str, start: int, end: int) -> None:
        self.texts.append(text)
        self.starts.append(start)
        self.ends.append(end)

    def read(self, start: int, end: int) -> None:
        in_pragma = False
        for token in tokenize(self.file.source.text[start:end]):
            if in_pragma and token.text != END_OF_DIRECTIVE:
                self.texts[-1] += " " + token.text
                self.ends[-1] = start + token.end
            elif token.text not in (HOST_MARK, DEVICE_MARK, END_OF_DIRECTIVE):
                self.append(token.text, start + token.start, start + token.end)
            in_pragma = token.text == "#" or (in_pragma and token.text != END_OF_DIRECTIVE)

    def match_brackets(self) -> dict[int, int]:
        """Maps each opening bracket to its closing one. A namespace that another file closes has no entry."""
        closers = {}
        stack = []
        for index, text in enumerate(self.texts):
            if text in OPENERS:
                stack.append(index)
            elif text in CLOSERS and stack:
                closers[stack.pop()] = index
        return closers

    def __getitem__(self, index: int) -> str:
        return self.texts[index] if 0 <= index < len(self.texts) else ""

    def is_name(self, index: int) -> bool:
        return NAME.fullmatch(self[index]) is not None

    def after(self, index: int) -> int:
        """Returns the index after this token, or after its closing bracket if it is an opening one."""
        return self.closers.get(index, index) + 1

    def outside_brackets(self, first: int, last: int) -> list[int]:
        indices = []
        while first < last:
            indices.append(first)
            first = self.after(first)
        return indices


class Span(NamedTuple):
    """The tokens from `first` up to, but not including, `last`."""

    tokens: Tokens
    first: int
    last: int

    def part(self, first: int, last: int) -> "Span":
        return Span(self.tokens, first, last)

    @property
    def place(self) -> Place:
        return self.tokens.file.source.place(self.tokens.starts[min(self.first, len(self.tokens.starts) - 1)])

    @property
    def code(self) -> str:
        """The text, with line markers that let it stand anywhere."""
        if self.first >= self.last:
            return ""
        text = self.tokens.file.source.text[self.tokens.starts[self.first]:self.tokens.ends[self.last - 1]]
        return self.place.marker() + text + "\n"

    @property
    def words(self) -> list[str]:
        """The tokens in a form to compare. Pragmas do not count, nor does the second that __TIME__ gave."""
        words = []
        for index in range(self.first, self.last):
            text = self.tokens[index]
            if index in self.tokens.inclusions:
                nested = Tokens(self.tokens.inclusions[index])
                words += Span(nested, 0, len(nested.texts)).words
            elif text[0] != "#":
                words.append("__TIME__" if TIME_OF_DAY.fullmatch(text) else without_marks(text))
        return words

    def has_mark(self, mark: str) -> bool:
        """Whether a mark stands among these tokens or right around them."""
        start = self.tokens.ends[self.first - 1] if self.first else self.tokens.file.start
        end = self.tokens.starts[self.last] if self.last < len(self.tokens.starts) else self.tokens.file.end
        return mark in self.tokens.file.source.text[start:end]

    @property
    def has_device_mark(self) -> bool:
        """Whether these tokens have `__device__` or `__global__`."""
        return self.has_mark(DEVICE_MARK)

    @property
    def is_device_only(self) -> bool:
        return self.has_device_mark and not self.has_mark(HOST_MARK)
