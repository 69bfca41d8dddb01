"""Finds a device lambda that uses a constant or an alias of the host function around it, which differs by the pass.

Such a name is not captured, so on a GPU the lambda sees the device pass's value. The merged function has the host's.
"""

from collections import defaultdict
from collections.abc import Iterator

from device_pass.matching import declared_name
from device_pass.syntax import Declaration, Kind, first_declaration, nested_functions
from device_pass.tokens import Span

KEYWORDS = {"constexpr", "const", "using", "typedef"}
CONSTANT_WORDS = {"true", "false", "sizeof", "static_cast", "int", "unsigned", "long"}


def candidates(body: Span) -> Iterator[Declaration]:
    """Yields the declarations outside nested functions that may be constants or aliases."""
    tokens, index, last = body
    nested = {function.span.first: function.span.last for function in nested_functions(body)}
    while index < last:
        starts_statement = tokens[index - 1] in (";", "{", "}", "static") or tokens[index - 1].startswith("#")
        if starts_statement and KEYWORDS & {tokens[index], tokens[index + 1]} and tokens.is_name(index):
            if (declaration := first_declaration(body.part(index, last))).kind == Kind.OTHER:
                yield declaration
        index = nested.get(index, index + 1)


def definitions(body: Span) -> dict[str, list[str]]:
    """Maps each local constant and alias to its words, with those of the constants that it uses."""
    found: dict[str, list[str]] = defaultdict(list)
    for declaration in candidates(body):
        name, words = declared_name(declaration), declaration.span.words
        value = words[words.index(name) + 1:] if name in words else words
        is_literal = all(not word.isidentifier() or word in found or word in CONSTANT_WORDS for word in value)
        if name and (is_literal or (KEYWORDS - {"const"}) & set(words)):
            found[name] += [*words, *(" ".join(found[used]) for used in dict.fromkeys(words) if used in found)]
    return dict(found)


def uses_of_differing_constants(host: Span, device: Span) -> Iterator[tuple[str, Declaration]]:
    """Takes the two bodies of a function. Yields each such name, with the lambda that uses it."""
    ours, theirs = definitions(host), definitions(device)
    for function in nested_functions(device):
        if function.head.has_device_mark:
            own = definitions(function.body)
            words = function.body.words
            for before, word in zip(["", *words], words):
                is_local = before not in (".", "->", "::") and word not in own
                if is_local and word in ours and word in theirs and ours[word] != theirs[word]:
                    yield word, function
