// Assigns evenly spaced values.
#pragma once

#include <thrust/system/generic/sequence.h>
#include <thrust/tabulate.h>

THRUST_NS_PREFIX
namespace thrust {

/// Assigns `init + step * i` to `first[i]`, computed in the type of `init`. `init` defaults to a zero of the range's
/// value type, and `step` to 1.
///
///     thrust::device_vector<int> items(4);
///     thrust::sequence(items.begin(), items.end(), 10, 5);  // items is {10, 15, 20, 25}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator>
RAMJET_API void sequence(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                         ForwardIterator last) {
  RAMJET_DISPATCH_VOID(sequence, policy, first, last);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator>
RAMJET_API void sequence(ForwardIterator first, ForwardIterator last) {
  thrust::sequence(detail::system_of<ForwardIterator>(), first, last);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API void sequence(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                         ForwardIterator last, T init) {
  RAMJET_DISPATCH_VOID(sequence, policy, first, last, init);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T>
RAMJET_API void sequence(ForwardIterator first, ForwardIterator last, T init) {
  thrust::sequence(detail::system_of<ForwardIterator>(), first, last, init);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API void sequence(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                         ForwardIterator last, T init, T step) {
  RAMJET_DISPATCH_VOID(sequence, policy, first, last, init, step);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T>
RAMJET_API void sequence(ForwardIterator first, ForwardIterator last, T init, T step) {
  thrust::sequence(detail::system_of<ForwardIterator>(), first, last, init, step);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>
