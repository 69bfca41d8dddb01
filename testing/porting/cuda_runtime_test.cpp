// lanes: hip
// CUDA's runtime names. Under nvcc the toolkit serves them, so a run on an NVIDIA GPU checks the expected values.
#include <cuComplex.h>
#include <cuda.h>
#include <cuda_fp16.h>
#include <cuda_profiler_api.h>
#include <cuda_runtime.h>
#include <device_launch_parameters.h>
#include <gtest/gtest.h>
#include <math_constants.h>
#include <vector_types.h>

#include <algorithm>
#include <cstdint>
#include <type_traits>
#include <vector>

struct CUstream_st;
struct CUevent_st;
static_assert(std::is_same_v<CUstream_st*, cudaStream_t> && std::is_same_v<CUevent_st*, cudaEvent_t>);

namespace cuda_runtime_test {

using ints = std::vector<int>;

#define EXPECT_CUDA(call) EXPECT_TRUE((call) == cudaSuccess) << cudaGetErrorName(cudaPeekAtLastError())
#define LAUNCH(kernel, threads, stream, ...) kernel<<<1, threads, 0, stream>>>(__VA_ARGS__)

constexpr unsigned all_lanes = 0xffffffff;
constexpr int threads = 128;

__constant__ int table[4];
__device__ int total;

__global__ void append_digit(int* number, int digit) { *number = *number * 10 + digit; }
__global__ void sum_table() { total = table[0] + table[1] + table[2] + table[3]; }

__global__ void reverse(int* items) {
  extern __shared__ int staged[];
  staged[threadIdx.x] = items[threadIdx.x];
  __syncthreads();
  items[threadIdx.x] = staged[blockDim.x - 1 - threadIdx.x];
}

enum warp_case { broadcast, up, down, butterfly, narrow, ballot, masked_ballot, any, all, active, exchange, cases };

__global__ void use_warps(int* results) {
  __shared__ int board[threads];
  const int thread = static_cast<int>(threadIdx.x);
  const auto put = [=](warp_case row, auto value) { results[row * threads + thread] = static_cast<int>(value); };
  put(broadcast, __shfl_sync(all_lanes, thread, 5));
  put(up, __shfl_up_sync(all_lanes, 0.5 * thread, 3) * 2);
  put(down, __shfl_down_sync(0xffffffffUL, thread, 3));
  put(butterfly, __shfl_xor_sync(all_lanes, static_cast<long long>(thread) << 32, 17) >> 32);
  put(narrow, __shfl_sync(all_lanes, thread, 9, 8));
  put(ballot, __ballot_sync(all_lanes, thread % 32 < thread / 32));
  put(masked_ballot, __ballot_sync(thread % 32 < 8 ? 0xffU : ~0xffU, thread % 32 == 3 || thread % 32 == 8));
  put(any, __any_sync(all_lanes, thread == 40) != 0);
  put(all, __all_sync(all_lanes, thread != 40) != 0);
  put(active, (__activemask() >> thread % 32) & 1);
  board[thread] = thread;
  __syncwarp();
  put(exchange, board[thread ^ 31]);
}

__global__ void sum_warps(int* results) {
  int by_down = 1;
  int by_xor = 1;
  for (int distance = warpSize / 2; distance > 0; distance /= 2) {
    by_down += __shfl_down_sync(all_lanes, by_down, distance);
    by_xor += __shfl_xor_sync(all_lanes, by_xor, distance);
  }
  if (threadIdx.x % warpSize == 0) atomicAdd(&results[0], by_down);
  if (by_xor == warpSize) atomicAdd(&results[1], 1);
}

__global__ void diverge(int* results) {
  const int thread = static_cast<int>(threadIdx.x);
  int value = thread;
  if (thread % 32 < 16) value = __shfl_sync(0xffff, value, 1);
  results[thread] = __shfl_xor_sync(all_lanes, value, 16);
}

__global__ void use_intrinsics(int* results) {
  const cuFloatComplex square = cuCmulf(make_cuComplex(2, 3), make_cuComplex(2, 3));
  const int values[] = {static_cast<int>(__byte_perm(0x33221100, 0x77665544, 0x0716)),
                        __mul24(0x1FFFFFE, 3),
                        static_cast<int>(__umul24(0x1000002, 3)),
                        __float2int_rn(2.5F),
                        __float2int_rd(-CUDART_PI_F),
                        __float2int_ru(__fsqrt_rn(__fmaf_rn(3, 3, 1))),
                        __float2int_rz(__half2float(__float2half(2049.0F))),
                        __float2int_rz(cuCrealf(square))};
  for (const int value : values) *results++ = value;
}

/// Zeroed managed memory and a stream.
class CudaRuntime : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_EQ(cudaMallocManaged(&managed, bytes), cudaSuccess);
    std::fill_n(managed, cases * threads, 0);
    EXPECT_CUDA(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  }

