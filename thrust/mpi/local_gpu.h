// Shares out a node's GPUs among its ranks.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/error/runtime_error.h>
#include <thrust/mpi/detail/collective.h>

namespace thrust::mpi {

/// Makes a GPU the calling thread's current one, and returns its number: the ranks of a node take the GPUs that they
/// see in turn. Every rank calls it, before it allocates GPU memory. Without a GPU platform it returns -1.
RAMJET_HOST_API inline int use_local_gpu(const communicator& ranks) {
  namespace distributed = detail::distributed;
  const detail::named_call named("thrust::mpi::use_local_gpu");
  distributed::collective call("use_local_gpu", ranks, {});
  call.agree();
  int device = -1;
#if RAMJET_HAS_HIP
  distributed::own_communicator node;
  int place = 0;
  distributed::check_mpi(MPI_Comm_split_type(call.handle(), MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node.handle));
  distributed::check_mpi(MPI_Comm_rank(node.handle, &place));
  call.together([&] {
    int devices = 0;
    detail::check(hipGetDeviceCount(&devices), "counting the GPUs");
    device = place % std::max(devices, 1);
    detail::check(hipSetDevice(device), "choosing a GPU");
  });
#endif
  return device;
}

}  // namespace thrust::mpi
