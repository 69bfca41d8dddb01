// Launches the native kernels. Each is written as a job: a struct that holds the kernel's arguments, names its
// tile_shape as `shape`, and does the work of one block in `operator()(block_index)`. job_kernel is the only
// `__global__` function, and is instantiated once for each job.
#pragma once

#include <thrust/system/hip/common/provider.h>
#include <thrust/system/hip/native/tile/tile.h>
#include <thrust/system/hip/native/tuning.h>
#include <thrust/system/hip/runtime/registration.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// The minimum number of blocks per processor in a job's `__launch_bounds__`. 0 leaves the occupancy to the compiler.
template <class Job>
inline constexpr int resident_blocks_v = 0;

/// The shared memory of a job that needs more than a kernel may declare. It takes it from large_shared_storage.
template <class Job>
inline constexpr std::size_t large_shared_bytes_v = 0;

template <class Storage>
RAMJET_USES_SHARED Storage& large_shared_storage() {
#if RAMJET_ON_NVIDIA
  extern __shared__ __align__(128) unsigned char ramjet_large_shared[];
  return *reinterpret_cast<Storage*>(ramjet_large_shared);
#else
  return native::shared_storage<Storage>();
#endif
}

/// resident_blocks_v, or as many as a processor of the chip that is being compiled for can hold.
template <class Job>
constexpr int resident_blocks_here() {
#if RAMJET_ON_NVIDIA && defined(__CUDA_ARCH__)
  constexpr bool is_data_centre_chip = __CUDA_ARCH__ == 800 || (__CUDA_ARCH__ >= 900 && __CUDA_ARCH__ < 1100);
  constexpr int most = (is_data_centre_chip ? 2048 : (__CUDA_ARCH__ == 750 ? 1024 : 1536)) / Job::shape::threads;
  return resident_blocks_v<Job> < most ? resident_blocks_v<Job> : most;
#else
  return resident_blocks_v<Job>;
#endif
}

template <class Job>
__global__ __launch_bounds__(Job::shape::threads,
                             resident_blocks_here<Job>()) void job_kernel(const Job job, std::size_t first_block) {
#if RAMJET_ON_NVIDIA && __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;" : : : "memory");  // See try_dependent_launch.
#endif
  job(first_block + blockIdx.x);
}

/// On Hopper and later GPUs, makes a programmatic dependent launch, which saves about 1 µs after an earlier kernel. The
/// blocks start while that kernel's writes are still being flushed, and job_kernel first waits for them. Returns false,
/// and launches nothing, if the kernel was compiled for a GPU without that wait.
template <class Job>
RAMJET_HOST_API bool try_dependent_launch([[maybe_unused]] dim3 grid, [[maybe_unused]] hipStream_t stream,
                                          [[maybe_unused]] const Job& job, [[maybe_unused]] std::size_t first_block) {
#if RAMJET_ON_NVIDIA
  cudaFuncAttributes compiled{};
  check(cudaFuncGetAttributes(&compiled, job_kernel<Job>), "launching a kernel");
  if (compiled.ptxVersion < 90) return false;
  cudaLaunchAttribute dependent{};
  dependent.id = cudaLaunchAttributeProgrammaticStreamSerialization;
  dependent.val.programmaticStreamSerializationAllowed = 1;
  const cudaLaunchConfig_t config{grid, dim3(Job::shape::threads), large_shared_bytes_v<Job>, stream, &dependent, 1};
  check(cudaLaunchKernelEx(&config, job_kernel<Job>, job, first_block), "launching a kernel");
#endif
  return RAMJET_ON_NVIDIA;
}

/// Queues `blocks` blocks of `job` on the call's stream, in several launches if one grid cannot hold them.
template <class Job>
RAMJET_HOST_API void launch(gpu_call& call, std::size_t blocks, const Job& job) {
  if (call.is_dry_run()) return;
  detail::require_registered_kernels();
  constexpr std::size_t shared_bytes = RAMJET_ON_NVIDIA ? large_shared_bytes_v<Job> : 0;
  // An AMD grid has fewer than 2^32 threads.
  constexpr std::size_t max_blocks_per_launch = (std::size_t{1} << 31) / Job::shape::threads;
  for (std::size_t first = 0; first < blocks; first += max_blocks_per_launch) {
    const dim3 grid(static_cast<unsigned>(std::min(blocks - first, max_blocks_per_launch)));
    const bool follows_own_work = call.waits() && call.has_queued();
    hipStream_t stream = call.queue();
    if (!follows_own_work || !native::try_dependent_launch(grid, stream, job, first)) {
      hipLaunchKernelGGL(job_kernel<Job>, grid, dim3(Job::shape::threads), shared_bytes, stream, job, first);
      check(hipGetLastError(), "launching a kernel");
    }
    if constexpr (RAMJET_DEBUG) call.wait_to_debug();
  }
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
