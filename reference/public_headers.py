"""Usage: public_headers.py OUTPUT

Writes the public declarations of thrust/ as one header for Doxygen, with the macros expanded. A declaration with no
`///` comment shares the comment of the declaration directly above it. After a blank line, it shares that of the last
declaration with the same name. A paragraph that is indented by four spaces is a code example.
"""
import pathlib
import re
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Iterator

from declarations import ACCESS, Declaration, closing, declarations_in

ROOT = pathlib.Path(__file__).resolve().parents[1]
# These are in a detail namespace, but users call them or their members.
SHOWN_DETAILS = {"vector_base", "work_handle", "unique_eager_event", "unique_eager_future", "ready_event",
                 "ready_future", "host_par", "system_allocator", "allocator_deleter", "pool", "plain_pool",
                 "retagging_resource", "when_all"}
SHOWN_OPERATORS = re.compile(r"operator.*\b(vector_base|operand)<")
# These members are public only so that the library can call them.
HIDDEN = {"check_on_device", "check_hooks", "run_primitive", "take_work", "read_then", "call_then"}
# Maps the start of a private header's path to the public header that provides its declarations. The first match wins.
PUBLIC_HEADER_OF: dict[str, str] = {
    "thrust/detail/complex/": "thrust/complex.h",
    "thrust/async/detail/dependencies.h": "thrust/future.h",
    "thrust/detail/event_error.h": "thrust/event.h",
    "thrust/detail/execut": "thrust/execution_policy.h",
    "thrust/async/detail/future.h": "thrust/future.h",
    "thrust/detail/minmax.h": "thrust/extrema.h",
    "thrust/detail/functor/operator_functors.h": "thrust/functional.h",
    "thrust/detail/functor/placeholders.h": "thrust/functional.h",
    "thrust/detail/error/runtime_error.h": "thrust/system/hip/error.h",
    "thrust/detail/vocabulary/swap.h": "thrust/swap.h",
    "thrust/detail/policy/system_tags.h": "thrust/execution_policy.h",
    "thrust/detail/use_default.h": "thrust/iterator/iterator_adaptor.h",
    "thrust/detail/vector": "thrust/host_vector.h",
    "thrust/detail/": "thrust/memory.h",
    "thrust/system/hip/runtime/scratch_cache.h": "thrust/system/hip/memory.h",
    "thrust/system/sequential/": "thrust/execution_policy.h",
    "thrust/cooperative/": "thrust/cooperative.h",
    "thrust/iterator/detail/stride.h": "thrust/iterator/strided_iterator.h",
    "thrust/mpi/": "thrust/mpi.h",
    "thrust/mr/detail/pool.h": "thrust/mr/pool.h",
    "thrust/ranges/": "thrust/ranges.h",
}
# What signatures leave out. Comments are matched too, so that their examples keep these words.
NOISE = re.compile(r"""(?P<comment>//.*)
                     | (__attribute__|alignas)\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\ ? | \[\[\w+\]\]\ ?
                     | (?<!`)\b(__host__|__device__|inline)\ | ^\#pragma.*\n""", re.MULTILINE | re.VERBOSE)
INHERITED_CONSTRUCTORS = re.compile(r"using (?:.*::)?(\w+)(?:<.*>)?::\1")
EXAMPLE_INDENT = " " * 4
CONSTRAINT = re.compile(r"class = .*|.*> = (0|nullptr|true)")


def preprocessed_headers() -> dict[str, str]:
    """Each header as the emulator's compiler sees it, with its comments and without what it includes."""
    with tempfile.TemporaryDirectory() as folder:
        includes = ""
        for header in sorted(ROOT.glob("thrust/**/*.h")):
            name = header.relative_to(ROOT)
            text = re.sub(r"^(#include <(?!thrust/).*| *RAMJET_ANY_CALLEE)\n", "", header.read_text(), flags=re.M)
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
            includes += f"#include <{name}>\n"
        output = subprocess.check_output(
            ["c++", "-std=c++17", "-E", "-CC", "-fopenmp", "-I.", f"-I{ROOT}/platforms/emulator", "-xc++", "-",
             "-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_HIP"], input=includes, text=True, cwd=folder)
    headers: dict[str, str] = {}
    pieces = re.split(r'^# \d+ "(?:\./)?(.*)".*\n', output, flags=re.MULTILINE)
    for path, piece in zip(pieces[1::2], pieces[2::2]):
        if path.startswith("thrust/"):
            headers[path] = headers.get(path, "") + "\n" + piece
    return {path: NOISE.sub(r"\g<comment>", text) for path, text in sorted(headers.items())}


def with_shared_comments(scope: str, owner: Declaration | None) -> Iterator[Declaration]:
    """Fills in shared comments. An `operator()` with no comment gets that of its class, which is `owner`."""
    above, last_described, by_name = "", "", {"operator()": owner.comment} if owner else {}
    for declaration in declarations_in(scope):
        if declaration.comment:
            # A reader who comes from a search has not seen the declaration before.
            declaration.comment = re.sub(r"^The same,? (?!as|object)", f"As `{last_described}`, ", declaration.comment)
            last_described = declaration.name
        elif declaration.kind != "namespace":
            declaration.comment = ("" if declaration.after_gap else above) or by_name.get(declaration.name, "")
        above = by_name[declaration.name] = declaration.comment
        yield declaration


def template_parameters(text: str) -> Iterator[str]:
    start = place = 0
    while place < len(text):
        if text[place] == ",":
            yield text[start:place].strip()
            start = place + 1
        place = closing(text, place) if text[place] == "<" else place + 1
    yield text[start:].strip()


def signature(declaration: Declaration) -> str:
    """The head, without a constructor's initialisers and the template parameters that only choose among overloads."""
    head = declaration.head
    if head.startswith("template <"):
        end = closing(head, len("template "))
        kept = [one for one in template_parameters(head[len("template <"):end - 1]) if not CONSTRAINT.fullmatch(one)]
        head = (f"template <{', '.join(kept)}>" if kept else "") + head[end:]
    return head if declaration.kind else re.sub(r"(\)( noexcept)?) : .*", r"\1", head)


def doxygen_lines(comment: str) -> Iterator[str]:
    """Marks each indented paragraph as code, and escapes Doxygen's special characters in the prose."""
    for paragraph in comment.strip("\n").split("\n\n") if comment else []:
        if paragraph.startswith(EXAMPLE_INDENT):
            yield from ["@code{.cpp}", *textwrap.dedent(paragraph).splitlines(), "@endcode"]
        else:
            yield from re.sub(r"`[^`]*`|[<>&#%@\\]", lambda match: match[0] if match[0][0] == "`" else f"\\{match[0]}",
                              paragraph).splitlines()
        yield ""


def described(declaration: Declaration, group: str) -> str:
    lines = [*doxygen_lines(declaration.comment)] + ([f"@ingroup {group}"] if group else [])
    return "".join(f"/// {line}\n" for line in lines) + signature(declaration)


def class_of(declaration: Declaration, group: str) -> str:
    members, access = "", "private" if declaration.kind == "class" else "public"
    for member in with_shared_comments(declaration.body or "", declaration):
        if member.kind in ACCESS:
            access = member.kind
        elif access == "public" and member.name not in HIDDEN and not member.head.startswith("friend class"):
            members += public_form(member, "")
            if INHERITED_CONSTRUCTORS.fullmatch(member.head):
                declaration.comment += "\nIt also has all the constructors of its base class.\n"
    return f"{described(declaration, group)} {{\n public:\n{members}}};\n"


def public_form(declaration: Declaration, group: str) -> str:
    if declaration.kind in ("class", "struct"):
        return "" if declaration.body is None else class_of(declaration, group)
    if declaration.kind == "enum":
        return f"{described(declaration, group)} {{{declaration.body}}};\n"
    return "" if declaration.kind == "static_assert" else f"{described(declaration, group)};\n"


def is_shown(declaration: Declaration, is_detail: bool) -> bool:
    if is_detail:
        return declaration.name in SHOWN_DETAILS or SHOWN_OPERATORS.search(declaration.head) is not None
    return declaration.name not in HIDDEN and not declaration.name.startswith("std::")


def public_part(scope: str, group: str, is_detail: bool = False) -> str:
    text = ""
    for declaration in with_shared_comments(scope, None):
        if declaration.kind == "namespace":
            inner = public_part(declaration.body or "", group, is_detail or "detail" in declaration.name.split("::"))
            text += f"{described(declaration, '')} {{\n{inner}}}\n" if inner else ""
        elif is_shown(declaration, is_detail):
            text += public_form(declaration, group)
    return text


def group_of(header: str) -> str:
    return re.sub(r"\W", "_", header)


def umbrella_of(header: str) -> str:
    """The header that is named after this one's folder and includes it, if there is one."""
    umbrella = f"{pathlib.PurePath(header).parent}.h"
    return umbrella if (ROOT / umbrella).exists() else ""


def page_of(header: str) -> str:
    opening = re.match(r"(//.*\n)*", (ROOT / header).read_text())
    about = Declaration(comment=re.sub(r"^// ?", "", opening[0] if opening else "", flags=re.MULTILINE))
    return f"/// @defgroup {group_of(header)} {header}\n{described(about, group_of(umbrella_of(header)))}\n\n"


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    pages, text = set(), ""
    for path, source in preprocessed_headers().items():
        public = next((header for start, header in PUBLIC_HEADER_OF.items() if path.startswith(start)), path)
        if part := public_part(source, group_of(public)):
            pages |= {public, umbrella_of(public) or public}
            text += part
    pathlib.Path(sys.argv[1]).write_text("".join(map(page_of, sorted(pages))) + text)


if __name__ == "__main__":
    main()
