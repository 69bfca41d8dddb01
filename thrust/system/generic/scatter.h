// The algorithms of <thrust/scatter.h>, for every system.
#pragma once

#include <thrust/system/generic/gather.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class MapIterator, class RandomAccessIterator>
RAMJET_API void scatter(execution_policy<Derived>& policy, InputIterator first, InputIterator last, MapIterator map,
                        RandomAccessIterator result) {
  RAMJET_DEBUG_CHECK(check_moves<false>(derived_cast(policy), debug::length_of(first, last), map, first, map, result,
                                        always<bool>{true}));
  generic::copy_apart(derived_cast(policy), first, last, thrust::make_permutation_iterator(result, map));
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class MapIterator, class StencilIterator, class RandomAccessIterator>
RAMJET_API void scatter_if(execution_policy<Derived>& policy, InputIterator first, InputIterator last, MapIterator map,
                           StencilIterator stencil, RandomAccessIterator result) {
  scatter_if(derived_cast(policy), first, last, map, stencil, result, pass_through());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class MapIterator, class StencilIterator, class RandomAccessIterator,
          class Predicate>
RAMJET_API void scatter_if(execution_policy<Derived>& policy, InputIterator first, InputIterator last, MapIterator map,
                           StencilIterator stencil, RandomAccessIterator result, Predicate pred) {
  generic::move_each_if<false>(derived_cast(policy), first, last, map, stencil, result, pred);
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX
