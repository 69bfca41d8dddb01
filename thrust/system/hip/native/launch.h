// The one kernel. A job is a class with a `shape` and an operator() that does the work of one block.
#pragma once

#include <thrust/system/hip/common/provider.h>
#include <thrust/system/hip/native/tile/tile.h>
#include <thrust/system/hip/native/tuning.h>
#include <thrust/system/hip/runtime/registration.h>

namespace thrust::detail::native {

/// How many blocks of a job must fit on one processor, or 0 for as many as the compiler sees fit.
template <class Job>
inline constexpr int resident_blocks_v = 0;

template <class Job>
__global__ __launch_bounds__(Job::shape::threads, resident_blocks_v<Job>) void job_kernel(const Job job,
                                                                                          std::size_t first_block) {
  job(first_block + blockIdx.x);
}

template <class Job>
RAMJET_HOST_API void launch(gpu_call& call, std::size_t blocks, const Job& job) {
  if (call.is_dry_run()) return;
  detail::require_registered_kernels();
  // An AMD grid has fewer than 2^32 threads.
  constexpr std::size_t max_blocks_per_launch = (std::size_t{1} << 31) / Job::shape::threads;
  for (std::size_t first = 0; first < blocks; first += max_blocks_per_launch) {
    const dim3 grid(static_cast<unsigned>(std::min(blocks - first, max_blocks_per_launch)));
    hipStream_t stream = call.queue();
    hipLaunchKernelGGL(job_kernel<Job>, grid, dim3(Job::shape::threads), 0, stream, job, first);
    check(hipGetLastError(), "launching a kernel");
    if constexpr (RAMJET_DEBUG) call.wait_to_debug();
  }
}

}  // namespace thrust::detail::native
