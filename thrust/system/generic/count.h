// The algorithms of <thrust/count.h>, for every system.
#pragma once

#include <thrust/detail/functor/element_functions.h>
#include <thrust/system/generic/transform_reduce.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class T>
RAMJET_API difference_t<InputIterator> count(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                             const T& value) {
  Derived& policy = derived_cast(base);
  return count_if(policy, first, last, equals(policy, value));
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Predicate>
RAMJET_API difference_t<InputIterator> count_if(execution_policy<Derived>& base, InputIterator first,
                                                InputIterator last, Predicate pred) {
  Derived& policy = derived_cast(base);
  using Count = difference_t<InputIterator>;
  return transform_reduce(policy, first, last, as_predicate(policy, pred), Count{0}, plus<Count>());
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX
