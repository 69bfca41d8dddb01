"""What Ramjet offers on AMD GPUs and the emulator, read from its headers.

Macros declare many of the names, so the headers go through the preprocessor. It gets empty files in place of the
system's headers, which is faster, and needs no library to be installed.
"""
import os
import pathlib
import re
import shlex
import subprocess
import tempfile
from dataclasses import dataclass

from cpp_tokens import integer, split_directives, tokenise
from scopes import Scope, add_declarations

INCLUDE = re.compile(r"^#\s*include\s*<([\w./]+)>", re.MULTILINE)
# A header whose only directive is an error, or the include of one.
REFUSAL = re.compile(r'\A(?://.*\n|\n|#pragma once\n)*#(?:error|include (?:<Ramjet |".*unsupported\.cuh"))')
VERSION = re.compile(r"(THRUST|CUB|CUDA|CUDART|CCCL)_(\w+_)?VERSION|__CUDACC_VER_\w+")


class HeadersError(Exception):
    pass


@dataclass
class Offered:
    headers: set[str]
    macros: set[str]
    versions: dict[str, int | None]
    scope: Scope

    def has(self, name: str) -> bool:
        return name in self.macros or name in self.scope.names


def preprocess(folders: list[pathlib.Path], headers: dict[str, str]) -> str:
    """Includes all of the headers, which are given with their text. The result keeps the definitions of macros."""
    with tempfile.TemporaryDirectory() as empty:
        for name in {name for text in headers.values() for name in INCLUDE.findall(text)} - headers.keys():
            pathlib.Path(empty, name).parent.mkdir(parents=True, exist_ok=True)
            pathlib.Path(empty, name).touch()
        command = [*shlex.split(os.environ.get("CXX") or "c++"), "-std=c++20", "-E", "-P", "-dD", "-w", "-nostdinc",
                   *(f"-I{folder}" for folder in [*folders, empty]), "-D_OPENMP=201511", "-D__HIP__",
                   "-DRAMJET_PRIMITIVES=native", "-x", "c++", "-"]
        # The private headers are reached through the public ones, where they apply.
        public = [name for name in headers if not re.search(r"^(ramjet|cuda_names)/|/rocprim/", name)]
        try:
            result = subprocess.run(command, input="".join(f"#include <{name}>\n" for name in public),
                                    capture_output=True, text=True)
        except OSError as error:
            raise HeadersError(f"cannot run {command[0]}: {error.strerror}. Set CXX to g++ or clang++") from error
    if result.returncode != 0:
        raise HeadersError(f"{command[0]} cannot preprocess Ramjet's headers:\n{result.stderr}")
    return result.stdout


def read_offered(root: pathlib.Path) -> Offered:
    folders = [root, root / "porting", root / "platforms/emulator"]
    texts = {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8")
             for folder, pattern in zip(folders, ["thrust/**/*", "**/*", "**/*"])
             for path in sorted(folder.glob(pattern))
             if path.is_file() and path.suffix in ("", ".h", ".hpp", ".cuh") and path.parent != folder / "src"}
    headers = {name: text for name, text in texts.items() if not REFUSAL.match(text)}

    code, directives = split_directives(tokenise(preprocess(folders, headers)))
    offered = Offered(set(headers), set(), {}, Scope())
    for directive, *rest in directives:
        if directive.text == "define":
            offered.macros.add(rest[0].text)
            if VERSION.fullmatch(rest[0].text) and len(rest) == 2 and integer(rest[1]) is not None:
                offered.versions[rest[0].text] = integer(rest[1])
    add_declarations(offered.scope, code)
    # The headers only add to the standard library, whose own names were not read.
    offered.scope.child("std").is_open = True
    return offered
