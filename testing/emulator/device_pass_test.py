"""The emulator's device pass. These programs have no runtime: a flag says whether the caller is a GPU thread."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

EMULATOR = Path(__file__).resolve().parents[2] / "platforms" / "emulator"
COMPILERS = [("GNU", "g++"), *([("Clang", "clang++")] if shutil.which("clang++") else [])]
HARNESS = r"""
#include <stdio.h>
#include <stdlib.h>
#define HD __host__ __device__
inline bool on_device = false;
namespace ramjet::emulator::detail {
bool is_gpu_thread() noexcept { return on_device; }
void report_function_of_other_pass(const char* place) { printf("other pass: %s", place), exit(0); }
}
#define EXPECT(device, expression, value) \
  if (on_device = device; (expression) != (value)) printf("%s is not %s\n", #expression, #value)
#define BOTH(expression, host, device) EXPECT(false, expression, host); EXPECT(true, expression, device)
"""

BODIES = r"""
#if !defined(__HIP__) || !defined(__HIPCC__)
#error "no HIP compiler"
#endif
#ifdef __HIP_DEVICE_COMPILE__
#define PASS 2
#define INLINE inline __attribute__((always_inline))
#else
#define PASS 1
#define INLINE static inline
#endif
INLINE HD int by_macro() { return PASS; }
HD int unbalanced(int x) {
#if __HIP_DEVICE_COMPILE__
  const int step = 20;
#pragma unroll
  for (int i = 0; i < 2; ++i) {
#else
  const char step = 1;
  if (x > 0) {
#endif
    x += step;
  }
  return x;
}
HD int jumps(int x) {
  if (x) goto done;
  if (x) { goto after_else; } else after_else: x = 10;
  if (x < 0) goto after_if;
  if (x < 0) after_if: x = 0;
done:
  return x + PASS;
}
namespace outer { inline namespace inner { extern "C++" {
template <class T, bool Small = (sizeof(T) < 8)>
struct alignas(8) box final {
  T first, second;
  HD box(T x) : first{x}, second(x) { second += PASS; }
 public:
  HD bool operator<(const box&) const { return PASS == 2; }
  HD auto operator()(int x = 0) const noexcept -> int { return x + PASS; }
  template <class U> HD int outside(U) const;
};
}}}
template <class T, bool Small> template <class U> HD int outer::box<T, Small>::outside(U) const { return PASS; }
constexpr HD int twice(int x) {
#ifdef __HIP_DEVICE_COMPILE__
  return x + x;
#else
  return 2 * x;
#endif
}
static_assert(twice(2) == 4);
constexpr HD int in_constexpr() { return PASS; }
__device__ auto device_only() {
#ifdef __HIP_DEVICE_COMPILE__
  return 2;
#endif
}
const auto global_lambda = [] HD () { return PASS; };
const char* built = __TIME__;
HD int from_file() {
#include "body.inc"
}
struct launcher {
  template <class F> F operator*(F f) const { return f; }
  template <class F> F operator>>(F f) const { return f; }
};
int main() {
  int on_host = PASS;
  const auto lambda = [=] HD (int x) mutable -> int { return 10 * on_host + x + PASS; };
  struct local { HD int operator()() const { return PASS; } };
  auto copy = lambda;
  BOTH(by_macro(), 1, 2);
  BOTH(unbalanced(1), 2, 41);
  BOTH(jumps(0) + jumps(5), 17, 19);
  BOTH(outer::box<int>(5).second, 6, 7);
  BOTH(outer::box<int>(5) < 5, false, true);
  BOTH(outer::box<int>(5)() + outer::box<int>(5).outside(0), 2, 4);
  BOTH(in_constexpr(), 1, 2);
  BOTH(global_lambda() + from_file(), 2, 4);
  BOTH(copy(0), 11, 12);
  BOTH(local()(), 1, 2);
  BOTH(([n = PASS] HD () { return 10 * n + PASS; }()), 11, 12);
  BOTH((launcher() * [=] { return PASS; })(), 1, 2);
  BOTH((launcher() >> [on_host] HD () { return on_host + PASS; })(), 2, 3);
  const int measured = on_host * PASS;
  constexpr int same = 3;
  auto on_gpu = [=, n = PASS] __device__ () { constexpr int own = PASS; return 100 * measured + 10 * n + own + same; };
  EXPECT(true, on_gpu(), 115);
  EXPECT(true, device_only(), 2);
}
"""

DECLARATIONS = r"""
namespace one { const int value = 1; }
namespace two { const int value = 2; }
#ifdef __HIP_DEVICE_COMPILE__
#include <assert.h>
#include <math.h>
#include "device.h"
__device__ int helper() { return (int)sqrt(4.0); }
HD int defined_twice(int x) { return helper() + x; }
HD int first() { return 2; }
HD int second() { return 10 * first(); }
constexpr int lanes = 64;
using word = long;
namespace chosen = two;
#else
#include <string.h>
#include "host.h"
HD int defined_twice(int) { return (int)strlen("a"); }
HD int second() { return 1; }
HD int first() { return 100 * second(); }
constexpr int lanes = 1;
typedef char word;
namespace chosen = one;
#endif
#include <math.h>
#include <string.h>
constexpr int half_of_lanes = lanes / 2;
HD int uses_constants() { word words[half_of_lanes + 1]; return sizeof(words); }
HD int uses_namespace() { return chosen::value; }
int destroyed = 0;
struct owner {
#ifndef __HIP_DEVICE_COMPILE__
  ~owner() { ++destroyed; }
#endif
};
int main() {
  BOTH(defined_twice(5), 1, 7);
  BOTH(first() + second(), 101, 22);
  BOTH(uses_namespace(), 1, 2);
  BOTH(library::from_header(), 1, 2);
  BOTH(uses_constants(), 1, 33 * 8);
  BOTH((owner(), 0) + 0, 0, 0);
  EXPECT(false, destroyed, 1);
}
"""

CONSTANTS = r"""
#include <assert.h>
#ifdef __HIP_DEVICE_COMPILE__
#define PASS 2
#define CHECK(condition) assert(condition)
#else
#define PASS 1
#define CHECK(condition) do { if (!(condition)) { throw 1; } } while (0)
#endif
template <class T> constexpr HD int bits(T n, const int& start, int unused) {
  int count = start + 0 * unused;
#if PASS == 2
  for (; n != 0; n &= n - 1) ++count;
#else
  for (; n != 0; n >>= 1) count += n & 1;
#endif
  if (count == 0) return false;
  return count;
}
static_assert(bits(11, 100, 0) == 103);
struct view {
  const int* data;
  int uses = 0;
  constexpr HD view(const int* first) : data(first) { CHECK(first != nullptr); }
  constexpr HD int next() { CHECK(uses <= 1); return data[uses++]; }
};
constexpr int table[] = {5, 7};
constexpr int sum() { view items(table); return items.next() + items.next(); }
static_assert(sum() == 12);
struct pinned { int n = 1; constexpr pinned() {} pinned(const pinned&) = delete; };
constexpr HD int scaled(const pinned& item) { int n = item.n; n *= PASS; return n; }
template <class... T> constexpr HD int total(T... n) { int all = (n + ...); return all * PASS; }
HD int in_variables() {
  const auto lambda = [] { return PASS; };
  const int first = scaled(pinned()), second = total(4, 6), third = lambda();
  return first + second + 100 * third;
}
struct counter { int n = 0; constexpr HD counter() { n = PASS; } };
HD int constructed() { const counter item; return item.n; }
int main() { BOTH(in_variables(), 111, 222); BOTH(constructed(), 1, 2); }
"""


def by_pass(device, host=""):
    return f"#ifdef __HIP_DEVICE_COMPILE__\n{device}\n#else\n{host}\n#endif\n"


class DevicePass(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="with space ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.write("harness.h", HARNESS)

    def write(self, name, text):
        (self.folder / name).write_bytes(text.encode())

    def call(self, *command):
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True)

    def compile(self, source, *flags, compiler=COMPILERS[0]):
        self.write("app.cpp", source)
        return self.call(sys.executable, EMULATOR / "compiler_launcher.py", *compiler, "-std=c++17", "-Wall", "-Wextra",
                         "-Werror", "-I", EMULATOR, "-include", "harness.h", *flags, "-c", "app.cpp", "-o", "app.o")

    def output_of(self, source, *flags, compiler=COMPILERS[0], linked_first=()):
        self.assertEqual(self.compile(source, *flags, compiler=compiler).stderr, "")
        self.assertEqual(self.call(compiler[1], *linked_first, "app.o", "-o", "app").stderr, "")
        result = self.call("./app")
        self.assertEqual(result.returncode, 0)
        return result.stdout

    def assert_refused(self, source, message):
        result = self.compile(source)
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, message)
        self.assertEqual(sorted(os.listdir(self.folder)), ["app.cpp", "harness.h"])

    def test_each_caller_runs_the_body_of_its_own_pass(self):
        self.write("body.inc", "return PASS;\n")
        for compiler in COMPILERS:
            self.assertEqual(self.output_of(BODIES, compiler=compiler), "")

    def test_declarations_and_headers_may_differ_between_the_passes(self):
        for name, value in [("host.h", 1), ("device.h", 2)]:
            self.write(name, f"namespace library {{\ninline HD int from_header() {{ return {value}; }}\n}}\n")
        for compiler in COMPILERS:
            self.assertEqual(self.output_of(DECLARATIONS, "-MMD", compiler=compiler), "")
            self.assertRegex((self.folder / "app.d").read_text(), r"(?s)host\.h.*device\.h")

    def test_a_plain_file_that_is_linked_first_does_not_replace_a_merged_function(self):
        self.write("shared.h", "inline int pass() {\n" + by_pass("return 2;", "return 1;") + """}
            inline int calls() { static int count = 0; return ++count; }
            struct holder { int value; holder() : value(pass()) {} };
            template <class T> int instantiated();
            int plain();""")
        self.write("plain.cpp", '#include "shared.h"\n'
                   "int plain() { return holder().value + calls() + instantiated<int>(); }")
        source = """#include "shared.h"
            template <class T> int instantiated() { return 10; }
            template int instantiated<int>();
            int main() { BOTH(holder().value, 1, 2); EXPECT(false, plain(), 12); EXPECT(false, calls(), 2); }"""
        for compiler in COMPILERS:
            self.assertEqual(self.output_of(source, compiler=compiler, linked_first=["plain.cpp"]), "")

    def test_a_plain_file_that_is_linked_first_does_not_replace_a_vtable(self):
        self.write("shared.h", "struct base { virtual int pass() const = 0; };\n"
                   "struct shape : virtual base { int pass() const override {\n" + by_pass("return 2;", "return 1;")
                   + "} };\nstruct square : shape {};\nstruct keyed { virtual int key(); };\n"
                   "inline int ask(const base& object) { return object.pass(); }\nint plain();")
        self.write("plain.cpp", '#include "shared.h"\n'
                   "int plain() { keyed k, *p = &k; return ask(shape()) + ask(square()) + p->key(); }")
        source = """#include "shared.h"
            int keyed::key() { return 10; }
            int main() { BOTH(ask(shape()) + ask(square()), 2, 4); EXPECT(false, plain(), 12); }"""
        for compiler in COMPILERS:
            self.assertEqual(self.output_of(source, compiler=compiler, linked_first=["plain.cpp"]), "")

    def test_a_header_with_crlf_a_bom_and_an_accented_name_is_read(self):
        text = "HD int pass() {\n" + by_pass("return 2;", "return 1;") + "}\n"
        self.write("é.h", "\ufeff" + text.replace("\n", "\r\n"))
        for compiler in COMPILERS:
            source = '#include "é.h"\nint main() { BOTH(pass(), 1, 2); }'
            self.assertEqual(self.output_of(source, compiler=compiler), "")

    def test_a_macro_on_the_command_line_may_test_for_the_pass(self):
        source = "HD int pass() {\n#if IS_DEVICE\nreturn 2;\n#endif\nreturn 1; }\nint main() { BOTH(pass(), 1, 2); }"
        self.assertEqual(self.output_of(source, "-DIS_DEVICE=__HIP_DEVICE_COMPILE__"), "")

    def test_a_feature_test_of_hip_follows_the_pass(self):
        source = ("#include <hip/hip_common.h>\nHD int f() { return __HIP_ARCH_HAS_WARP_SHUFFLE__; }\n"
                  "int main() { BOTH(f(), 0, 1); }")
        self.assertEqual(self.output_of(source), "")

    def test_a_lambda_that_uses_a_local_constant_that_differs_is_refused(self):
        for form in ["constexpr int n = {};", "const int m = {}; const int n = 2 * m;", "using n = char[{}];"]:
            with self.subTest(form):
                self.assert_refused("void f() {\n" + by_pass(form.format(64), form.format(1))
                                    + "auto g = [=] __device__ () { return sizeof(n) + n; }; }",
                                    "^app.cpp:7: error: this lambda uses 'n', whose declaration differs")

    def test_a_call_of_an_overload_from_the_other_pass_is_reported(self):
        general = "template <class T> HD int f(T) { return 0; }\n"
        special = "HD int f(int) { return 1; }"
        self.assertEqual(self.output_of(general + by_pass(special) + "int main() { f(0); }"), "other pass: app.cpp:3")
        self.assertEqual(self.output_of(general + by_pass("", special) + "int main() { on_device = true, f(0); }"),
                         "other pass: app.cpp:5")

    def test_errors_in_either_body_name_their_line(self):
        self.assert_refused("HD void f() {\n" + by_pass("first();", "second();") + "}",
                            r"(?s)app.cpp:3:\d+: error: .first.*app.cpp:5:\d+: error: .second")

    def test_a_type_that_differs_is_refused(self):
        self.assert_refused("struct s {\n" + by_pass("float x;", "double x;") + "};",
                            r"^app.cpp:5: error: the declaration of 'x' differs.*\napp.cpp:3: note")
        self.assert_refused("enum e {\n" + by_pass("a", "b") + "};", "^app.cpp:1: error: the declaration of 'e'")

    def test_a_variable_that_differs_is_refused(self):
        self.assert_refused(by_pass("int x = 1;", "int x = 2;"), "^app.cpp:4: error: the declaration of 'x' differs")

    def test_a_member_with_the_name_of_a_constant_that_differs_is_refused(self):
        self.assert_refused(by_pass("const int n = 1;", "const int n = 2;") + "struct s { int n; };",
                            "^app.cpp:6: error: the declaration of 'n' differs")

    def test_member_initialisers_that_differ_are_refused(self):
        self.assert_refused("struct s { int x; HD s() :\n" + by_pass("x(1)", "x(2)") + "{} };",
                            "^app.cpp:1: error: this constructor's member initialisers differ")

    def test_a_trait_of_one_pass_is_refused(self):
        self.assert_refused("template <class> struct t {};\n" + by_pass("template <> struct t<int> { int x; };"),
                            "^app.cpp:3: error: only the device pass has this specialisation")

    def test_a_constant_expression_that_differs_is_refused(self):
        self.assert_refused("constexpr HD int f() {\n" + by_pass("return 64;", "return 1;")
                            + "}\nconstexpr int x = f();",
                            r"(?s)app.cpp:8:.*constant_differs_between_host_pass_and_device_pass")

    def test_any_function_whose_constant_differs_is_refused(self):
        for before, device, host, after in [
                ("constexpr HD int f(int n) {", "n *= 64;", "", "return n; }\nconstexpr int x = f(1);"),
                ("constexpr HD void f(int& n) {", "n = 64;", "n = 1;",
                 "} constexpr int g() { int n = 0; f(n); return n; }\nconstexpr int x = g();"),
                ("struct s { int n; }; constexpr HD s f() {", "return s{64};", "return s{1};",
                 "}\nconstexpr s x = f();"),
                ("struct s { int n = 0; constexpr HD s() {", "n = 64;", "", "} };\nconstexpr s x;"),
                ("constexpr auto f = [] HD () {", "return 64;", "return 1;", "};\nconstexpr int x = f();")]:
            with self.subTest(before):
                self.assert_refused(f"{before}\n{by_pass(device, host)}{after}",
                                    r"(?s)app.cpp:8:.*app.cpp:1:.*constant_differs_between_host_pass_and_device_pass")

    def test_constants_that_agree_are_accepted_and_const_variables_follow_the_pass(self):
        for compiler in COMPILERS:
            self.assertEqual(self.output_of(CONSTANTS, "-Wshadow", compiler=compiler), "")

    def test_a_file_without_the_emulators_headers_is_plain_cpp(self):
        self.write("app.cpp", "#if defined(__HIPCC__) || defined(__HIP_DEVICE_COMPILE__)\n#error\n#endif\n")
        result = self.call(sys.executable, EMULATOR / "compiler_launcher.py", "GNU", "g++", "-c", "app.cpp", "-o", "a")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
