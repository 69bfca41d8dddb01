// Puts a range in a random order.
#pragma once

#include <thrust/system/generic/shuffle.h>

namespace thrust {

/// Reorders the items at random, through a scratch copy of them. The order depends only on the length and the engine's
/// state, and so is the same on every system. The engine is called in the calling thread, and may be a standard one.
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

/// Copies the items in the order that shuffle gives, with no scratch. The result must not overlap them.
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
