// Set operations that assign the length of their output to `*count`, which must be writable from the policy's system
// and must not overlap anything that the call reads.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/system/generic/into.h>

THRUST_NS_PREFIX
namespace thrust {

/// Writes the output of `set_union` to `result`, and its length to `*count`.
///
/// Both inputs must be sorted by `comp`. The output must not overlap an input.
///
///     thrust::device_vector<int> a{1, 3}, b{3, 5}, out(4), count(1);
///     thrust::set_union_into(thrust::device, a.begin(), a.end(), b.begin(), b.end(), out.begin(), count.begin());
///     // count is {3}; out starts with {1, 3, 5}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator, class CountIterator,
          class Compare = detail::generic::default_less<InputIterator1, InputIterator2>>
RAMJET_API void set_union_into(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1,
                               InputIterator1 last1, InputIterator2 first2, InputIterator2 last2, OutputIterator result,
                               CountIterator count, Compare comp = Compare()) {
  const detail::named_call named("thrust::set_union_into");
  detail::generic::set_operation_into<detail::keep_union>(detail::policy_of(policy), first1, last1, first2, last2,
                                                          result, count, comp);
}

/// Writes the output of `set_intersection` to `result`, and its length to `*count`.
///
/// Both inputs must be sorted by `comp`. The output must not overlap an input.
///
///     thrust::device_vector<int> a{1, 3}, b{3, 5}, out(2), count(1);
///     thrust::set_intersection_into(thrust::device, a.begin(), a.end(), b.begin(), b.end(), out.begin(),
///                                   count.begin());
///     // count is {1}; out starts with {3}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator, class CountIterator,
          class Compare = detail::generic::default_less<InputIterator1, InputIterator2>>
RAMJET_API void set_intersection_into(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1,
                                      InputIterator1 last1, InputIterator2 first2, InputIterator2 last2,
                                      OutputIterator result, CountIterator count, Compare comp = Compare()) {
  const detail::named_call named("thrust::set_intersection_into");
  detail::generic::set_operation_into<detail::keep_intersection>(detail::policy_of(policy), first1, last1, first2,
                                                                 last2, result, count, comp);
}

/// Writes the output of `set_difference` to `result`, and its length to `*count`.
///
/// Both inputs must be sorted by `comp`. The output must not overlap an input.
///
///     thrust::device_vector<int> a{1, 3}, b{3, 5}, out(2), count(1);
///     thrust::set_difference_into(thrust::device, a.begin(), a.end(), b.begin(), b.end(), out.begin(), count.begin());
///     // count is {1}; out starts with {1}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator, class CountIterator,
          class Compare = detail::generic::default_less<InputIterator1, InputIterator2>>
RAMJET_API void set_difference_into(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1,
                                    InputIterator1 last1, InputIterator2 first2, InputIterator2 last2,
                                    OutputIterator result, CountIterator count, Compare comp = Compare()) {
  const detail::named_call named("thrust::set_difference_into");
  detail::generic::set_operation_into<detail::keep_difference>(detail::policy_of(policy), first1, last1, first2, last2,
                                                               result, count, comp);
}

/// Writes the output of `set_symmetric_difference` to `result`, and its length to `*count`.
///
/// Both inputs must be sorted by `comp`. The output must not overlap an input.
///
///     thrust::device_vector<int> a{1, 3}, b{3, 5}, out(4), count(1);
///     thrust::set_symmetric_difference_into(thrust::device, a.begin(), a.end(), b.begin(), b.end(), out.begin(),
///                                           count.begin());
///     // count is {2}; out starts with {1, 5}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator, class CountIterator,
          class Compare = detail::generic::default_less<InputIterator1, InputIterator2>>
RAMJET_API void set_symmetric_difference_into(const detail::execution_policy_base<Derived>& policy,
                                              InputIterator1 first1, InputIterator1 last1, InputIterator2 first2,
                                              InputIterator2 last2, OutputIterator result, CountIterator count,
                                              Compare comp = Compare()) {
  const detail::named_call named("thrust::set_symmetric_difference_into");
  detail::generic::set_operation_into<detail::keep_symmetric_difference>(detail::policy_of(policy), first1, last1,
                                                                         first2, last2, result, count, comp);
}

}  // namespace thrust
THRUST_NS_POSTFIX
