// Checks the map of a gather or a scatter against the range that it indexes.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/functor/user_function.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/mismatch.h>
#include <thrust/ranges/detail/arguments.h>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Whether an index is below `size`, or is never used because `is_selected` rejects its stencil item.
template <class Predicate>
struct is_safe_index {
  std::size_t size;
  Predicate is_selected;

  RAMJET_ANY_CALLEE
  template <class Index, class Flag>
  THRUST_HOST_DEVICE bool operator()(const Index& index, Flag&& flag) const {
    return !is_selected(std::forward<Flag>(flag)) ||
           static_cast<std::size_t>(static_cast<std::ptrdiff_t>(index)) < size;
  }
};

/// Throws std::out_of_range if one of the `count` indices from `map` is outside `indexed`. With a stencil, it checks
/// only the indices whose stencil item satisfies `pred`.
template <class Policy, class Range, class Map, class Stencil = constant_iterator<bool>, class Predicate = pass_through>
RAMJET_HOST_API void check_indices(const Policy& policy, const range_argument<Range>& indexed, Map map,
                                   std::size_t count, Stencil stencil = Stencil(true),
                                   const Predicate& pred = Predicate()) {
  const Map map_last = detail::advanced(map, count);
  auto is_selected = detail::as_predicate(policy, pred);
  const is_safe_index<decltype(is_selected)> is_safe{indexed.size(), is_selected};
  const Map outside = thrust::mismatch(policy, map, map_last, stencil, is_safe).first;
  if (outside == map_last) return;
  throw std::out_of_range(error_message(indexed.describe() + ", and item " +
                                        std::to_string(thrust::distance(map, outside)) + " of the map is outside it"));
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX
