// The algorithms of <thrust/adjacent_difference.h>, for every system.
#pragma once

#include <thrust/detail/primitive/overlap.h>
#include <thrust/detail/temporary_array.h>
#include <thrust/system/primitives/adjacent_difference.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

/// Copies the first item, and writes the differences after it. The input and the output must not overlap.
RAMJET_ANY_CALLEE
template <class Policy, class Input, class Output, class Op>
RAMJET_API Output write_differences(Policy& policy, Input first, std::size_t size, Output result, const Op& op) {
  const Input second = detail::advanced(first, 1);
  return transform(policy, second, detail::advanced(first, size), first,
                   generic::copy_apart(policy, first, second, result), op);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator adjacent_difference(execution_policy<Derived>& policy, InputIterator first,
                                              InputIterator last, OutputIterator result) {
  return adjacent_difference(derived_cast(policy), first, last, result, minus<value_t<InputIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class BinaryOp>
RAMJET_API OutputIterator adjacent_difference(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                              OutputIterator result, BinaryOp op) {
  Derived& policy = derived_cast(base);
  using T = value_t<InputIterator>;
  RAMJET_DEBUG_CHECK(
      check_one_to_one<Derived>(debug::overlap_rule::in_place, result, debug::length_of(first, last), first));
  detail::check_range(first, last);
  if (first == last) return result;
  if constexpr (runs_serially_v<Derived, InputIterator, OutputIterator>) {
    return run_serial(primitive::adjacent_difference(), first, last, result, returning<deduced>(policy, op));
  } else if constexpr (is_gpu_system_v<Derived> && takes_shortcuts_v<Derived, InputIterator, OutputIterator> &&
                       primitive::fits_difference_tile_v<T>) {
    return run_on(policy, primitive::adjacent_difference(), first, last, result, returning<deduced>(policy, op));
  } else {
    const std::size_t size = detail::checked_length(first, last);
    if constexpr (is_contiguous_iterator_v<InputIterator>) {
      if (!detail::may_overlap(first, result, size)) return generic::write_differences(policy, first, size, result, op);
    }
    const temporary_array<T, Derived> input(policy, first, last);
    return generic::write_differences(policy, input.begin(), size, result, op);
  }
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX
