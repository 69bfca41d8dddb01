// Writes items to the places that a map names.
#pragma once

#include <thrust/gather.h>
#include <thrust/system/generic/scatter.h>

namespace thrust {

/// Writes `first[i]` to `result[map[i]]`. The result must not overlap the input or the map. If an index repeats, any of
/// its items may stay.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class MapIterator, class RandomAccessIterator>
RAMJET_API void scatter(const detail::execution_policy_base<Derived>& policy, InputIterator first, InputIterator last,
                        MapIterator map, RandomAccessIterator result) {
  RAMJET_DISPATCH_VOID(scatter, policy, first, last, map, result);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class MapIterator, class RandomAccessIterator>
RAMJET_API void scatter(InputIterator first, InputIterator last, MapIterator map, RandomAccessIterator result) {
  thrust::scatter(detail::system_of<InputIterator, MapIterator, RandomAccessIterator>(), first, last, map, result);
}

/// The same where the stencil's item is true, or satisfies `pred`. Other indices may be out of range.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class MapIterator, class StencilIterator, class RandomAccessIterator>
RAMJET_API void scatter_if(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                           InputIterator last, MapIterator map, StencilIterator stencil, RandomAccessIterator result) {
  RAMJET_DISPATCH_VOID(scatter_if, policy, first, last, map, stencil, result);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class MapIterator, class StencilIterator, class RandomAccessIterator>
RAMJET_API void scatter_if(InputIterator first, InputIterator last, MapIterator map, StencilIterator stencil,
                           RandomAccessIterator result) {
  thrust::scatter_if(detail::system_of<InputIterator, MapIterator, StencilIterator, RandomAccessIterator>(), first,
                     last, map, stencil, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class MapIterator, class StencilIterator, class RandomAccessIterator,
          class Predicate>
RAMJET_API void scatter_if(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                           InputIterator last, MapIterator map, StencilIterator stencil, RandomAccessIterator result,
                           Predicate pred) {
  RAMJET_DISPATCH_VOID(scatter_if, policy, first, last, map, stencil, result, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class MapIterator, class StencilIterator, class RandomAccessIterator, class Predicate>
RAMJET_API void scatter_if(InputIterator first, InputIterator last, MapIterator map, StencilIterator stencil,
                           RandomAccessIterator result, Predicate pred) {
  thrust::scatter_if(detail::system_of<InputIterator, MapIterator, StencilIterator, RandomAccessIterator>(), first,
                     last, map, stencil, result, pred);
}

}  // namespace thrust
