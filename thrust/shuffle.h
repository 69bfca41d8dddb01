// Puts a range in a random order.
#pragma once

#include <thrust/system/generic/shuffle.h>

THRUST_NS_PREFIX
namespace thrust {

/// Puts the items in a random order. The permutation depends only on the length and on the engine's state, so it is the
/// same on every system. The call takes temporary storage for all items.
///
/// `engine` is called only in the calling thread, so it may also be an engine of the standard library.
///
///     thrust::device_vector<int> items{1, 2, 3, 4};
///     thrust::shuffle(items.begin(), items.end(), thrust::default_random_engine(42));  // Reorders 1, 2, 3 and 4.
RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator, class Engine>
RAMJET_API void shuffle(const detail::execution_policy_base<Derived>& policy, RandomAccessIterator first,
                        RandomAccessIterator last, Engine&& engine) {
  RAMJET_DISPATCH_VOID(shuffle, policy, first, last, engine);
}

RAMJET_ANY_CALLEE
template <class RandomAccessIterator, class Engine>
RAMJET_API void shuffle(RandomAccessIterator first, RandomAccessIterator last, Engine&& engine) {
  thrust::shuffle(detail::system_of<RandomAccessIterator>(), first, last, engine);
}

/// Copies the items in the order that `shuffle` would give them. It takes no temporary storage.
///
/// The output must not overlap the input.
///
///     thrust::device_vector<int> items{1, 2, 3, 4}, out(4);
///     thrust::shuffle_copy(items.begin(), items.end(), out.begin(), thrust::default_random_engine(42));
///     // Writes 1, 2, 3 and 4 in a random order.
RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator, class OutputIterator, class Engine>
RAMJET_API void shuffle_copy(const detail::execution_policy_base<Derived>& policy, RandomAccessIterator first,
                             RandomAccessIterator last, OutputIterator result, Engine&& engine) {
  RAMJET_DISPATCH_VOID(shuffle_copy, policy, first, last, result, engine);
}

RAMJET_ANY_CALLEE
template <class RandomAccessIterator, class OutputIterator, class Engine>
RAMJET_API void shuffle_copy(RandomAccessIterator first, RandomAccessIterator last, OutputIterator result,
                             Engine&& engine) {
  thrust::shuffle_copy(detail::system_of<RandomAccessIterator, OutputIterator>(), first, last, result, engine);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>
#ifndef RAMJET_NO_CUSTOMARY_INCLUDES
#include <thrust/random.h>
#include <thrust/system/detail/generic/shuffle.h>
#endif
