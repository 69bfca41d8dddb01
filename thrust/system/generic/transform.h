// The algorithms of <thrust/transform.h>, for every system.
#pragma once

#include <thrust/iterator/zip_iterator.h>
#include <thrust/system/generic/for_each.h>
#include <thrust/system/primitives/transform.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

/// Calls `function` on each row, which is the tuple of the items at one index of all ranges. Returns the tuple of the
/// ranges' ends. It makes only one pass over single-pass iterators.
RAMJET_ANY_CALLEE
template <class Policy, class Function, class Input, class... Others>
RAMJET_API tuple<Input, Others...> for_each_row(Policy& policy, const Function& function, Input first, Input last,
                                                Others... others) {
  using Rows = zip_iterator<tuple<Input, Others...>>;
  const Rows rows(tuple<Input, Others...>(first, others...));
  if constexpr (all_forward_v<Input, Others...>) {
    const Rows rows_last = detail::advanced(rows, detail::checked_length(first, last));
    for_each(policy, rows, rows_last, function);
    return rows_last.get_iterator_tuple();
  } else {
    // A zip_iterator compares only its first iterator, so the other ranges need no end.
    detail::check_range(first, last);
    const Rows rows_last = for_each(policy, rows, Rows(tuple<Input, Others...>(last, others...)), function);
    return rows_last.get_iterator_tuple();
  }
}

/// Takes a row as a tuple. If `pred` holds for its member `Tested`, assigns `op(members Inputs...)` to its last member.
template <bool OnGpu, class Op, class Predicate, std::size_t Tested, std::size_t... Inputs>
struct update_where {
  Op op;
  Predicate pred;

  RAMJET_ANY_CALLEE
  template <class Tuple>
  THRUST_HOST_DEVICE void operator()(Tuple&& items) const {
    if (!pred(thrust::get<Tested>(items))) return;
    auto&& target = thrust::raw_reference_cast(thrust::get<element_count_v<Tuple> - 1>(items));
    detail::call_then(detail::assigning<OnGpu>(target), op, thrust::get<Inputs>(items)...);
  }
};

/// Implements transform_if through for_each. `Tested` and `Inputs` are indices into the ranges (first, others...).
RAMJET_ANY_CALLEE
template <std::size_t Tested, std::size_t... Inputs, class Policy, class Op, class Predicate, class Output, class Input,
          class... Others>
RAMJET_API Output update_each(Policy& policy, const Op& op, const Predicate& pred, Output result, Input first,
                              Input last, Others... others) {
  static_assert(detail::require_writable_if<true, Output>());
  RAMJET_DEBUG_CHECK(
      check_one_to_one<Policy>(debug::overlap_rule::in_place, result, debug::length_of(first, last), first, others...));
  const auto call = returning<deduced>(policy, op);
  const auto test = as_predicate(policy, pred);
  const update_where<is_gpu_system_v<Policy>, decltype(call), decltype(test), Tested, Inputs...> update{call, test};
  return thrust::get<sizeof...(Others) + 1>(generic::for_each_row(policy, update, first, last, others..., result));
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class UnaryOp>
RAMJET_API OutputIterator transform(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                    OutputIterator result, UnaryOp unary_op) {
  Derived& policy = derived_cast(base);
  if constexpr (takes_shortcuts_v<Derived, InputIterator, OutputIterator>) {
    return run_on(policy, primitive::transform(), first, last, result, returning<deduced>(policy, unary_op));
  } else {
    return generic::update_each<0, 0>(policy, unary_op, always<bool>{true}, result, first, last);
  }
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator, class BinaryOp>
RAMJET_API OutputIterator transform(execution_policy<Derived>& base, InputIterator1 first1, InputIterator1 last1,
                                    InputIterator2 first2, OutputIterator result, BinaryOp op) {
  Derived& policy = derived_cast(base);
  if constexpr (takes_shortcuts_v<Derived, InputIterator1, InputIterator2, OutputIterator>) {
    return run_on(policy, primitive::transform(), first1, last1, result, returning<deduced>(policy, op), first2);
  } else {
    return generic::update_each<0, 0, 1>(policy, op, always<bool>{true}, result, first1, last1, first2);
  }
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class ForwardIterator, class UnaryOp, class Predicate>
RAMJET_API ForwardIterator transform_if(execution_policy<Derived>& policy, InputIterator first, InputIterator last,
                                        ForwardIterator result, UnaryOp unary_op, Predicate pred) {
  return generic::update_each<0, 0>(derived_cast(policy), unary_op, pred, result, first, last);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class StencilIterator, class ForwardIterator, class UnaryOp,
          class Predicate>
RAMJET_API ForwardIterator transform_if(execution_policy<Derived>& policy, InputIterator first, InputIterator last,
                                        StencilIterator stencil, ForwardIterator result, UnaryOp unary_op,
                                        Predicate pred) {
  return generic::update_each<1, 0>(derived_cast(policy), unary_op, pred, result, first, last, stencil);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class StencilIterator, class ForwardIterator,
          class BinaryOp, class Predicate>
RAMJET_API ForwardIterator transform_if(execution_policy<Derived>& policy, InputIterator1 first1, InputIterator1 last1,
                                        InputIterator2 first2, StencilIterator stencil, ForwardIterator result,
                                        BinaryOp op, Predicate pred) {
  return generic::update_each<2, 0, 1>(derived_cast(policy), op, pred, result, first1, last1, first2, stencil);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Size, class OutputIterator, class UnaryOp>
RAMJET_API OutputIterator transform_n(execution_policy<Derived>& policy, InputIterator first, Size n,
                                      OutputIterator result, UnaryOp unary_op) {
  const auto items = detail::counted_range(first, n);
  return transform(derived_cast(policy), items.first, items.second, result, unary_op);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class Size, class InputIterator2, class OutputIterator, class BinaryOp>
RAMJET_API OutputIterator transform_n(execution_policy<Derived>& policy, InputIterator1 first1, Size n,
                                      InputIterator2 first2, OutputIterator result, BinaryOp op) {
  const auto items = detail::counted_range(first1, n);
  return transform(derived_cast(policy), items.first, items.second, first2, result, op);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Size, class ForwardIterator, class UnaryOp, class Predicate>
RAMJET_API ForwardIterator transform_if_n(execution_policy<Derived>& policy, InputIterator first, Size n,
                                          ForwardIterator result, UnaryOp unary_op, Predicate pred) {
  const auto items = detail::counted_range(first, n);
  return transform_if(derived_cast(policy), items.first, items.second, result, unary_op, pred);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Size, class StencilIterator, class ForwardIterator, class UnaryOp,
          class Predicate>
RAMJET_API ForwardIterator transform_if_n(execution_policy<Derived>& policy, InputIterator first, Size n,
                                          StencilIterator stencil, ForwardIterator result, UnaryOp unary_op,
                                          Predicate pred) {
  const auto items = detail::counted_range(first, n);
  return transform_if(derived_cast(policy), items.first, items.second, stencil, result, unary_op, pred);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class Size, class InputIterator2, class StencilIterator,
          class ForwardIterator, class BinaryOp, class Predicate>
RAMJET_API ForwardIterator transform_if_n(execution_policy<Derived>& policy, InputIterator1 first1, Size n,
                                          InputIterator2 first2, StencilIterator stencil, ForwardIterator result,
                                          BinaryOp op, Predicate pred) {
  const auto items = detail::counted_range(first1, n);
  return transform_if(derived_cast(policy), items.first, items.second, first2, stencil, result, op, pred);
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX
