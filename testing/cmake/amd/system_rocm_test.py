"""Projects on the system's ROCm, as Debian 12 lays it out. Nothing that they build is run."""
from testing.cmake.amd.base_test import FIND_ROCTHRUST, ROCTHRUST_APP, AmdProject
from testing.cmake.in_folder import ROOT

CLANG = "clang++-15"
# Debian's clang does not find Debian's ROCm by itself.
ROCM_FLAGS = "--rocm-path=/usr --hip-version=5.2.0 --rocm-device-lib-path=/usr/lib/x86_64-linux-gnu/amdgcn/bitcode"
WITH_CLANG = [f"-DCMAKE_CXX_COMPILER={CLANG}", f"-DCMAKE_CXX_FLAGS=-O1 -Qunused-arguments {ROCM_FLAGS}"]
DEVICE_SOURCES_APP = """add_executable(app)
ramjet_device_sources(app app.cpp)
target_link_libraries(app PRIVATE ramjet::thrust)"""
# CMake 3.25 looks for the HIP language's package in lib/cmake/ alone. It also passes -isystem /usr/include, which
# breaks <cmath>, unless it knows that folder as implicit.
HIP_LANG_PACKAGE = """set(amd_comgr_DIR /usr/lib/x86_64-linux-gnu/cmake/amd_comgr)
include(/usr/lib/x86_64-linux-gnu/cmake/hip-lang/hip-lang-config.cmake)
list(APPEND CMAKE_HIP_IMPLICIT_INCLUDE_DIRECTORIES /usr/include)
"""


class ChipsTest(AmdProject):
    def test_hipcc_builds_for_gpu_targets(self) -> None:
        self.configure([FIND_ROCTHRUST, ROCTHRUST_APP], "-DCMAKE_CXX_COMPILER=hipcc", "-DGPU_TARGETS=gfx1030")
        self.assertEqual(self.built_chips(), ["gfx1030"])

        self.configure(["find_package(ramjet REQUIRED)", DEVICE_SOURCES_APP], "-DGPU_TARGETS=gfx908;gfx90a")
        self.assertIn("--offload-arch=gfx908 --offload-arch=gfx90a -MD", self.call("ninja", "-Cbuild", "-tcommands"))

        # The same folder again, because finding the compiler takes most of the time.
        (self.folder / "app.cu").write_text("__global__ void clear(int*) {}\nint main() { clear << <1, 1 >> > (0); }")
        cuda_app = DEVICE_SOURCES_APP.replace("app.cpp", "app.cu").replace("thrust", "cuda_names")
        self.configure(["find_package(ramjet REQUIRED)", cuda_app], "-DGPU_TARGETS=gfx90a")
        self.assertEqual(self.built_chips(), ["gfx90a"])

    def test_clang_builds_for_amdgpu_targets(self) -> None:
        # HIP's targets are visible only in the folder that found them, and roc::rocthrust is visible in all.
        (self.folder / "dependencies").mkdir()
        (self.folder / "dependencies/CMakeLists.txt").write_text(FIND_ROCTHRUST)
        self.configure(["add_subdirectory(dependencies)", ROCTHRUST_APP], *WITH_CLANG, "-DAMDGPU_TARGETS=gfx90a")
        self.assertEqual(self.built_chips(), ["gfx90a"])

        self.configure([f'add_subdirectory("{ROOT}" ramjet)', DEVICE_SOURCES_APP], "-DRAMJET_PLATFORM=amd",
                       "-DAMDGPU_TARGETS=gfx908")
        self.assertEqual(self.built_chips(), ["gfx908"])

    def test_rocthrust_brings_the_targets_of_hip_and_rocprim(self) -> None:
        self.configure([FIND_ROCTHRUST, FIND_ROCTHRUST, ROCTHRUST_APP, "target_link_libraries(app PRIVATE hip::host)",
                        "target_link_libraries(app PRIVATE roc::rocprim roc::rocprim_hip)"], *WITH_CLANG)

    def test_the_hip_language_builds_beside_gcc(self) -> None:
        package = self.folder / "rocm/lib/cmake/hip-lang/hip-lang-config.cmake"
        package.parent.mkdir(parents=True)
        package.write_text(HIP_LANG_PACKAGE)
        (self.folder / "plain.cpp").write_text("#include <thrust/detail/config.h>\nstatic_assert(RAMJET_ON_AMD);")
        lines = ["enable_language(HIP)", FIND_ROCTHRUST, ROCTHRUST_APP, "target_sources(app PRIVATE plain.cpp)",
                 "set_source_files_properties(app.cpp PROPERTIES LANGUAGE HIP)"]
        self.configure(lines, "-DCMAKE_CXX_COMPILER=g++", f"-DCMAKE_HIP_COMPILER={CLANG}",
                       f"-DCMAKE_HIP_FLAGS=-O1 {ROCM_FLAGS}", f"-DCMAKE_HIP_COMPILER_ROCM_ROOT={self.folder}/rocm",
                       "-DGPU_TARGETS=gfx90a")
        self.assertEqual(self.built_chips(), ["gfx90a"])

        self.configure(lines, "-DGPU_TARGETS=gfx90a", "-DCMAKE_HIP_ARCHITECTURES=gfx1030")
        commands = self.call("ninja", "-Cbuild", "-tcommands")
        self.assertIn("--offload-arch=gfx1030", commands)
        self.assertNotIn("gfx90a", commands)


class RefusalTest(AmdProject):
    def test_a_named_folder_without_rocm_is_not_replaced_by_the_systems(self) -> None:
        empty = self.folder / "empty"
        empty.mkdir()
        cases = {"ROCM_PATH": "but CMake found the system's HIP", "hip_ROOT": "but CMake found the system's HIP",
                 "rocprim_ROOT": "rocPRIM was not found in"}
        for name, message in cases.items():
            for find in FIND_ROCTHRUST, "set(RAMJET_PLATFORM amd)\nfind_package(ramjet REQUIRED)":
                with self.subTest(name=name, find=find):
                    self.assertIn(message, self.configure([find], *WITH_CLANG, f"-D{name}={empty}", succeeds=False))

    def test_gcc_is_refused_even_with_hips_package(self) -> None:
        for lines in [FIND_ROCTHRUST], ["find_package(ramjet REQUIRED)", DEVICE_SOURCES_APP]:
            log = self.configure(["find_package(hip REQUIRED)", *lines], "-DCMAKE_CXX_COMPILER=g++", succeeds=False)
            self.assertIn("does not compile HIP", log)

    def test_a_platform_that_was_detected_is_detected_anew(self) -> None:
        self.configure(["find_package(ramjet REQUIRED)"], *WITH_CLANG)
        project_file = self.folder / "CMakeLists.txt"
        project_file.write_text(f"{project_file.read_text()}\n{FIND_ROCTHRUST}")
        self.assertIn("Look for rocthrust first", self.call("cmake", "build", succeeds=False))

        project_file.write_text(project_file.read_text().replace("find_package(ramjet REQUIRED)", ""))
        self.assertIn("for the platform amd", self.call("cmake", "build"))
