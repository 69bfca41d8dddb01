// Puts the items that pass a test before those that fail it.
#pragma once

#include <thrust/logical.h>
#include <thrust/swap.h>
#include <thrust/system/generic/partition.h>

namespace thrust {

/// Moves the items for which `pred` holds, or for whose stencil items it does, to the front, and returns their end.
/// Both parts keep their order.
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

/// The same, with no promise of order. The stencil must not overlap the items.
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

/// Copies the two parts, each in order, and returns the ends of the results, which must not overlap the input.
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

/// The same, with no promise of order.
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

/// Returns the end of the first part of a partitioned range.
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

/// Whether no item for which `pred` holds comes after one for which it does not.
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
