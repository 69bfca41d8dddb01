// Assigns the results of a function with no arguments.
#pragma once

#include <thrust/for_each.h>
#include <thrust/system/generic/generate.h>

THRUST_NS_PREFIX
namespace thrust {

/// Assigns `gen()` to each item.
///
/// A serial system calls one copy of `gen` for the items in order. Any other system calls several copies in no set
/// order, so `gen` should not depend on its own earlier calls.
///
///     thrust::device_vector<int> items(3);
///     thrust::generate(items.begin(), items.end(), [] __host__ __device__() { return 4; });  // items is {4, 4, 4}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Generator>
RAMJET_API void generate(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                         ForwardIterator last, Generator gen) {
  RAMJET_DISPATCH_VOID(generate, policy, first, last, gen);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class Generator>
RAMJET_API void generate(ForwardIterator first, ForwardIterator last, Generator gen) {
  thrust::generate(detail::system_of<ForwardIterator>(), first, last, gen);
}

/// Assigns `gen()` to the `n` items from `first`, as `generate` does, and returns the end of those items.
///
///     thrust::device_vector<int> items(3);
///     thrust::generate_n(items.begin(), 2, [] __host__ __device__() { return 4; });  // items is {4, 4, 0}
RAMJET_ANY_CALLEE
template <class Derived, class OutputIterator, class Size, class Generator>
RAMJET_API OutputIterator generate_n(const detail::execution_policy_base<Derived>& policy, OutputIterator first, Size n,
                                     Generator gen) {
  RAMJET_DISPATCH(generate_n, policy, first, n, gen);
}

RAMJET_ANY_CALLEE
template <class OutputIterator, class Size, class Generator, detail::unless_policy<OutputIterator> = 0>
RAMJET_API OutputIterator generate_n(OutputIterator first, Size n, Generator gen) {
  return thrust::generate_n(detail::system_of<OutputIterator>(), first, n, gen);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>
