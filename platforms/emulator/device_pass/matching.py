"""Decides which declaration of the device pass is the same as one of the host pass."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from difflib import SequenceMatcher

from device_pass.syntax import CLASS_KEYS, TAKES_OPERAND, Declaration, Kind, outer_tokens, outline
from device_pass.tokens import Span

# Programs often choose these by the pass, and they do not change what a declaration means on the emulator.
IGNORED_WORDS = {"inline", "__inline__", "__inline", "__restrict__", "__restrict", "__extension__"}
ENDS_A_TYPE = {"*", "&", ">", "."}
PART_OF_A_TYPE = {"bool", "char", "short", "int", "long", "float", "double", "unsigned", "signed", "const", "volatile"}
BEFORE_A_TYPE = {"const", "volatile", "typename", "enum", *CLASS_KEYS}

# The declarations of the two passes that stand at one place: one of each if they match, else any number.
Group = tuple[list[Declaration], list[Declaration]]


def parameter_names(function: Declaration) -> dict[int, int]:
    """Maps the position of each named parameter to the index of its name."""
    tokens = function.span.tokens
    if function.parameters < 0:
        return {}
    names: dict[int, int] = {}
    position = 0
    for index in outer_tokens(function.span.part(function.parameters + 1, tokens.after(function.parameters) - 1)):
        before = tokens[index - 1]
        follows_type = before in ENDS_A_TYPE or (tokens.is_name(index - 1) and before not in BEFORE_A_TYPE)
        is_last = tokens[index + 1] in (",", ")", "=", "[")
        if follows_type and is_last and tokens.is_name(index) and tokens[index] not in PART_OF_A_TYPE:
            names.setdefault(position, index)
        position += tokens[index] == ","
    return names


def member_initialisers(function: Declaration) -> Span:
    """Returns the part of a constructor's head from the `:` on. For any other function it is empty."""
    rest = function.span.part(function.parameters if function.parameters >= 0 else function.brace, function.brace)
    return rest.part(next((index for index in outer_tokens(rest) if rest.tokens[index] == ":"), rest.last), rest.last)


def essential_words(words: list[str], is_function: bool) -> tuple[str, ...]:
    """Drops attributes, and the specifiers that may differ between the passes."""
    kept: list[str] = []
    depth = 0
    for word, following in zip(words, [*words[1:], ""]):
        if depth or (word, following) == ("[", "[") or (word == "(" and kept[-1:] == ["__attribute__"]):
            depth += (word in ("(", "[")) - (word in (")", "]"))
        elif word == "constexpr":
            kept += [] if is_function else ["const"]
        elif word not in IGNORED_WORDS and word != "static" and not (is_function and word == "noexcept"):
            kept.append(word)
    return tuple(word for word in kept if word != "__attribute__")


def identity(declaration: Declaration) -> Hashable:
    """Returns what two declarations must have in common to be the same one."""
    span = declaration.span
    if declaration.kind == Kind.INCLUDE:
        inclusion = span.tokens.inclusions[span.first]
        return frozenset({inclusion, inclusion.partner})
    if declaration.kind == Kind.FUNCTION:
        names = parameter_names(declaration).values()
        signature = range(span.first, member_initialisers(declaration).first)
        words = [span.tokens[index] for index in signature if index not in names and span.tokens[index][0] != "#"]
        return essential_words(words, is_function=True)
    if declaration.kind == Kind.OTHER:
        return essential_words(outline(span) or [span.tokens[span.first]], is_function=declaration.parameters >= 0)
    return essential_words(declaration.head.words + declaration.closing.words, is_function=False)


def aligned(host: list[Declaration], device: list[Declaration],
            key: Callable[[Declaration], Hashable]) -> Iterator[tuple[bool, Group]]:
    """Yields groups in the order of the source, each with whether it is a matching pair."""
    matcher = SequenceMatcher(None, list(map(key, host)), list(map(key, device)), autojunk=False)
    for tag, host_first, host_last, device_first, device_last in matcher.get_opcodes():
        group = host[host_first:host_last], device[device_first:device_last]
        if tag == "equal":
            yield from ((True, ([left], [right])) for left, right in zip(*group))
        else:
            yield False, group


def identity_and_line(declaration: Declaration) -> Hashable:
    return identity(declaration), declaration.span.place.line


def identity_of_code(declaration: Declaration) -> Hashable:
    """As `identity`, but no two `#include`s match. Their order then cannot keep other declarations from matching."""
    return declaration if declaration.kind == Kind.INCLUDE else identity(declaration)


def moved_pairs(groups: list[Group]) -> dict[Declaration, tuple[Declaration, Declaration]]:
    """Finds the declarations that both passes have, but in different orders. Maps each to its host and device forms."""
    waiting = defaultdict(list)
    for host in (declaration for declarations, _ in groups for declaration in declarations):
        waiting[identity_of_code(host)].append(host)
    pairs = {}
    for device in (declaration for _, declarations in groups for declaration in declarations):
        if candidates := waiting[identity_of_code(device)]:
            host = candidates.pop(0)
            pairs[host] = pairs[device] = host, device
    return pairs


def declared_name(declaration: Declaration) -> str:
    """Returns the name of a variable or a type, and nothing for a function, a specialisation or anything else."""
    if declaration.kind not in (Kind.OTHER, Kind.CLASS) or declaration.parameters >= 0:
        return ""
    tokens = declaration.span.tokens
    name = ""
    for index in outer_tokens(declaration.span):
        text = tokens[index]
        if text in ("=", "{", ":") or (text == "[" and tokens[index + 1] != "["):
            return name
        if text == ";":
            return name if "typedef" in declaration.span.words or not is_only_a_declaration(declaration) else ""
        if tokens.is_name(index) and text not in TAKES_OPERAND and text != "final":
            is_qualified_or_specialised = tokens[index + 1] == "<" or tokens[index - 1] == "::"
            name = "" if is_qualified_or_specialised or text in BEFORE_A_TYPE else text
    return ""


def is_only_a_declaration(declaration: Declaration) -> bool:
    """Whether a declaration without an initialiser may be repeated, as `extern int x;` and `struct s;` may."""
    return bool({"extern", "using", "friend", "static_assert", *CLASS_KEYS} & set(declaration.span.words))


def is_specialisation(declaration: Declaration) -> bool:
    """Whether this specialises a class template or a variable template."""
    tokens = declaration.span.tokens
    if tokens[declaration.span.first] != "template" or tokens[declaration.span.first + 1] != "<":
        return False
    outer = [tokens[index] for index in outer_tokens(declaration.span)]
    end = next((position for position, text in enumerate(outer) if text in ("=", "{", ":")), 0)
    return end > 2 and outer[end - 1] == "<" and declaration.parameters < 0
