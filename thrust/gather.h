// Reads items from the places that a map names.
#pragma once

#include <thrust/copy.h>
#include <thrust/system/generic/gather.h>

namespace thrust {

/// Writes `input[map_first[i]]` to `result[i]`, and returns the end of the result, which must not overlap the input or
/// the map.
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

/// The same where the stencil's item is true, or satisfies `pred`. Other results keep their values, and their indices
/// may be out of range.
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
