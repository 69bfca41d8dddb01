"""scripts/port-report, as its users call it."""
import os
import pathlib
import re
import shutil
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]

# A line that must be reported says so, with a part of the message. No other line may be.
LIBRARIES = """\
#include <thrust/sort.h>
#include <thrust/detail/no_such_header.h>   // missing: <thrust/detail/no_such_header.h>
# include "cub/device/device_spmv.cuh"      // missing: <cub/device/device_spmv.cuh>
#include <cub/device/device_histogram.cuh>
#include <cublas_v2.h>                      // missing: ROCm has hipBLAS
#include <hip/hiprtc.h>                     // emulator: <hip/hiprtc.h>
#include "cuda/own_header.h"
namespace th = ::thrust;
void größe() {
  thrust::sort(thrust::cuda::par.on(0), a, b, thrust::greater<int>());
  thrust::device_vector<int>::iterator it = thrust::system::cuda::pointer<int>::anything;
  ::thrust::bogosort(a, b);                 // missing: thrust::bogosort is
  th::random::no_such_engine engine;        // missing: thrust::random::no_such_engine is
  thrust::detail::sort_by_key(a, b);        // missing: thrust::detail::sort_by_key is
  thrust::added_by_the_project(); other::thrust::whatever();
  cub::DeviceSegmentedSort::StableSortPairsDescending(a, cub::BLOCK_LOAD_STRIPED);
  cub::DeviceScan::Backwards(a);            // missing: cub::DeviceScan::Backwards is
  cub::DeviceSpmv::CsrMV(a);                // missing: cub::DeviceSpmv is
  hipcub::DeviceReduce::Sum(a, hipSuccess);
  hipcub::DeviceSpmv::CsrMV(a);             // emulator: hipcub::DeviceSpmv is
  cudaError_t cudaStatus = cudaCheck(cudaMalloc(&p, cudaOwnFunction(), options.cudaFlag));
  const cudaTextureObject_t texture = 0;    // missing: cudaTextureObject_t is
  return cuInit(0) + cuCabs(z);             // missing: cuInit is
  hipModuleLoad(module, path);              // emulator: hipModuleLoad is
}
#define CALL(name) thrust::name(cuda##name)
#define IN_SYSTEM(name) namespace own = thrust::name; own::tag
void stop() { thrust::detail::fail<int>(""); }
#define SPLIT \\
  cudaBindTexture                           // missing: cudaBindTexture is
"""
OWN_HEADER = """\
#define cudaCheck(call) call
inline int* cudaOwnFunction();
THRUST_NAMESPACE_BEGIN void added_by_the_project(); THRUST_NAMESPACE_END
"""
NOT_CODE = """\
// cudaBindTexture, \\
   thrust::bogosort()
/* größe
#include <cublas_v2.h> */
const char* a = "é\\" cudaBindTexture"; char b = '"'; int c = 1'000; const char* d = "cudaBindTexture";
const char* raw = R"x(
  )" cudaBindTexture asm("mov.u32 %0, %laneid;");
)x";
#if 0
it's cudaBindTexture
#elif defined(__NVCC__) || (CUB_VERSION >= 900000 && UNKNOWN)
cudaBindTexture();
#elif UNKNOWN
cudaBindTexture();                          // missing: cudaBindTexture is
#else
cudaUnbindTexture();                        // missing: cudaUnbindTexture is
#endif
#ifdef __HIP_PLATFORM_AMD__
#  ifndef __HIPCC__
cudaBindTexture();
#  endif
#else
cudaBindTexture();
#endif
#error do not call cudaBindTexture
"""
KERNELS = """\
#define WARP_SIZE 32                        // check: WARP_SIZE assumes a warp of 32
#define BLOCK_SIZE 32
constexpr unsigned kThreadsPerWarp{32u};    // check: kThreadsPerWarp assumes
constexpr int warps_per_block = 32;
__global__ void kernel(int* p) {
  int lane = threadIdx.x & 0x1f;            // check: `& 0x1f` assumes
  int word = *p / 32;
  asm volatile("mov.u32 %0, "               // missing: inline PTX
               "%%laneid;" : "=r"(lane));
  asm("v_mov_b32 %0, 0" : "=v"(lane)); asm volatile("" ::: "memory");
#if __CUDA_ARCH__ >= 800                    // check: __CUDA_ARCH__ is 600
  asm("redux.sync.add.s32 %0, %1, 0xffffffff;");
#endif
  *p = __ballot(lane);                      // check: __ballot spans the whole wave
  *p = __shfl_sync(0xffffffff, *p, 0);
  *p = warpSize;                            // check: warpSize may be 64
  other<<<1, 1>>>(p);                       // missing: launch a kernel from a kernel
}
void host() { kernel<<<1, 1>>>(nullptr); }
"""
SOURCES = {"libraries.cpp": LIBRARIES, "include/cuda/own_header.h": OWN_HEADER, "not code.cuh": NOT_CODE,
           "KERNELS.CU": KERNELS}
