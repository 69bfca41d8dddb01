"""Reads the line markers in a preprocessor's output, which say from which file and line each part comes."""

import bisect
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rewrite_launches import LEXEME

LINE_MARKER = re.compile(r'\n# (\d+) "(.*)"((?: \d)*)(?=\n)')
RAW_STRING_OPENER = re.compile(r'R"[^\s()\\]*\(')
ROOT = Path(__file__).resolve().parents[2]
OWN_FOLDERS = [ROOT / "thrust", ROOT / "platforms", ROOT / "porting" / "cuda_names", ROOT / "porting" / "cub"]


class PreprocessedError(Exception):
    """An error in the input, worded as a compiler would."""


class Marker(NamedTuple):
    """One line such as `# 12 "file.h" 2 3`. `start` is the offset of the line end before it, and `end` of its own."""

    start: int
    end: int
    line: int
    file: str
    flags: str

    @property
    def enters_file(self) -> bool:
        return "1" in self.flags

    @property
    def leaves_file(self) -> bool:
        return "2" in self.flags

    @property
    def in_system_header(self) -> bool:
        return "3" in self.flags


class Place(NamedTuple):
    file: str
    line: int
    in_system_header: bool

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    def marker(self, flag: str = "") -> str:
        """Returns a line marker that puts the next line at this place."""
        return f'\n# {self.line} "{self.file}"{flag}{" 3" * self.in_system_header}\n'


def path_of(marker_name: str) -> Path:
    """Undoes the escapes in a line marker's file name. Clang writes each byte outside ASCII in octal."""
    name = re.sub(rb"\\([0-7]{3}|.)", lambda match: bytes([int(match[1], 8)]) if len(match[1]) == 3 else match[1],
                  marker_name.encode("utf-8", "surrogateescape"))
    return Path(name.decode("utf-8", "surrogateescape"))


def is_library_file(marker_name: str) -> bool:
    """Whether a file is Ramjet's or rocPRIM's. On the emulator, these are the same in both passes."""
    path = path_of(marker_name).resolve()
    is_rocprim = any((folder / "rocprim_version.hpp").is_file() for folder in path.parents if folder.name == "rocprim")
    return is_rocprim or any(path.is_relative_to(folder) for folder in OWN_FOLDERS)


def raw_strings(text: str) -> Iterator[range]:
    """Yields the offsets of each raw string. Only lines that seem to open one are tokenized."""
    position = 0
    while opener := RAW_STRING_OPENER.search(text, position):
        lexemes = LEXEME.finditer(text, max(position, text.rfind("\n", 0, opener.start()) + 1))
        lexeme = next(lexeme for lexeme in lexemes if lexeme.end() > opener.start())
        if lexeme["delimiter"] is not None:
            yield range(*lexeme.span())
        position = lexeme.end()


class Preprocessed:
    """A preprocessor's output. A line of a raw string is no marker, whatever it looks like."""

    def __init__(self, text: str) -> None:
        self.text = text
        strings = list(raw_strings(text))
        # The added line end lets the pattern match the first line too.
        self.markers = [Marker(max(match.start() - 1, 0), match.end() - 1, int(match[1]), match[2], match[3])
                        for match in LINE_MARKER.finditer("\n" + text)
                        if not any(match.start() in string for string in strings)]

    def place(self, offset: int) -> Place:
        marker = self.markers[max(bisect.bisect_right(self.markers, offset, key=lambda marker: marker.end) - 1, 0)]
        line = marker.line + max(self.text.count("\n", marker.end, offset) - 1, 0)
        return Place(marker.file, line, marker.in_system_header)
