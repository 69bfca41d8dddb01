"""The launcher that lets an AMD compiler accept `<< <` and `>> >`."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

LAUNCHER = Path(__file__).resolve().parents[2] / "platforms" / "amd" / "join_chevrons.py"
# Clang can check a launch without HIP's headers, given the function that it calls.
COMPILER = ["clang++", "-x", "hip", "-nogpuinc", "-nogpulib", "--cuda-host-only", "-fno-hip-new-launch-api"]
HEADER = """\ufeffint hipConfigureCall(int, int);\r
template <class T> __attribute__((global)) void kernel(T) {}\r
template <class T> struct box { T value; };\r
#define LAUNCH(x) kernel << <1, 2 >> > (x)\r
"""


@unittest.skipUnless(shutil.which("clang++"), "needs clang++")
class JoinChevrons(unittest.TestCase):
    def compile(self, body):
        with tempfile.TemporaryDirectory(prefix="with space ") as name:
            folder = Path(name)
            source = f'#include "é.h"\nvoid launch() {{\n{body}\n}}\n'
            (folder / "é.h").write_bytes(HEADER.encode())
            (folder / "app.cu").write_text(source)
            result = subprocess.run([sys.executable, LAUNCHER, *COMPILER, "-MD", "-MF", "app.d", "-c", "app.cu", "-o",
                                     "app.o"], cwd=folder, capture_output=True, text=True)
            self.assertEqual((folder / "app.cu").read_text(), source)
            if result.returncode == 0:
                self.assertRegex((folder / "app.d").read_text(), r"^app.o: app.cu (\./)?é.h\s*$")
            return result.returncode, result.stderr

    def test_spaced_chevrons_compile_in_the_source_and_in_a_macro_of_a_header(self):
        body = "kernel<box<box<int> > > << <1,\n2 >> > ({}); kernel<< <1, 2>>>(3); kernel<<<1, 2>> >(3); LAUNCH(4);"
        self.assertEqual(self.compile(body), (0, ""))

    def test_another_error_keeps_its_line_and_column(self):
        status, errors = self.compile("kernel << <1, 2 >> > (absent);")
        self.assertEqual(status, 1)
        self.assertRegex(errors, r"^app.cu:3:23: error: use of undeclared identifier 'absent'")

    def test_a_missing_header_is_reported_once(self):
        status, errors = self.compile('#include "absent.h"')
        self.assertEqual((status, errors.count("'absent.h' file not found")), (1, 1))