  void TearDown() override {
    EXPECT_CUDA(cudaStreamDestroy(stream));
    EXPECT_CUDA(cudaFree(managed));
    EXPECT_CUDA(cudaGetLastError());
  }

  ints results(int count, int first = 0) const {
    EXPECT_CUDA(cudaDeviceSynchronize());
    return {managed + first, managed + first + count};
  }

  static cudaMemoryType type_of(const void* pointer) {
    cudaPointerAttributes attributes{};
    EXPECT_CUDA(cudaPointerGetAttributes(&attributes, pointer));
    return attributes.type;
  }

  static constexpr size_t bytes = sizeof(int) * cases * threads;
  int* managed = nullptr;
  cudaStream_t stream = nullptr;
};

ints for_each_thread(int (*expected)(int)) {
  ints values(threads);
  for (int thread = 0; thread < threads; ++thread) values[thread] = expected(thread);
  return values;
}

TEST_F(CudaRuntime, AnErrorStaysUntilItIsRead) {
  void* pointer = nullptr;
  const cudaError error = cudaMalloc(&pointer, size_t{1} << 50);
  EXPECT_EQ((ints{error, cudaPeekAtLastError(), cudaGetLastError()}), ints(3, cudaErrorMemoryAllocation));
  EXPECT_CUDA(cudaGetLastError());
  EXPECT_EQ((ints{cudaSetDevice(1000), cudaGetLastError()}), ints(2, cudaErrorInvalidDevice));
}

TEST_F(CudaRuntime, PropertiesAgreeWithAttributes) {
  struct cudaDeviceProp device {};
  EXPECT_CUDA(cudaGetDeviceProperties(&device, 0));
  ints attributes;
  for (const cudaDeviceAttr name : {cudaDevAttrWarpSize, cudaDevAttrMultiProcessorCount, cudaDevAttrMaxBlockDimZ}) {
    EXPECT_CUDA(cudaDeviceGetAttribute(&attributes.emplace_back(), name, 0));
  }
  EXPECT_EQ(attributes, (ints{device.warpSize, device.multiProcessorCount, device.maxThreadsDim[2]}));
  int is_own_peer = 1;
  EXPECT_CUDA(cudaDeviceCanAccessPeer(&is_own_peer, 0, 0));
  EXPECT_EQ(is_own_peer, 0);
}

TEST_F(CudaRuntime, PointersTellTheirKind) {
  int* device = nullptr;
  int* pinned = nullptr;
  int* mapped = nullptr;
  EXPECT_CUDA(cudaMalloc(&device, 4));
  EXPECT_CUDA(cudaMallocHost(&pinned, 4));
  EXPECT_EQ((ints{type_of(device), type_of(pinned), type_of(managed), type_of(&mapped)}),
            (ints{cudaMemoryTypeDevice, cudaMemoryTypeHost, cudaMemoryTypeManaged, cudaMemoryTypeUnregistered}));
  EXPECT_CUDA(cudaHostGetDevicePointer(&mapped, pinned, 0));
  *pinned = 4;
  LAUNCH(append_digit, 1, cudaStreamLegacy, mapped, 2);
  EXPECT_CUDA(cudaStreamSynchronize(cudaStreamLegacy));
  EXPECT_EQ(*pinned, 42);
  EXPECT_CUDA(cudaFreeHost(pinned));
  EXPECT_CUDA(cudaFree(device));
}

TEST_F(CudaRuntime, PitchedCopiesAndFillsSkipThePadding) {
  int* rows = nullptr;
  size_t pitch = 0;
  EXPECT_CUDA(cudaMallocPitch(&rows, &pitch, 12, 2));
  const ints source{1, 2, 3, 4, 5, 6};
  ints target(8, 9);
  EXPECT_CUDA(cudaMemcpy2D(rows, pitch, source.data(), 12, 12, 2, cudaMemcpyHostToDevice));
  EXPECT_CUDA(cudaMemset2D(rows, pitch, 0xff, 4, 2));
  EXPECT_CUDA(cudaMemcpy2D(target.data(), 16, rows, pitch, 12, 2, cudaMemcpyDeviceToHost));
  EXPECT_EQ(target, (ints{-1, 2, 3, 9, -1, 5, 6, 9}));
  EXPECT_EQ((ints{cudaMemcpy2D(target.data(), 8, rows, pitch, 12, 2, cudaMemcpyDeviceToHost), cudaGetLastError()}),
            ints(2, cudaErrorInvalidPitchValue));
  EXPECT_CUDA(cudaFree(rows));
}

TEST_F(CudaRuntime, SymbolsAreWrittenAndRead) {
  const int values[] = {1, 20, 300, 4000};
  int sum = 0;
  size_t size = 0;
  EXPECT_CUDA(cudaMemcpyToSymbol(table, values, sizeof(values)));
  EXPECT_CUDA(cudaMemcpyToSymbolAsync(table, values + 1, sizeof(int)));
  sum_table<<<1, 1>>>();
  EXPECT_CUDA(cudaMemcpyFromSymbolAsync(managed, total, sizeof(int), 0, cudaMemcpyDefault));
  EXPECT_CUDA(cudaMemcpyFromSymbol(&sum, total, sizeof(int)));
  EXPECT_CUDA(cudaGetSymbolSize(&size, table));
  EXPECT_EQ((ints{sum, results(1)[0], static_cast<int>(size)}), (ints{4340, 4340, 16}));
}

TEST_F(CudaRuntime, EventsAndHostFunctionsKeepTheirPlaceInAStream) {
  cudaEvent_t event = nullptr;
  int* number = nullptr;
  EXPECT_CUDA(cudaEventCreate(&event, cudaEventDisableTiming));
  EXPECT_CUDA(cudaHostAlloc(&number, sizeof(int), cudaHostAllocPortable));
  *number = 0;
  LAUNCH(append_digit, 1, stream, number, 1);
  const cudaHostFn_t append_two = [](void* data) { *static_cast<int*>(data) = *static_cast<int*>(data) * 10 + 2; };
  EXPECT_CUDA(cudaLaunchHostFunc(stream, append_two, number));
  EXPECT_CUDA(cudaEventRecord(event, stream));
  EXPECT_CUDA(cudaStreamWaitEvent(cudaStreamPerThread, event));
  LAUNCH(append_digit, 1, cudaStreamPerThread, number, 3);
  EXPECT_CUDA(cudaStreamSynchronize(cudaStreamPerThread));
  EXPECT_EQ(*number, 123);
  EXPECT_CUDA(cudaEventDestroy(event));
  EXPECT_CUDA(cudaFreeHost(number));
}

