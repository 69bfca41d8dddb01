// The serial reductions.
#pragma once

#include <thrust/detail/functor/user_function.h>
#include <thrust/system/sequential/execution_policy.h>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

RAMJET_ANY_CALLEE
template <class Input, class T, class Op>
THRUST_HOST_DEVICE T run_serial(reduce /*primitive*/, Input first, Input last, from_value<T> start, Op op) {
  T sum = start.value;
  for (; first != last; ++first) sum = detail::accumulate_item(op, sum, first);
  return sum;
}

RAMJET_ANY_CALLEE
template <class Input, class T, class Op>
THRUST_HOST_DEVICE T run_serial(reduce primitive, Input first, Input last, from_first<T> /*start*/, Op op) {
  const from_value<T> start{detail::value_at<T>(first)};
  return run_serial(primitive, ++first, last, start, op);
}

RAMJET_ANY_CALLEE
template <class Input, class Output, class Start, class Op>
THRUST_HOST_DEVICE Output run_serial(reduce_into /*primitive*/, Input first, Input last, Output result, Start start,
                                     Op op) {
  *result = run_serial(reduce(), first, last, start, op);
  return result;
}

RAMJET_ANY_CALLEE
template <class Keys, class Values, class KeysOutput, class ValuesOutput, class T, class Equal, class Op>
THRUST_HOST_DEVICE pair<KeysOutput, ValuesOutput> run_serial(reduce_by_key /*primitive*/, Keys keys, Keys keys_last,
                                                             Values values, KeysOutput keys_result,
                                                             ValuesOutput values_result, from_first<T> /*start*/,
                                                             Equal equal, Op op) {
  using Key = value_t<Keys>;
  for (; keys != keys_last; ++keys_result, ++values_result) {
    const Key run_key = *keys;
    Key previous = run_key;
    T sum = detail::value_at<T>(values);
    for (++keys, ++values; keys != keys_last; ++keys, ++values) {
      Key key = *keys;
      if (!equal(previous, key)) break;
      sum = detail::accumulate_item(op, sum, values);
      previous = key;
    }
    *keys_result = run_key;
    *values_result = sum;
  }
  return {keys_result, values_result};
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS
