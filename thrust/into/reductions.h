// Reductions that assign their value to `*result`, which must be writable from the policy's system. `reduce_into` is in
// <thrust/reduce.h>.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/reduce.h>
#include <thrust/system/generic/into.h>

THRUST_NS_PREFIX
namespace thrust {

/// Writes to `*result` the reduction under `op` of `init` and each `unary_op(item)`. The accumulator has the type of
/// `init`.
///
/// `op` has the requirements that `reduce` states.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{1, 2, 3}, sum(1);
///     thrust::transform_reduce_into(thrust::device, items.begin(), items.end(), sum.begin(), _1 * _1, 0);
///     // sum is {14}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class UnaryOp, class T, class BinaryOp = plus<T>>
RAMJET_API void transform_reduce_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                      InputIterator last, OutputIterator result, UnaryOp unary_op, T init,
                                      BinaryOp op = BinaryOp()) {
  const detail::named_call named("thrust::transform_reduce_into");
  detail::warn_if_narrow_for_result<T, UnaryOp, InputIterator>();
  detail::generic::sum_images_into(detail::policy_of(policy), first, last, result, unary_op, init, op);
}

/// Writes to `*result` the reduction under `op` of `init` and each `multiply(first1[i], first2[i])`. The accumulator
/// has the type of `init`.
///
/// The second range must be at least as long as the first. `op` has the requirements that `reduce` states.
///
///     thrust::device_vector<int> a{1, 2, 3}, b{100, 10, 1}, sum(1);
///     thrust::inner_product_into(thrust::device, a.begin(), a.end(), b.begin(), sum.begin(), 0);  // sum is {123}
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

/// Writes to `*result` the number of items that satisfy `pred`.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{4, 1, 4, 9}, count(1);
///     thrust::count_if_into(thrust::device, items.begin(), items.end(), count.begin(), _1 > 3);  // count is {3}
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

/// Writes to `*result` the number of items that equal `value`.
///
///     thrust::device_vector<int> items{4, 1, 4, 9}, count(1);
///     thrust::count_into(thrust::device, items.begin(), items.end(), count.begin(), 4);  // count is {2}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class T>
RAMJET_API void count_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                           InputIterator last, OutputIterator result, const T& value) {
  const detail::named_call named("thrust::count_into");
  thrust::count_if_into(policy, first, last, result, detail::equals(detail::policy_of(policy), value));
}

/// Writes to `*result` whether some item satisfies `pred`. It does not exit early.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{2, 4, 7}, answer(1);
///     thrust::any_of_into(thrust::device, items.begin(), items.end(), answer.begin(), _1 < 5);  // answer is {1}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class Predicate>
RAMJET_API void any_of_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                            InputIterator last, OutputIterator result, Predicate pred) {
  const detail::named_call named("thrust::any_of_into");
  detail::generic::sum_images_into(detail::policy_of(policy), first, last, result, pred, false, logical_or<bool>());
}

/// Writes to `*result` whether every item satisfies `pred`. It does not exit early.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{2, 4, 7}, answer(1);
///     thrust::all_of_into(thrust::device, items.begin(), items.end(), answer.begin(), _1 < 9);  // answer is {1}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class Predicate>
RAMJET_API void all_of_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                            InputIterator last, OutputIterator result, Predicate pred) {
  const detail::named_call named("thrust::all_of_into");
  detail::generic::sum_images_into(detail::policy_of(policy), first, last, result, pred, true, logical_and<bool>());
}

/// Writes to `*result` whether no item satisfies `pred`. It does not exit early.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{2, 4, 7}, answer(1);
///     thrust::none_of_into(thrust::device, items.begin(), items.end(), answer.begin(), _1 < 0);  // answer is {1}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class Predicate>
RAMJET_API void none_of_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                             InputIterator last, OutputIterator result, Predicate pred) {
  const detail::named_call named("thrust::none_of_into");
  thrust::all_of_into(policy, first, last, result, detail::opposite(detail::policy_of(policy), pred));
}

/// Writes to `*result` whether `pred(first1[i], first2[i])` holds for every item of the first range. It does not exit
/// early.
///
/// The second range must be at least as long as the first.
///
///     thrust::device_vector<int> a{1, 2}, b{1, 2, 3}, answer(1);
///     thrust::equal_into(thrust::device, a.begin(), a.end(), b.begin(), answer.begin());  // answer is {1}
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

/// Writes to `*result` the index of the first item that satisfies `pred`, or the range's length if there is none. It
/// does not exit early.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{3, 8, 5}, index(1);
///     thrust::find_if_into(thrust::device, items.begin(), items.end(), index.begin(), _1 > 4);  // index is {1}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class OutputIterator, class Predicate>
RAMJET_API void find_if_into(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                             ForwardIterator last, OutputIterator result, Predicate pred) {
  const detail::named_call named("thrust::find_if_into");
  Derived& target = detail::policy_of(policy);
  detail::generic::find_index_into(target, first, last, result, detail::as_predicate(target, pred));
}

/// Writes to `*result` the index of the first item that equals `value`, or the range's length if there is none. It does
/// not exit early.
///
///     thrust::device_vector<int> items{3, 8, 5}, index(1);
///     thrust::find_into(thrust::device, items.begin(), items.end(), index.begin(), 5);  // index is {2}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class OutputIterator, class T>
RAMJET_API void find_into(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                          ForwardIterator last, OutputIterator result, const T& value) {
  const detail::named_call named("thrust::find_into");
  Derived& target = detail::policy_of(policy);
  detail::generic::find_index_into(target, first, last, result, detail::equals(target, value));
}

/// Writes to `*result` the index of the first smallest item, or 0 if the range is empty.
///
/// `comp` must be a strict weak order.
///
///     thrust::device_vector<int> items{5, 2, 8, 2}, index(1);
///     thrust::min_element_into(thrust::device, items.begin(), items.end(), index.begin());  // index is {1}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class OutputIterator,
          class Compare = less<iterator_value_t<ForwardIterator>>>
RAMJET_API void min_element_into(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                 ForwardIterator last, OutputIterator result, Compare comp = Compare()) {
  const detail::named_call named("thrust::min_element_into");
  Derived& target = detail::policy_of(policy);
  detail::generic::least_index_into(target, first, last, result, detail::as_predicate(target, comp));
}

/// Writes to `*result` the index of the first largest item, or 0 if the range is empty.
///
/// `comp` must be a strict weak order.
///
///     thrust::device_vector<int> items{5, 2, 8, 8}, index(1);
///     thrust::max_element_into(thrust::device, items.begin(), items.end(), index.begin());  // index is {2}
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
THRUST_NS_POSTFIX
