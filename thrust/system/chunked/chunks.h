// Divides a range into chunks, each a host thread's share of the work, and processes them in parallel.
#pragma once

#include <thrust/detail/primitive/run_on.h>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>

THRUST_NS_PREFIX
namespace thrust::detail::chunked {

/// The only function that a parallel host system supplies. It calls `task` once for each index below `count`, and
/// returns when all calls have finished. `task` does not throw.
using parallel_loop = void (*)(std::size_t count, const std::function<void(std::size_t)>& task);

/// The fewest items that are worth a thread of their own.
///
/// To tune it, define RAMJET_HOST_CHUNK_ITEMS as a positive number, the same in every file of the program. A smaller
/// one lets short ranges with expensive functors run in parallel. It changes how floating-point sums round.
#ifdef RAMJET_HOST_CHUNK_ITEMS
inline constexpr std::size_t chunk_items = RAMJET_HOST_CHUNK_ITEMS;
static_assert(chunk_items > 0, "RAMJET_HOST_CHUNK_ITEMS must be positive");
#else
inline constexpr std::size_t chunk_items = 1024;
#endif

/// The items [begin, end) of a range, which form chunk number `index`.
struct chunk {
  std::size_t index;
  std::size_t begin;
  std::size_t end;

  template <class Iterator>
  [[nodiscard]] Iterator first(const Iterator& range) const {
    return detail::advanced(range, begin);
  }

  template <class Iterator>
  [[nodiscard]] Iterator last(const Iterator& range) const {
    return detail::advanced(range, end);
  }
};

/// A division of a range into chunks of nearly equal size. It depends only on the range's size, so floating-point sums
/// are bitwise the same on any number of threads.
class chunks {
 public:
  static constexpr std::size_t most = 256;

  chunks(parallel_loop loop, std::size_t size, std::size_t min_items)
      : loop_(loop), size_(size), count_(std::clamp<std::size_t>(size / min_items, 1, most)) {}

  /// Returns the chunks of a range of `size` items, on the same threads.
  [[nodiscard]] chunks of(std::size_t size) const { return {loop_, size, chunk_items}; }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t count() const { return count_; }

  /// Returns the index of a chunk's first item, or the range's size for an index past the last chunk.
  [[nodiscard]] std::size_t begin(std::size_t index) const {
    return index < count_ ? size_ / count_ * index + std::min(index, size_ % count_) : size_;
  }

  chunk operator[](std::size_t index) const { return {index, begin(index), begin(index + 1)}; }

  /// Calls `body(chunk)` in parallel, with early exit. The outcome is that of a serial loop that stops at the first
  /// chunk for which `body` returns true or throws: it returns that chunk's index, or rethrows its exception. Later
  /// chunks may be skipped. If no chunk stops the loop, it returns count().
  template <class Body>
  [[nodiscard]] std::size_t until(const Body& body) const {
    return visit(&body, &call<Body>);
  }

  /// Calls `body(chunk)` for every chunk, in parallel.
  template <class Body>
  void each(const Body& body) const {
    visit(&body, &call<Body>);
  }

 private:
  template <class Body>
  static bool call(const void* body, chunk part) {
    if constexpr (std::is_void_v<std::invoke_result_t<const Body&, chunk>>) {
      (*static_cast<const Body*>(body))(part);
      return false;
    } else {
      return (*static_cast<const Body*>(body))(part);
    }
  }

  // The body is type-erased, so that each file compiles this function and the system's loop only once.
  std::size_t visit(const void* body, bool (*stops)(const void*, chunk)) const {
    if (count_ == 1) return stops(body, (*this)[0]) ? 0 : 1;
    std::atomic<std::size_t> stop{count_};
    std::exception_ptr failure;
    std::mutex mutex;
    loop_(count_, [&](std::size_t index) {
      std::exception_ptr thrown;
      try {
        if (index > stop || !stops(body, (*this)[index])) return;
      } catch (...) {
        thrown = std::current_exception();
      }
      const std::lock_guard<std::mutex> lock(mutex);
      if (index > stop) return;
      stop = index;
      failure = thrown;
    });
    if (failure) std::rethrow_exception(failure);
    return stop;
  }

  parallel_loop loop_;
  std::size_t size_;
  std::size_t count_;
};

}  // namespace thrust::detail::chunked
THRUST_NS_POSTFIX
