// Puts the items that satisfy a predicate before those that do not.
#pragma once

#include <thrust/logical.h>
#include <thrust/swap.h>
#include <thrust/system/generic/partition.h>

THRUST_NS_PREFIX
namespace thrust {

/// Moves the items that satisfy `pred` before the others, and returns the start of the others. Both parts keep their
/// order. With a stencil, `pred` tests `stencil[i]` instead of `first[i]`.
///
/// `stencil` may equal `first`; no other overlap is allowed. The call takes temporary storage for all items.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{8, 1, 9, 2};
///     thrust::stable_partition(items.begin(), items.end(), _1 < 5);
///     // returns items.begin() + 2; items is {1, 2, 8, 9}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Predicate>
RAMJET_API ForwardIterator stable_partition(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                            ForwardIterator last, Predicate pred) {
  RAMJET_DISPATCH(stable_partition, policy, first, last, pred);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class Predicate>
RAMJET_API ForwardIterator stable_partition(ForwardIterator first, ForwardIterator last, Predicate pred) {
  return thrust::stable_partition(detail::system_of<ForwardIterator>(), first, last, pred);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class StencilIterator, class Predicate>
RAMJET_API ForwardIterator stable_partition(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                            ForwardIterator last, StencilIterator stencil, Predicate pred) {
  RAMJET_DISPATCH(stable_partition, policy, first, last, stencil, pred);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class StencilIterator, class Predicate>
RAMJET_API ForwardIterator stable_partition(ForwardIterator first, ForwardIterator last, StencilIterator stencil,
                                            Predicate pred) {
  return thrust::stable_partition(detail::system_of<ForwardIterator, StencilIterator>(), first, last, stencil, pred);
}

/// Moves the items that satisfy `pred` before the others, and returns the start of the others. The order within each
/// part is unspecified. With a stencil, `pred` tests `stencil[i]` instead of `first[i]`.
///
/// `stencil` may equal `first`; no other overlap is allowed.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{8, 1, 9, 2};
///     thrust::partition(items.begin(), items.end(), _1 < 5);  // returns items.begin() + 2
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Predicate>
RAMJET_API ForwardIterator partition(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                     ForwardIterator last, Predicate pred) {
  RAMJET_DISPATCH(partition, policy, first, last, pred);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class Predicate>
RAMJET_API ForwardIterator partition(ForwardIterator first, ForwardIterator last, Predicate pred) {
  return thrust::partition(detail::system_of<ForwardIterator>(), first, last, pred);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class StencilIterator, class Predicate>
RAMJET_API ForwardIterator partition(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                     ForwardIterator last, StencilIterator stencil, Predicate pred) {
  RAMJET_DISPATCH(partition, policy, first, last, stencil, pred);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class StencilIterator, class Predicate>
RAMJET_API ForwardIterator partition(ForwardIterator first, ForwardIterator last, StencilIterator stencil,
                                     Predicate pred) {
  return thrust::partition(detail::system_of<ForwardIterator, StencilIterator>(), first, last, stencil, pred);
}

/// Copies the items that satisfy `pred` to `out_true`, and the others to `out_false`. Both outputs keep the order of
/// the input. With a stencil, `pred` tests `stencil[i]` instead of `first[i]`. Returns the ends of the two outputs.
///
/// The outputs must not overlap the inputs or each other.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{8, 1, 9, 2}, low(2), high(2);
///     thrust::stable_partition_copy(items.begin(), items.end(), low.begin(), high.begin(), _1 < 5);
///     // low is {1, 2}; high is {8, 9}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator1, class OutputIterator2, class Predicate>
RAMJET_API pair<OutputIterator1, OutputIterator2> stable_partition_copy(
    const detail::execution_policy_base<Derived>& policy, InputIterator first, InputIterator last,
    OutputIterator1 out_true, OutputIterator2 out_false, Predicate pred) {
  RAMJET_DISPATCH(stable_partition_copy, policy, first, last, out_true, out_false, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator1, class OutputIterator2, class Predicate>
RAMJET_API pair<OutputIterator1, OutputIterator2> stable_partition_copy(InputIterator first, InputIterator last,
                                                                        OutputIterator1 out_true,
                                                                        OutputIterator2 out_false, Predicate pred) {
  return thrust::stable_partition_copy(detail::system_of<InputIterator, OutputIterator1, OutputIterator2>(), first,
                                       last, out_true, out_false, pred);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class StencilIterator, class OutputIterator1, class OutputIterator2,
          class Predicate>
RAMJET_API pair<OutputIterator1, OutputIterator2> stable_partition_copy(
    const detail::execution_policy_base<Derived>& policy, InputIterator first, InputIterator last,
    StencilIterator stencil, OutputIterator1 out_true, OutputIterator2 out_false, Predicate pred) {
  RAMJET_DISPATCH(stable_partition_copy, policy, first, last, stencil, out_true, out_false, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class StencilIterator, class OutputIterator1, class OutputIterator2, class Predicate>
RAMJET_API pair<OutputIterator1, OutputIterator2> stable_partition_copy(InputIterator first, InputIterator last,
                                                                        StencilIterator stencil,
                                                                        OutputIterator1 out_true,
                                                                        OutputIterator2 out_false, Predicate pred) {
  return thrust::stable_partition_copy(
      detail::system_of<InputIterator, StencilIterator, OutputIterator1, OutputIterator2>(), first, last, stencil,
      out_true, out_false, pred);
}

/// Copies the items that satisfy `pred` to `out_true`, and the others to `out_false`. The order within each output is
/// unspecified. With a stencil, `pred` tests `stencil[i]` instead of `first[i]`. Returns the ends of the two outputs.
///
/// The outputs must not overlap the inputs or each other.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{8, 1, 9}, low(3), high(3);
///     thrust::partition_copy(items.begin(), items.end(), low.begin(), high.begin(), _1 < 5);
///     // returns {low.begin() + 1, high.begin() + 2}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator1, class OutputIterator2, class Predicate>
RAMJET_API pair<OutputIterator1, OutputIterator2> partition_copy(const detail::execution_policy_base<Derived>& policy,
                                                                 InputIterator first, InputIterator last,
                                                                 OutputIterator1 out_true, OutputIterator2 out_false,
                                                                 Predicate pred) {
  RAMJET_DISPATCH(partition_copy, policy, first, last, out_true, out_false, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator1, class OutputIterator2, class Predicate>
RAMJET_API pair<OutputIterator1, OutputIterator2> partition_copy(InputIterator first, InputIterator last,
                                                                 OutputIterator1 out_true, OutputIterator2 out_false,
                                                                 Predicate pred) {
  return thrust::partition_copy(detail::system_of<InputIterator, OutputIterator1, OutputIterator2>(), first, last,
                                out_true, out_false, pred);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class StencilIterator, class OutputIterator1, class OutputIterator2,
          class Predicate>
RAMJET_API pair<OutputIterator1, OutputIterator2> partition_copy(const detail::execution_policy_base<Derived>& policy,
                                                                 InputIterator first, InputIterator last,
                                                                 StencilIterator stencil, OutputIterator1 out_true,
                                                                 OutputIterator2 out_false, Predicate pred) {
  RAMJET_DISPATCH(partition_copy, policy, first, last, stencil, out_true, out_false, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class StencilIterator, class OutputIterator1, class OutputIterator2, class Predicate>
RAMJET_API pair<OutputIterator1, OutputIterator2> partition_copy(InputIterator first, InputIterator last,
                                                                 StencilIterator stencil, OutputIterator1 out_true,
                                                                 OutputIterator2 out_false, Predicate pred) {
  return thrust::partition_copy(detail::system_of<InputIterator, StencilIterator, OutputIterator1, OutputIterator2>(),
                                first, last, stencil, out_true, out_false, pred);
}

/// Returns an iterator to the first item that does not satisfy `pred`, or `last` if there is none.
///
/// The range must be partitioned by `pred`, as is_partitioned tests.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{2, 1, 9, 8};
///     thrust::partition_point(items.begin(), items.end(), _1 < 5);  // returns items.begin() + 2
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Predicate>
RAMJET_API ForwardIterator partition_point(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                           ForwardIterator last, Predicate pred) {
  RAMJET_DISPATCH(partition_point, policy, first, last, pred);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class Predicate>
RAMJET_API ForwardIterator partition_point(ForwardIterator first, ForwardIterator last, Predicate pred) {
  return thrust::partition_point(detail::system_of<ForwardIterator>(), first, last, pred);
}

/// Returns whether all items that satisfy `pred` come before all items that do not.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{2, 1, 9, 8};
///     thrust::is_partitioned(items.begin(), items.end(), _1 < 5);  // returns true
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Predicate>
RAMJET_API bool is_partitioned(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                               InputIterator last, Predicate pred) {
  RAMJET_DISPATCH(is_partitioned, policy, first, last, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class Predicate>
RAMJET_API bool is_partitioned(InputIterator first, InputIterator last, Predicate pred) {
  return thrust::is_partitioned(detail::system_of<InputIterator>(), first, last, pred);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>
#ifndef RAMJET_NO_CUSTOMARY_INCLUDES
#include <thrust/remove.h>
#include <thrust/sort.h>
#endif
