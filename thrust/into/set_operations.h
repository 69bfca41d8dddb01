// Set operations that assign the length of their output to `*count`, on the system of the policy. The count must not be
// anything that the call reads.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/system/generic/into.h>

namespace thrust {

/// Writes what `set_union` does for two ranges that are sorted by `comp`, and stores its length. The result must not
/// overlap an input.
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

/// Writes what `set_intersection` does for two ranges that are sorted by `comp`, and stores its length. The result must
/// not overlap an input.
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

/// Writes what `set_difference` does for two ranges that are sorted by `comp`, and stores its length. The result must
/// not overlap an input.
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

/// Writes what `set_symmetric_difference` does for two ranges that are sorted by `comp`, and stores its length. The
/// result must not overlap an input.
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
