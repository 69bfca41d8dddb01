// Binary searches in a sorted sequence, for one value or for many at once.
#pragma once

#include <thrust/system/generic/binary_search.h>

THRUST_NS_PREFIX
namespace thrust {

/// Returns an iterator to the first item that is not less than `value`, or `last` if there is none.
///
/// The range must be sorted by `comp`, which defaults to `less`, or at least partitioned with respect to `value`.
///
///     thrust::device_vector<int> items{10, 20, 20, 40};
///     thrust::lower_bound(items.begin(), items.end(), 20);  // returns items.begin() + 1
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API ForwardIterator lower_bound(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                       ForwardIterator last, const T& value) {
  RAMJET_DISPATCH(lower_bound, policy, first, last, value);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T>
RAMJET_API ForwardIterator lower_bound(ForwardIterator first, ForwardIterator last, const T& value) {
  return thrust::lower_bound(detail::system_of<ForwardIterator>(), first, last, value);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T, class Compare>
RAMJET_API ForwardIterator lower_bound(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                       ForwardIterator last, const T& value, Compare comp) {
  RAMJET_DISPATCH(lower_bound, policy, first, last, value, comp);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T, class Compare>
RAMJET_API ForwardIterator lower_bound(ForwardIterator first, ForwardIterator last, const T& value, Compare comp) {
  return thrust::lower_bound(detail::system_of<ForwardIterator>(), first, last, value, comp);
}

/// Returns an iterator to the first item that is greater than `value`, or `last` if there is none.
///
/// The range must be sorted by `comp`, which defaults to `less`, or at least partitioned with respect to `value`.
///
///     thrust::device_vector<int> items{10, 20, 20, 40};
///     thrust::upper_bound(items.begin(), items.end(), 20);  // returns items.begin() + 3
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API ForwardIterator upper_bound(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                       ForwardIterator last, const T& value) {
  RAMJET_DISPATCH(upper_bound, policy, first, last, value);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T>
RAMJET_API ForwardIterator upper_bound(ForwardIterator first, ForwardIterator last, const T& value) {
  return thrust::upper_bound(detail::system_of<ForwardIterator>(), first, last, value);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T, class Compare>
RAMJET_API ForwardIterator upper_bound(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                       ForwardIterator last, const T& value, Compare comp) {
  RAMJET_DISPATCH(upper_bound, policy, first, last, value, comp);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T, class Compare>
RAMJET_API ForwardIterator upper_bound(ForwardIterator first, ForwardIterator last, const T& value, Compare comp) {
  return thrust::upper_bound(detail::system_of<ForwardIterator>(), first, last, value, comp);
}

/// Returns the pair of lower_bound and upper_bound, which encloses the items that are equivalent to `value`.
///
/// The range must be sorted by `comp`, which defaults to `less`, or at least partitioned with respect to `value`.
///
///     thrust::device_vector<int> items{10, 20, 20, 40};
///     thrust::equal_range(items.begin(), items.end(), 20);  // returns {items.begin() + 1, items.begin() + 3}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API pair<ForwardIterator, ForwardIterator> equal_range(const detail::execution_policy_base<Derived>& policy,
                                                              ForwardIterator first, ForwardIterator last,
                                                              const T& value) {
  RAMJET_DISPATCH(equal_range, policy, first, last, value);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T>
RAMJET_API pair<ForwardIterator, ForwardIterator> equal_range(ForwardIterator first, ForwardIterator last,
                                                              const T& value) {
  return thrust::equal_range(detail::system_of<ForwardIterator>(), first, last, value);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T, class Compare>
RAMJET_API pair<ForwardIterator, ForwardIterator> equal_range(const detail::execution_policy_base<Derived>& policy,
                                                              ForwardIterator first, ForwardIterator last,
                                                              const T& value, Compare comp) {
  RAMJET_DISPATCH(equal_range, policy, first, last, value, comp);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T, class Compare>
RAMJET_API pair<ForwardIterator, ForwardIterator> equal_range(ForwardIterator first, ForwardIterator last,
                                                              const T& value, Compare comp) {
  return thrust::equal_range(detail::system_of<ForwardIterator>(), first, last, value, comp);
}

/// Returns whether some item is equivalent to `value`, which means that neither is less than the other.
///
/// The range must be sorted by `comp`, which defaults to `less`, or at least partitioned with respect to `value`.
///
///     thrust::device_vector<int> items{10, 20, 20, 40};
///     thrust::binary_search(items.begin(), items.end(), 30);  // returns false
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API bool binary_search(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                              ForwardIterator last, const T& value) {
  RAMJET_DISPATCH(binary_search, policy, first, last, value);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T>
RAMJET_API bool binary_search(ForwardIterator first, ForwardIterator last, const T& value) {
  return thrust::binary_search(detail::system_of<ForwardIterator>(), first, last, value);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T, class Compare>
RAMJET_API bool binary_search(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                              ForwardIterator last, const T& value, Compare comp) {
  RAMJET_DISPATCH(binary_search, policy, first, last, value, comp);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T, class Compare>
RAMJET_API bool binary_search(ForwardIterator first, ForwardIterator last, const T& value, Compare comp) {
  return thrust::binary_search(detail::system_of<ForwardIterator>(), first, last, value, comp);
}

/// The vectorised lower_bound: writes to `result[i]` the index of the first item that is not less than
/// `values_first[i]`. Returns the end of the output.
///
/// The range must be sorted by `comp`, which defaults to `less`. The values may be in any order. `result` may equal
/// `values_first`; it must not overlap `[first, last)`.
///
///     thrust::device_vector<int> items{10, 20, 20, 40}, values{20, 50, 5}, indices(3);
///     thrust::lower_bound(items.begin(), items.end(), values.begin(), values.end(), indices.begin());
///     // indices is {1, 4, 0}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator lower_bound(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                      ForwardIterator last, InputIterator values_first, InputIterator values_last,
                                      OutputIterator result) {
  RAMJET_DISPATCH(lower_bound, policy, first, last, values_first, values_last, result);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator lower_bound(ForwardIterator first, ForwardIterator last, InputIterator values_first,
                                      InputIterator values_last, OutputIterator result) {
  return thrust::lower_bound(detail::system_of<ForwardIterator, InputIterator, OutputIterator>(), first, last,
                             values_first, values_last, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class InputIterator, class OutputIterator, class Compare>
RAMJET_API OutputIterator lower_bound(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                      ForwardIterator last, InputIterator values_first, InputIterator values_last,
                                      OutputIterator result, Compare comp) {
  RAMJET_DISPATCH(lower_bound, policy, first, last, values_first, values_last, result, comp);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class InputIterator, class OutputIterator, class Compare>
RAMJET_API OutputIterator lower_bound(ForwardIterator first, ForwardIterator last, InputIterator values_first,
                                      InputIterator values_last, OutputIterator result, Compare comp) {
  return thrust::lower_bound(detail::system_of<ForwardIterator, InputIterator, OutputIterator>(), first, last,
                             values_first, values_last, result, comp);
}

/// The vectorised upper_bound: writes to `result[i]` the index of the first item that is greater than
/// `values_first[i]`. Returns the end of the output.
///
/// The range must be sorted by `comp`, which defaults to `less`. The values may be in any order. `result` may equal
/// `values_first`; it must not overlap `[first, last)`.
///
///     thrust::device_vector<int> items{10, 20, 20, 40}, values{20, 50, 5}, indices(3);
///     thrust::upper_bound(items.begin(), items.end(), values.begin(), values.end(), indices.begin());
///     // indices is {3, 4, 0}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator upper_bound(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                      ForwardIterator last, InputIterator values_first, InputIterator values_last,
                                      OutputIterator result) {
  RAMJET_DISPATCH(upper_bound, policy, first, last, values_first, values_last, result);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator upper_bound(ForwardIterator first, ForwardIterator last, InputIterator values_first,
                                      InputIterator values_last, OutputIterator result) {
  return thrust::upper_bound(detail::system_of<ForwardIterator, InputIterator, OutputIterator>(), first, last,
                             values_first, values_last, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class InputIterator, class OutputIterator, class Compare>
RAMJET_API OutputIterator upper_bound(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                      ForwardIterator last, InputIterator values_first, InputIterator values_last,
                                      OutputIterator result, Compare comp) {
  RAMJET_DISPATCH(upper_bound, policy, first, last, values_first, values_last, result, comp);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class InputIterator, class OutputIterator, class Compare>
RAMJET_API OutputIterator upper_bound(ForwardIterator first, ForwardIterator last, InputIterator values_first,
                                      InputIterator values_last, OutputIterator result, Compare comp) {
  return thrust::upper_bound(detail::system_of<ForwardIterator, InputIterator, OutputIterator>(), first, last,
                             values_first, values_last, result, comp);
}

/// The vectorised binary_search: writes to `result[i]` whether some item is equivalent to `values_first[i]`. Returns
/// the end of the output.
///
/// The range must be sorted by `comp`, which defaults to `less`. The values may be in any order. `result` may equal
/// `values_first`; it must not overlap `[first, last)`.
///
///     thrust::device_vector<int> items{10, 20, 20, 40}, values{20, 50, 5}, found(3);
///     thrust::binary_search(items.begin(), items.end(), values.begin(), values.end(), found.begin());
///     // found is {1, 0, 0}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator binary_search(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                        ForwardIterator last, InputIterator values_first, InputIterator values_last,
                                        OutputIterator result) {
  RAMJET_DISPATCH(binary_search, policy, first, last, values_first, values_last, result);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator binary_search(ForwardIterator first, ForwardIterator last, InputIterator values_first,
                                        InputIterator values_last, OutputIterator result) {
  return thrust::binary_search(detail::system_of<ForwardIterator, InputIterator, OutputIterator>(), first, last,
                               values_first, values_last, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class InputIterator, class OutputIterator, class Compare>
RAMJET_API OutputIterator binary_search(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                        ForwardIterator last, InputIterator values_first, InputIterator values_last,
                                        OutputIterator result, Compare comp) {
  RAMJET_DISPATCH(binary_search, policy, first, last, values_first, values_last, result, comp);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class InputIterator, class OutputIterator, class Compare>
RAMJET_API OutputIterator binary_search(ForwardIterator first, ForwardIterator last, InputIterator values_first,
                                        InputIterator values_last, OutputIterator result, Compare comp) {
  return thrust::binary_search(detail::system_of<ForwardIterator, InputIterator, OutputIterator>(), first, last,
                               values_first, values_last, result, comp);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>
