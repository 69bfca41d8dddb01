// Fills a range with a function of each item's index.
#pragma once

#include <thrust/system/generic/tabulate.h>
#include <thrust/transform.h>

THRUST_NS_PREFIX
namespace thrust {

/// Assigns `unary_op(i)` to each `first[i]`, where `i` counts from 0.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items(4);
///     thrust::tabulate(items.begin(), items.end(), _1 * _1);  // items is {0, 1, 4, 9}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class UnaryOp>
RAMJET_API void tabulate(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                         ForwardIterator last, UnaryOp unary_op) {
  RAMJET_DISPATCH_VOID(tabulate, policy, first, last, unary_op);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class UnaryOp>
RAMJET_API void tabulate(ForwardIterator first, ForwardIterator last, UnaryOp unary_op) {
  thrust::tabulate(detail::system_of<ForwardIterator>(), first, last, unary_op);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>
