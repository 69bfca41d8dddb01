"""Divides a preprocessor's output into the files that it included, and finds each file in the other pass."""

from collections import defaultdict
from collections.abc import Iterator

from line_markers import Marker, Preprocessed


class Inclusion:
    """The output of one `#include`, or of the main file. `start` and `end` lie inside the markers around it."""

    def __init__(self, source: Preprocessed, entry: Marker) -> None:
        self.source = source
        self.entry = entry
        self.exit = Marker(len(source.text), len(source.text), 0, "", "")
        self.children: list[Inclusion] = []
        self.has_code = False
        self.partner: Inclusion | None = None

    @property
    def start(self) -> int:
        return self.entry.end

    @property
    def end(self) -> int:
        return self.exit.start

    @property
    def text(self) -> str:
        return self.source.text[self.start:self.end]

    def descendants(self) -> Iterator["Inclusion"]:
        for child in self.children:
            yield child
            yield from child.descendants()


def inclusion_tree(source: Preprocessed) -> Inclusion:
    """Returns the main file. Inclusions that gave no code, such as the second of a guarded header, are left out."""
    stack = [Inclusion(source, source.markers[0])]
    for previous, marker in zip(source.markers, source.markers[1:]):
        current = stack[-1]
        current.has_code = current.has_code or bool(source.text[previous.end:marker.start].strip())
        if marker.enters_file:
            stack.append(Inclusion(source, marker))
        elif marker.leaves_file and len(stack) > 1:
            stack.pop().exit = marker
            if current.has_code or current.children:
                stack[-1].children.append(current)
    return stack[0]


def pair_by_site(host: Inclusion, device: Inclusion) -> None:
    """Makes two inclusions partners, and likewise those of their children that come from the same `#include` line."""
    host.partner, device.partner = device, host
    sites = {(child.entry.file, child.exit.line): child for child in device.children if child.partner is None}
    for child in host.children:
        if child.partner is None and (other := sites.pop((child.entry.file, child.exit.line), None)):
            pair_by_site(child, other)


def pair_inclusions(host: Inclusion, device: Inclusion) -> None:
    """Sets every `partner`. A guarded header that one pass includes early appears at a later line in the other."""
    pair_by_site(host, device)
    unpaired = defaultdict(list)
    for inclusion in device.descendants():
        if inclusion.partner is None:
            unpaired[inclusion.entry.file].append(inclusion)
    for inclusion in host.descendants():
        others = (other for other in unpaired[inclusion.entry.file] if other.partner is None)
        if inclusion.partner is None and (other := next(others, None)):
            pair_by_site(inclusion, other)
