// Sorts a range, or tests whether it is sorted.
#pragma once

#include <thrust/find.h>
#include <thrust/system/generic/sort.h>

THRUST_NS_PREFIX
namespace thrust {

/// Sorts the items, and keeps the order of equivalent ones.
///
/// `comp` must be a strict weak order, and defaults to `less`. Arithmetic items under `less` or `greater` get a radix
/// sort, which treats -0.0 and +0.0 as equal and puts NaNs at the ends, by their signs.
///
///     thrust::device_vector<int> items{4, 9, 1};
///     thrust::stable_sort(items.begin(), items.end(), thrust::greater<int>());  // items is {9, 4, 1}
RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator>
RAMJET_API void stable_sort(const detail::execution_policy_base<Derived>& policy, RandomAccessIterator first,
                            RandomAccessIterator last) {
  RAMJET_DISPATCH_VOID(stable_sort, policy, first, last);
}

RAMJET_ANY_CALLEE
template <class RandomAccessIterator>
RAMJET_API void stable_sort(RandomAccessIterator first, RandomAccessIterator last) {
  thrust::stable_sort(detail::system_of<RandomAccessIterator>(), first, last);
}

RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator, class Compare>
RAMJET_API void stable_sort(const detail::execution_policy_base<Derived>& policy, RandomAccessIterator first,
                            RandomAccessIterator last, Compare comp) {
  RAMJET_DISPATCH_VOID(stable_sort, policy, first, last, comp);
}

RAMJET_ANY_CALLEE
template <class RandomAccessIterator, class Compare>
RAMJET_API void stable_sort(RandomAccessIterator first, RandomAccessIterator last, Compare comp) {
  thrust::stable_sort(detail::system_of<RandomAccessIterator>(), first, last, comp);
}

/// Sorts the keys as stable_sort does, and moves each value with its key.
///
/// `comp` must be a strict weak order, and defaults to `less`. The keys and the values must not overlap.
///
///     thrust::device_vector<int> keys{5, 2, 5, 2}, values{0, 1, 2, 3};
///     thrust::stable_sort_by_key(keys.begin(), keys.end(), values.begin());
///     // keys is {2, 2, 5, 5}; values is {1, 3, 0, 2}
RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator>
RAMJET_API void stable_sort_by_key(const detail::execution_policy_base<Derived>& policy, KeyIterator keys_first,
                                   KeyIterator keys_last, ValueIterator values_first) {
  RAMJET_DISPATCH_VOID(stable_sort_by_key, policy, keys_first, keys_last, values_first);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class ValueIterator>
RAMJET_API void stable_sort_by_key(KeyIterator keys_first, KeyIterator keys_last, ValueIterator values_first) {
  thrust::stable_sort_by_key(detail::system_of<KeyIterator, ValueIterator>(), keys_first, keys_last, values_first);
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class Compare>
RAMJET_API void stable_sort_by_key(const detail::execution_policy_base<Derived>& policy, KeyIterator keys_first,
                                   KeyIterator keys_last, ValueIterator values_first, Compare comp) {
  RAMJET_DISPATCH_VOID(stable_sort_by_key, policy, keys_first, keys_last, values_first, comp);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class ValueIterator, class Compare>
RAMJET_API void stable_sort_by_key(KeyIterator keys_first, KeyIterator keys_last, ValueIterator values_first,
                                   Compare comp) {
  thrust::stable_sort_by_key(detail::system_of<KeyIterator, ValueIterator>(), keys_first, keys_last, values_first,
                             comp);
}

/// Sorts the items as stable_sort does, but makes no promise about the order of equivalent ones.
///
/// `comp` must be a strict weak order, and defaults to `less`.
///
///     thrust::device_vector<int> items{4, 9, 1};
///     thrust::sort(items.begin(), items.end());  // items is {1, 4, 9}
RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator>
RAMJET_API void sort(const detail::execution_policy_base<Derived>& policy, RandomAccessIterator first,
                     RandomAccessIterator last) {
  RAMJET_DISPATCH_VOID(sort, policy, first, last);
}

RAMJET_ANY_CALLEE
template <class RandomAccessIterator>
RAMJET_API void sort(RandomAccessIterator first, RandomAccessIterator last) {
  thrust::sort(detail::system_of<RandomAccessIterator>(), first, last);
}

RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator, class Compare>
RAMJET_API void sort(const detail::execution_policy_base<Derived>& policy, RandomAccessIterator first,
                     RandomAccessIterator last, Compare comp) {
  RAMJET_DISPATCH_VOID(sort, policy, first, last, comp);
}

RAMJET_ANY_CALLEE
template <class RandomAccessIterator, class Compare>
RAMJET_API void sort(RandomAccessIterator first, RandomAccessIterator last, Compare comp) {
  thrust::sort(detail::system_of<RandomAccessIterator>(), first, last, comp);
}

/// Sorts the keys and moves each value with its key. It makes no promise about the order of equivalent keys.
///
/// `comp` must be a strict weak order, and defaults to `less`. The keys and the values must not overlap.
///
///     thrust::device_vector<int> keys{4, 9, 1}, values{0, 1, 2};
///     thrust::sort_by_key(keys.begin(), keys.end(), values.begin());  // keys is {1, 4, 9}; values is {2, 0, 1}
RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator>
RAMJET_API void sort_by_key(const detail::execution_policy_base<Derived>& policy, KeyIterator keys_first,
                            KeyIterator keys_last, ValueIterator values_first) {
  RAMJET_DISPATCH_VOID(sort_by_key, policy, keys_first, keys_last, values_first);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class ValueIterator>
RAMJET_API void sort_by_key(KeyIterator keys_first, KeyIterator keys_last, ValueIterator values_first) {
  thrust::sort_by_key(detail::system_of<KeyIterator, ValueIterator>(), keys_first, keys_last, values_first);
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class Compare>
RAMJET_API void sort_by_key(const detail::execution_policy_base<Derived>& policy, KeyIterator keys_first,
                            KeyIterator keys_last, ValueIterator values_first, Compare comp) {
  RAMJET_DISPATCH_VOID(sort_by_key, policy, keys_first, keys_last, values_first, comp);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class ValueIterator, class Compare>
RAMJET_API void sort_by_key(KeyIterator keys_first, KeyIterator keys_last, ValueIterator values_first, Compare comp) {
  thrust::sort_by_key(detail::system_of<KeyIterator, ValueIterator>(), keys_first, keys_last, values_first, comp);
}

/// Returns an iterator to the first item that is less than the item before it, or `last` if the range is sorted.
///
/// `comp` must be a strict weak order, and defaults to `less`.
///
///     thrust::device_vector<int> items{1, 4, 4, 2};
///     thrust::is_sorted_until(items.begin(), items.end());  // returns items.begin() + 3
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator>
RAMJET_API ForwardIterator is_sorted_until(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                           ForwardIterator last) {
  RAMJET_DISPATCH(is_sorted_until, policy, first, last);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator>
RAMJET_API ForwardIterator is_sorted_until(ForwardIterator first, ForwardIterator last) {
  return thrust::is_sorted_until(detail::system_of<ForwardIterator>(), first, last);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Compare>
RAMJET_API ForwardIterator is_sorted_until(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                           ForwardIterator last, Compare comp) {
  RAMJET_DISPATCH(is_sorted_until, policy, first, last, comp);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class Compare>
RAMJET_API ForwardIterator is_sorted_until(ForwardIterator first, ForwardIterator last, Compare comp) {
  return thrust::is_sorted_until(detail::system_of<ForwardIterator>(), first, last, comp);
}

/// Returns whether the range is sorted, which means that no item is less than the item before it.
///
/// `comp` must be a strict weak order, and defaults to `less`.
///
///     thrust::device_vector<int> items{1, 4, 4};
///     thrust::is_sorted(items.begin(), items.end());  // returns true
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator>
RAMJET_API bool is_sorted(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                          ForwardIterator last) {
  RAMJET_DISPATCH(is_sorted, policy, first, last);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator>
RAMJET_API bool is_sorted(ForwardIterator first, ForwardIterator last) {
  return thrust::is_sorted(detail::system_of<ForwardIterator>(), first, last);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Compare>
RAMJET_API bool is_sorted(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                          ForwardIterator last, Compare comp) {
  RAMJET_DISPATCH(is_sorted, policy, first, last, comp);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class Compare>
RAMJET_API bool is_sorted(ForwardIterator first, ForwardIterator last, Compare comp) {
  return thrust::is_sorted(detail::system_of<ForwardIterator>(), first, last, comp);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>
#ifndef RAMJET_NO_CUSTOMARY_INCLUDES
#include <thrust/device_vector.h>
#include <thrust/sequence.h>
#endif
