"""Merges the two forms of a function into one that chooses between them at run time."""

from collections.abc import Hashable

from device_pass.constants import SUPPORT, check_of_constants
from device_pass.local_constants import uses_of_differing_constants
from device_pass.matching import aligned, identity, identity_and_line, member_initialisers, parameter_names
from device_pass.syntax import Declaration, Kind, nested_functions, outline
from device_pass.tokens import Span
from line_markers import PreprocessedError


def cannot_merge(host: Span, device: Span, what: str) -> PreprocessedError:
    note = f"\n{device.place}: note: this is the device pass's form" if device.place != host.place else ""
    return PreprocessedError(f"{host.place}: error: {what} between the host pass and the device pass. The emulator "
                             "compiles both passes as one program, so move the difference into a function's body"
                             + note)


def device_identity(function: Declaration) -> Hashable:
    """Lambdas on different lines are the same one only if they are `__device__`, since their heads say so little."""
    return identity(function) if function.head.is_device_only else function


def nested_identity(function: Declaration) -> Hashable:
    """A device lambda's captures and the types of its parameters may differ, so its line alone identifies it."""
    return function.span.place if function.is_lambda and function.head.has_device_mark else identity_and_line(function)


def with_nested_functions_merged(host: Span, device: Span) -> str:
    """Returns the host's code. A lambda or a local class in it may be passed to a kernel, so each is merged."""
    pairs = []
    for matches, group in aligned(list(nested_functions(host)), list(nested_functions(device)), nested_identity):
        groups = [(matches, group)] if matches else aligned(*group, identity if outline(host) == outline(device)
                                                            else device_identity)
        pairs += [(left[0], right[0]) for is_pair, (left, right) in groups if is_pair]
    code = ""
    position = host.first
    for left, right in pairs:
        if left.span.words != right.span.words:
            code += host.part(position, left.span.first).code + merged_function(left, right, in_class=True)
            position = left.span.last
    return code + host.part(position, host.last).code


def with_own_labels(body: Span) -> str:
    """Returns the code of a body whose labels cannot clash with those of its other form."""
    tokens = body.tokens
    labels = {tokens[index + 1] for index in range(body.first, body.last) if tokens[index] == "goto"}
    code = ""
    position = body.first
    for index in range(body.first, body.last):
        before = tokens[index - 1]
        is_label = tokens[index + 1] == ":" and (before in (*";{}:)]", "else", "do") or before[0] == "#")
        if tokens[index] in labels and (is_label or tokens[index - 1] == "goto"):
            code += body.part(position, index).code + f"{tokens[index]}_in_device_pass"
            position = index + 1
    return code + body.part(position, body.last).code


def fuller_form(host: Declaration, device: Declaration) -> Declaration:
    """Returns the form that names all the parameters. One pass may leave out the names that it does not use."""
    host_names, device_names = ({place: form.span.tokens[index] for place, index in parameter_names(form).items()}
                                for form in (host, device))
    if member_initialisers(host).words != member_initialisers(device).words:
        raise cannot_merge(host.span, device.span, "this constructor's member initialisers differ")
    if device_names.items() <= host_names.items():
        return host
    if host_names.items() <= device_names.items():
        return device
    raise cannot_merge(host.span, device.span, "the names of this function's parameters differ")


def merged_function(host: Declaration, device: Declaration, in_class: bool) -> str:
    if device.head.is_device_only and host.head.is_device_only:
        if not host.is_lambda:
            return device.span.code
        host_head, device_head = (form.span.tokens.after(form.span.first) for form in (host, device))
        captures = host.span.part(host.span.first, host_head)  # The host evaluates these.
        return captures.code + device.span.part(device_head, device.span.last).code
    if not host.head.has_device_mark:
        for name, user in uses_of_differing_constants(host.body, device.body):
            raise cannot_merge(user.span, user.span, f"this lambda uses '{name}', whose declaration differs")
    named = fuller_form(host, device)
    opening = named.opening.code
    host_body = with_nested_functions_merged(host.body, device.body)
    if outline(host.body) == outline(device.body):
        return opening + host_body + host.closing.code
    branches = f"if ({SUPPORT}in_device_pass()) {{{with_own_labels(device.body)}}} else {{{host_body}}}"
    return opening + check_of_constants(host, device, named, in_class) + branches + host.closing.code


def prototype(function: Declaration) -> str:
    """Declares a function ahead of its definition, unless it is one that cannot be declared twice."""
    head = function.head
    is_plain = function.kind == Kind.FUNCTION and not {"=", "~"} & set(head.words)
    return head.code + ";" if is_plain and head.tokens[function.parameters - 2] != "::" else ""


def confined_function(function: Declaration, is_device: bool) -> str:
    """Returns a function that only one pass defines, so that the other pass cannot run it by accident."""
    tokens = function.span.tokens
    wanted = "true" if is_device else "false"
    if tokens[function.parameters - 2] == "~":  # The other pass has an implicit destructor.
        check = f"if ({SUPPORT}in_device_pass() != {wanted}) {{ return; }}"
    else:
        check = f'{SUPPORT}require_pass({wanted}, "{function.span.place}");'
    return function.opening.code + check + function.body.code + function.closing.code
