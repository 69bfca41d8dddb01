"""Finds which names the namespaces and classes of some C++ declare. It is no parser, and errs towards declared."""
from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from cpp_tokens import Token, after_group, at, qualified_name


@dataclass(eq=False)
class Scope:
    parent: Scope | None = None
    is_namespace: bool = True
    names: set[str] = field(default_factory=set)
    children: dict[str, Scope] = field(default_factory=dict)
    # The namespaces of using-directives, as they were written. A namespace alias is a namespace with one of these.
    used: list[list[str]] = field(default_factory=list)
    # Whether it may have further members, through a base class.
    is_open: bool = False

    def child(self, name: str, is_namespace: bool = True) -> Scope:
        self.names.add(name)
        return self.children.setdefault(name, Scope(self, is_namespace))

    def descendants(self) -> Iterator[tuple[str, Scope]]:
        for name, child in self.children.items():
            yield name, child
            yield from child.descendants()

    def resolve(self, path: list[str]) -> Scope | None:
        """The scope that a directive in this scope means by `path`. A first part that is empty is the global scope."""
        outer: Scope | None = self
        while outer:
            scope = outer if path[0] or not outer.parent else None
            for part in filter(None, path):
                scope = scope.children.get(part) if scope else None
            if scope and scope is not self:
                return scope
            outer = outer.parent
        return None

    def first_missing(self, path: list[str], visited: tuple[Scope, ...] = ()) -> int | None:
        """The index of the first part of `path` that is sure not to be declared, or None."""
        if not path or self.is_open:
            return None
        results: list[int | None] = [0]
        if path[0] in self.children:
            inner = self.children[path[0]].first_missing(path[1:])
            results.append(None if inner is None else inner + 1)
        elif path[0] in self.names:
            return None
        for used in self.used:
            other = self.resolve(used)
            if other not in (self, *visited):
                results.append(other.first_missing(path, (self, *visited)) if other else None)
        return None if None in results else max(result or 0 for result in results)


def path_at(tokens: list[Token], index: int) -> list[str]:
    is_global = at(tokens, index).text == "::"
    return [""] * is_global + qualified_name(tokens, index + is_global)


def read_namespace(tokens: list[Token], index: int, stack: list[Scope]) -> int:
    """Reads what follows the keyword `namespace` at `index`, and returns the index at which to go on."""
    path = path_at(tokens, index + 1)
    end = next((i for i in range(index, len(tokens)) if tokens[i].text in ("{", ";", "=")), len(tokens))
    if at(tokens, index - 1).text == "using" and path:
        stack[-1].used.append(path)
    elif at(tokens, end).text == "=" and path and (target := path_at(tokens, end + 1)):
        stack[-1].child(path[-1]).used.append(target)
        return end + 2 * len(target)
    elif at(tokens, end).text == "{":
        scope = stack[-1]
        for part in path if at(tokens, index - 1).text != "inline" else []:
            scope = scope.child(part)
        stack.append(scope)
    return end + 1


def read_class(tokens: list[Token], index: int, stack: list[Scope]) -> int:
    """Enters the class or enumeration that is defined at `index`, if one is. Returns the index at which to go on."""
    name, has_bases, end = "", False, index + 1
    while at(tokens, end).text not in ("{", ";", "=", ")", "") and (has_bases or tokens[end].text not in (",", ">")):
        if tokens[end].text == "(":
            end = after_group(tokens, end)
            continue
        has_bases = has_bases or tokens[end].text in (":", "<")
        if not has_bases and tokens[end].kind == "name" and tokens[end].text != "final":
            name = tokens[end].text
        end += 1
    if at(tokens, end).text != "{" or at(tokens, end - 1).text == ")":
        return index + 1
    scope = stack[-1].child(name, is_namespace=False)
    if tokens[index].text == "enum":
        enumerators = {token.text for token in tokens[end:after_group(tokens, end)]}
        scope.names |= enumerators
        stack[-1].names |= enumerators
        return after_group(tokens, end)
    scope.is_open = scope.is_open or has_bases
    stack.append(scope)
    return end + 1


def add_declarations(root: Scope, tokens: list[Token]) -> None:
    """`tokens` must hold no directives."""
    stack = [root]
    index, in_using = 0, False
    while index < len(tokens):
        token = tokens[index]
        following = index + 1
        if token.text == "namespace":
            following, in_using = read_namespace(tokens, index, stack), False
        elif token.text in ("class", "struct", "union", "enum"):
            following = read_class(tokens, index, stack)
        elif token.text == "{" and at(tokens, index - 2).text == "extern":
            stack.append(stack[-1])
        elif [at(tokens, index + step).text for step in (0, 2, 3)] == ["(", ")", "("]:  # As in `T (max)()`.
            stack[-1].names.add(tokens[index + 1].text)
            following = index + 3
        elif token.text in ("(", "[", "{"):
            following = after_group(tokens, index)
        elif token.text in ("THRUST_NAMESPACE_BEGIN", "CUB_NAMESPACE_BEGIN"):
            stack.append(stack[-1].child(token.text.partition("_")[0].lower()))
        elif token.text in ("}", "THRUST_NAMESPACE_END", "CUB_NAMESPACE_END") and len(stack) > 1:
            stack.pop()
        elif token.text in ("using", "=", ";"):
            in_using = token.text == "using"
        elif token.kind == "name" and at(tokens, index + 1).text != "::":
            if in_using or at(tokens, index - 1).text != "::":
                stack[-1].names.add(token.text)
        index = following
