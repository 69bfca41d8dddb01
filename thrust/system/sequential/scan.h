// The serial scans. Each reads an item before it writes that item's result, so it may run in place.
#pragma once

#include <thrust/detail/functor/user_function.h>
#include <thrust/system/sequential/execution_policy.h>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

RAMJET_ANY_CALLEE
template <bool Exclusive, class Input, class Output, class T, class Op>
THRUST_HOST_DEVICE Output run_serial(scan<Exclusive> /*primitive*/, Input first, Input last, Output result,
                                     from_value<T> start, Op op) {
  T sum = start.value;
  for (; first != last; ++first, ++result) {
    T next = detail::accumulate_item(op, sum, first);
    *result = Exclusive ? sum : next;
    sum = std::move(next);
  }
  return result;
}

RAMJET_ANY_CALLEE
template <class Input, class Output, class T, class Op>
THRUST_HOST_DEVICE Output run_serial(scan<false> primitive, Input first, Input last, Output result,
                                     from_first<T> /*start*/, Op op) {
  if (first == last) return result;
  const from_value<T> start{detail::value_at<T>(first)};
  *result = start.value;
  return run_serial(primitive, ++first, last, ++result, start, op);
}

RAMJET_ANY_CALLEE
template <class Keys, class Values, class Output, class Start, class Equal, class Op>
THRUST_HOST_DEVICE Output run_serial(scan_by_key /*primitive*/, Keys keys, Keys keys_last, Values values, Output result,
                                     [[maybe_unused]] Start start, Equal equal, Op op) {
  using Key = value_t<Keys>;
  using T = typename Start::type;
  while (keys != keys_last) {
    Key previous = *keys;
    T sum = detail::value_at<T>(values);
    if constexpr (Start::has_value) {
      sum = op(start.value, sum);
      *result = start.value;
    } else {
      *result = sum;
    }
    for (++keys, ++values, ++result; keys != keys_last; ++keys, ++values, ++result) {
      Key key = *keys;
      if (!equal(previous, key)) break;
      T next = detail::accumulate_item(op, sum, values);
      *result = Start::has_value ? sum : next;
      sum = std::move(next);
      previous = key;
    }
  }
  return result;
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS
