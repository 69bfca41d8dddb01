// Transforms a range asynchronously.
#pragma once

#include <thrust/async/detail/start.h>
#include <thrust/transform.h>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

struct async_transform {
  static constexpr const char* name = "thrust::async::transform";
  static constexpr std::size_t iterator_count(std::size_t arguments) { return arguments - 1; }

  template <class... Args, class = this_build>
  RAMJET_HIDDEN static void call(Args&... args) {
    thrust::transform(args...);
  }
};

}  // namespace detail

namespace async {

/// `async::transform([policy,] first, last, [first2,] result, op)` starts thrust::transform, and returns its event. The
/// ranges must stay valid until the event is ready, and have the overlap rules of thrust::transform.
///
///     thrust::device_vector<int> items{1, 2}, out(2);
///     thrust::async::transform(items.begin(), items.end(), out.begin(), thrust::negate<int>()).wait();
///     // out is {-1, -2}
inline constexpr detail::async_algorithm<detail::async_transform> transform{};

}  // namespace async
}  // namespace thrust
THRUST_NS_POSTFIX
