// Reads items from the indices that a map lists.
#pragma once

#include <thrust/copy.h>
#include <thrust/system/generic/gather.h>

THRUST_NS_PREFIX
namespace thrust {

/// Writes `input[map_first[i]]` to `result[i]`. Returns the end of the output.
///
/// Each index must be valid for `input`, and may repeat. The output must not overlap the map or the items that are
/// read.
///
///     thrust::device_vector<int> map{2, 0, 2}, items{10, 11, 12}, out(3);
///     thrust::gather(map.begin(), map.end(), items.begin(), out.begin());  // out is {12, 10, 12}
RAMJET_ANY_CALLEE
template <class Derived, class MapIterator, class RandomAccessIterator, class OutputIterator>
RAMJET_API OutputIterator gather(const detail::execution_policy_base<Derived>& policy, MapIterator map_first,
                                 MapIterator map_last, RandomAccessIterator input, OutputIterator result) {
  RAMJET_DISPATCH(gather, policy, map_first, map_last, input, result);
}

RAMJET_ANY_CALLEE
template <class MapIterator, class RandomAccessIterator, class OutputIterator>
RAMJET_API OutputIterator gather(MapIterator map_first, MapIterator map_last, RandomAccessIterator input,
                                 OutputIterator result) {
  return thrust::gather(detail::system_of<MapIterator, RandomAccessIterator, OutputIterator>(), map_first, map_last,
                        input, result);
}

/// Writes `input[map_first[i]]` to `result[i]` where `stencil[i]` is true, or satisfies `pred` if that is given. The
/// other outputs keep their values. Returns the end of the output.
///
/// Only the selected indices must be valid for `input`. The output must not overlap the items that are read, the map or
/// the stencil.
///
///     thrust::device_vector<int> map{2, -1, 0}, stencil{1, 0, 1}, items{10, 11, 12}, out(3);
///     thrust::gather_if(map.begin(), map.end(), stencil.begin(), items.begin(), out.begin());  // out is {12, 0, 10}
RAMJET_ANY_CALLEE
template <class Derived, class MapIterator, class StencilIterator, class RandomAccessIterator, class OutputIterator>
RAMJET_API OutputIterator gather_if(const detail::execution_policy_base<Derived>& policy, MapIterator map_first,
                                    MapIterator map_last, StencilIterator stencil, RandomAccessIterator input,
                                    OutputIterator result) {
  RAMJET_DISPATCH(gather_if, policy, map_first, map_last, stencil, input, result);
}

RAMJET_ANY_CALLEE
template <class MapIterator, class StencilIterator, class RandomAccessIterator, class OutputIterator>
RAMJET_API OutputIterator gather_if(MapIterator map_first, MapIterator map_last, StencilIterator stencil,
                                    RandomAccessIterator input, OutputIterator result) {
  return thrust::gather_if(detail::system_of<MapIterator, StencilIterator, RandomAccessIterator, OutputIterator>(),
                           map_first, map_last, stencil, input, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class MapIterator, class StencilIterator, class RandomAccessIterator, class OutputIterator,
          class Predicate>
RAMJET_API OutputIterator gather_if(const detail::execution_policy_base<Derived>& policy, MapIterator map_first,
                                    MapIterator map_last, StencilIterator stencil, RandomAccessIterator input,
                                    OutputIterator result, Predicate pred) {
  RAMJET_DISPATCH(gather_if, policy, map_first, map_last, stencil, input, result, pred);
}

RAMJET_ANY_CALLEE
template <class MapIterator, class StencilIterator, class RandomAccessIterator, class OutputIterator, class Predicate>
RAMJET_API OutputIterator gather_if(MapIterator map_first, MapIterator map_last, StencilIterator stencil,
                                    RandomAccessIterator input, OutputIterator result, Predicate pred) {
  return thrust::gather_if(detail::system_of<MapIterator, StencilIterator, RandomAccessIterator, OutputIterator>(),
                           map_first, map_last, stencil, input, result, pred);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>
