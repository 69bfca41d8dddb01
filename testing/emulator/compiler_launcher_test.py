"""The launcher that stands before the emulator's compiler, as a build tool calls it."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

EMULATOR = Path(__file__).resolve().parents[2] / "platforms" / "emulator"
# The least that a launch needs, which compiles faster than <hip/hip_runtime.h>.
PRELUDE = "#include <ramjet/emulator/launch.h>\nconstexpr int warpSize = 64;\n"
HEADER = PRELUDE + """__global__ void kernel(int) {}
inline void launch() {
  kernel<<<1,
           2>>>(3);
  LAST_LINE;
}
"""
SOURCE = '#include "my header.h"\nint main() { launch(); }\n'


class CompilerLauncher(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="with space ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.write("app.cpp", SOURCE)
        self.write_header("kernel(7)")

    def write(self, name, text):
        (self.folder / name).write_text(text)

    def write_header(self, last_line):
        self.write("my header.h", HEADER.replace("LAST_LINE", last_line))

    def call(self, *command):
        environment = {**os.environ, "CCACHE_DIR": str(self.folder / "cache")}
        return subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, text=True)

    def compile(self, *flags, before=(), source="app.cpp", output="app.o"):
        return self.call(sys.executable, EMULATOR / "compiler_launcher.py", "GNU", *before, "g++", "-std=c++17",
                         "-Wall", "-Wextra", "-Werror", "-I", EMULATOR, *flags, "-c", source, "-o", output)

    def assert_compiles(self, *flags, **options):
        result = self.compile(*flags, **options)
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def assert_refused(self, message):
        result = self.compile()
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, message)
        self.assertEqual(sorted(os.listdir(self.folder)), ["app.cpp", "my header.h"])

    def test_the_compilers_errors_name_the_users_line(self):
        self.write_header("undeclared()")
        self.assert_refused(r"my header.h:7:\d+: error: .undeclared")

    def test_the_preprocessors_errors_name_the_users_line(self):
        self.write_header("\n#error broken\n")
        self.assert_refused(r"my header.h:8:\d+: error: #error broken")

    def test_a_malformed_launch_names_the_users_line(self):
        self.write_header("kernel<<<1, 2(3)")
        self.assert_refused("^my header.h:7: error: this '<<<' has no matching '>>>'\n$")

    def test_debug_information_names_the_users_lines(self):
        self.assert_compiles("-g3")
        table = self.call("readelf", "--debug-dump=decodedline", "app.o").stdout
        for place in ["app.cpp +2", "my header.h +6", "my header.h +7"]:
            self.assertRegex(table, f"\n{place} ")
        self.assertNotIn("rewritten", table)

    def test_dependencies_name_the_users_files_and_no_copy_is_left(self):
        self.assert_compiles("-MMD")
        self.assertRegex((self.folder / "app.d").read_text(), r"(?s)^app.o: app.cpp .* my\\ header.h")
        self.assertEqual(sorted(os.listdir(self.folder)), ["app.cpp", "app.d", "app.o", "my header.h"])

    def test_only_launches_that_the_preprocessor_keeps_are_read(self):
        self.write_header("\n#if 0\nkernel<<<broken\n#endif\n#define OPEN <<<\nkernel OPEN 1, 2>>>(3)")
        self.assert_compiles()

    def test_a_file_starts_with_what_hipcc_declares(self):
        self.write("app.cpp", "__device__ size_t f(int64_t x) { return abs(x) + isnan(1.0) + __HIPCC__; }")
        self.assert_compiles()

    def test_a_launch_may_stand_outside_a_function(self):
        self.write("app.cpp", SOURCE + """int first = (kernel<<<1, 2>>>(3), 0);
            namespace a::b { int second[] = {(hipLaunchKernelGGL(kernel, 1, 2, 0, nullptr, 3), 0)}; }
            void through(void (*local)(int)) { local<<<1, 2>>>(3); }""")
        self.assert_compiles()

    def test_null_and_zero_convert_to_a_pointer_of_any_kernel(self):
        self.write("app.cpp", SOURCE + """template <class T> __global__ void deduced(T, float*, int*) {}
            __global__ void defaulted(float*, int = 1) {}
            template <class A, class B> int pick() { return 1; }
            template <class... Rest> void forward(Rest... rest) { deduced<<<1, 2>>>(0, NULL, rest...); }
            void launch_all() {
              deduced<<<1, 2>>>(static_cast<char>(1), NULL, 0);
              hipLaunchKernelGGL(deduced, 1, 2, 0, 0, 0, 0, NULL);
              defaulted<<<1, 2>>>(NULL);
              deduced<<<1, 2>>>(pick<int, int>(), nullptr, nullptr);
              forward(nullptr);
            }""")
        self.assert_compiles()

    def test_a_raw_string_that_looks_like_a_preprocessors_output_is_kept(self):
        text = '\n# 1 "other.h" 1\nk<<<1, 2>>>(); extern __shared__ int x[];\n# 2 "app.cpp" 2\n'
        self.write("app.cpp", SOURCE + f'const char* text = R"x({text})x";\nconst char* other = "R" "(";')
        self.assert_compiles()
        self.assertIn(text.encode(), (self.folder / "app.o").read_bytes())

    def test_a_file_without_launches_is_compiled_as_given_with_its_precompiled_header(self):
        self.write("my header.h", "#ifndef H\n#define H\ninline void launch() { /* k<<<1, 2>>>() */ }\n#endif")
        self.assert_compiles("-x", "c++-header", source="my header.h", output="my header.h.gch")
        result = self.compile("-H", "-include", "my header.h")
        self.assertEqual(result.returncode, 0)
        self.assertIn("! ./my header.h.gch", result.stderr)

    @unittest.skipUnless(shutil.which("ccache"), "needs ccache")
    def test_ccache_answers_until_a_header_changes(self):
        objects = []
        for last_line in ["kernel(7)", "kernel(7)", "kernel(8)"]:
            self.write_header(last_line)
            self.assert_compiles("-MD", before=["ccache"])
            objects.append((self.folder / "app.o").read_bytes())
        self.assertEqual([objects[1] == objects[0], objects[2] == objects[0]], [True, False])
        counts = dict(line.split("\t") for line in self.call("ccache", "--print-stats").stdout.splitlines())
        hits = int(counts["direct_cache_hit"]) + int(counts["preprocessed_cache_hit"])
        self.assertEqual((hits, counts["cache_miss"]), (1, "2"))

    def test_a_bad_command_is_named(self):
        self.assertIn("Usage:", self.call(sys.executable, EMULATOR / "compiler_launcher.py", "g++", "app.cpp").stderr)
        self.assertEqual(self.compile(before=["./absent"]).stderr, "./absent: error: No such file or directory\n")
