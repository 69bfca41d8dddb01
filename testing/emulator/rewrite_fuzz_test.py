"""The launch rewriter on seeded random input. RAMJET_FUZZ_ROUNDS and RAMJET_FUZZ_SEED make a longer or another run."""

import os
import random
import signal
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "platforms" / "emulator"))
import rewrite_preprocessed  # noqa: E402
from line_markers import Preprocessed, PreprocessedError  # noqa: E402
from rewrite_launches import DYNAMIC_SHARED, Rewriter, SourceError, edited  # noqa: E402

ROUNDS = int(os.environ.get("RAMJET_FUZZ_ROUNDS", "600"))
SEED = int(os.environ.get("RAMJET_FUZZ_SEED", "0"))

# Text that looks as if it needed rewriting, for comments and literals.
BAIT = ["k<<<1, 2>>>(x)", "<<<", ">>>", "extern __shared__ int a[];", "(", "}", "#", "é"]
FRAGMENTS = ["<<<", ">>>", "<<", ">>", "<", ">", "(", ")", "[", "]", "[]", "{", "}", ";", ",", "k", "k", "::", "->",
             ".", "1", "1'0", "extern", "__shared__", "template", "operator", "#", "##", "#define", "\n", "\r\n",
             "\\\n", "\\", '"', "'", 'R"x(', ')x"', "//", "/*", "*/", " ", "=", "if", '\n# 3 "a.h" 1\n', "\0", "\udce9"]
OTHER_CODE = ["int a = b << c >> d;", "V<V<V<int>>> v;", "friend S& operator<<<T>(S&, V<V<V<T>>>);", "a <<= 1'000;",
              "__shared__ int fixed[4];", "extern int elsewhere[];", 'extern "C" void f() { __shared__ int a[2]; }',
              "\n#include <x/y.h>\n", "\n#error don't\n", "\n#if A < 2\n#endif\n", "x = 1e+3 + 0x1p-2;", "c = '\\'';",
              "\n#define IMPORT extern\n__shared__ int b[2];", "\n#pragma unroll\n"]


def rewrite(source):
    return edited(source, Rewriter(source).edits())


class Program:
    """Makes random right code. Each piece is a pair of a source and what it must become."""

    def __init__(self, generator):
        self.pick = generator.choice
        self.count = generator.randrange

    def gap(self):
        bait = self.pick(BAIT)
        return self.pick(["", "", "", " ", "\n", "\r\n", "\t", "\\\n", f" /* {bait}\n' */", f' // " {bait}\n'])

    def literal(self):
        bait = self.pick(BAIT)
        return self.pick([f'"{bait}"', f'"\\"{bait}\\\\"', f'R"({bait}\n")"', f'u8R"a()"{bait})a"',
                          "'>'", "'\"'", "L'('"])

    def type(self, depth):
        if depth == 0:
            return self.pick(["int", "T", "n::T", "T*", "4", "N + 1", "1 << 4", "p->size", "N <= 4", "N >= 4"])
        return self.pick([f"V<{self.type(depth - 1)}>", f"P<{self.type(depth - 1)}, {self.type(0)}>", self.type(0),
                          f"({self.value(depth - 1)})", f"decltype({self.value(depth - 1)})", "tag{}"])

    def value(self, depth):
        if depth == 0:
            return self.pick(["n", "256", "1'024", "s.x", "p->y", self.literal()])
        inner, other = self.value(depth - 1), self.value(0)
        return self.pick([other, f"{inner} {self.pick(['>>', '<<', '+', '<', '>', '>='])} {other}", f"f({inner})",
                          f"dim3{{{inner}, {other}}}", f"a[{inner}]", f"size<{self.type(depth)}>",
                          f"g<V<{self.type(depth)}>>()", f"[&] {{ return {inner}; }}()"])

    def kernel(self):
        name = self.pick(["k", "::k", "a::k", "p->k", "s.k", "a<T>::template k", "a<V<T>>::k", "get().k", "t[0]->k",
                          "decltype(s)::k", "$é"])
        return self.pick([name, name, f"{name}<{self.type(3)}>", f"{name}<>", f"{name}[{self.value(1)}]", f"(*{name})",
                          f"{name}({self.value(1)})", f"{name}(1)(2)", f"{name}[1](2)", f"({name})[1]"])

    def launch(self):
        name = self.kernel() + self.gap()
        sizes = ",".join(self.gap() + self.value(2) + self.gap() for _ in range(self.count(2, 5)))
        arguments = f"{self.gap()}({', '.join(self.value(2) for _ in range(self.count(3)))})"
        return f"{name}<<<{sizes}>>>{arguments}", f"RAMJET_EMULATOR_KERNEL({name})({sizes}){arguments}"

    def launch_statement(self):
        before, after = self.pick([("", ";"), ("if (a > b) ", ";"), ("if (a) {} else ", ";"), ("return ", ";"),
                                   ("for (;;) ", ";"), ("if constexpr (a) ", ";"), ("case 1: ", ";"), ("(void)", ";"),
                                   ("CHECK((", "));"), ("run([&] { ", "; });"), ("", ", f<V<V<T>>>();"),
                                   ("a ? ", " : g<V<V<T>>>();"), ("[[likely]] ", ";"), ("do ", "; while (0);"),
                                   ("\n#pragma unroll\n", ";"), ('_Pragma("x") ', ";")])
        return tuple(before + text + after for text in self.launch())

    def dynamic_shared(self):
        element = self.pick(["int", "unsigned char", "P<A, B>", "typename V<T>::type", "__align__(8) T", "volatile T",
                             "U<T[]>", "decltype(a[0] + 1)"])
        first, second = self.pick([("extern", "__shared__"), ("__shared__", "extern")])
        gap = self.gap()
        after = self.pick(["", "", " __attribute__((aligned(16)))"])
        return (f"{first} {gap}{second} {element} a[]{after};",
                f"static {gap}thread_local {element} *const a{after} = {DYNAMIC_SHARED};")

    def untouched(self):
        text = self.pick([self.pick(OTHER_CODE), f"f({self.literal()});", f"x = {self.value(2)};", self.gap()])
        return text, text

    def make(self):
        kinds = [self.launch_statement, self.launch_statement, self.dynamic_shared, self.untouched]
        sources, results = zip(*(self.pick(kinds)() for _ in range(self.count(1, 4))))
        return " ".join(sources), " ".join(results)


class RewriteFuzz(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.random = random.Random(SEED)
        # A rewriter that hangs ends the run.
        signal.alarm(120 + ROUNDS // 20)
        self.addCleanup(signal.alarm, 0)

    def soup(self):
        return "".join(self.random.choices(FRAGMENTS, k=self.random.randrange(16)))

    def damaged_program(self):
        source, _ = Program(self.random).make()
        start = self.random.randrange(len(source) + 1)
        return source[:start] + self.random.choice(FRAGMENTS) + source[start + self.random.randrange(6):]

    def test_right_programs_come_out_as_predicted_and_then_stay(self):
        for _ in range(ROUNDS):
            source, expected = Program(self.random).make()
            try:
                self.assertEqual(rewrite(source), expected)
            except SourceError as error:
                self.fail(f"{error}: {source!r}")
            self.assertEqual(rewrite(expected), expected)

    def test_any_text_is_refused_at_a_place_or_keeps_its_lines_and_then_stays(self):
        changed = refused = 0
        for _ in range(2 * ROUNDS):
            source = self.random.choice([self.soup, self.damaged_program])()
            try:
                result = rewrite(source)
            except SourceError as error:
                self.assertIn(error.offset, range(len(source)), source)
                refused += 1
                continue
            changed += result != source
            self.assertEqual(result.count("\n"), source.count("\n"), source)
            try:
                self.assertEqual(rewrite(result), result, source)
            except SourceError as error:
                self.fail(f"{error}: the result of {source!r}")
        self.assertGreater(min(changed, refused), ROUNDS // 10)

    def test_preprocessed_text_is_refused_at_a_line_or_keeps_its_lines(self):
        for _ in range(ROUNDS):
            source = '# 1 "app.hip"\n' + self.random.choice([self.soup, self.damaged_program])()
            try:
                result, _ = rewrite_preprocessed.rewrite(Preprocessed(source))
            except PreprocessedError as error:
                self.assertRegex(str(error), r"^.*:\d+: error: ", source)
            else:
                self.assertEqual(result.count("\n"), source.count("\n"), source)

    def test_long_and_deep_input_ends(self):
        for source in ["k<<<" + "(" * 20_000 + "1" + ")" * 20_000 + ", 1>>>();", "k<<<1, 2>>>(), " * 5_000 + "0;"]:
            self.assertNotIn("<<<", rewrite(source))


if __name__ == "__main__":
    unittest.main()
