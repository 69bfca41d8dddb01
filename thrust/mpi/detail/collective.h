// Keeps the MPI calls of all ranks matched during one algorithm, even when some ranks throw.
#pragma once

#include <thrust/detail/error/errors.h>
#include <thrust/mpi/communicator.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <initializer_list>
#include <string_view>

THRUST_NS_PREFIX
namespace thrust::detail::distributed {

/// Throws if an MPI call failed. MPI returns an error only if the user has set an error handler that does so, and the
/// other ranks cannot be told about it.
inline void check_mpi(int status) {
  if (status == MPI_SUCCESS) return;
  char text[MPI_MAX_ERROR_STRING] = {};
  int length = 0;
  MPI_Error_string(status, text, &length);
  throw std::runtime_error(error_message(std::string("MPI failed: ") + text));
}

/// Requires that a `T` can be sent as bytes. The test is weaker than is_trivially_copyable, so that std::pair passes.
template <class T>
constexpr bool require_sendable() {
  static_assert(std::is_trivially_copy_constructible_v<T> && std::is_trivially_destructible_v<T>,
                "thrust::mpi sends values as bytes, so their type must be trivially copyable");
  return true;
}

/// Owns a communicator that the library created, so that no receive of the user's can match its messages.
struct owned_communicator {
  MPI_Comm handle = MPI_COMM_NULL;

  owned_communicator() = default;
  owned_communicator(const owned_communicator&) = delete;
  owned_communicator& operator=(const owned_communicator&) = delete;

  ~owned_communicator() {
    if (handle != MPI_COMM_NULL) MPI_Comm_free(&handle);
  }
};

/// One rank's state during one call of a collective algorithm.
///
/// All work that can throw goes through try_locally. A rank that has failed therefore still makes every MPI call up to
/// the next throw_if_any_failed, where all ranks throw. The first communication of an algorithm must be a
/// throw_if_any_failed.
class __attribute__((abi_tag(RAMJET_VERSION_NAME))) collective {
 public:
  collective(const char* name, const mpi::communicator& ranks, std::initializer_list<std::size_t> item_bytes)
      : handle_(ranks.handle), piece_bytes_(std::min(ranks.piece_bytes, max_piece_bytes)) {
    int started = 0;
    int ended = 0;
    int is_intercommunicator = 0;
    check_mpi(MPI_Initialized(&started));
    check_mpi(MPI_Finalized(&ended));
    if (started == 0 || ended != 0) fail<std::logic_error>("call it between MPI_Init and MPI_Finalize");
    if (handle_ == MPI_COMM_NULL) fail<std::invalid_argument>("the communicator is MPI_COMM_NULL");
    check_mpi(MPI_Comm_test_inter(handle_, &is_intercommunicator));
    if (is_intercommunicator != 0) fail<std::invalid_argument>("the communicator is an intercommunicator");
    check_mpi(MPI_Comm_rank(handle_, &rank_));
    check_mpi(MPI_Comm_size(handle_, &size_));
    for (const char letter : std::string_view(name)) signature_ = signature_ * 131 + static_cast<std::uint64_t>(letter);
    for (const std::size_t bytes : item_bytes) signature_ = signature_ * 1000003 + bytes;
    try_locally([&] {
      if (piece_bytes_ == 0) fail<std::invalid_argument>("piece_bytes is 0");
    });
  }

  [[nodiscard]] MPI_Comm handle() const { return handle_; }
  [[nodiscard]] std::size_t rank() const { return static_cast<std::size_t>(rank_); }
  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(size_); }

  /// Returns the largest size of a message. It is the same on all ranks after the first throw_if_any_failed.
  [[nodiscard]] std::size_t piece_bytes() const { return piece_bytes_; }

  /// Calls `work` unless this rank has already failed, and stores any exception for throw_if_any_failed.
  template <class Work>
  void try_locally(Work work) noexcept {
    if (failure_) return;
    try {
      work();
    } catch (...) {
      failure_ = std::current_exception();
    }
  }

  /// A collective call that throws on every rank if any rank has failed, or is in a different algorithm or has a
  /// different item size.
  void throw_if_any_failed() {
    std::uint64_t least[] = {failure_ ? rank() : size(), piece_bytes_, signature_, ~signature_};
    check_mpi(MPI_Allreduce(MPI_IN_PLACE, least, 4, MPI_UINT64_T, MPI_MIN, handle_));
    if (least[0] < size()) throw_failure_of(static_cast<int>(least[0]));
    if (least[2] != ~least[3])
      fail<std::invalid_argument>("the ranks differ in the algorithm or in the size of an item");
    piece_bytes_ = least[1];
  }

  /// Calls `work`, and throws on every rank if it threw on any.
  template <class Work>
  void try_on_all_ranks(Work work) {
    try_locally(work);
    throw_if_any_failed();
  }

  /// Replaces each number by its sum over all ranks.
  void allreduce_sum(std::uint64_t* numbers, std::size_t count) const {
    allreduce(numbers, count, MPI_UINT64_T, MPI_SUM);
  }

  /// Replaces each byte by its bitwise or over all ranks. If only one rank's byte is not zero, that broadcasts it.
  void allreduce_or(void* bytes, std::size_t count) const {
    allreduce(static_cast<unsigned char*>(bytes), count, MPI_BYTE, MPI_BOR);
  }

 private:
  static constexpr std::size_t max_piece_bytes = std::size_t{1} << 30;

  template <class T>
  void allreduce(T* items, std::size_t count, MPI_Datatype type, MPI_Op op) const {
    constexpr std::size_t step = max_piece_bytes / sizeof(T);
    for (std::size_t done = 0; done < count; done += step) {
      const int length = static_cast<int>(std::min(step, count - done));
      check_mpi(MPI_Allreduce(MPI_IN_PLACE, items + done, length, type, op, handle_));
    }
  }

  /// Broadcasts the message of rank `failed`, and throws. It allocates nothing before the broadcast, because the
  /// failure may be that memory ran out.
  [[noreturn]] void throw_failure_of(int failed) const {
    constexpr int capacity = 512;
    char text[capacity] = "an exception that is no std::exception";
    try {
      if (failed == rank_) std::rethrow_exception(failure_);
    } catch (const std::exception& error) {
      std::snprintf(text, capacity, "%s", error.what());
    } catch (...) {
      // `text` already describes this case.
    }
    check_mpi(MPI_Bcast(text, capacity, MPI_CHAR, failed, handle_));
    if (failure_) std::rethrow_exception(failure_);

    const std::string call = error_message("");
    std::string cause = text;
    if (cause.compare(0, call.size(), call) == 0) cause.erase(0, call.size());
    throw mpi::remote_error(failed, call + "on rank " + std::to_string(failed) + ": " + cause);
  }

  MPI_Comm handle_;
  std::size_t piece_bytes_;
  int rank_ = 0;
  int size_ = 0;
  std::uint64_t signature_ = 0;
  std::exception_ptr failure_;
};

}  // namespace thrust::detail::distributed
THRUST_NS_POSTFIX
