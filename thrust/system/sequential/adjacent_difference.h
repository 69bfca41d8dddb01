// The serial adjacent_difference.
#pragma once

#include <thrust/detail/functor/element_functions.h>
#include <thrust/system/sequential/execution_policy.h>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

RAMJET_ANY_CALLEE
template <class Input, class Output, class Op>
THRUST_HOST_DEVICE Output run_serial(adjacent_difference /*primitive*/, Input first, Input last, Output result,
                                     const Op& op) {
  using T = value_t<Input>;
  T previous = *first;
  *result = previous;
  for (++result; ++first != last; ++result) {
    T item = *first;
    detail::call_then(detail::assigning(*result), op, item, previous);
    previous = std::move(item);
  }
  return result;
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS
