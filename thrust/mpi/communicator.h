// The communicator that the MPI algorithms take, and the exception that reports a failure on another rank.
#pragma once

#include <thrust/detail/config.h>
#include <thrust/detail/config/one_thrust.h>

// <mpi.h> comes after Ramjet's headers, so that a mix with another Thrust is the first error that the compiler reports.
#include <mpi.h>
#ifdef OPEN_MPI
#include <mpi-ext.h>
#endif

#include <cstddef>
#include <stdexcept>
#include <string>

THRUST_NS_PREFIX
namespace thrust::mpi {

/// How items in GPU memory are passed to MPI.
enum class route {
  automatic,  ///< Chooses `direct` if is_gpu_aware(), and otherwise `staged`.
  direct,     ///< Passes device pointers to MPI.
  staged      ///< Copies the items through pinned host memory.
};

/// Returns whether the MPI library reports that it accepts pointers to this platform's GPU memory. Only Open MPI can be
/// queried, so it is false for any other. Call it after MPI_Init.
RAMJET_HOST_API inline bool is_gpu_aware() {
#if RAMJET_ON_NVIDIA && defined(OMPI_HAVE_MPI_EXT_CUDA)
  return MPIX_Query_cuda_support() != 0;
#elif RAMJET_ON_AMD && defined(OMPI_HAVE_MPI_EXT_ROCM)
  return MPIX_Query_rocm_support() != 0;
#else
  return false;
#endif
}

/// A non-owning handle to an MPI intracommunicator, with the settings for sending a sort's items over it. An MPI_Comm
/// converts to it implicitly.
struct communicator {
  /// The MPI communicator. Its rank order is the order of the local ranges.
  MPI_Comm handle;
  /// How items in GPU memory are passed to MPI. Ranks may choose differently.
  mpi::route route;
  /// The largest size of one message, in bytes. A call uses the smallest value of all ranks, and at most 1 GiB.
  std::size_t piece_bytes;

  /// Wraps `ranks`, and optionally sets `route` and `piece_bytes`. `piece` must not be 0.
  communicator(MPI_Comm ranks, mpi::route way = mpi::route::automatic, std::size_t piece = std::size_t{8} << 20)
      : handle(ranks), route(way), piece_bytes(piece) {}
};

/// The exception that a call throws on the other ranks when it fails on some. A rank where it failed throws the
/// original exception.
class remote_error : public std::runtime_error {
 public:
  /// Constructs the error for a failure on rank `failed`.
  remote_error(int failed, const std::string& message) : std::runtime_error(message), rank_(failed) {}

  /// Returns the lowest rank that failed. what() includes that rank's message.
  [[nodiscard]] int rank() const noexcept { return rank_; }

 private:
  int rank_;
};

}  // namespace thrust::mpi
THRUST_NS_POSTFIX
