// Keeps the ranks of one call in step, also when some of them fail.
#pragma once

#include <thrust/detail/error/errors.h>
#include <thrust/mpi/communicator.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <initializer_list>
#include <string_view>

namespace thrust::detail::distributed {

/// MPI returns an error only if the user has set its handler so. No other rank can then be told.
inline void check_mpi(int status) {
  if (status == MPI_SUCCESS) return;
  char text[MPI_MAX_ERROR_STRING] = {};
  int length = 0;
  MPI_Error_string(status, text, &length);
  throw std::runtime_error(error_message(std::string("MPI failed: ") + text));
}

/// Items cross as bytes. This is wider than trivially copyable, so that it takes std::pair.
template <class T>
constexpr bool require_sendable() {
  static_assert(std::is_trivially_copy_constructible_v<T> && std::is_trivially_destructible_v<T>,
                "thrust::mpi sends values as bytes, so their type must be trivially copyable");
  return true;
}

/// A communicator of our own, whose messages no receive of the user's can match.
struct own_communicator {
  MPI_Comm handle = MPI_COMM_NULL;

  own_communicator() = default;
  own_communicator(const own_communicator&) = delete;
  own_communicator& operator=(const own_communicator&) = delete;

  ~own_communicator() {
    if (handle != MPI_COMM_NULL) MPI_Comm_free(&handle);
  }
};

/// One call of an algorithm, on one rank. Whatever can throw runs in `attempt`, so a rank that has failed still makes
/// every MPI call up to the next `agree`, where all ranks throw. The first communication of a call is an `agree`.
class __attribute__((abi_tag(RAMJET_VERSION_NAME))) collective {
 public:
  collective(const char* name, const mpi::communicator& ranks, std::initializer_list<std::size_t> item_bytes)
      : handle_(ranks.handle), piece_bytes_(std::min(ranks.piece_bytes, largest_piece)) {
    int started = 0;
    int ended = 0;
    int joins_groups = 0;
    check_mpi(MPI_Initialized(&started));
    check_mpi(MPI_Finalized(&ended));
    if (started == 0 || ended != 0) fail<std::logic_error>("call it between MPI_Init and MPI_Finalize");
    if (handle_ == MPI_COMM_NULL) fail<std::invalid_argument>("the communicator is MPI_COMM_NULL");
    check_mpi(MPI_Comm_test_inter(handle_, &joins_groups));
    if (joins_groups != 0) fail<std::invalid_argument>("the communicator is an intercommunicator");
    check_mpi(MPI_Comm_rank(handle_, &rank_));
    check_mpi(MPI_Comm_size(handle_, &size_));
    for (const char letter : std::string_view(name)) signature_ = signature_ * 131 + static_cast<std::uint64_t>(letter);
    for (const std::size_t bytes : item_bytes) signature_ = signature_ * 1000003 + bytes;
    attempt([&] {
      if (piece_bytes_ == 0) fail<std::invalid_argument>("piece_bytes is 0");
    });
  }

  [[nodiscard]] MPI_Comm handle() const { return handle_; }
  [[nodiscard]] std::size_t rank() const { return static_cast<std::size_t>(rank_); }
  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(size_); }

  /// The same on all ranks, once they have agreed.
  [[nodiscard]] std::size_t piece_bytes() const { return piece_bytes_; }

  /// Runs local work, unless this rank has failed, and keeps its exception.
  template <class Work>
  void attempt(Work work) noexcept {
    if (failure_) return;
    try {
      work();
    } catch (...) {
      failure_ = std::current_exception();
    }
  }

  /// Throws on every rank if any has failed, or is in another call.
  void agree() {
    std::uint64_t least[] = {failure_ ? rank() : size(), piece_bytes_, signature_, ~signature_};
    check_mpi(MPI_Allreduce(MPI_IN_PLACE, least, 4, MPI_UINT64_T, MPI_MIN, handle_));
    if (least[0] < size()) throw_failure_of(static_cast<int>(least[0]));
    if (least[2] != ~least[3])
      fail<std::invalid_argument>("the ranks differ in the algorithm or in the size of an item");
    piece_bytes_ = least[1];
  }

  template <class Work>
  void together(Work work) {
    attempt(work);
    agree();
  }

  /// Replaces each number by its sum over all ranks.
  void add_up(std::uint64_t* numbers, std::size_t count) const { combine(numbers, count, MPI_UINT64_T, MPI_SUM); }

  /// Gives all ranks each byte from the one rank where it is not zero.
  void overlay(void* bytes, std::size_t count) const {
    combine(static_cast<unsigned char*>(bytes), count, MPI_BYTE, MPI_BOR);
  }

 private:
  static constexpr std::size_t largest_piece = std::size_t{1} << 30;

  template <class T>
  void combine(T* items, std::size_t count, MPI_Datatype type, MPI_Op op) const {
    constexpr std::size_t step = largest_piece / sizeof(T);
    for (std::size_t done = 0; done < count; done += step) {
      const int length = static_cast<int>(std::min(step, count - done));
      check_mpi(MPI_Allreduce(MPI_IN_PLACE, items + done, length, type, op, handle_));
    }
  }

  /// It allocates nothing before the other ranks have the message, since memory may be what ran out.
  [[noreturn]] void throw_failure_of(int failed) const {
    constexpr int room = 512;
    char text[room] = "an exception that is no std::exception";
    try {
      if (failed == rank_) std::rethrow_exception(failure_);
    } catch (const std::exception& error) {
      std::snprintf(text, room, "%s", error.what());
    } catch (...) {
      // The text says so already.
    }
    check_mpi(MPI_Bcast(text, room, MPI_CHAR, failed, handle_));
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