TEST_F(CudaRuntime, HintsLeaveAKernelsResultAlone) {
  cudaMemLocation device{};
  device.type = cudaMemLocationTypeDevice;
  int blocks = 0;
  for (int i = 0; i < 3; ++i) managed[i] = i;
  EXPECT_CUDA(cudaMemAdvise(managed, bytes, cudaMemAdviseSetPreferredLocation, device));
  EXPECT_CUDA(cudaMemPrefetchAsync(managed, bytes, device, 0, stream));
  EXPECT_CUDA(cudaFuncSetAttribute(reverse, cudaFuncAttributeMaxDynamicSharedMemorySize, 50000));
  EXPECT_CUDA(cudaFuncSetCacheConfig(reverse, cudaFuncCachePreferShared));
  EXPECT_CUDA(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, reverse, 3, 50000));
  EXPECT_GT(blocks, 0);
  reverse<<<1, 3, 50000, stream>>>(managed);
  EXPECT_EQ(results(3), (ints{2, 1, 0}));
}

TEST_F(CudaRuntime, AWarpHas32LanesAtEitherWaveSize) {
  use_warps<<<1, threads>>>(managed);
  const auto expect = [&](warp_case row, int (*expected)(int)) {
    EXPECT_EQ(results(threads, row * threads), for_each_thread(expected)) << "case " << row;
  };
  expect(broadcast, [](int thread) { return thread / 32 * 32 + 5; });
  expect(up, [](int thread) { return thread % 32 < 3 ? thread : thread - 3; });
  expect(down, [](int thread) { return thread % 32 < 29 ? thread + 3 : thread; });
  expect(butterfly, [](int thread) { return thread ^ 17; });
  expect(narrow, [](int thread) { return thread / 8 * 8 + 1; });
  expect(ballot, [](int thread) { return (1 << thread / 32) - 1; });
  expect(masked_ballot, [](int thread) { return thread % 32 < 8 ? 8 : 256; });
  expect(any, [](int thread) { return thread / 32 == 1 ? 1 : 0; });
  expect(all, [](int thread) { return thread / 32 == 1 ? 0 : 1; });
  expect(active, [](int) { return 1; });
  expect(exchange, [](int thread) { return thread ^ 31; });
}

TEST_F(CudaRuntime, AReductionOverWarpSizeCoversTheWave) {
  sum_warps<<<1, threads>>>(managed);
  EXPECT_EQ(results(2), ints(2, threads));
}

TEST_F(CudaRuntime, AWarpMeetsAgainAfterABranch) {
  diverge<<<1, threads>>>(managed);
  EXPECT_EQ(results(threads),
            for_each_thread([](int thread) { return thread % 32 < 16 ? thread + 16 : thread / 32 * 32 + 1; }));
}

TEST_F(CudaRuntime, IntrinsicsGiveCudasValues) {
  use_intrinsics<<<1, 1>>>(managed);
  EXPECT_EQ(results(8), (ints{0x00771166, -6, 6, 2, -4, 4, 2048, -5}));
}

__global__ void use_mathematics(int* results) {
  const double values[] = {fdividef(9, 3),
                           rcbrt(0.125),
                           1 / rhypotf(3, 4),
                           norm3d(1, 2, 2),
                           1 / rnorm4df(1, 1, 1, 1),
                           1000 * normcdf(1.0),
                           10 * sinpi(-2.5),
                           1e20 * sinpif(3),
                           10 * cospi(1.0 / 3),
                           static_cast<double>(__double2ll_rd(-1.5)),
                           __uint2float_rn(__float2uint_ru(1.25F))};
  for (const double value : values) *results++ = __double2int_rn(value);
}

TEST_F(CudaRuntime, HasTheMathematicalFunctionsThatTheCLibraryLacks) {
  LAUNCH(use_mathematics, 1, stream, managed);
  EXPECT_EQ(results(11), (ints{3, 2, 5, 3, 2, 841, -10, 0, 5, -2, 2}));
}

