"""Which tests scripts/lib/changed_tests.py runs a second time."""
from testing.cmake.in_folder import ROOT, InFolder

PROJECT = f"""
cmake_minimum_required(VERSION 3.25)
project(tests LANGUAGES NONE)
enable_testing()
include("{ROOT}/cmake/TestInputs.cmake")
foreach(name named listed undeclared)
  add_test(NAME ${{name}} COMMAND sh "${{CMAKE_SOURCE_DIR}}/${{name}}.sh" ${{name}})
endforeach()
ramjet_test_reads(named)
ramjet_test_reads(listed inputs)
"""
PASS = 'echo "$1" >>../ran\n'


class ChangedTestsTest(InFolder):
    def setUp(self):
        super().setUp()
        (self.folder / "inputs").mkdir()
        self.write({"CMakeLists.txt": PROJECT, "named.sh": PASS, "listed.sh": PASS, "undeclared.sh": PASS,
                    "inputs/a.cpp": '#include "../first.h"', "first.h": '#include "second.h"', "second.h": ""})
        self.call("cmake", "-GNinja", "-Bbuild")
        self.assertEqual(self.run_tests(), ["listed", "named", "undeclared"])

    def write(self, files):
        for name, text in files.items():
            (self.folder / name).write_text(text)

    def run_tests(self, *options, environment=(), succeeds=True):
        self.write({"ran": ""})
        self.call("env", *environment, "python3", ROOT / "scripts/lib/changed_tests.py", "build", *options,
                  succeeds=succeeds)
        return sorted((self.folder / "ran").read_text().split())

    def test_a_test_runs_again_only_if_its_inputs_are_unknown_or_have_changed(self):
        self.assertEqual(self.run_tests(), ["undeclared"])
        self.write({"named.sh": PASS + "true"})
        self.assertEqual(self.run_tests(), ["named", "undeclared"])
        self.write({"second.h": "int changed;"})
        self.assertEqual(self.run_tests(), ["listed", "undeclared"])
        self.assertEqual(self.run_tests(environment=["RAMJET_EMULATOR_SEED=77"]), ["listed", "named", "undeclared"])

    def test_a_failed_test_runs_until_it_passes(self):
        self.write({"named.sh": PASS + "false"})
        for _ in range(2):
            self.assertEqual(self.run_tests(succeeds=False), ["named", "undeclared"])

    def test_a_run_with_no_test_fails(self):
        self.assertEqual(self.run_tests("--matching", "missing", succeeds=False), [])
