"""A test case that configures and builds one-file projects for AMD GPUs, on an installed Ramjet."""
import pathlib
import subprocess
import tempfile

from testing.cmake.in_folder import ROOT, InFolder
from testing.kernels.check_kernels import amd_kernels

# It has one kernel, and is cheap to compile because for_each needs none of rocPRIM.
KERNEL = """
#include <thrust/execution_policy.h>
#include <thrust/for_each.h>
static_assert(RAMJET_USE_ROCPRIM, "this file is built for a GPU");
struct clear { __device__ void operator()(int& item) const { item = 0; } };
int main(int count, char**) {
  int* items = nullptr;
  if (hipMalloc(&items, count * sizeof(int)) != hipSuccess) return 1;
  thrust::for_each_n(thrust::device, items, count, clear{});
}
"""
FIND_ROCTHRUST = "find_package(rocthrust REQUIRED)"
ROCTHRUST_APP = "add_executable(app app.cpp)\ntarget_link_libraries(app PRIVATE roc::rocthrust)"


class AmdProject(InFolder):
    prefix: pathlib.Path

    @classmethod
    def setUpClass(cls) -> None:
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.prefix = pathlib.Path(folder.name, "ramjet")
        build = pathlib.Path(folder.name, "build")
        subprocess.run(["cmake", "-GNinja", "-S", ROOT, "-B", build, "-DBUILD_TESTING=OFF"], check=True,
                       stdout=subprocess.DEVNULL)
        subprocess.run(["cmake", "--install", build, "--prefix", cls.prefix], check=True, stdout=subprocess.DEVNULL)

    def configure(self, lines: list[str], *options: str, source: str = KERNEL, environment: tuple[str, ...] = (),
                  succeeds: bool = True) -> str:
        """Configures build/ anew, but keeps what CMake has learned of the compilers, which takes most of its time."""
        (self.folder / "app.cpp").write_text(source)
        (self.folder / "CMakeLists.txt").write_text(
            "\n".join(["cmake_minimum_required(VERSION 3.21)", "project(app LANGUAGES CXX)", *lines]))
        forgotten = ["RAMJET_*", "ROCM_PATH", "hip_*", "rocprim_*", "CMAKE_PREFIX_PATH", "*GPU_*TARGETS"]
        return self.call("env", "-uROCM_PATH", *environment, "cmake", "-GNinja", "-Bbuild",
                         *(f"-U{pattern}" for pattern in forgotten),
                         f"-Dramjet_ROOT={self.prefix}", f"-Drocthrust_ROOT={self.prefix}/share/ramjet/drop-in",
                         *options, succeeds=succeeds)

    def built_chips(self, product: str = "app") -> list[str]:
        """Builds the project, and returns the chips for which the product holds the kernel."""
        self.call("ninja", "-Cbuild", "-j1")
        kernels = amd_kernels(self.folder / "build" / product)
        return sorted(chip for chip, names in kernels.items() if any("clear" in name for name in names))