TEST_F(CudaRuntime, TheProfilerCallsSucceedWithoutAProfiler) {
  EXPECT_CUDA(cudaProfilerStart());
  EXPECT_CUDA(cudaProfilerStop());
}

TEST_F(CudaRuntime, DescribesAKernelAndADevice) {
  cudaFuncAttributes attributes{};
  EXPECT_CUDA(cudaFuncGetAttributes(&attributes, append_digit));
  EXPECT_EQ(attributes.maxThreadsPerBlock, 1024);
  EXPECT_EQ(attributes.sharedSizeBytes, 0U);

  char bus_id[32] = "";
  int device = -1;
  EXPECT_CUDA(cudaDeviceGetPCIBusId(bus_id, sizeof(bus_id), 0));
  EXPECT_CUDA(cudaDeviceGetByPCIBusId(&device, bus_id));
  EXPECT_EQ(device, 0);
}

TEST_F(CudaRuntime, KeepsALimitThatItAccepts) {
  size_t before = 0;
  size_t after = 0;
  EXPECT_CUDA(cudaDeviceGetLimit(&before, cudaLimitStackSize));
  EXPECT_CUDA(cudaDeviceSetLimit(cudaLimitStackSize, 2 * before));
  EXPECT_CUDA(cudaDeviceGetLimit(&after, cudaLimitStackSize));
  EXPECT_GE(after, 2 * before);
  EXPECT_CUDA(cudaDeviceSetLimit(cudaLimitStackSize, before));
}

TEST_F(CudaRuntime, APoolCountsItsAllocations) {
  cudaMemPoolProps properties{};
  properties.allocType = cudaMemAllocationTypePinned;
  properties.location = {cudaMemLocationTypeDevice, 0};
  cudaMemPool_t pool = nullptr;
  ASSERT_EQ(cudaMemPoolCreate(&pool, &properties), cudaSuccess);
  const auto bytes_of = [&](cudaMemPoolAttr attribute) {
    std::uint64_t value = 1;
    EXPECT_CUDA(cudaStreamSynchronize(stream));
    EXPECT_CUDA(cudaMemPoolGetAttribute(pool, attribute, &value));
    return value;
  };
  std::uint64_t threshold = 1 << 20;
  EXPECT_CUDA(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &threshold));
  EXPECT_EQ(bytes_of(cudaMemPoolAttrReleaseThreshold), threshold);

  int* named = nullptr;
  int* implied = nullptr;
  EXPECT_CUDA(cudaMallocFromPoolAsync(&named, 4096, pool, stream));
  EXPECT_CUDA(cudaDeviceSetMemPool(0, pool));
  EXPECT_CUDA(cudaMallocAsync(&implied, 8192, stream));
  EXPECT_CUDA(cudaFreeAsync(named, stream));
  EXPECT_EQ(bytes_of(cudaMemPoolAttrUsedMemCurrent), 8192U);
  EXPECT_EQ(bytes_of(cudaMemPoolAttrUsedMemHigh), 12288U);
  EXPECT_CUDA(cudaFreeAsync(implied, stream));
  EXPECT_CUDA(cudaMemPoolTrimTo(pool, 0));
  EXPECT_EQ(bytes_of(cudaMemPoolAttrUsedMemCurrent), 0U);

  cudaMemAccessFlags access = cudaMemAccessFlagsProtNone;
  EXPECT_CUDA(cudaMemPoolGetAccess(&access, pool, &properties.location));
  EXPECT_EQ(access, cudaMemAccessFlagsProtReadWrite);

  cudaMemPool_t current = nullptr;
  cudaMemPool_t standard = nullptr;
  EXPECT_CUDA(cudaMemPoolDestroy(pool));
  EXPECT_CUDA(cudaDeviceGetMemPool(&current, 0));
  EXPECT_CUDA(cudaDeviceGetDefaultMemPool(&standard, 0));
  EXPECT_EQ(current, standard);
}

}  // namespace cuda_runtime_test
