// The ranks that a call spans, how items travel between them, and the error of a rank that is not this one.
#pragma once

#include <thrust/detail/config.h>
#include <thrust/detail/config/one_thrust.h>

// After ours, so that a mix with another Thrust is the first error.
#include <mpi.h>
#ifdef OPEN_MPI
#include <mpi-ext.h>
#endif

#include <cstddef>
#include <stdexcept>
#include <string>

namespace thrust::mpi {

/// How items in a GPU's memory reach MPI.
enum class route {
  automatic,  ///< `direct` if is_gpu_aware(), else `staged`
  direct,     ///< MPI gets the GPU's pointers
  staged      ///< through pinned host memory
};

/// Whether MPI says that it takes pointers to this platform's GPU memory. Only Open MPI is asked. Call it after
/// MPI_Init.
RAMJET_HOST_API inline bool is_gpu_aware() {
#if RAMJET_ON_NVIDIA && defined(OMPI_HAVE_MPI_EXT_CUDA)
  return MPIX_Query_cuda_support() != 0;
#elif RAMJET_ON_AMD && defined(OMPI_HAVE_MPI_EXT_ROCM)
  return MPIX_Query_rocm_support() != 0;
#else
  return false;
#endif
}

/// An intracommunicator, which it does not own, and how a sort sends items over it. An MPI_Comm converts to it.
struct communicator {
  /// The ranks, in the order of their parts.
  MPI_Comm handle;
  /// How items reach MPI. Each rank may choose its own.
  mpi::route route;
  /// The longest message of items. The least of all ranks' values holds, and at most 1 GiB.
  std::size_t piece_bytes;

  /// Names the ranks, and optionally the route and the size of a piece, which must not be 0.
  communicator(MPI_Comm ranks, mpi::route way = mpi::route::automatic, std::size_t piece = std::size_t{8} << 20)
      : handle(ranks), route(way), piece_bytes(piece) {}
};

/// What a call throws on the ranks where it did not fail. A rank where it failed throws that failure's own exception.
class remote_error : public std::runtime_error {
 public:
  /// The error for a failure on rank `failed`.
  remote_error(int failed, const std::string& message) : std::runtime_error(message), rank_(failed) {}

  /// The lowest rank that failed. Its message is part of what().
  [[nodiscard]] int rank() const noexcept { return rank_; }

 private:
  int rank_;
};

}  // namespace thrust::mpi
