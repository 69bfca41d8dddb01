"""The CMake files, as another project and as a must-not-compile test meet them."""
from testing.cmake.in_folder import ROOT, InFolder

PROJECT = f"""
cmake_minimum_required(VERSION 3.25)
project(app LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 11)
add_subdirectory("{ROOT}" ramjet SYSTEM)
add_executable(app app.cpp)
target_include_directories(app SYSTEM PRIVATE vendor)
target_link_libraries(app PRIVATE ramjet::thrust)
"""
CUDA_TARGETS = """
set(CMAKE_CXX_COMPILER_LAUNCHER env CPATH=${CMAKE_SOURCE_DIR}/vendor)
foreach(target plain precompiled)
  add_executable(${target})
  ramjet_device_sources(${target} main.cu)
  target_link_libraries(${target} PRIVATE ramjet::cuda_names)
  target_compile_options(${target} PRIVATE -Wall -Werror)
endforeach()
target_precompile_headers(precompiled PRIVATE <cuda_runtime.h> kernel.cuh)
"""
KERNEL = """#pragma once
__host__ __device__ inline int value() {
#ifdef __CUDA_ARCH__
  return VALUE;
#endif
  return 0;
}
__global__ void answer(int* result) { extern __shared__ int staged[]; *result = staged[0] = value(); }
inline void launch(int* result) { answer<<<1, 1, 4>>>(result); }
"""
CUDA_MAIN = """#include <seen_by_own_launcher.h>
#include "kernel.cuh"
int main() {
  int* result;
  cudaMallocManaged(&result, sizeof(int));
  launch(result);
  cudaDeviceSynchronize();
  printf("%d", *result);
}
"""
APP = """
#include <thrust/detail/config.h>
#include <cstdio>
int main() {
  std::printf("%d %s", THRUST_DEVICE_SYSTEM, RAMJET_PROVIDER_NAME);
#if RAMJET_HAS_HIP
  std::printf(" %d", warpSize);
#endif
}
"""


class SubdirectoryTest(InFolder):
    def setUp(self):
        super().setUp()
        (self.folder / "CMakeLists.txt").write_text(PROJECT)
        (self.folder / "app.cpp").write_text(APP)
        (self.folder / "vendor/thrust/detail").mkdir(parents=True)
        (self.folder / "vendor/thrust/detail/config.h").write_text("#error the vendor's Thrust won")

    def output_with(self, *options):
        self.call("cmake", "-GNinja", "-Bbuild", *options)
        self.call("ninja", "-Cbuild")
        return self.call("build/app")

    def test_our_headers_win_over_a_vendors(self):
        self.assertEqual(self.output_with(), "4 nolaunch")

    # One test, because each project builds the emulator's runtime anew.
    def test_options_and_launches_reach_the_users_files(self):
        (self.folder / "CMakeLists.txt").write_text(PROJECT + CUDA_TARGETS)
        (self.folder / "vendor/seen_by_own_launcher.h").touch()
        (self.folder / "main.cu").write_text(CUDA_MAIN)
        (self.folder / "kernel.cuh").write_text(KERNEL.replace("VALUE", "41"))
        options = ["-DRAMJET_PLATFORM=emulator", "-DRAMJET_PRIMITIVES=native", "-DRAMJET_WAVE_SIZE=32"]
        self.assertEqual(self.output_with(*options), "5 native 32")
        self.assertEqual([self.call("build/plain"), self.call("build/precompiled")], ["41", "41"])
        self.assertIn("no work to do", self.call("ninja", "-Cbuild"))

        (self.folder / "kernel.cuh").write_text(KERNEL.replace("VALUE", "42"))
        self.call("ninja", "-Cbuild")
        self.assertEqual([self.call("build/plain"), self.call("build/precompiled")], ["42", "42"])

    def test_bad_options_are_named(self):
        cases = {"-DRAMJET_PLATFORM=intel": "must be one of: host, emulator, amd, nvidia",
                 "-DRAMJET_PRIMITIVES=native": "host has none",
                 "-DRAMJET_WAVE_SIZE=32": "needs RAMJET_PLATFORM=emulator"}
        for option, message in cases.items():
            self.assertIn(message, self.call("cmake", "--fresh", "-GNinja", "-Bbuild", option, succeeds=False))


class ExpectCompileErrorTest(InFolder):
    def check(self, source, succeeds):
        (self.folder / "refused.cpp").write_text(source)
        return self.call("cmake", "-DCOMPILE=c++", "-DFILE=refused.cpp", "-P",
                         ROOT / "cmake/checks/ExpectCompileError.cmake", succeeds=succeeds)

    def test_the_stated_error_passes(self):
        self.assertIn("mixed up", self.check("// error: mixed (up|in)\n// errors: 1\n#error mixed up\n", True))

    def test_anything_else_fails(self):
        cases = {"// error: mixed\n#warning mixed\n": "It compiled",
                 "// error: mixed\n#error other\n": "The first error does not match",
                 "// error: mixed\n#error other\n#error mixed\n": "The first error does not match",
                 "// error: refused\n#error other\n": "The first error does not match",
                 "// error: mixed\n// errors: 1\n#error mixed\n#error other\n": "Expected 1 errors, but got 2",
                 "#error mixed\n": "needs a leading comment"}
        for source, message in cases.items():
            self.assertIn(message, self.check(source, False))
