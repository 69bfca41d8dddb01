// The algorithms of <thrust/replace.h>, for every system.
#pragma once

#include <thrust/system/generic/transform.h>

THRUST_NS_PREFIX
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
  value_argument_t<Result> new_value;

  RAMJET_ANY_CALLEE
  template <class Item, class Tested>
  THRUST_HOST_DEVICE Result operator()(Item&& item, Tested&& tested) const {
    return pred(tested) ? *detail::read_argument(new_value) : convert(item);
  }

  RAMJET_ANY_CALLEE
  template <class Item>
  THRUST_HOST_DEVICE Result operator()(Item&& item) const {
    return (*this)(item, item);
  }
};

/// Takes the tuple (item, [stencil,] target), and assigns either `new_value` or the item to the target, unconverted.
template <class Assign, class Predicate, class T>
struct assign_either {
  Assign assign;
  Predicate pred;
  value_argument_t<T> new_value;

  RAMJET_ANY_CALLEE
  template <class Tuple>
  THRUST_HOST_DEVICE void operator()(Tuple&& items) const {
    constexpr std::size_t target = element_count_v<Tuple> - 1;
    if (pred(thrust::get<target - 1>(items))) {
      assign(thrust::get<target>(items), *detail::read_argument(new_value));
    } else {
      assign(thrust::get<target>(items), thrust::get<0>(items));
    }
  }
};

/// Implements replace_copy_if, with one stencil or none. The item and `new_value` are both converted to the output's
/// value type. If the output has no usable value type, each is assigned with its own type.
RAMJET_ANY_CALLEE
template <class Policy, class Input, class Output, class Predicate, class T, class... Stencil>
RAMJET_API Output copy_replacing(Policy& policy, Input first, Input last, Output result, const Predicate& pred,
                                 const T& new_value, Stencil... stencil) {
  using Item = value_t<Input>;
  constexpr bool has_type = std::is_constructible_v<value_t<Output>, const Item&> && !std::is_empty_v<value_t<Output>>;
  const auto test = as_predicate(policy, pred);
  if constexpr (!has_type && !std::is_same_v<stored_t<T>, Item> &&
                std::is_assignable_v<decltype(*result), const stored_t<T>&>) {
    RAMJET_DEBUG_CHECK(check_one_to_one<Policy>(debug::overlap_rule::in_place, result, debug::length_of(first, last),
                                                first, stencil...));
    const auto assign = returning<void>(policy, assign_element());
    const assign_either<decltype(assign), decltype(test), stored_t<T>> write{assign, test, stored_t<T>(new_value)};
    return thrust::get<sizeof...(Stencil) + 1>(generic::for_each_row(policy, write, first, last, stencil..., result));
  } else {
    using Result = std::conditional_t<has_type, value_t<Output>, Item>;
    const auto convert = returning<Result>(policy, pass_through());
    return transform(policy, first, last, stencil..., result,
                     replaced<Result, decltype(test), decltype(convert)>{test, convert,
                                                                         static_cast<Result>(stored_t<T>(new_value))});
  }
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
  return generic::copy_replacing(derived_cast(base), first, last, result, pred, new_value);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class StencilIterator, class OutputIterator, class Predicate, class T>
RAMJET_API OutputIterator replace_copy_if(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                          StencilIterator stencil, OutputIterator result, Predicate pred,
                                          const T& new_value) {
  return generic::copy_replacing(derived_cast(base), first, last, result, pred, new_value, stencil);
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX
