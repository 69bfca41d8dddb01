"""Finds code that compiles only with nvcc, or whose meaning may change on an AMD GPU."""
import re
from collections.abc import Iterator

from code_base import Finding
from cpp_tokens import Token, after_group, at, integer, split_directives

# An instruction with a type or a qualifier, as in `mov.u32 %0, %laneid;`, or one of the few that have neither.
PTX = re.compile(r"(^|[\s;{\"]|\\[nt])([a-z][a-z\d]*\.[a-zA-Z][^;]*|trap|exit|brkpt)\s*;")
WARP_CONSTANT = re.compile(r"(?i)(.*(warp|wave)(front)?_?(size|sz|width|threads|lanes|len|mask|shift|bits).*|"
                           r".*(threads|lanes)_?(per|in)_?(a_)?(warp|wave).*|.*log_?2?_?warp.*|[kg]?_?warp|"
                           r".*lane_?mask)")
THREAD_INDEX = re.compile(r"(?i)threadIdx|hipThreadIdx_x|\w*(tid|thread_?(id|idx|index|rank)|lane|warp)\w*")
BY_32 = {"%": 32, "/": 32, "&": 31, ">>": 5}
WHOLE_WAVE = re.compile(r"__(shfl(_up|_down|_xor)?|ballot|any|all)")
MASKED = re.compile(WHOLE_WAVE.pattern + "_sync")


def inline_ptx(tokens: list[Token]) -> Iterator[Finding]:
    for index, token in enumerate(tokens):
        if token.text in ("asm", "__asm", "__asm__"):
            start = next((i for i in range(index + 1, index + 4) if at(tokens, i).text == "("), None)
            strings = [] if start is None else tokens[start:after_group(tokens, start)]
            if PTX.search("".join(string.text.strip('"') for string in strings if string.kind == "string")):
                yield Finding(token.line, "missing", "inline PTX compiles only with nvcc")


def warp_constants(tokens: list[Token]) -> Iterator[Finding]:
    for index, token in enumerate(tokens):
        is_macro = at(tokens, index - 1).kind == "directive" and tokens[index - 1].text == "define"
        if token.kind == "name" and (is_macro or at(tokens, index + 1).text in ("=", "{")):
            value = next((other for other in tokens[index + 1:index + 4] if other.text not in ("=", "{", "(")), token)
            if integer(value) in (5, 31, 32) and WARP_CONSTANT.fullmatch(token.text):
                yield Finding(token.line, "check", f"{token.text} assumes a warp of 32, but a wave may have 64 lanes")


def lane_arithmetic(tokens: list[Token]) -> Iterator[Finding]:
    for index, token in enumerate(tokens):
        if token.text in BY_32 and integer(at(tokens, index + 1)) == BY_32[token.text]:
            before = tokens[max(index - 5, 0):index]
            if any(other.line == token.line and other.kind == "name" and THREAD_INDEX.fullmatch(other.text)
                   for other in before):
                operation = f"{token.text} {tokens[index + 1].text}"
                yield Finding(token.line, "check", f"`{operation}` assumes a warp of 32, but a wave may have 64 lanes")


def wave_wide_calls(tokens: list[Token]) -> Iterator[Finding]:
    has_masked_calls = any(MASKED.fullmatch(token.text) for token in tokens)
    for index, token in enumerate(tokens):
        if WHOLE_WAVE.fullmatch(token.text) and at(tokens, index + 1).text == "(":
            yield Finding(token.line, "check", f"{token.text} spans the whole wave, which may have 64 lanes")
        elif token.text == "warpSize" and has_masked_calls:
            yield Finding(token.line, "check", "warpSize may be 64, but a call with a 32-bit mask spans 32 lanes")


def architecture_tests(tokens: list[Token]) -> Iterator[Finding]:
    has_properties = any(token.text == "cudaDeviceProp" for token in tokens)
    for index, token in enumerate(tokens):
        if token.text == "__CUDA_ARCH__" and at(tokens, index + 1).text in ("<", "<=", ">", ">=", "==", "!="):
            yield Finding(token.line, "check", "__CUDA_ARCH__ is 600 for every AMD chip")
        elif token.text == "cudaDevAttrComputeCapabilityMajor" or (
                has_properties and token.text == "major" and at(tokens, index - 1).text in (".", "->")):
            yield Finding(token.line, "check", "the compute capability is AMD's own, such as 9.4 for gfx942")


def launches_in_kernels(tokens: list[Token]) -> Iterator[Finding]:
    code, _ = split_directives(tokens)
    for index, token in enumerate(code):
        if token.text == "__global__":
            body = next((i for i in range(index, len(code)) if code[i].text in ("{", ";")), index)
            end = after_group(code, body) if code[body].text == "{" else body
            # Braces that do not match, as across the branches of an #if, reach the end of the file.
            if code[end - 1].text == "}" and sum((t.text == "{") - (t.text == "}") for t in code[body:end]) == 0:
                for position in range(body, end):
                    if code[position].text == "<<<" and code[position - 1].text != "operator":
                        yield Finding(code[position].line, "missing", "only nvcc can launch a kernel from a kernel")


def hazards(tokens: list[Token]) -> Iterator[Finding]:
    for find in inline_ptx, warp_constants, lane_arithmetic, wave_wide_calls, architecture_tests, launches_in_kernels:
        yield from find(tokens)
