#!/usr/bin/env python3
"""Checks that a project builds against the ROCm that it named, where the system has an older one.

Usage: named_rocm_test.py FOLDER [UNITTEST ARGUMENTS...]

FOLDER holds ROCm 7.2's development files in usr/, its runtime in runtime/usr/, and a hipcc for them.
Nothing that is built is run.
"""
import pathlib
import re
import shutil
import sys
import unittest

sys.dont_write_bytecode = True
sys.path.insert(0, str(pathlib.Path(__file__).resolve().parents[3]))
from testing.cmake.amd.base_test import FIND_ROCTHRUST, KERNEL, ROCTHRUST_APP, AmdProject  # noqa: E402
from testing.cmake.in_folder import ROOT  # noqa: E402

LIB = "lib/x86_64-linux-gnu"
CLANG = "-DCMAKE_CXX_COMPILER=clang++-22"
VERSIONS = """
#include <hip/hip_version.h>
#include <rocprim/rocprim_version.hpp>
static_assert(HIP_VERSION_MAJOR == 7, "another HIP");
static_assert((ROCPRIM_VERSION) / 100000 == 4, "another rocPRIM");
"""
# Each gives the library's target the name that the projects link.
ENTRIES = {
    "rocthrust": f"{FIND_ROCTHRUST}\nset(library roc::rocthrust)",
    "ramjet": "set(RAMJET_PLATFORM amd)\nfind_package(ramjet REQUIRED)\nset(library ramjet::thrust)",
    "subdirectory": f'set(RAMJET_PLATFORM amd)\nadd_subdirectory("{ROOT}" ramjet)\nset(library ramjet::thrust)'}
# The versions need no GPU compiler, so this file skips the device pass and its headers.
VERSIONS_APP = """add_executable(app app.cpp)
set_source_files_properties(app.cpp PROPERTIES COMPILE_OPTIONS "-xc++;-Qunused-arguments")
target_link_libraries(app PRIVATE ${library})"""


class NamedRocmTest(AmdProject):
    unpacked: pathlib.Path

    def setUp(self) -> None:
        super().setUp()
        # HIP's package expects the runtime under its own prefix, so the two parts are joined in one.
        self.rocm = self.folder.resolve() / "rocm"
        (self.rocm / "bin").mkdir(parents=True)
        (self.rocm / "include").symlink_to(self.unpacked / "usr/include")
        for package in f"{LIB}/cmake/hip", "share/cmake/rocprim":
            shutil.copytree(self.unpacked / "usr" / package, self.rocm / package)
        for library in (self.unpacked / "runtime/usr" / LIB).glob("libamdhip64.so.7*"):
            (self.rocm / LIB / library.name).symlink_to(library)
        (self.rocm / LIB / "libamdhip64.so").symlink_to("libamdhip64.so.7")

    def assert_uses_the_named_rocm(self, *options: str, first: str = "", environment: tuple[str, ...] = ()) -> None:
        for entry, lines in ENTRIES.items():
            with self.subTest(entry=entry, options=options, first=first, environment=environment):
                self.configure([first, lines, VERSIONS_APP], "-DGPU_TARGETS=gfx90a", *options, source=VERSIONS,
                               environment=environment)
                self.call("ninja", "-Cbuild", "CMakeFiles/app.dir/app.cpp.o")
                self.assertIn(f"{self.rocm}/{LIB}/libamdhip64.so.7",
                              self.call("ninja", "-Cbuild", "-tcommands", "app"))

    def test_each_way_to_name_it_reaches_hip_and_rocprim(self) -> None:
        for option in (f"ROCM_PATH={self.rocm}", f"CMAKE_PREFIX_PATH={self.rocm}", f"hip_ROOT={self.rocm}",
                       f"hip_DIR={self.rocm}/{LIB}/cmake/hip", f"rocprim_ROOT={self.rocm}",
                       f"rocprim_DIR={self.rocm}/share/cmake/rocprim"):
            self.assert_uses_the_named_rocm(CLANG, f"-D{option}")
        self.assert_uses_the_named_rocm(environment=(f"ROCM_PATH={self.rocm}",))
        self.assert_uses_the_named_rocm(f"-DROCM_PATH={self.rocm}", environment=("ROCM_PATH=/usr",))
        self.assert_uses_the_named_rocm(first=f'find_package(hip REQUIRED HINTS "{self.rocm}")')
        self.assert_uses_the_named_rocm(first=f'set(CMAKE_PREFIX_PATH "{self.rocm}")\nfind_package(rocprim REQUIRED)\n'
                                              "unset(CMAKE_PREFIX_PATH)")

    def test_the_systems_hip_is_refused_if_the_project_found_it_first(self) -> None:
        log = self.configure(["find_package(hip REQUIRED)", FIND_ROCTHRUST], "-DCMAKE_CXX_COMPILER=clang++-15",
                             f"-DROCM_PATH={self.rocm}", succeeds=False)
        self.assertIn("add it to CMAKE_PREFIX_PATH", log)

    def test_the_name_wins_over_the_rocm_of_hipcc(self) -> None:
        self.assert_uses_the_named_rocm("-DCMAKE_CXX_COMPILER=/usr/bin/hipcc", f"-DROCM_PATH={self.rocm}")

    def test_the_emulator_takes_a_named_rocprim(self) -> None:
        for name in "ROCM_PATH", "rocprim_ROOT":
            log = self.configure([FIND_ROCTHRUST], "-DCMAKE_CXX_COMPILER=g++", "-DRAMJET_PLATFORM=emulator",
                                 f"-D{name}={self.rocm}", succeeds=False)
            self.assertIn(f"Only clang compiles the rocPRIM in {self.rocm}/include", log)

    def test_hipcc_builds_a_program_for_gpu_targets(self) -> None:
        # HIP's package links the compiler-rt of HIP_CXX_COMPILER, which Debian's clang 22 comes without.
        self.configure([FIND_ROCTHRUST, ROCTHRUST_APP], f"-DCMAKE_CXX_COMPILER={self.unpacked}/hipcc",
                       "-DHIP_CXX_COMPILER=g++", f"-DROCM_PATH={self.rocm}",
                       "-DGPU_TARGETS=gfx942", source=VERSIONS + KERNEL)
        self.assertEqual(self.built_chips(), ["gfx942"])
        runtimes = re.findall(r"libamdhip64[.\w]+", self.call("readelf", "--dynamic", "build/app"))
        self.assertEqual(runtimes, ["libamdhip64.so.7"])

    def test_clang_compiles_for_amdgpu_targets(self) -> None:
        bitcode = next((self.unpacked / "usr").rglob("ocml.bc")).parent
        # An object file, because only the folder's hipcc knows how to link a runtime that is not installed.
        self.configure([FIND_ROCTHRUST, ROCTHRUST_APP.replace("add_executable(app", "add_library(app OBJECT")], CLANG,
                       f"-DCMAKE_CXX_FLAGS=-O1 -Qunused-arguments --rocm-device-lib-path={bitcode}",
                       f"-DROCM_PATH={self.rocm}", "-DAMDGPU_TARGETS=gfx1100", source=VERSIONS + KERNEL)
        self.assertEqual(self.built_chips("CMakeFiles/app.dir/app.cpp.o"), ["gfx1100"])


if __name__ == "__main__":
    if len(sys.argv) < 2 or not pathlib.Path(sys.argv[1], "hipcc").is_file():
        sys.exit(__doc__)
    NamedRocmTest.unpacked = pathlib.Path(sys.argv.pop(1)).resolve()
    unittest.main()
