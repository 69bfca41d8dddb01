// The algorithms of <thrust/partition.h>, for every system.
#pragma once

#include <thrust/detail/temporary_array.h>
#include <thrust/system/generic/debug.h>
#include <thrust/system/generic/logical.h>
#include <thrust/system/generic/swap.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

/// Partitions stably in place. The rejected items wait in temporary storage until the number of selected ones is known.
RAMJET_ANY_CALLEE
template <class Policy, class Iterator, class Stencil, class Predicate>
RAMJET_API Iterator partition_stably(Policy& policy, Iterator first, Iterator last, Stencil stencil,
                                     const Predicate& pred) {
  const temporary_array<value_t<Iterator>, Policy> rejected(policy, first, last, any_values());
  const auto ends =
      run_on(policy, primitive::select{true}, first, last, stencil, choosing(policy, pred), first, rejected.begin());
  generic::copy_apart(policy, rejected.begin(), thrust::get<1>(ends), thrust::get<0>(ends));
  return thrust::get<0>(ends);
}

/// An unstable serial partition. It needs no temporary storage, which is scarce inside a kernel.
RAMJET_ANY_CALLEE
template <class Iterator, class Stencil, class Predicate>
THRUST_HOST_DEVICE Iterator partition_by_swaps(Iterator first, Iterator last, Stencil stencil, const Predicate& pred) {
  detail::check_range(first, last);
  Iterator boundary = first;
  for (; first != last; ++first, ++stencil) {
    if (!pred(*stencil)) continue;
    if (boundary != first) detail::swap_values(*boundary, *first);
    ++boundary;
  }
  return boundary;
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Predicate>
RAMJET_API ForwardIterator stable_partition(execution_policy<Derived>& policy, ForwardIterator first,
                                            ForwardIterator last, Predicate pred) {
  return generic::partition_stably(derived_cast(policy), first, last, absent(), pred);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class StencilIterator, class Predicate>
RAMJET_API ForwardIterator stable_partition(execution_policy<Derived>& policy, ForwardIterator first,
                                            ForwardIterator last, StencilIterator stencil, Predicate pred) {
  return generic::partition_stably(derived_cast(policy), first, last, stencil, pred);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Predicate>
RAMJET_API ForwardIterator partition(execution_policy<Derived>& base, ForwardIterator first, ForwardIterator last,
                                     Predicate pred) {
  Derived& policy = derived_cast(base);
  if constexpr (runs_serially_v<Derived, ForwardIterator>) {
    RAMJET_DEBUG_CHECK(check_accessible<Derived>(debug::length_of(first, last), first));
    return generic::partition_by_swaps(first, last, first, as_predicate(policy, pred));
  } else {
#if RAMJET_DEVICE_PASS || RAMJET_ON_EMULATOR
    if (in_kernel()) return generic::partition_by_swaps(first, last, first, as_predicate(policy, pred));
#endif
    return stable_partition(policy, first, last, pred);
  }
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class StencilIterator, class Predicate>
RAMJET_API ForwardIterator partition(execution_policy<Derived>& base, ForwardIterator first, ForwardIterator last,
                                     StencilIterator stencil, Predicate pred) {
  Derived& policy = derived_cast(base);
  if constexpr (runs_serially_v<Derived, ForwardIterator, StencilIterator>) {
    RAMJET_DEBUG_CHECK(
        check_one_to_one<Derived>(debug::overlap_rule::in_place, first, debug::length_of(first, last), stencil));
    return generic::partition_by_swaps(first, last, stencil, as_predicate(policy, pred));
  } else {
#if RAMJET_DEVICE_PASS || RAMJET_ON_EMULATOR
    if (in_kernel()) return generic::partition_by_swaps(first, last, stencil, as_predicate(policy, pred));
#endif
    return stable_partition(policy, first, last, stencil, pred);
  }
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator1, class OutputIterator2, class Predicate>
RAMJET_API pair<OutputIterator1, OutputIterator2> stable_partition_copy(execution_policy<Derived>& base,
                                                                        InputIterator first, InputIterator last,
                                                                        OutputIterator1 out_true,
                                                                        OutputIterator2 out_false, Predicate pred) {
  Derived& policy = derived_cast(base);
  const auto ends =
      run_on(policy, primitive::select(), first, last, absent(), choosing(policy, pred), out_true, out_false);
  return {thrust::get<0>(ends), thrust::get<1>(ends)};
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class StencilIterator, class OutputIterator1, class OutputIterator2,
          class Predicate>
RAMJET_API pair<OutputIterator1, OutputIterator2> stable_partition_copy(execution_policy<Derived>& base,
                                                                        InputIterator first, InputIterator last,
                                                                        StencilIterator stencil,
                                                                        OutputIterator1 out_true,
                                                                        OutputIterator2 out_false, Predicate pred) {
  Derived& policy = derived_cast(base);
  const auto ends =
      run_on(policy, primitive::select(), first, last, stencil, choosing(policy, pred), out_true, out_false);
  return {thrust::get<0>(ends), thrust::get<1>(ends)};
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator1, class OutputIterator2, class Predicate>
RAMJET_API pair<OutputIterator1, OutputIterator2> partition_copy(execution_policy<Derived>& policy, InputIterator first,
                                                                 InputIterator last, OutputIterator1 out_true,
                                                                 OutputIterator2 out_false, Predicate pred) {
  return stable_partition_copy(derived_cast(policy), first, last, out_true, out_false, pred);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class StencilIterator, class OutputIterator1, class OutputIterator2,
          class Predicate>
RAMJET_API pair<OutputIterator1, OutputIterator2> partition_copy(execution_policy<Derived>& policy, InputIterator first,
                                                                 InputIterator last, StencilIterator stencil,
                                                                 OutputIterator1 out_true, OutputIterator2 out_false,
                                                                 Predicate pred) {
  return stable_partition_copy(derived_cast(policy), first, last, stencil, out_true, out_false, pred);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Predicate>
RAMJET_API ForwardIterator partition_point(execution_policy<Derived>& base, ForwardIterator first, ForwardIterator last,
                                           Predicate pred) {
  Derived& policy = derived_cast(base);
  RAMJET_DEBUG_CHECK(
      check_partitioned(policy, first, last, as_predicate(policy, pred), "the range is not partitioned"));
  return run_on(policy, primitive::partition_point(), first, last, as_predicate(policy, pred));
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Predicate>
RAMJET_API bool is_partitioned(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                               Predicate pred) {
  Derived& policy = derived_cast(base);
  return none_of(policy, find_if_not(policy, first, last, pred), last, pred);
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX
