"""Finds the headers and names of NVIDIA's libraries, and of HIP, that Ramjet does not offer."""
import re
from collections.abc import Iterator

from code_base import CodeBase, Finding, Source
from cpp_tokens import NOTHING, Token, after_group, at, qualified_name, split_directives
from offered_names import Offered
from scopes import Scope

LIBRARIES = ("thrust", "cub", "cuda", "cooperative_groups", "hipcub")
CUDA_HEADER = re.compile(r"(thrust|cub|cooperative_groups|crt)/.*|(cuda|nv)/[\w/]+(\.h)?|"
                         r"(cuda(_\w+|Profiler|Typedefs|GL)?|cooperative_groups|cuComplex|mma|nvrtc|nvfunctional|"
                         r"(device|math|sm_\d+|texture|surface|vector|driver|library|builtin)_"
                         r"(\w*functions|types|intrinsics|constants|launch_parameters))(\.h|\.hpp)?")
HIP_HEADER = re.compile(r"hipcub/.*|hip/[\w/]+\.h")
# NVIDIA's other libraries, by the start of their headers' names, and their counterparts in ROCm.
OTHER_LIBRARIES = {"cublas": "hipBLAS", "cufft": "hipFFT", "curand": "hipRAND", "cusolver": "hipSOLVER",
                   "cusparse": "hipSPARSE", "cudnn": "MIOpen", "cutensor": "hipTensor", "cutlass/": "Composable Kernel",
                   "nccl.": "RCCL", "nvml.": "AMD SMI", "nvToolsExt": "ROCTx", "nvtx3/": "ROCTx"}
CUDA_NAME = re.compile(r"cuda[A-Z]\w*|CU[a-z]\w+|CU_[A-Z]+_\w+|__nv_\w+|__(match|reduce)_\w+_sync|"
                       r"(tex|surf)[123]D\w*|(THRUST|CUB|_CCCL|_LIBCUDACXX)_[A-Z]\w+")
DRIVER_CALL = re.compile(r"cu(Init|(Array|Ctx|Device|Driver|Event|Func|Get|Graph|Launch|Library|Link|Mem|Module|"
                         r"Occupancy|Pointer|Stream|Tensor|Tex)\w*)")
HIP_NAME = re.compile(r"hip[A-Z]\w*")


def finding(line: int, name: str, is_of_rocm: bool) -> Finding:
    if is_of_rocm:
        return Finding(line, "emulator", f"{name} is not on the emulator")
    return Finding(line, "missing", f"{name} is not offered")


class MissingNames:
    def __init__(self, offered: Offered, code_base: CodeBase) -> None:
        self.offered = offered
        self.code_base = code_base
        self.own_scopes: dict[str, list[Scope]] = {}
        for name, scope in code_base.scope.descendants():
            self.own_scopes.setdefault(name, []).append(scope)
        # An alias may come from any header of the code base, unless the file has one of its own.
        self.shared_aliases = {name: target for source in code_base.sources
                               for name, target in namespace_aliases(source.tokens).items()}
        self.aliases: dict[str, list[str]] = {}

    def find(self, source: Source) -> Iterator[Finding]:
        self.aliases = self.shared_aliases | namespace_aliases(source.tokens)
        code, directives = split_directives(source.tokens)
        yield from self.in_code(code)
        for directive, *rest in directives:
            if directive.text == "define":
                yield from self.in_code(macro_body(rest))
            elif rest and rest[0].kind == "header":
                yield from self.in_include(rest[0])

    def in_include(self, header: Token) -> Iterator[Finding]:
        name = header.text
        is_own = name in self.code_base.headers and not name.startswith(("thrust/", "cub/"))
        if name in self.offered.headers or is_own:
            return
        counterpart = next((theirs for start, theirs in OTHER_LIBRARIES.items() if name.startswith(start)), None)
        if counterpart:
            yield Finding(header.line, "missing", f"<{name}> is not offered; ROCm has {counterpart}")
        elif (CUDA_HEADER.fullmatch(name) and name not in self.code_base.headers) or HIP_HEADER.fullmatch(name):
            yield finding(header.line, f"<{name}>", bool(HIP_HEADER.fullmatch(name)))

    def in_code(self, tokens: list[Token]) -> Iterator[Finding]:
        for index, token in enumerate(tokens):
            before, after = at(tokens, index - 1).text, at(tokens, index + 1).text
            is_member = before in (".", "->") or (before == "::" and is_qualifier(at(tokens, index - 2)))
            if token.kind != "name" or is_member or "##" in (before, after):
                continue
            if after == "::" and before != "namespace":
                yield from self.in_qualified_name(token.line, qualified_name(tokens, index))
            elif not self.offered.has(token.text) and token.text not in self.code_base.names:
                if CUDA_NAME.fullmatch(token.text) or (after == "(" and DRIVER_CALL.fullmatch(token.text)):
                    yield finding(token.line, token.text, False)
                elif HIP_NAME.fullmatch(token.text):
                    yield finding(token.line, token.text, True)

    def in_qualified_name(self, line: int, written: list[str]) -> Iterator[Finding]:
        path = self.aliases.get(written[0], written[:1]) + written[1:]
        if path[0] not in LIBRARIES or len(written) < 2:
            return
        if any(written[1] in scope.names for scope in self.own_scopes.get(written[0], [])):
            return
        if path[0] == "cuda" and path[1] != "std" and self.may_be_of_another_cuda(path[1]):
            return
        missing = self.offered.scope.first_missing(path)
        if missing is not None and not self.is_added(path[:missing + 1]):
            yield finding(line, "::".join(path[:missing + 1]), path[0] == "hipcub")

    def may_be_of_another_cuda(self, name: str) -> bool:
        """Thrust and many other libraries have a namespace `cuda` too. libcu++ writes its names in lower case."""
        has_own = any(scope.parent is not self.code_base.scope for scope in self.own_scopes.get("cuda", []))
        return has_own or not name.islower() or self.offered.scope.first_missing(["thrust", "cuda", name]) is None

    def is_added(self, path: list[str]) -> bool:
        """Whether the code base itself adds the last part to the library's namespace."""
        return len(path) > 1 and any(path[-1] in scope.names for scope in self.own_scopes.get(path[-2], []))


def namespace_aliases(tokens: list[Token]) -> dict[str, list[str]]:
    """Also has the macros that stand for a library's namespace, as in `#define cub hipcub`."""
    aliases = {}
    in_directive = False
    for index, token in enumerate(tokens):
        in_directive = token.kind == "directive" or (in_directive and token.kind != "end")
        if token.text == "namespace" and at(tokens, index + 2).text == "=" and not in_directive:
            target = qualified_name(tokens, index + 3 + (at(tokens, index + 3).text == "::"))
        elif token.text == "define" and at(tokens, index + 2).text in LIBRARIES and at(tokens, index + 3).kind == "end":
            target = [tokens[index + 2].text]
        else:
            continue
        # In `namespace thrust = mine::thrust`, the library has been wrapped in another namespace.
        if target and (target[-1] != tokens[index + 1].text or target[0] in LIBRARIES):
            aliases[tokens[index + 1].text] = target
    return aliases


def macro_body(definition: list[Token]) -> list[Token]:
    """What follows a macro's name, without its parameters, which may stand for any name."""
    listed = definition[1:after_group(definition, 1)] if at(definition, 1).text == "(" else []
    is_list = all(token.kind == "name" or token.text in "(,.)" for token in listed)
    parameters = {token.text for token in listed if token.kind == "name" and is_list}
    return [NOTHING if token.text in parameters else token for token in definition[1:]]


def is_qualifier(token: Token) -> bool:
    """Whether a token before `::` names a scope, so that the `::` is not that of the global namespace."""
    return token.text in (">", ">>") or (token.kind == "name" and token.text not in (
        "return", "using", "typename", "const", "constexpr", "static", "inline", "else", "typedef", "public", "new"))
