// Calls a function on each item asynchronously.
#pragma once

#include <thrust/async/detail/start.h>
#include <thrust/for_each.h>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

struct async_for_each {
  static constexpr const char* name = "thrust::async::for_each";
  static constexpr std::size_t iterator_count(std::size_t /*arguments*/) { return 2; }

  template <class... Args, class = this_build>
  RAMJET_HIDDEN static void call(Args&... args) {
    thrust::for_each(args...);
  }
};

}  // namespace detail

namespace async {

/// `async::for_each([policy,] first, last, function)` starts thrust::for_each, and returns its event. The range must
/// stay valid until the event is ready.
///
///     thrust::device_vector<int> items{1, 2};
///     auto event = thrust::async::for_each(items.begin(), items.end(), [] __host__ __device__(int& x) { x *= 10; });
///     event.wait();  // items is {10, 20}
inline constexpr detail::async_algorithm<detail::async_for_each> for_each{};

}  // namespace async
}  // namespace thrust
THRUST_NS_POSTFIX
