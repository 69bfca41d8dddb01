// Sorts a range asynchronously.
#pragma once

#include <thrust/async/detail/start.h>
#include <thrust/sort.h>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

struct async_sort {
  static constexpr const char* name = "thrust::async::sort";
  static constexpr std::size_t iterator_count(std::size_t /*arguments*/) { return 2; }

  template <class... Args, class = this_build>
  RAMJET_HIDDEN static void call(Args&... args) {
    thrust::sort(args...);
  }
};

struct async_stable_sort {
  static constexpr const char* name = "thrust::async::stable_sort";
  static constexpr std::size_t iterator_count(std::size_t /*arguments*/) { return 2; }

  template <class... Args, class = this_build>
  RAMJET_HIDDEN static void call(Args&... args) {
    thrust::stable_sort(args...);
  }
};

}  // namespace detail

namespace async {

/// `async::sort([policy,] first, last [, comp])` starts thrust::sort, and returns its event. The range must stay valid
/// until the event is ready.
///
///     thrust::device_vector<int> items{4, 9, 1};
///     thrust::async::sort(items.begin(), items.end()).wait();  // items is {1, 4, 9}
inline constexpr detail::async_algorithm<detail::async_sort> sort{};

/// `async::stable_sort([policy,] first, last [, comp])` starts thrust::stable_sort, and returns its event. The range
/// must stay valid until the event is ready.
///
///     thrust::device_vector<int> items{4, 9, 1};
///     thrust::async::stable_sort(items.begin(), items.end(), thrust::greater<int>()).wait();  // items is {9, 4, 1}
inline constexpr detail::async_algorithm<detail::async_stable_sort> stable_sort{};

}  // namespace async
}  // namespace thrust
THRUST_NS_POSTFIX
