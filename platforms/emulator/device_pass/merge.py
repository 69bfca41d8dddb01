"""Merges the output of a file's host pass with that of its device pass, into one program.

What both passes have appears once. A function whose body differs gets both bodies, and a test of whether its caller is
a GPU thread. What only one pass declares is kept. A constant or an alias that differs is declared twice, under two
names. Any other difference is an error.
"""

from pathlib import Path

from device_pass.functions import (cannot_merge, confined_function, merged_function, prototype,
                                   with_nested_functions_merged)
from device_pass.inclusions import Inclusion, inclusion_tree, pair_inclusions
from device_pass.matching import (Group, aligned, declared_name, identity_and_line, identity_of_code, is_specialisation,
                                  moved_pairs)
from device_pass.syntax import Declaration, Kind, declarations
from device_pass.tokens import Span, Tokens
from line_markers import Place, Preprocessed, PreprocessedError, is_library_file
from rewrite_launches import Edit, edited, tokenize

SUPPORT_HEADER = Path(__file__).resolve().parents[1] / "ramjet" / "emulator" / "device_pass.h"
RENAMED = "_in_device_pass"


class NeedsTwoNames(Exception):
    """A constant or an alias at namespace scope differs between the passes."""

    def __init__(self, name: str, device: Span) -> None:
        self.name = name
        self.offset = device.tokens.starts[device.first]


def whole(file: Inclusion) -> Span:
    tokens = Tokens(file)
    return Span(tokens, 0, len(tokens.texts))


def included_by(declaration: Declaration) -> Inclusion:
    return declaration.span.tokens.inclusions[declaration.span.first]


def is_users(file: Inclusion) -> bool:
    return not file.entry.in_system_header and not is_library_file(file.entry.file)


def is_constant_or_alias(declaration: Declaration) -> bool:
    words = declaration.span.words
    return declaration.kind == Kind.OTHER and bool({"constexpr", "const", "using", "typedef", "namespace"} & set(words))


def opened(group: list[Declaration]) -> list[Declaration]:
    """Replaces each of the user's headers that only one pass includes with its declarations."""
    result = []
    for declaration in group:
        file = included_by(declaration) if declaration.kind == Kind.INCLUDE else None
        if file and file.partner is None and is_users(file):
            result += opened(list(declarations(whole(file))))
        else:
            result.append(declaration)
    return result


def refuse_conflicts(groups: list[Group], in_class: bool) -> None:
    """Raises an exception if the passes give one name to different variables or types."""
    host_names = {declared_name(declaration): declaration for host, _ in groups for declaration in host}
    for device in (declaration for _, declarations in groups for declaration in declarations):
        name = declared_name(device)
        if in_class:  # A member may have been renamed along with a constant of the same name.
            name = name.removesuffix(RENAMED)
        if name and (host := host_names.get(name)):
            if not in_class and is_constant_or_alias(host) and is_constant_or_alias(device):
                raise NeedsTwoNames(name, device.span)
            raise cannot_merge(host.span, device.span, f"the declaration of '{name}' differs")


class Merger:
    """Returns the merged code of each part of the program."""

    def __init__(self, device: Preprocessed) -> None:
        self.device = device
        self.emitted: set[Inclusion | None] = set()
        self.differs = False

    def inclusion(self, file: Inclusion) -> str:
        """Returns a header, at the first place where either pass includes it."""
        if file in self.emitted:
            return ""
        self.emitted |= {file, file.partner}
        other = file.partner
        if other is None:
            self.differs = True
            code = self.with_own_inclusions(file)
        else:
            code = self.file(other, file) if file.source is self.device else self.file(file, other)
        includer = file.source.place(file.entry.start)
        entry = Place(file.entry.file, 1, file.entry.in_system_header)
        return includer.marker() + entry.marker(" 1") + code + includer.marker(" 2")

    def with_own_inclusions(self, file: Inclusion) -> str:
        """Returns a file's text as it is, and merges only the headers that it includes."""
        code = ""
        position = file.start
        for child in file.children:
            code += file.source.place(position).marker() + file.source.text[position + 1:child.entry.start]
            code += self.inclusion(child)
            position = child.exit.end
        return code + file.source.place(position).marker() + file.source.text[position + 1:file.end]

    def file(self, host: Inclusion, device: Inclusion) -> str:
        if host.text == device.text and not self.emitted.intersection(host.descendants()):
            self.emitted.update(host.descendants(), device.descendants())
            return host.text[1:]
        return self.scope(whole(host), whole(device), in_class=False)

    def scope(self, host: Span, device: Span, in_class: bool) -> str:
        groups: list[tuple[bool, Group]] = []
        for matches, (left, right) in aligned(list(declarations(host)), list(declarations(device)), identity_and_line):
            # What the passes have on different lines, as in the two branches of an `#if`, may still be the same.
            groups += [(True, (left, right))] if matches else aligned(opened(left), opened(right), identity_of_code)
        unmatched = [group for matches, group in groups if not matches]
        moved = moved_pairs(unmatched)
        refuse_conflicts([([item for item in left if item not in moved], [item for item in right if item not in moved])
                          for left, right in unmatched], in_class)
        code = ""
        met = set()
        for matches, (left, right) in groups:
            for declaration in left if matches else left + right:
                if matches:
                    code += self.pair(declaration, right[0], in_class)
                elif declaration in moved:
                    code += self.moved(*moved[declaration], moved[declaration] not in met, in_class)
                    met.add(moved[declaration])
                else:
                    code += self.one_sided(declaration)
        return code

    def moved(self, host: Declaration, device: Declaration, is_first: bool, in_class: bool) -> str:
        """Returns the code for one of the two places of a declaration. A body may need all that precedes either."""
        if host.kind == Kind.NAMESPACE or (host.kind == Kind.FUNCTION and not in_class):
            return prototype(host) if is_first else self.pair(host, device, in_class)
        return self.pair(host, device, in_class) if is_first else ""

    def pair(self, host: Declaration, device: Declaration, in_class: bool) -> str:
        if host.kind == Kind.INCLUDE:
            return self.inclusion(included_by(host))
        if host.kind == Kind.NAMESPACE:
            return host.opening.code + self.scope(host.body, device.body, in_class=False) + host.closing.code
        if host.span.words == device.span.words:
            return host.span.code
        self.differs = True
        if host.kind == Kind.CLASS:
            return host.opening.code + self.scope(host.body, device.body, in_class=True) + host.closing.code
        if host.kind == Kind.FUNCTION:
            return merged_function(host, device, in_class)
        return with_nested_functions_merged(host.span, device.span)

    def one_sided(self, declaration: Declaration) -> str:
        if declaration.kind == Kind.INCLUDE:
            return self.inclusion(included_by(declaration))
        self.differs = True
        span = declaration.span
        is_device = span.tokens.file.source is self.device
        has_members = declaration.kind in (Kind.NAMESPACE, Kind.CLASS)
        members = list(declarations(declaration.body)) if has_members else []
        if is_specialisation(declaration) and not any(member.kind == Kind.FUNCTION for member in members):
            raise PreprocessedError(f"{span.place}: error: only the {'device' if is_device else 'host'} pass has this "
                                    "specialisation. The emulator compiles both passes as one program, so both need it")
        if has_members:
            return declaration.opening.code + "".join(map(self.one_sided, members)) + declaration.closing.code
        return confined_function(declaration, is_device) if declaration.kind == Kind.FUNCTION else span.code


def renamed(source: Preprocessed, name: str, first: int) -> Preprocessed:
    """Returns the device pass with another name for `name`, in the user's code from the offset `first` on."""
    skipped = {marker.file for marker in source.markers if marker.enters_file and marker.in_system_header}
    if source.place(first).file in skipped:  # The user's library has come by -isystem.
        skipped = set()
    edits = []
    for marker, end in zip(source.markers, [*(marker.start for marker in source.markers[1:]), len(source.text)]):
        start = max(marker.end, first)
        part = source.text[start:end]
        if name in part and marker.file not in skipped and not is_library_file(marker.file):
            tokens = list(tokenize(part))
            edits += [Edit(start + token.end, start + token.end, RENAMED)
                      for before, token in zip(["", *(token.text for token in tokens)], tokens)
                      if token.text == name and before not in (".", "->")]
    return Preprocessed(edited(source.text, edits))


def merged_once(host: Preprocessed, device: Preprocessed) -> Preprocessed:
    host_file, device_file = inclusion_tree(host), inclusion_tree(device)
    pair_inclusions(host_file, device_file)
    merger = Merger(device)
    code = merger.file(host_file, device_file)
    if not merger.differs:
        return host
    main_file = host.place(0).marker()
    support = Place(SUPPORT_HEADER.name, 1, True).marker() + SUPPORT_HEADER.read_text()
    return Preprocessed(main_file[1:] + support + main_file + code + "\n")


def merge_passes(host: Preprocessed, device: Preprocessed) -> Preprocessed:
    """Returns the merged program, or `host` itself if the passes do not differ."""
    if host.text == device.text:
        return host
    try:
        return merged_once(host, device)
    except NeedsTwoNames as conflict:
        return merge_passes(host, renamed(device, conflict.name, conflict.offset))
