// The algorithms of <thrust/sequence.h>, for every system.
#pragma once

#include <thrust/detail/vocabulary/value_argument.h>
#include <thrust/system/generic/tabulate.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

template <class T, class Add, class Multiply>
struct nth_term {
  value_argument_t<T> init;
  value_argument_t<T> step;
  Add add;
  Multiply multiply;

  RAMJET_ANY_CALLEE
  template <class Index>
  THRUST_HOST_DEVICE T operator()(Index index) const {
    using Factor =
        std::conditional_t<!std::is_arithmetic_v<T> && std::is_invocable_v<multiplies<>, const T&, std::size_t>,
                           std::size_t, T>;
    return add(*detail::read_argument(init), multiply(*detail::read_argument(step), static_cast<Factor>(index)));
  }
};

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator>
RAMJET_API void sequence(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last) {
  // An output iterator may have no value type to count in.
  using Value = value_t<ForwardIterator>;
  using T = std::conditional_t<std::is_void_v<Value> || std::is_empty_v<Value>, difference_t<ForwardIterator>, Value>;
  sequence(derived_cast(policy), first, last, T(0));
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API void sequence(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last, T init) {
  sequence(derived_cast(policy), first, last, init, T(1));
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API void sequence(execution_policy<Derived>& base, ForwardIterator first, ForwardIterator last, T init, T step) {
  Derived& policy = derived_cast(base);
  const auto add = returning<T>(policy, plus<>());
  const auto multiply = returning<deduced>(policy, multiplies<>());
  tabulate(policy, first, last, nth_term<T, decltype(add), decltype(multiply)>{init, step, add, multiply});
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX
