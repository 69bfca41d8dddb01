// Writes items to the indices that a map lists.
#pragma once

#include <thrust/gather.h>
#include <thrust/system/generic/scatter.h>

THRUST_NS_PREFIX
namespace thrust {

/// Writes `first[i]` to `result[map[i]]`. If an index repeats, it is unspecified which of its items is kept.
///
/// Each index must be valid for `result`. The items that are written must not overlap the input or the map.
///
///     thrust::device_vector<int> items{10, 11, 12}, map{2, 0, 1}, out(3);
///     thrust::scatter(items.begin(), items.end(), map.begin(), out.begin());  // out is {11, 12, 10}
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

/// Writes `first[i]` to `result[map[i]]` where `stencil[i]` is true, or satisfies `pred` if that is given. If a
/// selected index repeats, it is unspecified which of its items is kept.
///
/// Only the selected indices must be valid for `result`. The items that are written must not overlap the input, the map
/// or the stencil.
///
///     thrust::device_vector<int> items{10, 11, 12}, map{2, -1, 0}, stencil{1, 0, 1}, out(3);
///     thrust::scatter_if(items.begin(), items.end(), map.begin(), stencil.begin(), out.begin());
///     // out is {12, 0, 10}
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
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>
