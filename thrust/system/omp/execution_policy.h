// The policy of the host system on OpenMP's threads, with all its primitives.
#pragma once

#include <thrust/system/chunked/fork_join.h>
#include <thrust/system/chunked/run.h>
#include <thrust/system/cpp/execution_policy.h>

#include <functional>

THRUST_NS_PREFIX
namespace thrust {
namespace detail::chunked {

/// This is a template so that only a file that uses it needs OpenMP.
template <class Void>
struct omp_threads {
  // ThreadSanitizer is off here because the threads read the loop's own variables before they reach fork_join.
  RAMJET_NO_RACE_CHECK static void loop([[maybe_unused]] std::size_t count,
                                        [[maybe_unused]] const std::function<void(std::size_t)>& task) {
#ifdef _OPENMP
    const fork_join forked(task);
    // A static schedule gives a thread the same chunks in every pass, which may still be in its cache.
#pragma omp parallel for schedule(static)
    for (std::size_t index = 0; index < count; ++index) forked(index);
#else
    static_assert(always_false_v<Void>,
                  "the omp system needs OpenMP: compile with -fopenmp, or under nvcc with -Xcompiler -fopenmp");
#endif
  }
};

}  // namespace detail::chunked

namespace system::omp {

RAMJET_ANY_CALLEE
template <class Derived, class Primitive, class... Args>
THRUST_HOST_DEVICE auto run_primitive(execution_policy<Derived>& policy, Primitive primitive, const Args&... args) {
  using threads = thrust::detail::chunked::omp_threads<std::enable_if_t<thrust::detail::is_policy_v<Derived>>>;
  return thrust::detail::chunked::run<threads>(thrust::detail::derived_cast(policy), primitive, args...);
}

using par_t = thrust::detail::host_par<execution_policy>;

/// The policy that runs an algorithm on OpenMP's threads. Compile with `-fopenmp`.
///
/// All ranges must be accessible to the host, and functors must be safe to call concurrently. `par(allocator)` takes
/// temporary storage from the allocator.
///
/// ```
/// thrust::sort(thrust::omp::par, on_host.begin(), on_host.end());
/// ```
RAMJET_CONSTANT par_t par{};

}  // namespace system::omp
}  // namespace thrust
THRUST_NS_POSTFIX