FORMS = {"plain": lambda text: text.encode(),
         "from Windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
         "Latin-1 [ö]": lambda text: text.rstrip("\n").encode("latin-1")}


def port_report(*arguments, root=ROOT, **options):
    return subprocess.run([root / "scripts/port-report", *arguments], capture_output=True, text=True, **options)


class PortReportTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="with space ")
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def write(self, name, content):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(content)

    def test_exactly_the_marked_lines_are_reported_however_the_files_were_saved(self):
        for form, encode in FORMS.items():
            for name, text in SOURCES.items():
                self.write(f"{form}/{name}", encode(text))
        for name in "build/CMakeCache.txt", "build/a.cu", "third/thrust/device_vector.h", ".git/a.cu", "notes.txt":
            self.write(name, b"cudaBindTexture();")

        result = port_report(".", cwd=self.folder)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        expected = {f"{form}/{name}:{number}: {marker[1]}": marker[2]
                    for form in FORMS for name, text in SOURCES.items()
                    for number, line in enumerate(text.splitlines(), 1)
                    if (marker := re.search(r"// (missing|check|emulator): (.*)", line))}
        reported = re.findall(r"^(.*:\d+: \w+): (.*)", result.stdout, re.MULTILINE)
        self.assertCountEqual([place for place, _ in reported], expected)
        for place, message in reported:
            self.assertIn(expected[place], message)
        self.assertEqual(result.stdout.splitlines()[-3:],
                         ["Skipped build, which is a build folder.", "Skipped third/thrust, which is a copy of Thrust.",
                          "12 files: 45 missing, 18 to check, 9 not on the emulator"])

    def test_links_and_templates_are_read_once_and_ramjet_is_skipped(self):
        for name in "project/src/a.cu", "project/b.cu.in", "elsewhere/c.cu":
            self.write(name, b"cudaBindTexture();")
        for link, target in [("common", self.folder / "elsewhere"), ("twice", "../elsewhere"), ("alias", "src"),
                             ("src/loop", ".."), ("ramjet", ROOT)]:
            (self.folder / "project" / link).symlink_to(target)
        result = port_report(".", self.folder / "project/src/a.cu", cwd=self.folder / "project")
        self.assertEqual(result.stdout.splitlines(),
                         [*(f"{name}:1: missing: cudaBindTexture is not offered"
                            for name in ("b.cu.in", "common/c.cu", "src/a.cu")),
                          "Skipped ramjet, which is a copy of Ramjet.",
                          "3 files: 3 missing, 0 to check, 0 not on the emulator"])

    def test_the_offered_names_are_those_of_the_headers(self):
        for name in "thrust", "porting", "platforms", "scripts":
            shutil.copytree(ROOT / name, self.folder / "ramjet" / name)
        self.write("ramjet/thrust/bogosort.h",
                   b"#define DECLARE(name) void name##sort();\nnamespace thrust { DECLARE(bogo) }\n")
        (self.folder / "ramjet/porting/cuComplex.h").write_text("#error no longer\n")
        self.write("a.cu", b"#include <thrust/bogosort.h>\n#include <cuComplex.h>\nint a = thrust::bogosort();\n")
        result = port_report("a.cu", root=self.folder / "ramjet", cwd=self.folder)
        self.assertEqual(result.stdout, "a.cu:2: missing: <cuComplex.h> is not offered\n"
                                        "1 file: 1 missing, 0 to check, 0 not on the emulator\n")

    def test_bad_input_is_named_and_gives_no_report(self):
        self.write("empty/notes.txt", b"")
        self.write("wide/a.cu", "int a;".encode("utf-16"))
        for arguments, words in ([], "FOLDER"), (["absent"], "cannot read absent: No such file"), \
                (["empty"], "empty holds no C++"), (["wide"], "wide/a.cu holds zero bytes"):
            result = port_report(*arguments, cwd=self.folder)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(words, result.stderr)
        result = port_report(ROOT / "examples", env=os.environ | {"CXX": "no-such-compiler"})
        self.assertEqual(result.returncode, 2)
        self.assertIn("cannot run no-such-compiler", result.stderr)
