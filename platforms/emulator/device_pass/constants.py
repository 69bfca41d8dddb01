"""Guards a merged function against constant expressions, which have one value for both passes.

Where the guard fails, the call is no constant expression. That is a compile error if the language needs one. Otherwise,
as for `const int n = f();`, the compiler makes the call at run time, in the caller's pass.
"""

from collections.abc import Iterator

from device_pass.matching import parameter_names
from device_pass.syntax import Declaration
from device_pass.tokens import Span
from line_markers import Place

# ramjet/emulator/device_pass.h declares the functions that merged code calls.
SUPPORT = "::ramjet::emulator::detail::"
FAILURES = {"throw", "__assert_fail", "abort", "terminate", "__builtin_trap", "__trap", "printf", "fprintf"}
EFFECTS = {"return", "break", "continue", "++", "--"}
DOES_NOTHING = {";", "(void)0;", "((void)0);", "(static_cast<void>(0));", "static_cast<void>(0);", "do{}while(0);",
                "do{}while(false);"}


def statements(body: Span) -> Iterator[Span]:
    tokens, first, last = body
    for index in tokens.outside_brackets(first, last):
        end = tokens.after(index)
        if end == last or (tokens[index] in (";", "{") and tokens[end] not in ("else", ";")
                           and (tokens[end] != "while" or tokens[first] != "do")):
            yield body.part(first, end)
            first = end


def has_effect(statement: Span) -> bool:
    """Whether a statement assigns or jumps. The characters of an operator are separate tokens."""
    words = statement.words
    pairs = [left + right for left, right in zip(words, words[1:])]
    compares = sum(pair in ("==", "!=", "<=", ">=") for pair in pairs) + pairs.count("==")
    shifts = any(pair in ("<<", ">>") and following == "=" for pair, following in zip(pairs, words[2:]))
    return shifts or words.count("=") > compares or bool(EFFECTS & {*words, *pairs})


def without_assertions(body: Span) -> list[str]:
    """Returns the words of a body, less the statements that can only report a failure."""
    return [word for statement in statements(body) if "".join(statement.words) not in DOES_NOTHING
            and (has_effect(statement) or not FAILURES & set(statement.words)) for word in statement.words]


def is_one_return(body: Span) -> bool:
    return body.words[:1] == ["return"] and body.words[1] != "{" and len(list(statements(body))) == 1


def returns_expressions(function: Declaration) -> bool:
    head, body = function.head.words, function.body.words
    returned = {following for word, following in zip(body, body[1:]) if word == "return"}
    is_deduced = "auto" in head and "->" not in head
    return bool(returned) and not returned & {"{", ";"} and "void" not in head and not is_deduced


def comparison_of_bodies(function: Declaration, bodies: list[Span]) -> str:
    """Runs each body on its own copy of the arguments. They must be numbers, so that no run affects another."""
    tokens = function.span.tokens
    names = parameter_names(function).values()
    types = ", ".join(f"decltype({tokens[index]}){'...' * (tokens[index - 1] == '.')}" for index in names)
    copies = "".join(f", {tokens[index]} = {tokens[index]}" for index in names if tokens[index - 1] not in "&.")
    place = function.head.place
    quiet = Place(place.file, place.line, in_system_header=True).marker()  # The copies shadow, and may be unused.
    lambdas = ", ".join(f"{quiet}[&{copies}]() mutable -> {SUPPORT}number {{{body.code}}}" for body in bodies)
    return (f"if constexpr ({SUPPORT}are_read_only_numbers<{types}>) "
            f"{{ {SUPPORT}require_same_constant({lambdas}{place.marker()}); }} "
            f"else {{ {SUPPORT}refuse_constant(); }}")


def check_of_constants(host: Declaration, device: Declaration, named: Declaration, in_class: bool) -> str:
    """Returns the guard. `named` is the form that names all the parameters."""
    tokens, head = host.span.tokens, host.head.words
    is_lambda = host.is_lambda
    if not is_lambda and not {"constexpr", "consteval"} & set(head):
        return ""
    if without_assertions(host.body) == without_assertions(device.body):
        return ""
    has_state = is_lambda or tokens[host.parameters - 2] == "::" or (in_class and not {"static", "friend"} & set(head))
    marker = host.head.place.marker()
    if is_one_return(host.body) and is_one_return(device.body) and not is_lambda:
        lambdas = ", ".join(f"[&]() -> decltype(auto) {{{form.body.code}}}" for form in (host, device))
        check = f"{SUPPORT}require_same_constant({lambdas}{marker});"
        if any(has_effect(form.body.part(form.body.first + 1, form.body.last)) for form in (host, device)):
            check = f"{SUPPORT}refuse_constant();"
    elif returns_expressions(host) and returns_expressions(device) and not has_state:
        check = comparison_of_bodies(named, [host.body, device.body])
    else:
        check = f"{SUPPORT}refuse_constant();"
    return f"{marker}if (__builtin_is_constant_evaluated()) {{ {check} }}"
