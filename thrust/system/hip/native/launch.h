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
__global__ __launch_bounds__(Job::shape::threads, resident_blocks_v<Job>) void run_blocks(const Job job,
                                                                                          std::size_t first_block) {
  job(first_block + blockIdx.x);
}

template <class Job>
RAMJET_HOST_API void launch(gpu_call& call, std::size_t blocks, const Job& job) {
  if (call.only_measures()) return;
  detail::require_registered_kernels();
  // An AMD grid has fewer than 2^32 threads.
  constexpr std::size_t most_blocks = (std::size_t{1} << 31) / Job::shape::threads;
  for (std::size_t first = 0; first < blocks; first += most_blocks) {
    const dim3 grid(static_cast<unsigned>(std::min(blocks - first, most_blocks)));
    hipStream_t stream = call.queue();
    hipLaunchKernelGGL(run_blocks<Job>, grid, dim3(Job::shape::threads), 0, stream, job, first);
    check(hipGetLastError(), "launching a kernel");
    if constexpr (RAMJET_DEBUG) call.wait_to_debug();
  }
}

}  // namespace thrust::detail::native
