"""The source files of the code base under review, and the names that it declares itself."""
import os
import pathlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cpp_tokens import Token, at, split_directives, tokenise
from scopes import Scope, add_declarations

SUFFIXES = {".c", ".cc", ".cpp", ".cxx", ".c++", ".cu", ".hip", ".h", ".hh", ".hpp", ".hxx", ".h++", ".cuh", ".inl",
            ".inc", ".ipp", ".tpp", ".tcc", ".cuhpp", ".cuinl"}
# A file in a folder shows what the folder is.
SKIPPED_FOLDERS = {"CMakeCache.txt": "a build folder", "device_vector.h": "a copy of Thrust",
                   "cub.cuh": "a copy of CUB"}
NOT_TYPES = {"return", "else", "case", "new", "do", "throw", "const", "volatile", "static", "extern", "inline",
             "constexpr", "typedef", "typename", "struct", "enum", "sizeof", "not", "and", "or"}


class InputError(Exception):
    pass


class Finding(NamedTuple):
    line: int
    kind: Literal["missing", "check", "emulator"]
    message: str


@dataclass
class Source:
    path: pathlib.Path
    tokens: list[Token]


@dataclass
class CodeBase:
    sources: list[Source] = field(default_factory=list)
    scope: Scope = field(default_factory=Scope)
    # Its macros, variables, functions and types, in any scope.
    names: set[str] = field(default_factory=set)
    # Every path by which one of its files might be included.
    headers: set[str] = field(default_factory=set)

    def add(self, source: Source) -> None:
        self.sources.append(source)
        parts = source.path.resolve().parts
        self.headers |= {"/".join(parts[first:]) for first in range(1, len(parts))}
        code, directives = split_directives(source.tokens)
        add_declarations(self.scope, code)
        for tokens in [code, *(directive[2:] for directive in directives)]:
            self.names |= {token.text for index, token in enumerate(tokens) if is_declared_at(tokens, index)}
        self.names |= {at(directive, 1).text for directive in directives if directive[0].text == "define"}


def is_declared_at(tokens: list[Token], index: int) -> bool:
    if tokens[index].kind != "name" or index == 0:
        return False
    before, after = tokens[index - 1], at(tokens, index + 1).text
    if before.text in ("struct", "class", "union", "enum", "using", "namespace"):
        return after in ("{", ":", "=")
    if [at(tokens, index + step).text for step in (-2, -1, 1, 2)] == ["(", "*", ")", "("]:  # A pointer to a function.
        return True
    while before.text in ("*", "&", "const") and index > 1:
        index -= 1
        before = tokens[index - 1]
    follows_type = before.text in (">", ">>") or (before.kind == "name" and before.text not in NOT_TYPES)
    return follows_type and after in ("(", "=", ";", ",", ")", "[", "{", ":")


def source_files(place: pathlib.Path, notes: list[str]) -> Iterator[pathlib.Path]:
    def refuse(error: OSError) -> None:
        raise InputError(f"cannot read {error.filename}: {error.strerror}")

    if place.is_file():
        yield place
        return
    visited = {place.resolve()}
    for name, subfolders, files in os.walk(place, onerror=refuse, followlinks=True):
        folder = pathlib.Path(name)
        if folder.is_symlink() and folder != place:
            # What a link within the code base leads to is read under its own name.
            if any(folder.resolve().is_relative_to(other) or other.is_relative_to(folder.resolve())
                   for other in visited):
                subfolders.clear()
                continue
            visited.add(folder.resolve())
        reasons = [reason for file, reason in SKIPPED_FOLDERS.items()
                   if file in files and (file == "CMakeCache.txt" or folder.name in ("thrust", "cub"))]
        if (folder / "porting" / "cuda_names").is_dir():
            reasons.append("a copy of Ramjet")
        if reasons and folder != place:
            notes.append(f"Skipped {folder}, which is {reasons[0]}.")
            subfolders.clear()
            continue
        subfolders[:] = sorted(subfolder for subfolder in subfolders if not subfolder.startswith("."))
        for path in sorted(folder / file for file in files if not file.startswith(".")):
            # CMake makes a source file from a template such as kernel.cu.in.
            if pathlib.Path(path.name.lower().removesuffix(".in")).suffix in SUFFIXES and path.is_file():
                yield path


def read_source(path: pathlib.Path) -> Source:
    try:
        # Nothing that the report looks for has a character outside ASCII, so the encoding does not matter.
        text = path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    if "\0" in text:
        raise InputError(f"{path} holds zero bytes, as UTF-16 does. GCC and Clang need UTF-8")
    return Source(path, tokenise(text))


def read_sources(places: list[pathlib.Path], notes: list[str]) -> list[Source]:
    """Adds a line to `notes` for each folder that it skips."""
    paths: dict[pathlib.Path, pathlib.Path] = {}
    for place in places:
        found = list(source_files(place, notes))
        if not found:
            raise InputError(f"{place} holds no C++, CUDA or HIP source file")
        for path in found:
            paths.setdefault(path.resolve(), path)
    return [read_source(path) for path in paths.values()]
