// Assigns the GPUs of a node to its ranks.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/error/runtime_error.h>
#include <thrust/mpi/detail/collective.h>

THRUST_NS_PREFIX
namespace thrust::mpi {

/// Sets the calling thread's current GPU, and returns its device number. The ranks of a node get its visible GPUs
/// round-robin. In a build without a GPU platform it returns -1.
///
/// Every rank must call it, before it allocates GPU memory.
///
///     thrust::mpi::use_local_gpu(MPI_COMM_WORLD);  // With 2 GPUs, a node's ranks get 0, 1, 0, 1 and so on.
RAMJET_HOST_API inline int use_local_gpu(const communicator& ranks) {
  namespace distributed = detail::distributed;
  const detail::named_call named("thrust::mpi::use_local_gpu");
  distributed::collective call("use_local_gpu", ranks, {});
  call.throw_if_any_failed();
  int device = -1;
#if RAMJET_HAS_HIP
  distributed::owned_communicator node;
  int node_rank = 0;
  distributed::check_mpi(MPI_Comm_split_type(call.handle(), MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node.handle));
  distributed::check_mpi(MPI_Comm_rank(node.handle, &node_rank));
  call.try_on_all_ranks([&] {
    int devices = 0;
    detail::check(hipGetDeviceCount(&devices), "counting the GPUs");
    device = node_rank % std::max(devices, 1);
    detail::check(hipSetDevice(device), "choosing a GPU");
  });
#endif
  return device;
}

}  // namespace thrust::mpi
THRUST_NS_POSTFIX
