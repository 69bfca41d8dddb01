"""Splits preprocessed C++ into declarations. It handles the library's own formatting, not all of C++."""
import dataclasses
import re
from collections.abc import Iterator

TOKEN = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\n\s*\n|\w+|::|->|\s|.""", re.DOTALL)
BRACKETS = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}
ACCESS = ("public", "protected", "private")


def closing(text: str, start: int) -> int:
    """The index after the `>` that matches the `<` at `start`."""
    angles = depth = 0
    for token in re.compile(r"->|<<|[<>]=| [<>] |.").finditer(text, start):
        depth += BRACKETS.get(token[0], 0)
        angles += 0 if depth else {"<": 1, ">": -1}.get(token[0], 0)
        if angles == 0:
            return token.end()
    raise ValueError(f"no > closes the template in: {text}")


@dataclasses.dataclass
class Declaration:
    comment: str = ""
    after_gap: bool = False
    head: str = ""
    """All before the body or the semicolon, on one line."""
    body: str | None = None

    @property
    def subject(self) -> str:
        """The head without its template parameters."""
        text = self.head
        while text.startswith("template <"):
            text = text[closing(text, len("template ")):].lstrip()
        return text

    @property
    def kind(self) -> str:
        first = re.split(r"\W", self.subject)[0]
        return first if first in ("namespace", "class", "struct", "enum", "using", "static_assert", *ACCESS) else ""

    @property
    def name(self) -> str:
        text = self.subject
        if named := re.match(r"(?:namespace|class|struct|enum class|enum|using) ([\w:]+)", text):
            return named[1]
        if named := re.search(r"\boperator(\(\)|[^\w(][^(]*)", text):
            return named[0]
        while (start := text.find("<")) >= 0 and not re.search("[(=]", text[:start]):
            text = text[:start] + text[closing(text, start):]
        named = re.search(r"(?!decltype)(?<!\w)~?\w+(?=\(| =|\{|$)", text)
        return named[0] if named else ""


def declarations_in(scope: str) -> Iterator[Declaration]:
    found, text, depth = Declaration(), "", 0
    for token in TOKEN.findall(scope):
        if not text and not found.head and token.isspace():
            found.after_gap |= len(token) > 1
        elif not text and not found.head and token.startswith(("//", "/*")):
            # The preprocessor turns a macro's comments into blocks.
            if doc := re.match(r"/// ?(.*)|/\*\* (.*) \*/", token):
                found.comment += f"{doc[1] or doc[2] or ''}\n"
        elif depth == 0 and (token == ";" or (token == ":" and text in ACCESS)):
            found.head = " ".join(text.split())
            if found.head:
                yield found
            found, text = Declaration(), ""
        elif depth == 0 and token == "{" and (not text or text[-1].isspace()):
            found.head, text, depth = " ".join(text.split()), "", 1
        elif depth == 1 and token == "}" and found.head:
            found.body = text
            yield found
            found, text, depth = Declaration(), "", 0
        elif found.head or not token.startswith(("//", "/*")):
            depth += BRACKETS.get(token, 0)
            text += token
        elif name := re.fullmatch(r"/\*(\w+)\*/", token):
            text += name[1]
    if depth or text:
        raise ValueError(f"this declaration has no end: {found.head} {text[:200]}")
