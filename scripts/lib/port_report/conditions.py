"""Drops the code that the preprocessor is sure to skip in a build for AMD.

A condition has one of three values: true, false, or None if it depends on a macro that is not known.
"""
import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from cpp_tokens import Token, at, integer

# A macro's value, or None for one that is known not to be defined.
Macros = Mapping[str, int | None]
Value = int | None

ON_AMD: Macros = {"__HIP__": 1, "__HIPCC__": 1, "__HIP_PLATFORM_AMD__": 1, "__NVCC__": None, "__CUDACC_RTC__": None,
                  "__HIP_PLATFORM_NVIDIA__": None, "__HIP_PLATFORM_NVCC__": None, "_NVHPC_CUDA": None,
                  "_MSC_VER": None, "_WIN32": None}
PASSES: list[Macros] = [{"__CUDA_ARCH__": None}, {"__CUDA_ARCH__": 600}]


def both(left: Value, right: Value) -> Value:
    return 0 if 0 in (left, right) else None if None in (left, right) else 1


def negation(value: Value) -> Value:
    return None if value is None else int(not value)


def either(left: Value, right: Value) -> Value:
    return negation(both(negation(left), negation(right)))


def strict(operation: Callable[[int, int], int]) -> Callable[[Value, Value], Value]:
    return lambda left, right: None if left is None or right is None else int(operation(left, right))


# In rising order of precedence. A condition with any other operator is unknown.
OPERATORS: list[dict[str, Callable[[Value, Value], Value]]] = [
    {"||": either}, {"&&": both}, {"==": strict(operator.eq), "!=": strict(operator.ne)},
    {"<": strict(operator.lt), "<=": strict(operator.le), ">": strict(operator.gt), ">=": strict(operator.ge)},
    {"+": strict(operator.add), "-": strict(operator.sub)}, {"*": strict(operator.mul)}]


@dataclass
class Evaluation:
    tokens: list[Token]
    macros: Macros
    position: int = 0

    def result(self) -> Value:
        value = self.binary(0)
        return value if self.position == len(self.tokens) else None

    def take(self) -> Token:
        self.position += 1
        return at(self.tokens, self.position - 1)

    def accept(self, text: str) -> bool:
        matches = at(self.tokens, self.position).text == text
        self.position += matches
        return matches

    def binary(self, level: int) -> Value:
        if level == len(OPERATORS):
            return self.unary()
        value = self.binary(level + 1)
        while at(self.tokens, self.position).text in OPERATORS[level]:
            value = OPERATORS[level][self.take().text](value, self.binary(level + 1))
        return value

    def unary(self) -> Value:
        token = self.take()
        if token.text == "!":
            return negation(self.unary())
        if token.text == "(":
            value = self.binary(0)
            return value if self.accept(")") else None
        if token.text == "defined":
            has_parentheses = self.accept("(")
            name = self.take().text
            self.position += has_parentheses
            return int(self.macros[name] is not None) if name in self.macros else None
        if token.text in self.macros:
            return self.macros[token.text] or 0
        return integer(token)


def value_of(directive: str, tokens: list[Token], macros: Macros) -> Value:
    if directive == "else":
        return 1
    if directive.endswith("def"):
        value = Evaluation([Token("name", "defined", 0), *tokens[:1]], macros).result()
        return negation(value) if directive.endswith("ndef") else value
    return Evaluation(tokens, macros).result()


@dataclass
class Conditional:
    """One `#if` with its branches. Each list has a value for each pass."""
    is_reached: list[Value]
    was_taken: list[Value] = field(default_factory=lambda: [0] * len(PASSES))
    is_active: list[Value] = field(default_factory=list)

    def enter_branch(self, values: list[Value]) -> None:
        self.is_active = [both(reached, both(negation(taken), value))
                          for reached, taken, value in zip(self.is_reached, self.was_taken, values)]
        self.was_taken = list(map(either, self.was_taken, values))


def live_tokens(tokens: list[Token], versions: Macros) -> list[Token]:
    """The tokens that the host pass or the device pass may compile, with the directives that enclose them."""
    passes = [{**versions, **ON_AMD, **own} for own in PASSES]
    stack = [Conditional([], is_active=[1] * len(PASSES))]
    kept: list[Token] = []
    index = 0
    while index < len(tokens):
        end = index + 1
        is_live = any(active != 0 for active in stack[-1].is_active)
        if tokens[index].kind == "directive":
            while tokens[end - 1].kind != "end":
                end += 1
            name = tokens[index].text
            if name.startswith("if"):
                stack.append(Conditional(stack[-1].is_active))
            if len(stack) > 1 and name.startswith(("if", "el")):
                stack[-1].enter_branch([value_of(name, tokens[index + 1:end - 1], macros) for macros in passes])
                is_live = any(reached != 0 for reached in stack[-1].is_reached)
            elif len(stack) > 1 and name == "endif":
                stack.pop()
            elif name in ("error", "warning", "pragma"):  # Their text is not code.
                is_live = False
        if is_live:
            kept += tokens[index:end]
        index = end
    return kept
