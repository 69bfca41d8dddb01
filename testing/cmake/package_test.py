"""The installed tree, the packages and the drop-in, as other projects meet them."""
import os
import pathlib
import shlex
import shutil
import subprocess
import tempfile
import unittest

from testing.cmake.in_folder import ROOT, InFolder

APP = """
#include <thrust/device_vector.h>
#include <cstdio>
int main() {
  std::printf("%d %d %d", RAMJET_VERSION, THRUST_DEVICE_SYSTEM, int(thrust::device_vector<int>(2, 7).back()));
}
"""
ON_THE_HOST = "200 4 7"
FIND = "find_package(ramjet 0.1 REQUIRED)"
# With ccache, the projects share one compilation of the emulator's library.
EMULATOR = ["-DRAMJET_PLATFORM=emulator", "-DRAMJET_PRIMITIVES=native",
            f"-DCMAKE_CXX_COMPILER_LAUNCHER={shutil.which('ccache') or ''}"]


def run(*command):
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def setUpModule():
    global BUILD, PREFIX
    folder = tempfile.TemporaryDirectory(prefix="with space ")
    unittest.addModuleCleanup(folder.cleanup)
    BUILD, first, PREFIX = (pathlib.Path(folder.name, name) for name in ("build", "first", "moved"))
    run("cmake", "-GNinja", "-S", ROOT, "-B", BUILD, "-DBUILD_TESTING=OFF", "-DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON",
        "--no-warn-unused-cli")
    run("cmake", "--install", BUILD, "--prefix", first)
    first.rename(PREFIX)


class Consumer(InFolder):
    def configure(self, lines, *options, library="ramjet::thrust", succeeds=True):
        (self.folder / "app.cpp").write_text(APP)
        (self.folder / "CMakeLists.txt").write_text(
            f"cmake_minimum_required(VERSION 3.14)\nproject(app LANGUAGES CXX)\n{lines}\n"
            f"add_executable(app app.cpp)\ntarget_link_libraries(app PRIVATE {library})\n")
        return self.call("cmake", "--fresh", "-GNinja", "-Bbuild", *options, succeeds=succeeds)

    def output(self):
        self.call("ninja", "-Cbuild")
        return self.call("build/app")


class PackageTest(Consumer):
    def test_a_moved_tree_serves_a_project_that_exports_its_own_library(self):
        exports = """
        add_library(theirs INTERFACE)
        target_link_libraries(theirs INTERFACE ramjet::thrust)
        install(TARGETS theirs EXPORT theirs)
        install(EXPORT theirs DESTINATION share)"""
        self.configure(f"{FIND}\n{FIND}\n{exports}", f"-DCMAKE_PREFIX_PATH={PREFIX}", library="theirs")
        self.assertEqual(self.output(), ON_THE_HOST)

    def test_a_later_version_is_not_found(self):
        log = self.configure("find_package(ramjet 99 REQUIRED)", f"-DCMAKE_PREFIX_PATH={PREFIX}", succeeds=False)
        self.assertIn("version: 0.2.0", log)

    def test_pkg_config_names_the_headers(self):
        (self.folder / "app.cpp").write_text(APP)
        flags = self.call("env", f"PKG_CONFIG_PATH={PREFIX}/share/pkgconfig", "pkg-config", "--cflags", "ramjet")
        self.call("c++", "-std=c++17", *shlex.split(flags), "app.cpp")
        self.assertEqual(self.call("./a.out"), ON_THE_HOST)

    def test_the_deb_and_the_archive_hold_the_same_tree_and_only_our_paths(self):
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", "out")
        self.call("dpkg", "-x", "out/libramjet-dev_0.2.0_all.deb", "deb")
        shutil.unpack_archive(self.folder / "out/ramjet-0.2.0.tar.gz", self.folder)
        deb, archive, tree = ({str(file.relative_to(top)) for file in top.rglob("*") if file.is_file()}
                              for top in (self.folder / "deb/usr", self.folder / "ramjet-0.2.0", PREFIX))
        self.assertEqual((deb, archive), (tree, tree))
        self.assertEqual([path for path in tree if "ramjet" not in path], [])
        self.configure(FIND, f"-DCMAKE_PREFIX_PATH={self.folder}/deb/usr")
        self.assertEqual(self.output(), ON_THE_HOST)

    def test_a_fetched_copy_adds_no_test_no_flag_and_nothing_to_install(self):
        fetch = f"""
        include(CTest)
        include(FetchContent)
        FetchContent_Declare(ramjet GIT_REPOSITORY "{ROOT.as_uri()}"
                             GIT_TAG {self.call("git", "-C", ROOT, "rev-parse", "HEAD")})
        FetchContent_MakeAvailable(ramjet)
        add_executable(unrelated app.cpp)
        set_target_properties(unrelated PROPERTIES EXCLUDE_FROM_ALL ON)"""
        self.configure(fetch)
        self.assertEqual(self.output(), ON_THE_HOST)
        self.assertIn("Total Tests: 0", self.call("ctest", "--test-dir", "build", "-N"))
        self.assertRegex(self.call("ninja", "-Cbuild", "-tcommands", "unrelated"), r"^\S+ -MD ")
        self.call("cmake", "--install", "build", "--prefix", "installed")
        self.assertFalse(os.path.exists(self.folder / "installed"))


class InjectionTest(Consumer):
    @property
    def inject(self):
        return f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={PREFIX}/share/ramjet/drop-in/inject.cmake"

    def vendor(self):
        (self.folder / "vendor/thrust").mkdir(parents=True)
        for name in "version.h", "device_vector.h":
            (self.folder / "vendor/thrust" / name).write_text("#error the vendor's Thrust\n")

    def test_a_project_that_names_its_own_copy_of_thrust_gets_ours(self):
        self.vendor()
        (self.folder / "own.cmake").write_text('message("the project\'s own hook")')
        log = self.configure("include_directories(vendor)", self.inject,
                             f"-DCMAKE_PROJECT_app_INCLUDE={self.folder}/own.cmake", library="m")
        self.assertIn("the project's own hook", log)
        self.assertEqual(self.output(), ON_THE_HOST)

    def test_a_find_module_finds_ours_and_cannot_make_it_a_system_folder(self):
        self.vendor()
        lines = """
        find_path(THRUST_DIR thrust/version.h HINTS vendor REQUIRED)
        file(STRINGS "${THRUST_DIR}/thrust/version.h" version REGEX "define THRUST_VERSION ")
        message("${version}")
        add_library(theirs INTERFACE IMPORTED)
        target_include_directories(theirs INTERFACE "${THRUST_DIR}")
        find_path(LIBCUDACXX_DIR cuda/std/version REQUIRED)
        add_compile_options("-I${CMAKE_SOURCE_DIR}/vendor" -includecuda/std/tuple)"""
        self.assertIn("THRUST_VERSION 2", self.configure(lines, self.inject, library="theirs"))
        self.assertEqual(self.output(), ON_THE_HOST)

    def test_plain_files_of_a_gpu_project_get_its_device_system(self):
        self.configure("add_library(hip::device INTERFACE IMPORTED)", self.inject, library="m")
        self.assertIn("-DRAMJET_DEFAULT_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_HIP",
                      self.call("ninja", "-Cbuild", "-tcommands"))

    def test_a_project_in_the_hip_language_runs_on_the_emulator(self):
        self.call("cmake", "-GNinja", "-S", ROOT / "testing/cmake/hip_language", "-Bbuild", self.inject,
                  *EMULATOR)
        self.call("ninja", "-Cbuild")
        self.assertEqual(self.call("build/app"), "sum 2016, on the device 1, C++ 202002")
        self.call("cmake", "build")
        self.assertIn("no work to do", self.call("ninja", "-Cbuild"))


class DropInTest(Consumer):
    @property
    def drop_in(self):
        return f"-DCMAKE_PREFIX_PATH={PREFIX}/share/ramjet/drop-in"

    def test_thrust_targets_choose_their_systems(self):
        lines = "find_package(Thrust 3.0 REQUIRED CONFIG)\nthrust_create_target(T FROM_OPTIONS IGNORE_DEPRECATED_API)"
        self.configure(lines, self.drop_in, "-DTHRUST_DEVICE_SYSTEM=OMP", library="T Thrust::Thrust")
        self.assertEqual(self.output(), "200 2 7")
        log = self.configure(lines, self.drop_in, "-DTHRUST_HOST_SYSTEM=CUDA", library="T", succeeds=False)
        self.assertIn("must be one of: CPP, OMP, TBB", log)

    def test_cccl_gives_its_targets_and_names_a_component_that_is_missing(self):
        lines = "find_package(CCCL 3.0 REQUIRED COMPONENTS Thrust CUB)\nfind_package(CUB REQUIRED)"
        self.configure(lines, self.drop_in, "-DCCCL_THRUST_DEVICE_SYSTEM=OMP",
                       library="CCCL::CCCL CCCL::Thrust CCCL::libcudacxx CUB::CUB")
        self.assertEqual(self.output(), "200 2 7")
        log = self.configure("find_package(CCCL REQUIRED cudax)", self.drop_in, succeeds=False)
        self.assertIn("but not cudax", log)

    def test_a_rocthrust_project_runs_on_the_emulator(self):
        self.call("cmake", "-GNinja", "-S", ROOT / "examples/port/hip", "-Bbuild", self.drop_in,
                  *EMULATOR)
        self.call("ninja", "-Cbuild")
        self.assertIn("Grade 4 or less: 1000", self.call("build/grades"))

    def test_rocthrust_without_a_gpu_compiler_stops_until_the_cpu_is_asked_for(self):
        names = [f"{package}_{name}" for package in ("rocthrust", "ROCTHRUST")
                 for name in ("INCLUDE_DIR", "INCLUDE_DIRS", "LIBRARY", "LIBRARIES")]
        lines = "find_package(rocthrust REQUIRED)\n" + "\n".join(f'message("{name}=${{{name}}}")' for name in names)
        log = self.configure(lines, self.drop_in, "-DCMAKE_CXX_COMPILER=g++", library="roc::rocthrust", succeeds=False)
        for words in "cannot be built for a GPU", "-DCMAKE_CXX_COMPILER=hipcc", "-DRAMJET_PLATFORM=host":
            self.assertIn(words, log)
        self.assertIn("cannot be built for a GPU", self.call("cmake", "build", succeeds=False))

        self.call("cmake", "build", "-DRAMJET_PLATFORM=host")
        log = self.call("cmake", "build")
        for name in names:
            self.assertIn(f"{name}={f'{PREFIX}/include/ramjet' if 'INCLUDE' in name else 'roc::rocthrust'} ", log)
        self.assertEqual(self.output(), ON_THE_HOST)

    def test_a_detected_platform_is_no_request_for_the_cpu(self):
        lines = "find_package(Thrust REQUIRED)\nfind_package(rocthrust REQUIRED)"
        self.assertIn("Look for rocthrust first", self.configure(lines, self.drop_in, succeeds=False))
        self.assertIn("Look for rocthrust first", self.call("cmake", "build", succeeds=False))
        self.call("cmake", "build", "-DRAMJET_PLATFORM=host")
        self.call("cmake", "build")

    def test_an_optional_rocthrust_is_not_found_without_a_gpu_compiler(self):
        lines = """
        find_package(rocthrust QUIET)
        if(rocthrust_FOUND OR TARGET roc::rocthrust OR TARGET ramjet::thrust)
          message(FATAL_ERROR "rocThrust was found")
        endif()
        find_package(Thrust REQUIRED)"""
        for log in self.configure(lines, self.drop_in, "-DCMAKE_CXX_COMPILER=g++"), self.call("cmake", "build"):
            self.assertIn("for the platform host", log)
            self.assertNotIn("GPU", log)
