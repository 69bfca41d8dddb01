// Computes a prefix sum asynchronously.
#pragma once

#include <thrust/async/detail/start.h>
#include <thrust/scan.h>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

struct async_inclusive_scan {
  static constexpr const char* name = "thrust::async::inclusive_scan";
  static constexpr std::size_t iterator_count(std::size_t /*arguments*/) { return 3; }

  template <class... Args, class = this_build>
  RAMJET_HIDDEN static void call(Args&... args) {
    thrust::inclusive_scan(args...);
  }
};

struct async_exclusive_scan {
  static constexpr const char* name = "thrust::async::exclusive_scan";
  static constexpr std::size_t iterator_count(std::size_t /*arguments*/) { return 3; }

  template <class... Args, class = this_build>
  RAMJET_HIDDEN static void call(Args&... args) {
    thrust::exclusive_scan(args...);
  }
};

}  // namespace detail

namespace async {

/// `async::inclusive_scan([policy,] first, last, result [[, init], op])` starts thrust::inclusive_scan, and returns its
/// event. The ranges must stay valid until the event is ready. `result` may equal `first`; no other overlap is allowed.
///
///     thrust::device_vector<int> items{3, 1, 4};
///     thrust::async::inclusive_scan(items.begin(), items.end(), items.begin()).wait();  // items is {3, 4, 8}
inline constexpr detail::async_algorithm<detail::async_inclusive_scan> inclusive_scan{};

/// `async::exclusive_scan([policy,] first, last, result [, init [, op]])` starts thrust::exclusive_scan, and returns
/// its event. The ranges must stay valid until the event is ready. `result` may equal `first`; no other overlap is
/// allowed.
///
///     thrust::device_vector<int> items{3, 1, 4};
///     thrust::async::exclusive_scan(items.begin(), items.end(), items.begin()).wait();  // items is {0, 3, 4}
inline constexpr detail::async_algorithm<detail::async_exclusive_scan> exclusive_scan{};

}  // namespace async
}  // namespace thrust
THRUST_NS_POSTFIX
