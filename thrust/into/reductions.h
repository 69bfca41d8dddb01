// Reductions that assign their value to `*result`, on the system of the policy. <thrust/reduce.h> has `reduce_into`.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/reduce.h>
#include <thrust/system/generic/into.h>

namespace thrust {

/// Stores the sum under `op` of `init` and `unary_op` of each item, kept in the type of `init`. `op` must be
/// associative, and for rocPRIM commutative too.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class UnaryOp, class T, class BinaryOp = plus<T>>
RAMJET_API void transform_reduce_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                      InputIterator last, OutputIterator result, UnaryOp unary_op, T init,
                                      BinaryOp op = BinaryOp()) {
  const detail::named_call named("thrust::transform_reduce_into");
  detail::warn_if_narrow_for_result<T, UnaryOp, InputIterator>();
  detail::generic::sum_images_into(detail::policy_of(policy), first, last, result, unary_op, init, op);
}

/// Stores the sum under `op` of `init` and the products of the two ranges' items, kept in the type of `init`. `op` must
/// be associative, and for rocPRIM commutative too.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator, class T,
          class BinaryOp = plus<T>, class Multiply = multiplies<T>>
RAMJET_API void inner_product_into(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1,
                                   InputIterator1 last1, InputIterator2 first2, OutputIterator result, T init,
                                   BinaryOp op = BinaryOp(), Multiply multiply = Multiply()) {
  const detail::named_call named("thrust::inner_product_into");
  Derived& target = detail::policy_of(policy);
  if constexpr (std::is_same_v<Multiply, multiplies<T>>) {
    detail::warn_if_narrow<T, iterator_value_t<InputIterator1>>();
    detail::warn_if_narrow<T, iterator_value_t<InputIterator2>>();
  }
  detail::warn_if_narrow_for_result<T, Multiply, InputIterator1, InputIterator2>();
  detail::generic::sum_images_into(target, thrust::make_zip_iterator(first1, first2),
                                   thrust::make_zip_iterator(last1, first2), result,
                                   detail::unzipping(detail::returning<T>(target, multiply)), init, op);
}

/// Stores how many items satisfy `pred`.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class Predicate>
RAMJET_API void count_if_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                              InputIterator last, OutputIterator result, Predicate pred) {
  const detail::named_call named("thrust::count_if_into");
  Derived& target = detail::policy_of(policy);
  using Count = iterator_difference_t<InputIterator>;
  detail::generic::sum_images_into(target, first, last, result, detail::as_predicate(target, pred), Count{0},
                                   plus<Count>());
}

/// Stores how many items equal `value`.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class T>
RAMJET_API void count_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                           InputIterator last, OutputIterator result, const T& value) {
  const detail::named_call named("thrust::count_into");
  thrust::count_if_into(policy, first, last, result, detail::equals(detail::policy_of(policy), value));
}

/// Stores whether some item satisfies `pred`. It looks at every item.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class Predicate>
RAMJET_API void any_of_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                            InputIterator last, OutputIterator result, Predicate pred) {
  const detail::named_call named("thrust::any_of_into");
  detail::generic::sum_images_into(detail::policy_of(policy), first, last, result, pred, false, logical_or<bool>());
}

/// Stores whether every item satisfies `pred`. It looks at every item.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class Predicate>
RAMJET_API void all_of_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                            InputIterator last, OutputIterator result, Predicate pred) {
  const detail::named_call named("thrust::all_of_into");
  detail::generic::sum_images_into(detail::policy_of(policy), first, last, result, pred, true, logical_and<bool>());
}

/// Stores whether no item satisfies `pred`. It looks at every item.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class Predicate>
RAMJET_API void none_of_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                             InputIterator last, OutputIterator result, Predicate pred) {
  const detail::named_call named("thrust::none_of_into");
  thrust::all_of_into(policy, first, last, result, detail::opposite(detail::policy_of(policy), pred));
}

/// Stores whether `pred` holds for each item of the first range and its counterpart. It looks at every pair.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator,
          class BinaryPredicate =
              detail::default_functor_t<equal_to, iterator_value_t<InputIterator1>, iterator_value_t<InputIterator2>>>
RAMJET_API void equal_into(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1,
                           InputIterator1 last1, InputIterator2 first2, OutputIterator result,
                           BinaryPredicate pred = BinaryPredicate()) {
  const detail::named_call named("thrust::equal_into");
  thrust::all_of_into(policy, thrust::make_zip_iterator(first1, first2), thrust::make_zip_iterator(last1, first2),
                      result, detail::unzipping(detail::as_predicate(detail::policy_of(policy), pred)));
}

/// Stores the index of the first item that satisfies `pred`, or the length if none does. It looks at every item.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class OutputIterator, class Predicate>
RAMJET_API void find_if_into(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                             ForwardIterator last, OutputIterator result, Predicate pred) {
  const detail::named_call named("thrust::find_if_into");
  Derived& target = detail::policy_of(policy);
  detail::generic::find_index_into(target, first, last, result, detail::as_predicate(target, pred));
}

/// Stores the index of the first item that equals `value`, or the length if none does. It looks at every item.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class OutputIterator, class T>
RAMJET_API void find_into(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                          ForwardIterator last, OutputIterator result, const T& value) {
  const detail::named_call named("thrust::find_into");
  Derived& target = detail::policy_of(policy);
  detail::generic::find_index_into(target, first, last, result, detail::equals(target, value));
}

/// Stores the index of the first least item under `comp`, a strict weak order, or 0 if there is no item.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class OutputIterator,
          class Compare = less<iterator_value_t<ForwardIterator>>>
RAMJET_API void min_element_into(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                 ForwardIterator last, OutputIterator result, Compare comp = Compare()) {
  const detail::named_call named("thrust::min_element_into");
  Derived& target = detail::policy_of(policy);
  detail::generic::least_index_into(target, first, last, result, detail::as_predicate(target, comp));
}

/// Stores the index of the first greatest item under `comp`, a strict weak order, or 0 if there is no item.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class OutputIterator,
          class Compare = less<iterator_value_t<ForwardIterator>>>
RAMJET_API void max_element_into(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                 ForwardIterator last, OutputIterator result, Compare comp = Compare()) {
  const detail::named_call named("thrust::max_element_into");
  Derived& target = detail::policy_of(policy);
  const auto order = detail::as_predicate(target, comp);
  detail::generic::least_index_into(target, first, last, result, detail::flipped<decltype(order)>{order});
}

}  // namespace thrust
