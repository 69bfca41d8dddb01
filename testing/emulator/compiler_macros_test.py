"""The macros by which CUDA's names pass for nvcc, and the libraries that test for them."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EIGEN = Path("/usr/include/eigen3")
ON_EMULATOR = [sys.executable, ROOT / "platforms/emulator/compiler_launcher.py", "GNU", "g++", "-x", "c++",
               "-I", ROOT / "platforms/emulator"]
ON_AMD = ["env", "HIP_PLATFORM=amd", "hipcc", "-x", "hip", "--offload-arch=gfx90a"]
LIBRARIES = """#include <Eigen/Core>
#include <boost/config.hpp>
#if !defined(__CUDACC__) || defined(BOOST_NO_CXX11_VARIADIC_TEMPLATES)
#error "not taken for a current nvcc"
#endif
#if defined(__HIP_DEVICE_COMPILE__) ? __CUDA_ARCH__ != 600 : defined(__CUDA_ARCH__)
#error "__CUDA_ARCH__ does not follow the pass"
#endif
__global__ void norm(float* result) { *result = Eigen::Vector4f(1, 2, 3, 4).squaredNorm(); }
"""
OPTED_OUT = """#if defined(__CUDACC__) || defined(__CUDA_ARCH__)
#error "taken for nvcc"
#endif
HIP_vector_type<float, 3>& hips(float3& vector) { return vector; }
"""


class CompilerMacros(unittest.TestCase):
    def assert_compiles(self, compiler, source, *flags):
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / "app.cu").write_text(source)
            result = subprocess.run([*compiler, "-std=c++17", "-I", ROOT / "porting", "-include", "cuda_runtime.h",
                                     *flags, "-fsyntax-only", "-c", "app.cu", "-o", "app.o"],
                                    cwd=folder, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_eigen_and_boost_compile_on_the_emulator(self):
        self.assert_compiles(ON_EMULATOR, LIBRARIES, "-isystem", EIGEN)

    @unittest.skipUnless(shutil.which("hipcc"), "needs hipcc")
    def test_eigen_and_boost_compile_for_amd(self):
        self.assert_compiles(ON_AMD, LIBRARIES, f"-I{EIGEN}")

    def test_a_program_can_keep_hips_macros_and_vector_types(self):
        self.assert_compiles(ON_EMULATOR, OPTED_OUT, "-DRAMJET_NO_CUDACC", "-DRAMJET_HIP_VECTOR_TYPES")
