// The algorithms of <thrust/gather.h>, for every system.
#pragma once

#include <thrust/iterator/permutation_iterator.h>
#include <thrust/system/generic/copy.h>
#include <thrust/system/generic/debug.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class MapIterator, class RandomAccessIterator, class OutputIterator>
RAMJET_API OutputIterator gather(execution_policy<Derived>& policy, MapIterator map_first, MapIterator map_last,
                                 RandomAccessIterator input, OutputIterator result) {
  RAMJET_DEBUG_CHECK(check_moves<true>(derived_cast(policy), debug::length_of(map_first, map_last), map_first, result,
                                       map_first, input, always<bool>{true}));
  return generic::copy_apart(derived_cast(policy), thrust::make_permutation_iterator(input, map_first),
                             thrust::make_permutation_iterator(input, map_last), result);
}

/// The functor of gather_if and scatter_if. To gather, it takes the tuple (index, target, stencil) and calls
/// `assign(target, indexed[index])`. To scatter, it takes (source, index, stencil) and calls
/// `assign(indexed[index], source)`. If `pred(stencil)` is false, the index is not used and may be invalid.
template <bool Gathers, class Indexed, class Assign, class Predicate>
struct move_if {
  Indexed indexed;
  Assign assign;
  Predicate pred;

  RAMJET_ANY_CALLEE
  template <class Tuple>
  THRUST_HOST_DEVICE void operator()(Tuple&& items) const {
    if (!pred(thrust::get<2>(items))) return;
    const Indexed place = indexed + static_cast<difference_t<Indexed>>(thrust::get<(Gathers ? 0 : 1)>(items));
    if constexpr (Gathers && has_lazy_items_v<Indexed>) {
      auto&& target = thrust::get<1>(items);
      place.read_then(pass_after<decltype(target), Assign>{std::forward<decltype(target)>(target), assign});
    } else if constexpr (Gathers) {
      assign(thrust::get<1>(items), *place);
    } else {
      assign(*place, thrust::get<0>(items));
    }
  }

  template <class Tuple>
  THRUST_DEVICE void check_on_device(type_tag<move_if> /*self*/, Tuple&& /*items*/) const {
    detail::check_iterators(indexed);
  }
};

/// Implements gather_if, where `first` is the map and `second` the output, and scatter_if, where `first` is the input
/// and `second` the map. Returns the end of `second`.
RAMJET_ANY_CALLEE
template <bool Gathers, class Policy, class First, class Second, class Stencil, class Indexed, class Predicate>
RAMJET_API Second move_each_if(Policy& policy, First first, First last, Second second, Stencil stencil, Indexed indexed,
                               const Predicate& pred) {
  const auto assign = returning<void>(policy, assign_element());
  const auto test = as_predicate(policy, pred);
  if constexpr (Gathers) {
    RAMJET_DEBUG_CHECK(check_moves<true>(policy, debug::length_of(first, last), first, second, stencil, indexed, test));
  } else {
    RAMJET_DEBUG_CHECK(
        check_moves<false>(policy, debug::length_of(first, last), second, first, stencil, indexed, test));
  }
  const move_if<Gathers, Indexed, decltype(assign), decltype(test)> move{indexed, assign, test};
  return thrust::get<1>(generic::for_each_row(policy, move, first, last, second, stencil));
}

RAMJET_ANY_CALLEE
template <class Derived, class MapIterator, class StencilIterator, class RandomAccessIterator, class OutputIterator>
RAMJET_API OutputIterator gather_if(execution_policy<Derived>& policy, MapIterator map_first, MapIterator map_last,
                                    StencilIterator stencil, RandomAccessIterator input, OutputIterator result) {
  return gather_if(derived_cast(policy), map_first, map_last, stencil, input, result, pass_through());
}

RAMJET_ANY_CALLEE
template <class Derived, class MapIterator, class StencilIterator, class RandomAccessIterator, class OutputIterator,
          class Predicate>
RAMJET_API OutputIterator gather_if(execution_policy<Derived>& policy, MapIterator map_first, MapIterator map_last,
                                    StencilIterator stencil, RandomAccessIterator input, OutputIterator result,
                                    Predicate pred) {
  return generic::move_each_if<true>(derived_cast(policy), map_first, map_last, result, stencil, input, pred);
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX
