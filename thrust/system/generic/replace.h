// The algorithms of <thrust/replace.h>, for every system.
#pragma once

#include <thrust/system/generic/transform.h>

namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API void replace(execution_policy<Derived>& base, ForwardIterator first, ForwardIterator last,
                        const T& old_value, const T& new_value) {
  Derived& policy = derived_cast(base);
  replace_if(policy, first, last, equals(policy, old_value), new_value);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Predicate, class T>
RAMJET_API void replace_if(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last,
                           Predicate pred, const T& new_value) {
  transform_if(derived_cast(policy), first, last, first, always<stored_t<T>>{new_value}, pred);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class StencilIterator, class Predicate, class T>
RAMJET_API void replace_if(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last,
                           StencilIterator stencil, Predicate pred, const T& new_value) {
  transform_if(derived_cast(policy), first, last, stencil, first, always<stored_t<T>>{new_value}, pred);
}

template <class Result, class Predicate, class Convert>
struct replaced {
  Predicate pred;
  Convert convert;
  Result new_value;

  RAMJET_ANY_CALLEE
  template <class Item, class Tested>
  THRUST_HOST_DEVICE Result operator()(Item&& item, Tested&& tested) const {
    return pred(tested) ? new_value : convert(item);
  }

  RAMJET_ANY_CALLEE
  template <class Item>
  THRUST_HOST_DEVICE Result operator()(Item&& item) const {
    return (*this)(item, item);
  }
};

/// Both choices are converted to the output's value type, or to the input's if the output has none to convert to.
RAMJET_ANY_CALLEE
template <class Input, class Output, class Policy, class Predicate, class T>
THRUST_HOST_DEVICE auto replacing(const Policy& policy, const Predicate& pred, const T& new_value) {
  using Result = std::conditional_t<std::is_constructible_v<value_t<Output>, const value_t<Input>&> &&
                                        !std::is_empty_v<value_t<Output>>,
                                    value_t<Output>, value_t<Input>>;
  const auto test = as_predicate(policy, pred);
  const auto convert = returning<Result>(policy, pass_through());
  return replaced<Result, decltype(test), decltype(convert)>{test, convert,
                                                             static_cast<Result>(stored_t<T>(new_value))};
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class T>
RAMJET_API OutputIterator replace_copy(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                       OutputIterator result, const T& old_value, const T& new_value) {
  Derived& policy = derived_cast(base);
  return replace_copy_if(policy, first, last, result, equals(policy, old_value), new_value);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class Predicate, class T>
RAMJET_API OutputIterator replace_copy_if(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                          OutputIterator result, Predicate pred, const T& new_value) {
  Derived& policy = derived_cast(base);
  return transform(policy, first, last, result,
                   generic::replacing<InputIterator, OutputIterator>(policy, pred, new_value));
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class StencilIterator, class OutputIterator, class Predicate, class T>
RAMJET_API OutputIterator replace_copy_if(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                          StencilIterator stencil, OutputIterator result, Predicate pred,
                                          const T& new_value) {
  Derived& policy = derived_cast(base);
  return transform(policy, first, last, stencil, result,
                   generic::replacing<InputIterator, OutputIterator>(policy, pred, new_value));
}

}  // namespace thrust::detail::generic
