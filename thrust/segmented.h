// Reduces, scans or sorts many segments of a range in one call.
//
// As in a CSR matrix, n + 1 integer offsets describe n segments: segment i is
// `[first + offsets[i], first + offsets[i + 1])`. The offsets must not be negative or decrease, and need not begin at
// 0. Segments may be empty, and may have any mix of lengths.
//
// Bad offsets throw std::invalid_argument, except that on a GPU the reduction and the scans check them only under
// THRUST_DEBUG.
#pragma once

#include <thrust/system/generic/segmented.h>

THRUST_NS_PREFIX
namespace thrust {

/// Writes to `result[i]` the reduction under `op` of `init` and the items of segment i. The accumulator has the type of
/// `init`. Returns the end of the output.
///
/// `op` must be associative, and need not be commutative. The output must not overlap the items or the offsets.
///
///     thrust::device_vector<int> items{1, 2, 4, 8}, offsets{0, 3, 3, 4}, sums(3);
///     thrust::segmented_reduce(items.begin(), offsets.begin(), offsets.end(), sums.begin());  // sums is {7, 0, 8}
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

/// Computes an inclusive_scan that restarts at each segment, and writes the sum for `first[i]` to `result[i]`. The
/// accumulator has the input's value type.
///
/// `op` must be associative. `result` may equal `first`; no other overlap is allowed.
///
///     thrust::device_vector<int> items{1, 2, 4, 8}, offsets{0, 3, 4};
///     thrust::segmented_inclusive_scan(items.begin(), offsets.begin(), offsets.end(), items.begin());
///     // items is {1, 3, 7, 8}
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

/// Computes an exclusive_scan that restarts from `init` at each segment, and writes the sum for `first[i]` to
/// `result[i]`. The accumulator has the type of `init`.
///
/// `op` must be associative. `result` may equal `first`; no other overlap is allowed.
///
///     thrust::device_vector<int> items{1, 2, 4, 8}, offsets{0, 3, 4};
///     thrust::segmented_exclusive_scan(items.begin(), offsets.begin(), offsets.end(), items.begin());
///     // items is {0, 1, 3, 0}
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

/// Sorts each segment, and keeps the order of equivalent items. On a GPU the call synchronises once, to read the
/// offsets.
///
/// `comp` must be a strict weak order. The items must not overlap the offsets.
///
///     thrust::device_vector<int> items{9, 4, 6, 2, 1}, offsets{0, 3, 5};
///     thrust::segmented_sort(items.begin(), offsets.begin(), offsets.end());  // items is {4, 6, 9, 1, 2}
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

/// Sorts each segment of the keys as segmented_sort does, and moves each value with its key.
///
/// `comp` must be a strict weak order. The keys, the values and the offsets must not overlap.
///
///     thrust::device_vector<int> keys{9, 4, 2, 1}, values{0, 1, 2, 3}, offsets{0, 2, 4};
///     thrust::segmented_sort_by_key(keys.begin(), offsets.begin(), offsets.end(), values.begin());
///     // keys is {4, 9, 1, 2}; values is {1, 0, 3, 2}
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
THRUST_NS_POSTFIX
