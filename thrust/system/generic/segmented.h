// The algorithms of <thrust/segmented.h>, for every system.
#pragma once

#include <thrust/detail/functor/narrow_init.h>
#include <thrust/detail/primitive/nan_order.h>
#include <thrust/system/generic/debug.h>
#include <thrust/system/primitives/reduce.h>
#include <thrust/system/primitives/segmented.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

/// Throws if an offset is negative or less than the one before. THRUST_DEBUG also checks the ranges against the
/// offsets.
RAMJET_ANY_CALLEE
template <class Each, class Policy, class Offsets, class Input, class Other, class... Rest>
RAMJET_API void check_segments(Policy& policy, const segment_list<Offsets>& segments, [[maybe_unused]] Input first,
                               [[maybe_unused]] Other other, [[maybe_unused]] const Rest&... rest) {
  constexpr bool by_segment = primitive::segmented<Each>::other_is_by_segment;
#if RAMJET_DEBUG
  debug::check_accessible<Policy>(segments.count + 1, segments.offsets);
  if constexpr (by_segment) {
    debug::check_accessible<Policy>(segments.count, other);
    debug::check_overlap(debug::overlap_rule::none, other, segments.count, segments.count + 1, segments.offsets);
  }
  if (!debug::can_read_items(policy)) return;
#endif
  const auto summaries = detail::surveys_of(segments);
  const segment_survey all = run_on(policy, primitive::reduce(), summaries, detail::advanced(summaries, segments.count),
                                    from_first<segment_survey>(), returning<segment_survey>(policy, plus<>()));
  all.require_valid();
  if constexpr (by_segment) {
    RAMJET_DEBUG_CHECK(check_accessible<Policy>(all.last, first));
    RAMJET_DEBUG_CHECK(check_overlap(debug::overlap_rule::none, other, segments.count, all.items(),
                                     detail::advanced(first, all.first)));
  } else {
    RAMJET_DEBUG_CHECK(check_arguments<Policy>(Each(), all.items(), detail::advanced(first, all.first),
                                               detail::advanced(other, all.first), rest...));
  }
}

/// Validates the offsets, and runs primitive::segmented. On a GPU, validating first would cost another launch and a
/// synchronisation, so that is done only under THRUST_DEBUG.
RAMJET_ANY_CALLEE
template <class Each, class Policy, class Offsets, class Input, class Other, class... Rest>
RAMJET_API void run_segmented(Policy& policy, Offsets offsets, Offsets offsets_last, Input first, Other other,
                              const Rest&... rest) {
  if (detail::checked_length(offsets, offsets_last) < 2) return;
  if constexpr (RAMJET_DEBUG || !is_gpu_system_v<Policy>) {
    generic::check_segments<Each>(policy, detail::segments_between(offsets, offsets_last), first, other, rest...);
  }
  run_on(policy, primitive::segmented<Each>(), offsets, offsets_last, first, other, rest...);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OffsetIterator, class OutputIterator, class T, class BinaryOp>
RAMJET_API OutputIterator segmented_reduce(execution_policy<Derived>& base, InputIterator first,
                                           OffsetIterator offsets_first, OffsetIterator offsets_last,
                                           OutputIterator result, T init, BinaryOp op) {
  Derived& policy = derived_cast(base);
  detail::warn_if_narrow<T, value_t<InputIterator>>();
  generic::run_segmented<primitive::reduce_into>(policy, offsets_first, offsets_last, first, result,
                                                 from_value<T>{init}, returning<T>(policy, op));
  return detail::advanced(result, offsets_last - offsets_first - 1);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OffsetIterator, class OutputIterator, class BinaryOp>
RAMJET_API void segmented_inclusive_scan(execution_policy<Derived>& base, InputIterator first,
                                         OffsetIterator offsets_first, OffsetIterator offsets_last,
                                         OutputIterator result, BinaryOp op) {
  Derived& policy = derived_cast(base);
  using T = value_t<InputIterator>;
  generic::run_segmented<primitive::scan<false>>(policy, offsets_first, offsets_last, first, result, from_first<T>(),
                                                 returning<T>(policy, op));
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OffsetIterator, class OutputIterator, class T, class BinaryOp>
RAMJET_API void segmented_exclusive_scan(execution_policy<Derived>& base, InputIterator first,
                                         OffsetIterator offsets_first, OffsetIterator offsets_last,
                                         OutputIterator result, T init, BinaryOp op) {
  Derived& policy = derived_cast(base);
  detail::warn_if_narrow<T, value_t<InputIterator>>();
  generic::run_segmented<primitive::scan<true>>(policy, offsets_first, offsets_last, first, result, from_value<T>{init},
                                                returning<T>(policy, op));
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class OffsetIterator, class ValueIterator, class Compare>
RAMJET_API void segmented_sort_by_key(execution_policy<Derived>& base, KeyIterator keys_first,
                                      OffsetIterator offsets_first, OffsetIterator offsets_last,
                                      ValueIterator values_first, Compare comp) {
  Derived& policy = derived_cast(base);
  generic::run_segmented<primitive::sort>(policy, offsets_first, offsets_last, keys_first, values_first,
                                          detail::sort_order<value_t<KeyIterator>>(as_predicate(policy, comp)));
}

RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator, class OffsetIterator, class Compare>
RAMJET_API void segmented_sort(execution_policy<Derived>& policy, RandomAccessIterator first,
                               OffsetIterator offsets_first, OffsetIterator offsets_last, Compare comp) {
  generic::segmented_sort_by_key(policy, first, offsets_first, offsets_last, absent(), comp);
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX
