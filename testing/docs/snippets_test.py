"""Every block of C++ in the manual compiles on the emulator, and every program among them runs."""
import os
import shlex

from testing.cmake.in_folder import ROOT, InFolder
from testing.docs.compiler_cache import LAUNCHER, cache_settings
from testing.docs.snippets import BLOCK, as_one_file, blocks_of

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCKS = [block for page in PAGES for block in blocks_of(page, "cpp")]
if os.environ.get("RAMJET_TEST_MPI") == "OFF":
    BLOCKS = [block for block in BLOCKS if "mpi.h>" not in block.code]
# Those that need another library are left to the blocks that name them.
HEADERS = ["cassert", "cstdio", "iostream", "vector", "thrust/execution_policy.h",
           *sorted(str(header.relative_to(ROOT)) for pattern in ["thrust/*.h", "thrust/iterator/*.h"]
                   for header in ROOT.glob(pattern) if header.stem not in ("gtest", "mpi"))]
LIBRARY_OF = {"mpi.h>": "mpi-cxx", "gtest.h>": "gmock"}


class Snippets(InFolder):
    def flags_for(self, source, *kinds):
        libraries = [library for header, library in LIBRARY_OF.items() if header in source]
        return shlex.split(self.call("pkg-config", *kinds, *libraries)) if libraries else []

    def compile(self, blocks, headers, succeeds=True):
        source = as_one_file([block for block in blocks if not block.is_program], headers)
        (self.folder / "fragments.cpp").write_text(source)
        emulator = ROOT / "platforms/emulator"
        return self.call("env", *cache_settings(self.folder), emulator / "compiler_launcher.py", "GNU", *LAUNCHER,
                         "g++", "-std=c++17", "-fsyntax-only", f"-I{ROOT}", f"-I{emulator}",
                         "-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_HIP", "-DRAMJET_PRIMITIVES=native",
                         *self.flags_for(source, "--cflags"),
                         "-c", "fragments.cpp", "-o", "fragments.o", succeeds=succeeds)


class ManualTest(Snippets):
    def test_fragments_compile(self):
        self.assertGreater(len(BLOCKS), 5)
        self.compile(BLOCKS, HEADERS)

    def test_no_block_escapes_under_another_name(self):
        for page in PAGES:
            self.assertLessEqual({block["language"] for block in BLOCK.finditer(page.read_text())},
                                 {"cpp", "cmake", "sh", "text", ""}, page)
            self.assertEqual([block.line for block in blocks_of(page, "") if "#include" in block.code], [], page)

    def test_programs_run(self):
        # getting_started_test.py builds and runs the one program of that page, and also checks what it prints.
        programs = [block for block in BLOCKS if block.is_program and block.page.name != "getting-started.md"]
        self.assertIn("README.md", [block.page.name for block in programs])
        for block in programs:
            with self.subTest(page=block.page.name, line=block.line):
                (self.folder / "app.cpp").write_text(block.as_program())
                self.call(ROOT / "scripts/run", "--platform=emulator", "--primitives=native", "app.cpp", "-O0",
                          *self.flags_for(block.code, "--cflags", "--libs"))


PAGE = """<!-- given: int limit; -->
```cpp
#include <utility>
template <class T>
T twice(T x) { return x + x; }  // (
int thrice(int x) {
  return 3 * x;
}
auto pair = std::pair(twice(limit), thrice(1));
for (int i = 0; i < limit; ++i) {
  pair.first += i;
}
```
```sh
not C++
```
1. A step:
   <!-- given: struct limit {}; -->
   ```cpp
   template <>
   struct std::hash<limit> {};
   ```
"""


class CheckerTest(Snippets):
    def check(self, text, succeeds):
        (self.folder / "page.md").write_text(text)
        return self.compile(blocks_of(self.folder / "page.md", "cpp"), ["functional"], succeeds)

    def test_declarations_and_statements_mix(self):
        self.check(PAGE, True)

    def test_an_error_names_its_line_of_the_page(self):
        for right, wrong, line in [("3 * x", "3 * y", 7), ("pair.first", "pair.third", 11), ("hash<", "hush<", 21)]:
            self.assertRegex(self.check(PAGE.replace(right, wrong), False), rf"page\.md:{line}:\d+: error")
