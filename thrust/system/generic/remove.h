// The algorithms of <thrust/remove.h>, for every system.
#pragma once

#include <thrust/system/generic/copy.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API ForwardIterator remove(execution_policy<Derived>& base, ForwardIterator first, ForwardIterator last,
                                  const T& value) {
  Derived& policy = derived_cast(base);
  return remove_if(policy, first, last, equals(policy, value));
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Predicate>
RAMJET_API ForwardIterator remove_if(execution_policy<Derived>& base, ForwardIterator first, ForwardIterator last,
                                     Predicate pred) {
  Derived& policy = derived_cast(base);
  return thrust::get<0>(run_on(policy, primitive::select{true}, first, last, absent(),
                               choosing(policy, opposite(policy, pred)), first, absent()));
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class StencilIterator, class Predicate>
RAMJET_API ForwardIterator remove_if(execution_policy<Derived>& base, ForwardIterator first, ForwardIterator last,
                                     StencilIterator stencil, Predicate pred) {
  Derived& policy = derived_cast(base);
  return thrust::get<0>(run_on(policy, primitive::select{true}, first, last, stencil,
                               choosing(policy, opposite(policy, pred)), first, absent()));
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class T>
RAMJET_API OutputIterator remove_copy(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                      OutputIterator result, const T& value) {
  Derived& policy = derived_cast(base);
  return remove_copy_if(policy, first, last, result, equals(policy, value));
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class Predicate>
RAMJET_API OutputIterator remove_copy_if(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                         OutputIterator result, Predicate pred) {
  Derived& policy = derived_cast(base);
  return copy_if(policy, first, last, result, opposite(policy, pred));
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class StencilIterator, class OutputIterator, class Predicate>
RAMJET_API OutputIterator remove_copy_if(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                         StencilIterator stencil, OutputIterator result, Predicate pred) {
  Derived& policy = derived_cast(base);
  return copy_if(policy, first, last, stencil, result, opposite(policy, pred));
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX
