// Finds the largest items, or the item of a given rank, without sorting the whole range.
//
// Each comparator must be a strict weak order, and defaults to `less`. Under `less` and `greater`, NaNs are ordered as
// `sort` orders them. The items must be copyable.
#pragma once

#include <thrust/system/generic/nth_element.h>
#include <thrust/system/generic/top_k.h>

THRUST_NS_PREFIX
namespace thrust {

/// Copies the `k` largest items in descending order, or all items if there are fewer. Among equivalent items, earlier
/// ones are chosen first and written first. With `greater` as `comp`, it copies the smallest items. Returns the end of
/// the output.
///
/// A negative `k` throws std::invalid_argument. The output may overlap the input.
///
///     thrust::device_vector<int> items{4, 9, 1, 7}, out(2);
///     thrust::top_k(items.begin(), items.end(), 2, out.begin());  // out is {9, 7}
RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator, class Size, class OutputIterator,
          class Compare = less<iterator_value_t<RandomAccessIterator>>>
RAMJET_API OutputIterator top_k(const detail::execution_policy_base<Derived>& policy, RandomAccessIterator first,
                                RandomAccessIterator last, Size k, OutputIterator result, Compare comp = Compare()) {
  RAMJET_DISPATCH(top_k, policy, first, last, k, result, comp);
}

RAMJET_ANY_CALLEE
template <class RandomAccessIterator, class Size, class OutputIterator, detail::unless_policy<RandomAccessIterator> = 0,
          class Compare = less<iterator_value_t<RandomAccessIterator>>>
RAMJET_API OutputIterator top_k(RandomAccessIterator first, RandomAccessIterator last, Size k, OutputIterator result,
                                Compare comp = Compare()) {
  return thrust::top_k(detail::system_of<RandomAccessIterator, OutputIterator>(), first, last, k, result, comp);
}

/// Copies the `k` largest keys as top_k does, and each key's value with it. With a counting_iterator as the values, it
/// gives the indices of those keys. Returns the ends of the two outputs.
///
/// `values_first` must be at least a forward iterator. The two outputs must not overlap each other.
///
///     thrust::device_vector<int> keys{4, 9, 1, 7}, largest(2), indices(2);
///     thrust::top_k_by_key(keys.begin(), keys.end(), thrust::counting_iterator<int>(0), 2, largest.begin(),
///                          indices.begin());
///     // largest is {9, 7}; indices is {1, 3}
RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class Size, class KeyOutputIterator,
          class ValueOutputIterator, class Compare = less<iterator_value_t<KeyIterator>>>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> top_k_by_key(
    const detail::execution_policy_base<Derived>& policy, KeyIterator keys_first, KeyIterator keys_last,
    ValueIterator values_first, Size k, KeyOutputIterator keys_result, ValueOutputIterator values_result,
    Compare comp = Compare()) {
  RAMJET_DISPATCH(top_k_by_key, policy, keys_first, keys_last, values_first, k, keys_result, values_result, comp);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class ValueIterator, class Size, class KeyOutputIterator, class ValueOutputIterator,
          detail::unless_policy<KeyIterator> = 0, class Compare = less<iterator_value_t<KeyIterator>>>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> top_k_by_key(KeyIterator keys_first, KeyIterator keys_last,
                                                                     ValueIterator values_first, Size k,
                                                                     KeyOutputIterator keys_result,
                                                                     ValueOutputIterator values_result,
                                                                     Compare comp = Compare()) {
  return thrust::top_k_by_key(detail::system_of<KeyIterator, ValueIterator, KeyOutputIterator, ValueOutputIterator>(),
                              keys_first, keys_last, values_first, k, keys_result, values_result, comp);
}

/// Reorders the items so that `*nth` is the item that a sort would put there. No item before it is greater, and no item
/// after it is less. If `nth` equals `last`, the call does nothing.
///
/// Throws std::invalid_argument if `nth` is outside `[first, last]`.
///
///     thrust::device_vector<int> items{4, 9, 1, 7, 3};
///     thrust::nth_element(items.begin(), items.begin() + 2, items.end());  // items[2] is 4
RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator, class Compare = less<iterator_value_t<RandomAccessIterator>>>
RAMJET_API void nth_element(const detail::execution_policy_base<Derived>& policy, RandomAccessIterator first,
                            RandomAccessIterator nth, RandomAccessIterator last, Compare comp = Compare()) {
  RAMJET_DISPATCH_VOID(nth_element, policy, first, nth, last, comp);
}

RAMJET_ANY_CALLEE
template <class RandomAccessIterator, class Compare = less<iterator_value_t<RandomAccessIterator>>>
RAMJET_API void nth_element(RandomAccessIterator first, RandomAccessIterator nth, RandomAccessIterator last,
                            Compare comp = Compare()) {
  thrust::nth_element(detail::system_of<RandomAccessIterator>(), first, nth, last, comp);
}

/// Reorders the items so that `[first, middle)` holds the smallest ones, sorted. The others follow in an unspecified
/// order.
///
/// Throws std::invalid_argument if `middle` is outside `[first, last]`.
///
///     thrust::device_vector<int> items{4, 9, 1, 7, 3};
///     thrust::partial_sort(items.begin(), items.begin() + 2, items.end());  // items starts with {1, 3}
RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator, class Compare = less<iterator_value_t<RandomAccessIterator>>>
RAMJET_API void partial_sort(const detail::execution_policy_base<Derived>& policy, RandomAccessIterator first,
                             RandomAccessIterator middle, RandomAccessIterator last, Compare comp = Compare()) {
  RAMJET_DISPATCH_VOID(partial_sort, policy, first, middle, last, comp);
}

RAMJET_ANY_CALLEE
template <class RandomAccessIterator, class Compare = less<iterator_value_t<RandomAccessIterator>>>
RAMJET_API void partial_sort(RandomAccessIterator first, RandomAccessIterator middle, RandomAccessIterator last,
                             Compare comp = Compare()) {
  thrust::partial_sort(detail::system_of<RandomAccessIterator>(), first, middle, last, comp);
}

}  // namespace thrust
THRUST_NS_POSTFIX
