"""Splits C++ into tokens, without its comments."""
import re
from typing import Literal, NamedTuple, cast

Kind = Literal["name", "number", "string", "symbol", "header", "directive", "end"]


class Token(NamedTuple):
    """A `directive` is the word after `#`, an `end` closes that directive, and a `header` is the path of an include."""
    kind: Kind
    text: str
    line: int


NOTHING = Token("end", "", 0)
BLANK = r"(?:[^\S\n]|\\[^\S\n]*\n)"
TOKEN = re.compile(rf"""
    (?P<blank>{BLANK}+ | //(?:\\\n|[^\n])* | /\*.*?(?:\*/|\Z))
  | (?P<end>\n)
  | (?P<string>(?:u8|[uUL])?(?: R"(?P<delimiter>[^\s()\\]*)\(.*?\)(?P=delimiter)"
                              | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])+' ))
  | (?P<name>[A-Za-z_$][\w$]*)
  | (?P<number>\.?\d(?:[eEpP][+-]|'?[\w.])*)
  | (?P<symbol><<<|::|->|<<|>>|[<>=!]=|&&|\|\||\#\#|.)
""", re.VERBOSE | re.DOTALL | re.ASCII)
DIRECTIVE = re.compile(rf"{BLANK}*(\w*)")
HEADER = re.compile(rf'{BLANK}*[<"]([^>"\n]+)[>"]')


def tokenise(text: str) -> list[Token]:
    tokens: list[Token] = []
    text += "\n"
    position, line, begins_line, in_directive = 0, 1, True, False
    while match := TOKEN.match(text, position):
        kind, end = match.lastgroup, match.end()
        if kind == "end":
            if in_directive:
                tokens.append(Token("end", "", line))
            begins_line, in_directive = True, False
        elif begins_line and match[0] == "#" and (directive := DIRECTIVE.match(text, end)):
            tokens.append(Token("directive", directive[1], line))
            end, begins_line, in_directive = directive.end(), False, True
            if directive[1].startswith("include") and (header := HEADER.match(text, end)):
                tokens.append(Token("header", header[1], line))
                end = header.end()
        elif kind != "blank":
            tokens.append(Token(cast(Kind, kind), match[0], line))
            begins_line = False
        line += text.count("\n", position, end)
        position = end
    return tokens + [Token("end", "", line)] * in_directive


def at(tokens: list[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else NOTHING


def qualified_name(tokens: list[Token], index: int) -> list[str]:
    """The parts of the name, such as `a::b::c`, that begins at `index`."""
    parts = []
    while at(tokens, index).kind == "name":
        parts.append(tokens[index].text)
        if at(tokens, index + 1).text != "::":
            break
        index += 3 if at(tokens, index + 2).text == "template" else 2
    return parts


def after_group(tokens: list[Token], index: int) -> int:
    """The index after the bracket that closes the one at `index`."""
    opening = tokens[index].text
    closing = {"(": ")", "[": "]", "{": "}"}[opening]
    depth = 0
    for position in range(index, len(tokens)):
        depth += (tokens[position].text == opening) - (tokens[position].text == closing)
        if depth == 0:
            return position + 1
    return len(tokens)


def integer(token: Token) -> int | None:
    """The value of an integer literal."""
    match = re.fullmatch(r"(?:0[xX]([\da-fA-F]+)|(0[0-7]*)|([1-9]\d*))[uUlL]*", token.text.replace("'", ""))
    if token.kind != "number" or not match or not match.lastindex:
        return None
    return int(match[match.lastindex], {1: 16, 2: 8, 3: 10}[match.lastindex])


def split_directives(tokens: list[Token]) -> tuple[list[Token], list[list[Token]]]:
    """Returns the code, and the tokens of each directive."""
    code: list[Token] = []
    directives: list[list[Token]] = []
    target = code
    for token in tokens:
        if token.kind == "directive":
            directives.append(target := [token])
        elif token.kind == "end":
            target = code
        else:
            target.append(token)
    return code, directives
