// The policy of the host system on oneTBB's threads, with all its primitives.
#pragma once

#include <oneapi/tbb/parallel_for.h>
#include <thrust/system/chunked/fork_join.h>
#include <thrust/system/chunked/run.h>
#include <thrust/system/cpp/execution_policy.h>

#include <functional>

THRUST_NS_PREFIX
namespace thrust {
namespace detail::chunked {

struct tbb_threads {
  static void loop(std::size_t count, const std::function<void(std::size_t)>& task) {
    // The context is isolated. Otherwise, cancelling the caller's task group would skip chunks that later passes need.
    ::oneapi::tbb::task_group_context context(::oneapi::tbb::task_group_context::isolated);
    ::oneapi::tbb::parallel_for(std::size_t{0}, count, fork_join(task), context);
  }
};

}  // namespace detail::chunked

namespace system::tbb {

RAMJET_ANY_CALLEE
template <class Derived, class Primitive, class... Args>
THRUST_HOST_DEVICE auto run_primitive(execution_policy<Derived>& policy, Primitive primitive, const Args&... args) {
  using threads = thrust::detail::chunked::tbb_threads;
  return thrust::detail::chunked::run<threads>(thrust::detail::derived_cast(policy), primitive, args...);
}

using par_t = thrust::detail::host_par<execution_policy>;

/// The policy that runs an algorithm on oneTBB's threads. Link with oneTBB.
///
/// All ranges must be accessible to the host, and functors must be safe to call concurrently. `par(allocator)` takes
/// temporary storage from the allocator.
///
/// ```
/// thrust::sort(thrust::tbb::par, on_host.begin(), on_host.end());
/// ```
RAMJET_CONSTANT par_t par{};

}  // namespace system::tbb
}  // namespace thrust
THRUST_NS_POSTFIX
