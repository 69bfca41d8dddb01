"""Finds declarations and function bodies among tokens. It knows only as much of C++ as merging the passes needs."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from device_pass.tokens import Span, Tokens
from rewrite_launches import CLOSERS

CLASS_KEYS = {"class", "struct", "union"}
ACCESS = {"public", "protected", "private"}
# The parentheses after these words are no parameter list.
TAKES_OPERAND = {"__attribute__", "__attribute", "alignas", "decltype", "typeof", "__typeof__", "static_assert",
                 "explicit", "noexcept", "requires", "throw", "asm", "__asm__"}
BEFORE_AN_EXPRESSION = {"return", "else", "do", "throw", "co_return", "co_yield"}


class Kind(Enum):
    INCLUDE = auto()
    NAMESPACE = auto()  # or `extern "C" { ... }`
    CLASS = auto()
    FUNCTION = auto()  # or a lambda; always with a body
    OTHER = auto()


class Declaration(NamedTuple):
    """`brace` is the index of the `{` that opens a namespace, a class or a function's body."""

    kind: Kind
    span: Span
    brace: int = -1
    parameters: int = -1  # The index of the `(` of a function's parameter list.

    @property
    def is_lambda(self) -> bool:
        tokens, first, _ = self.span
        return self.kind == Kind.FUNCTION and tokens[first] == "[" and tokens[first + 1] != "["

    @property
    def head(self) -> Span:
        return self.span.part(self.span.first, self.brace)

    @property
    def opening(self) -> Span:
        return self.span.part(self.span.first, self.brace + 1)

    @property
    def body(self) -> Span:
        """What lies between the braces."""
        return self.span.part(self.brace + 1, self.span.tokens.closers.get(self.brace, self.span.last))

    @property
    def closing(self) -> Span:
        return self.span.part(self.body.last, self.span.last)


def after_template_arguments(tokens: Tokens, opener: int) -> int:
    """Returns the index after the `>` that matches this `<`, or after the `<` itself if it is a comparison."""
    depth = 0
    index = opener
    while tokens[index] not in ("", ";", *CLOSERS):
        if tokens[index] == "{" and tokens[tokens.after(index)] not in (">", ",", ".", "&", "|", "="):
            break
        depth += (tokens[index] == "<" and tokens.is_name(index - 1)) - (tokens[index] == ">")
        index = tokens.after(index)
        if depth == 0:
            return index
    return opener + 1


def outer_tokens(span: Span) -> Iterator[int]:
    """Yields the indices outside brackets and template arguments, and none for the symbol after `operator`."""
    tokens, index, last = span
    while index < last:
        yield index
        if tokens[index] == "operator":
            index += 2
            while tokens[index] not in ("", "(", ";"):
                index += 1
        elif tokens[index] == "<" and tokens.is_name(index - 1):
            index = after_template_arguments(tokens, index)
        else:
            index = tokens.after(index)


def first_declaration(span: Span) -> Declaration:
    tokens, first, last = span
    if first in tokens.inclusions:
        return Declaration(Kind.INCLUDE, span.part(first, first + 1))
    if tokens[first][0] in "#}" or tokens[first] in ACCESS:
        return Declaration(Kind.OTHER, span.part(first, first + 1 + (tokens[first] in ACCESS)))
    seen: set[str] = set()
    parameters = class_brace = -1
    for index in outer_tokens(span):
        text = tokens[index]
        if text == ";":
            last = index + 1
            break
        if text == "(" and parameters < 0 and "=" not in seen and tokens[index - 1] not in TAKES_OPERAND:
            parameters = index
            seen.discard(":")
        elif text == "{" and "=" not in seen and class_brace < 0:
            braced = span.part(first, tokens.closers.get(index, last - 1) + 1)
            if "namespace" in seen or (tokens[index - 2] == "extern" and tokens[index - 1][0] == '"'):
                return Declaration(Kind.NAMESPACE, braced, index)
            initialises_member = ":" in seen and (tokens.is_name(index - 1) or tokens[index - 1] == ">")
            if parameters >= 0 and not initialises_member:
                return Declaration(Kind.FUNCTION, braced, index, parameters)
            if parameters < 0 and seen & CLASS_KEYS and "enum" not in seen:
                class_brace = index
        seen.add(text)
    if class_brace >= 0:
        return Declaration(Kind.CLASS, span.part(first, last), class_brace)
    return Declaration(Kind.OTHER, span.part(first, last), parameters=parameters)


def declarations(span: Span) -> Iterator[Declaration]:
    """Yields the declarations of a file, a namespace or a class. Together they hold every token."""
    while span.first < span.last:
        declaration = first_declaration(span)
        yield declaration
        span = span.part(declaration.span.last, span.last)


def lambda_at(span: Span) -> Declaration | None:
    """Returns the lambda expression with which these tokens start, if there is one."""
    tokens, first, last = span
    if tokens[first] != "[" or tokens[first + 1] == "[":
        return None
    before = tokens[first - 1]
    may_subscript = before in ("]", ">", "*", "&") or (tokens.is_name(first - 1) and before not in BEFORE_AN_EXPRESSION)
    has_default_capture = tokens[first + 1] in ("=", "&") and tokens[first + 2] in (",", "]")
    if may_subscript and not has_default_capture and not span.part(first + 1, tokens.after(first)).has_device_mark:
        return None
    parameters = -1
    has_return_type = False
    index = tokens.after(first)
    while index < last and tokens[index] != "{":
        has_return_type = has_return_type or tokens[index] == "->"
        if tokens[index] == "<":
            index = template_parameters_end(tokens, index)
            continue
        if not (tokens.is_name(index) or tokens[index] in ("(", "[", "->")
                or (has_return_type and tokens[index] in ("::", "*", "&"))):
            return None
        if tokens[index] == "(" and parameters < 0 and tokens[index - 1] not in TAKES_OPERAND:
            parameters = index
        index = tokens.after(index)
    if index >= last:
        return None
    return Declaration(Kind.FUNCTION, span.part(first, tokens.after(index)), index, parameters)


def template_parameters_end(tokens: Tokens, opener: int) -> int:
    """Skips the template arguments of a lambda's return type, or the template parameters after its captures."""
    if tokens.is_name(opener - 1):
        end = after_template_arguments(tokens, opener)
        return end if end > opener + 1 else len(tokens.texts)
    index = opener
    while tokens[index] not in ("", ";", "{", *CLOSERS) and (tokens[index], tokens[index + 1]) != (">", "("):
        index = tokens.after(index)
    return index + 1 if tokens[index] == ">" else len(tokens.texts)


def nested_functions(span: Span) -> Iterator[Declaration]:
    """Yields the outermost lambdas, and member functions of local classes, in an expression or a function's body."""
    tokens, index, last = span
    while index < last:
        rest = span.part(index, last)
        if function := lambda_at(rest):
            yield function
            index = function.span.last
        elif tokens[index] in CLASS_KEYS and (local := first_declaration(rest)).kind == Kind.CLASS:
            for member in declarations(local.body):
                yield from [member] if member.kind == Kind.FUNCTION else nested_functions(member.span)
            index = local.body.last
        else:
            index += 1


def outline(span: Span) -> list[str]:
    """Returns the words of a span without the bodies of its nested functions."""
    words = []
    position = span.first
    for function in nested_functions(span):
        words += span.part(position, function.body.first).words
        position = function.body.last
    return words + span.part(position, span.last).words
