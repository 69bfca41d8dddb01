// The algorithms of <thrust/sort.h>, for every system.
#pragma once

#include <thrust/detail/primitive/nan_order.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/system/generic/find.h>
#include <thrust/system/primitives/sort.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator>
RAMJET_API void stable_sort(execution_policy<Derived>& policy, RandomAccessIterator first, RandomAccessIterator last) {
  stable_sort(derived_cast(policy), first, last, less<value_t<RandomAccessIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator, class Compare>
RAMJET_API void stable_sort(execution_policy<Derived>& base, RandomAccessIterator first, RandomAccessIterator last,
                            Compare comp) {
  Derived& policy = derived_cast(base);
  run_on(policy, primitive::sort(), first, last, absent(),
         detail::sort_order<value_t<RandomAccessIterator>>(as_predicate(policy, comp)));
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator>
RAMJET_API void stable_sort_by_key(execution_policy<Derived>& policy, KeyIterator keys_first, KeyIterator keys_last,
                                   ValueIterator values_first) {
  stable_sort_by_key(derived_cast(policy), keys_first, keys_last, values_first, less<value_t<KeyIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class Compare>
RAMJET_API void stable_sort_by_key(execution_policy<Derived>& base, KeyIterator keys_first, KeyIterator keys_last,
                                   ValueIterator values_first, Compare comp) {
  Derived& policy = derived_cast(base);
  run_on(policy, primitive::sort(), keys_first, keys_last, values_first,
         detail::sort_order<value_t<KeyIterator>>(as_predicate(policy, comp)));
}

RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator>
RAMJET_API void sort(execution_policy<Derived>& policy, RandomAccessIterator first, RandomAccessIterator last) {
  sort(derived_cast(policy), first, last, less<value_t<RandomAccessIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator, class Compare>
RAMJET_API void sort(execution_policy<Derived>& policy, RandomAccessIterator first, RandomAccessIterator last,
                     Compare comp) {
  stable_sort(derived_cast(policy), first, last, comp);
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator>
RAMJET_API void sort_by_key(execution_policy<Derived>& policy, KeyIterator keys_first, KeyIterator keys_last,
                            ValueIterator values_first) {
  sort_by_key(derived_cast(policy), keys_first, keys_last, values_first, less<value_t<KeyIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class Compare>
RAMJET_API void sort_by_key(execution_policy<Derived>& policy, KeyIterator keys_first, KeyIterator keys_last,
                            ValueIterator values_first, Compare comp) {
  stable_sort_by_key(derived_cast(policy), keys_first, keys_last, values_first, comp);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator>
RAMJET_API ForwardIterator is_sorted_until(execution_policy<Derived>& policy, ForwardIterator first,
                                           ForwardIterator last) {
  return is_sorted_until(derived_cast(policy), first, last, less<value_t<ForwardIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Compare>
RAMJET_API ForwardIterator is_sorted_until(execution_policy<Derived>& base, ForwardIterator first, ForwardIterator last,
                                           Compare comp) {
  Derived& policy = derived_cast(base);
  detail::check_range(first, last);
  if (first == last) return last;
  const auto found = find_if(policy, thrust::make_zip_iterator(detail::advanced(first, 1), first),
                             thrust::make_zip_iterator(last, first), detail::unzipping(as_predicate(policy, comp)));
  return thrust::get<0>(found.get_iterator_tuple());
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator>
RAMJET_API bool is_sorted(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last) {
  return is_sorted(derived_cast(policy), first, last, less<value_t<ForwardIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Compare>
RAMJET_API bool is_sorted(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last,
                          Compare comp) {
  return is_sorted_until(derived_cast(policy), first, last, comp) == last;
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX
