// The host's half of a staged copy: several threads move bytes between pageable memory and a ring of pinned buffers.
#pragma once

#include <sched.h>
#include <thrust/detail/config.h>
#include <thrust/detail/config/light_std.h>

#include <cstddef>
#include <cstring>

THRUST_NS_PREFIX
namespace thrust::detail {

/// The range is divided into *chunks* of one buffer each, and chunk `c` passes through buffer `c % buffers`. A chunk is
/// divided into *pieces*, which threads claim in order from an atomic counter. A thread that starts late or is
/// preempted therefore holds up at most one piece.
///
/// The owner opens a chunk once the GPU is done with its buffer. Any thread may call `help`, and only the owner the
/// other functions. None of them calls the GPU runtime.
class RAMJET_ABI_TAG_VERSION staging_ring {
 public:
  static constexpr std::size_t buffers = 4;

  /// Copies from `pageable` into the buffers if `fills` is true, and otherwise the other way. `piece_bytes` must divide
  /// `buffer_bytes`.
  staging_ring(bool fills, char* pageable, std::size_t bytes, std::size_t buffer_bytes,
               std::size_t piece_bytes) noexcept
      : fills_(fills), pageable_(pageable), bytes_(bytes), buffer_bytes_(buffer_bytes), piece_bytes_(piece_bytes) {}

  /// Sets the memory of all the buffers, before any chunk is opened.
  void use_buffers(char* pinned) noexcept { pinned_ = pinned; }

  [[nodiscard]] std::size_t chunks() const noexcept { return (bytes_ + buffer_bytes_ - 1) / buffer_bytes_; }
  [[nodiscard]] std::size_t begin_of(std::size_t chunk) const noexcept {
    return std::min(chunk * buffer_bytes_, bytes_);
  }
  [[nodiscard]] std::size_t bytes_of(std::size_t chunk) const noexcept { return begin_of(chunk + 1) - begin_of(chunk); }
  [[nodiscard]] char* buffer_of(std::size_t chunk) const noexcept { return pinned_ + chunk % buffers * buffer_bytes_; }

  /// Lets the threads copy all chunks up to and including this one.
  void open_through(std::size_t chunk) noexcept { __atomic_store_n(&open_end_, begin_of(chunk + 1), __ATOMIC_RELEASE); }

  /// Helps to copy an open chunk, and returns when all of it is done. Chunks must be finished in order.
  void finish(std::size_t chunk) noexcept {
    std::size_t& done = done_bytes_[chunk % buffers];
    while (__atomic_load_n(&done, __ATOMIC_ACQUIRE) != bytes_of(chunk)) copy_a_piece_before(begin_of(chunk + 1));
    __atomic_store_n(&done, std::size_t{0}, __ATOMIC_RELAXED);
  }

  /// Copies pieces until none is left, or until `stop` is called.
  void help() noexcept {
    while (__atomic_load_n(&next_, __ATOMIC_RELAXED) < bytes_) {
      copy_a_piece_before(__atomic_load_n(&open_end_, __ATOMIC_ACQUIRE));
    }
  }

  void stop() noexcept { __atomic_store_n(&next_, bytes_, __ATOMIC_RELAXED); }

 private:
  /// Claims and copies the next piece if it begins before `end`, and otherwise yields the core.
  void copy_a_piece_before(std::size_t end) noexcept {
    std::size_t first = __atomic_load_n(&next_, __ATOMIC_RELAXED);
    if (first >= end) {
      sched_yield();
      return;
    }
    const std::size_t bytes = std::min(piece_bytes_, bytes_ - first);
    if (!__atomic_compare_exchange_n(&next_, &first, first + bytes, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) return;
    char* const staged = pinned_ + first % (buffers * buffer_bytes_);
    std::memcpy(fills_ ? staged : pageable_ + first, fills_ ? pageable_ + first : staged, bytes);
    __atomic_add_fetch(&done_bytes_[first / buffer_bytes_ % buffers], bytes, __ATOMIC_RELEASE);
  }

  bool fills_;
  char* pageable_;
  char* pinned_ = nullptr;
  std::size_t bytes_;
  std::size_t buffer_bytes_;
  std::size_t piece_bytes_;
  std::size_t next_ = 0;                  // The offset of the first piece that no thread has claimed.
  std::size_t open_end_ = 0;              // The offset at which the open chunks end.
  std::size_t done_bytes_[buffers] = {};  // How much of each buffer's current chunk has been copied.
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX
