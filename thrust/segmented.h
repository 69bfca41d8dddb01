// Reduces, scans or sorts each of many segments of a range, in one call.
//
// n + 1 integer offsets give n segments: segment i is [first + offsets[i], first + offsets[i + 1]). Offsets must not be
// negative or fall, and need not begin at 0. Segments may be empty, and of any mix of lengths.
#pragma once

#include <thrust/system/generic/segmented.h>

namespace thrust {

/// Writes, for each segment, the sum of `init` and its items, and returns the end of the result. `op` must be
/// associative, and need not commute. The result must not overlap the items or the offsets.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OffsetIterator, class OutputIterator,
          class T = iterator_value_t<InputIterator>, class BinaryOp = plus<T>>
RAMJET_API OutputIterator segmented_reduce(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                           OffsetIterator offsets_first, OffsetIterator offsets_last,
                                           OutputIterator result, T init = T(), BinaryOp op = BinaryOp()) {
  RAMJET_DISPATCH(segmented_reduce, policy, first, offsets_first, offsets_last, result, init, op);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OffsetIterator, class OutputIterator, detail::unless_policy<InputIterator> = 0,
          class T = iterator_value_t<InputIterator>, class BinaryOp = plus<T>>
RAMJET_API OutputIterator segmented_reduce(InputIterator first, OffsetIterator offsets_first,
                                           OffsetIterator offsets_last, OutputIterator result, T init = T(),
                                           BinaryOp op = BinaryOp()) {
  return thrust::segmented_reduce(detail::system_of<InputIterator, OffsetIterator, OutputIterator>(), first,
                                  offsets_first, offsets_last, result, init, op);
}

/// Writes to `result[i]` the sum of the items of its segment, up to and with `first[i]`. `op` must be associative.
/// The result may be `first`.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OffsetIterator, class OutputIterator,
          class BinaryOp = detail::default_functor_t<plus, iterator_value_t<InputIterator>>>
RAMJET_API void segmented_inclusive_scan(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                         OffsetIterator offsets_first, OffsetIterator offsets_last,
                                         OutputIterator result, BinaryOp op = BinaryOp()) {
  RAMJET_DISPATCH_VOID(segmented_inclusive_scan, policy, first, offsets_first, offsets_last, result, op);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OffsetIterator, class OutputIterator,
          class BinaryOp = detail::default_functor_t<plus, iterator_value_t<InputIterator>>,
          detail::unless_policy<InputIterator> = 0>
RAMJET_API void segmented_inclusive_scan(InputIterator first, OffsetIterator offsets_first, OffsetIterator offsets_last,
                                         OutputIterator result, BinaryOp op = BinaryOp()) {
  thrust::segmented_inclusive_scan(detail::system_of<InputIterator, OffsetIterator, OutputIterator>(), first,
                                   offsets_first, offsets_last, result, op);
}

/// Writes to `result[i]` the sum of `init` and the items of its segment before `first[i]`. `op` must be associative.
/// The result may be `first`.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OffsetIterator, class OutputIterator,
          class T = iterator_value_t<InputIterator>, class BinaryOp = detail::default_functor_t<plus, T>>
RAMJET_API void segmented_exclusive_scan(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                         OffsetIterator offsets_first, OffsetIterator offsets_last,
                                         OutputIterator result, T init = T(), BinaryOp op = BinaryOp()) {
  RAMJET_DISPATCH_VOID(segmented_exclusive_scan, policy, first, offsets_first, offsets_last, result, init, op);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OffsetIterator, class OutputIterator, detail::unless_policy<InputIterator> = 0,
          class T = iterator_value_t<InputIterator>, class BinaryOp = detail::default_functor_t<plus, T>>
RAMJET_API void segmented_exclusive_scan(InputIterator first, OffsetIterator offsets_first, OffsetIterator offsets_last,
                                         OutputIterator result, T init = T(), BinaryOp op = BinaryOp()) {
  thrust::segmented_exclusive_scan(detail::system_of<InputIterator, OffsetIterator, OutputIterator>(), first,
                                   offsets_first, offsets_last, result, init, op);
}

/// Sorts each segment by a strict weak order, keeping the order of equivalent items. On a GPU it waits once, to read
/// the offsets.
RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator, class OffsetIterator,
          class Compare = less<iterator_value_t<RandomAccessIterator>>>
RAMJET_API void segmented_sort(const detail::execution_policy_base<Derived>& policy, RandomAccessIterator first,
                               OffsetIterator offsets_first, OffsetIterator offsets_last, Compare comp = Compare()) {
  RAMJET_DISPATCH_VOID(segmented_sort, policy, first, offsets_first, offsets_last, comp);
}

RAMJET_ANY_CALLEE
template <class RandomAccessIterator, class OffsetIterator, detail::unless_policy<RandomAccessIterator> = 0,
          class Compare = less<iterator_value_t<RandomAccessIterator>>>
RAMJET_API void segmented_sort(RandomAccessIterator first, OffsetIterator offsets_first, OffsetIterator offsets_last,
                               Compare comp = Compare()) {
  thrust::segmented_sort(detail::system_of<RandomAccessIterator, OffsetIterator>(), first, offsets_first, offsets_last,
                         comp);
}

/// Sorts each segment of the keys stably, and moves each value with its key.
RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class OffsetIterator, class ValueIterator,
          class Compare = less<iterator_value_t<KeyIterator>>>
RAMJET_API void segmented_sort_by_key(const detail::execution_policy_base<Derived>& policy, KeyIterator keys_first,
                                      OffsetIterator offsets_first, OffsetIterator offsets_last,
                                      ValueIterator values_first, Compare comp = Compare()) {
  RAMJET_DISPATCH_VOID(segmented_sort_by_key, policy, keys_first, offsets_first, offsets_last, values_first, comp);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class OffsetIterator, class ValueIterator, detail::unless_policy<KeyIterator> = 0,
          class Compare = less<iterator_value_t<KeyIterator>>>
RAMJET_API void segmented_sort_by_key(KeyIterator keys_first, OffsetIterator offsets_first, OffsetIterator offsets_last,
                                      ValueIterator values_first, Compare comp = Compare()) {
  thrust::segmented_sort_by_key(detail::system_of<KeyIterator, OffsetIterator, ValueIterator>(), keys_first,
                                offsets_first, offsets_last, values_first, comp);
}

}  // namespace thrust
