"""Adjusts the expansion of RAMJET_EMULATOR_KERNEL to what surrounds it, which a macro cannot see.

The expansion is `name_kernel(..., [&](probe) {...}, [&](const auto&... ramjet_arguments) {...})(sizes)(arguments)`.
"""

from collections.abc import Iterator

from rewrite_launches import Edit, Rewriter, edited

NULL_POINTER_CONSTANTS = {"0", "0L", "0U", "0u", "__null"}
PACK = "ramjet_arguments"


class LaunchAdjuster(Rewriter):
    def edits(self) -> Iterator[Edit]:
        in_block = [False]  # For each open brace, whether it or one around it may belong to a function.
        for index in range(len(self.tokens)):
            if self.text(index) == "{":
                in_block.append(in_block[-1] or not (self.opens_namespace(index) or self.text(index - 1) == "="))
            elif self.text(index) == "}" and len(in_block) > 1:
                in_block.pop()
            elif self.matches(index - 2, "detail", "::", "name_kernel", "("):
                expansion = range(index + 1, self.matching_bracket(index + 1))
                if not in_block[-1]:
                    yield from self.without_captures(expansion)
                yield from self.with_null_pointers(expansion)

    def opens_namespace(self, brace: int) -> bool:
        index = brace - 1
        while self.text(index) != "namespace" and (self.is_name(index) or self.text(index) == "::"):
            index -= 1
        return self.text(index) == "namespace" or self.text(brace - 2) == "extern"

    def without_captures(self, expansion: range) -> Iterator[Edit]:
        """A lambda outside a function cannot have a default capture."""
        return (self.replace(index + 1, "") for index in expansion if self.matches(index, "[", "&", "]"))

    def leading_arguments(self, opener: int) -> list[list[str]]:
        """Returns a call's arguments, up to the first that is a pack or whose end is not certain."""
        arguments: list[list[str]] = [[]]
        for index, template_depth in self.with_template_depth(opener + 1):
            if self.matches(index, ".", ".", ".") or (self.text(index) == "," and template_depth > 0):
                return arguments[:-1]
            if self.text(index) == ",":
                arguments.append([])
            else:
                arguments[-1].append(self.text(index))
        return arguments

    def with_null_pointers(self, expansion: range) -> Iterator[Edit]:
        """A copy of `NULL` or `0` is no null pointer, so the call by name gets each such literal itself."""
        if self.text(expansion.stop + 1) != "(":
            return
        opener = self.matching_bracket(expansion.stop + 1) + 1
        arguments = self.leading_arguments(opener) if self.text(opener) == "(" else []
        literals = {position: words[0] for position, words in enumerate(arguments)
                    if len(words) == 1 and words[0] in NULL_POINTER_CONSTANTS}
        packs = [index for index in expansion if self.text(index) == PACK]
        if not literals or len(packs) != 2:
            return
        positions = range(max(literals) + 1)
        parameters = ("const auto&" + f" {PACK}_{position}" * (position not in literals) for position in positions)
        values = (literals.get(position, f"{PACK}_{position}") for position in positions)
        yield self.insert_before(packs[0] - len("const auto & . . .".split()), ", ".join(parameters) + ", ")
        yield self.insert_before(packs[1], ", ".join(values) + ", ")


def with_launches_adjusted(source: str) -> str:
    return edited(source, LaunchAdjuster(source).edits())
