"""Finds the blocks of code in the manual, and makes compilable files of those in C++. See docs/development.md."""
import dataclasses
import pathlib
import re
import textwrap
from collections.abc import Iterable, Iterator

BLOCK = re.compile(r"(?:<!-- given:(?P<given>(?:(?!-->).)*)-->\s*)?"
                   r"^(?P<indent> *)```(?P<language>\S*)\n(?P<code>.*?)^(?P=indent)```$", re.DOTALL | re.MULTILINE)
INCLUDE = re.compile(r'^ *#include *[<"][^>"]*[>"]', re.MULTILINE)
COMMENT_OR_LITERAL = re.compile(r'''//.*|/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])\'''')
DECLARATION = re.compile(r"""\s*(?:(?:template|namespace|using|struct|class|enum|__global__|__device__|__host__|
                                      (?:TYPED_)?TEST\w*)\b
                               | (?!(?:for|if|while|switch)\b)[^=(){};]+\([^;]*?\)[^=(){};]*\{)""", re.VERBOSE)
NEEDS_GLOBAL_SCOPE = re.compile(r"^(namespace|(template *<.*> *)?(struct|class)) +(thrust|std)\b", re.MULTILINE)


@dataclasses.dataclass(frozen=True)
class Block:
    page: pathlib.Path
    line: int
    language: str
    code: str
    given: str

    @property
    def is_program(self) -> bool:
        return re.search(r"\bint main\b", self.code) is not None

    def place(self, offset: int = 0) -> str:
        """Makes the compiler's messages name the page and its line."""
        return f'#line {self.line + offset} "{self.page.name}"\n'

    def as_program(self) -> str:
        return f"{self.given}\n{self.place()}{self.code}"


def blocks_of(page: pathlib.Path, language: str) -> list[Block]:
    text = page.read_text()
    return [Block(page, text.count("\n", 0, match.start("code")) + 1, language, textwrap.dedent(match["code"]),
                  (match["given"] or "").strip())
            for match in BLOCK.finditer(text) if match["language"] == language]


def outermost_parts(code: str) -> Iterator[tuple[int, str]]:
    """Cuts code after each line that ends a statement or a declaration. Gives each part's line, from 0, and text."""
    lines = code.splitlines(keepends=True)
    start = depth = 0
    for end, line in enumerate(lines, 1):
        bare = COMMENT_OR_LITERAL.sub("", line).strip()
        depth += sum(map(bare.count, "({")) - sum(map(bare.count, ")}"))
        if end == len(lines) or (depth == 0 and bare.endswith((";", "}"))):
            yield start, "".join(lines[start:end])
            start = end


def in_own_scope(block: Block, name: str) -> str:
    declarations, statements = f"{block.place(-2)}{INCLUDE.sub('', block.given)}\n", ""
    for offset, part in outermost_parts(INCLUDE.sub("", block.code)):
        if DECLARATION.match(COMMENT_OR_LITERAL.sub("", part)):
            declarations += block.place(offset) + part
        else:
            statements += block.place(offset) + part
    text = f"{declarations}auto statements_of_{name}() {{\n{statements}}}\n"
    return text if NEEDS_GLOBAL_SCOPE.search(block.code) else f"namespace {name} {{\n{text}}}\n"


def as_one_file(fragments: list[Block], headers: Iterable[str]) -> str:
    """The blocks that are not programs, after the given headers and their own."""
    includes = [f"#include <{header}>" for header in headers]
    includes += [line for block in fragments for line in INCLUDE.findall(f"{block.given}\n{block.code}")]
    return "\n".join([*includes, *(in_own_scope(block, f"block_{index}") for index, block in enumerate(fragments))])
