// The algorithms of <thrust/shuffle.h>, for every system.
#pragma once

#include <thrust/detail/temporary_array.h>
#include <thrust/iterator/shuffle_iterator.h>
#include <thrust/system/generic/gather.h>

#include <cstddef>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator, class OutputIterator, class Engine>
RAMJET_API void shuffle_copy(execution_policy<Derived>& policy, RandomAccessIterator first, RandomAccessIterator last,
                             OutputIterator result, Engine&& engine) {
  const auto size = static_cast<std::ptrdiff_t>(detail::checked_length(first, last));
  const shuffle_iterator<std::ptrdiff_t> order(size, engine);
  gather(derived_cast(policy), order, order + size, first, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator, class Engine>
RAMJET_API void shuffle(execution_policy<Derived>& policy, RandomAccessIterator first, RandomAccessIterator last,
                        Engine&& engine) {
  const temporary_array<value_t<RandomAccessIterator>, Derived> items(policy, first, last);
  shuffle_copy(derived_cast(policy), items.begin(), items.end(), first, engine);
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX
