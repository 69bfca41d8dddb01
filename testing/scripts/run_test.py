"""scripts/run, as its users call it."""
import concurrent.futures
import os
import pathlib
import shutil
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
ECHO = """
#include <cstdio>
int main(int argc, char** argv) {
  for (int i = 1; i < argc; ++i) std::printf("[%s]", argv[i]);
  for (int letter; (letter = std::getchar()) != EOF;) std::putchar(letter);
  return 7;
}
"""
LAUNCH = """
#include <thrust/detail/config/platform.h>
#include <cstdio>
#include "sibling.h"
__global__ void measure(int* result) { *result = warpSize + sibling; }
int main() {
  int* result;
  if (hipMallocManaged(&result, sizeof(int)) != hipSuccess) return 1;
  measure<<<1, 1>>>(result);
  if (hipDeviceSynchronize() != hipSuccess) return 1;
  std::printf("%s %d", RAMJET_PROVIDER_NAME, *result);
}
"""
CUDA_HEADER = """\ufeff#define LAUNCH(kernel, threads) kernel<<<1, threads, threads * sizeof(int)>>>
template <class T> __global__ void reverse(T* items) {
  extern __shared__ T staged[];
  staged[threadIdx.x] = items[threadIdx.x];
  __syncthreads();
  items[threadIdx.x] = staged[blockDim.x - 1 - threadIdx.x];
}
inline void reverse_two(int* items) { reverse<<<1, 2, 8>>>(items); }
""".replace("\n", "\r\n")
CUDA_PROGRAM = """\ufeff#include "my kernels/reverse.cuh"
int main() {
  int* items;
  cudaMallocManaged(&items, 3 * sizeof(int));
  for (int i = 0; i < 3; ++i) items[i] = i + 1;
  LAUNCH(reverse, 3)(items);
  reverse_two(items);
  cudaDeviceSynchronize();
  printf("%d%d%d %s:%d", items[0], items[1], items[2], __FILE__, __LINE__);
}
""".replace("\n", "\r\n")


class RunTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="with space ")
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode())
        return name

    def run_script(self, *arguments, stdin="", root=ROOT, **environment):
        return subprocess.run([root / "scripts/run", *arguments], cwd=self.folder, input=stdin, text=True,
                              capture_output=True, env={**os.environ, **environment})

    def assert_gives(self, result, status, stdout):
        self.assertEqual((result.returncode, result.stdout), (status, stdout), result.stderr)

    def test_arguments_streams_and_status_are_the_programs(self):
        for name in ["an echo.cpp", "an echo.cu", "an echo.hip"]:
            result = self.run_script("--platform=host", self.write(name, ECHO), "--", "a b", "", "--wave", stdin="in")
            self.assert_gives(result, 7, "[a b][][--wave]in")
            self.assertEqual(result.stderr, "scripts/run: platform host\n")

    def test_output_builds_without_running(self):
        self.assert_gives(self.run_script("--platform", "host", "--output", "my app", self.write("a.cpp", ECHO)), 0, "")
        self.assertEqual(subprocess.run([self.folder / "my app"], input=b"").returncode, 7)

    def test_flags_reach_the_compiler_and_the_linker(self):
        self.write("my headers/one.h", "constexpr int one = 1;")
        subprocess.run(["c++", "-c", self.write("eight.cpp", "int eight() { return 8; }")], cwd=self.folder, check=True)
        subprocess.run(["ar", "rc", "libint.a", "eight.o"], cwd=self.folder, check=True)
        self.write("four.cpp", "int four() { return 4; }")
        self.write("a.cpp", "#include <one.h>\nint four(), eight();\n"
                            "int main() { return one + TWO + four() + eight(); }")
        flags = ["-I", "my headers", "-DTWO=2", "four.cpp", "-L.", "-lint"]
        self.assert_gives(self.run_script("--platform", "host", "a.cpp", *flags), 15, "")

    def test_assertions_are_on(self):
        self.write("a.cpp", "#include <cassert>\nint main() { int n = 0; assert(++n); return n; }")
        for platform in ["host", "emulator"]:
            self.assert_gives(self.run_script("--platform", platform, "a.cpp"), 1, "")

    def test_a_changed_header_is_seen(self):
        self.write("a.cpp", '#include "value.h"\nint main() { return value; }')
        for value in [3, 4]:
            self.write("value.h", f"constexpr int value = {value};")
            self.assert_gives(self.run_script("--platform", "host", "a.cpp"), value, "")

    def test_a_compile_error_fails_and_keeps_the_old_output(self):
        self.write("app", "old")
        result = self.run_script("--platform", "host", "--output", "app", self.write("a.cpp", "#error it is broken"))
        self.assert_gives(result, 1, "")
        self.assertIn("it is broken", result.stderr)
        self.assertEqual((self.folder / "app").read_text(), "old")

    def test_concurrent_first_runs_launch_kernels_with_their_own_settings(self):
        for name, value in [("left", 100), ("right", 200)]:
            self.write(f"{name} side/sibling.h", f"constexpr int sibling = {value};")
            self.write(f"{name} side/launch.cu", LAUNCH)
        cases = {"rocprim 164": ["--platform", "emulator", "left side/launch.cu"],
                 "rocprim 264": ["--wave", "64", "right side/launch.cu"],
                 "native 132": ["--wave", "32", "--primitives", "native", "left side/launch.cu"]}
        build = str(self.folder / "new build")
        with concurrent.futures.ThreadPoolExecutor() as pool:
            results = pool.map(lambda arguments: self.run_script(*arguments, RAMJET_BUILD_DIR=build), cases.values())
        for expected, result in zip(cases, results):
            self.assert_gives(result, 0, expected)

    def test_a_cuda_program_saved_on_windows_runs_and_is_left_as_it_was(self):
        files = {"my kernels/reverse.cuh": CUDA_HEADER, "app.cu": CUDA_PROGRAM}
        for name, text in files.items():
            self.write(name, text)
        self.assert_gives(self.run_script("--platform", "emulator", "--cuda-names", "app.cu"), 0, "231 app.cu:9")
        self.assertEqual({str(path.relative_to(self.folder)): path.read_bytes().decode()
                          for path in self.folder.rglob("*") if path.is_file()}, files)

    def test_a_copied_repository_uses_its_own_headers(self):
        self.write("a.cpp", "#include <thrust/version.h>\nint main() { return MARK; }")
        build = str(self.folder / "build")
        self.assert_gives(self.run_script("--platform", "host", "a.cpp", "-DMARK=1", RAMJET_BUILD_DIR=build), 1, "")
        copy = shutil.copytree(ROOT, self.folder / "copy", ignore=shutil.ignore_patterns("build", ".git"))
        with open(copy / "thrust/version.h", "a") as header:
            header.write("#define MARK 5\n")
        result = self.run_script("--platform", "host", "a.cpp", root=copy, RAMJET_BUILD_DIR=build)
        self.assert_gives(result, 5, "")

    def test_bad_arguments_are_named_and_change_nothing(self):
        self.write("a.cpp", ECHO)
        cases = {"--platform": "--platform takes",
                 "--platform intel a.cpp": "--platform takes",
                 "--primitives cub a.cpp": "--primitives takes",
                 "--wave 16 a.cpp": "--wave takes",
                 "--output": "--output takes",
                 "-O2 a.cpp": "unknown option -O2",
                 "missing.cpp": "cannot read missing.cpp",
                 "a.txt": "a.txt is not a .cpp",
                 "a.cpp --platform host": "before the file",
                 "a.cpp -I": "lacks its value",
                 "--platform amd --wave 32 a.cpp": "--wave needs",
                 "--platform host --primitives native a.cpp": "host has none",
                 "--platform host --cuda-names a.cpp": "needs a GPU runtime",
                 "--cuda-names=yes a.cpp": "takes no value",
                 "--platform nvidia --primitives rocprim a.cpp": "does not support",
                 "--output ./a.cpp a.cpp": "would overwrite",
                 "--output b.cpp a.cpp": "named like a source",
                 "--output missing/app a.cpp": "cannot write",
                 "--output app a.cpp -- 1": "no program arguments"}
        for arguments, message in cases.items():
            with self.subTest(arguments):
                result = self.run_script(*arguments.split())
                self.assert_gives(result, 2, "")
                self.assertIn(message, result.stderr)
                self.assertEqual({path.name: path.read_text() for path in self.folder.iterdir()}, {"a.cpp": ECHO})

    def test_help_is_on_stdout(self):
        result = self.run_script("--help")
        self.assertEqual(result.returncode, 0)
        self.assertIn("Usage: scripts/run", result.stdout)
