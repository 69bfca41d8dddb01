// What one thread does with an array of its own.
#pragma once

#include <thrust/detail/primitive/run_on.h>
#include <thrust/detail/vocabulary/slot.h>

RAMJET_BEGIN_USERS_CONVERSIONS

namespace thrust {
namespace detail {

/// `op`, as a function that gives a T. In a kernel, std's functors work too.
RAMJET_ANY_CALLEE
template <class T, class Op>
THRUST_HOST_DEVICE auto operator_returning(const Op& op) {
  return user_function<T, device_functor_t<Op>, true>{detail::device_functor(op)};
}

RAMJET_ANY_CALLEE
template <class T, std::size_t Size, class Array, class Op>
THRUST_HOST_DEVICE T fold_items(const Array& items, const Op& op) {
  slot<T> sum(static_cast<T>(items[0]));
  RAMJET_UNROLL
  for (std::size_t i = 1; i < Size; ++i) sum.set(op(sum.value, static_cast<T>(items[i])));
  return sum.value;
}

}  // namespace detail

namespace cooperative {

/// The sum of an array, from left to right, by one thread or by the host. Each item becomes an `Out` first, so a sum
/// of narrow items need not overflow. `Out` is the items' own type unless it is named.
template <class Out = void, class T, std::size_t Size, class Op>
THRUST_HOST_DEVICE auto fold(const T (&items)[Size], Op op) {
  using Sum = std::conditional_t<std::is_void_v<Out>, T, Out>;
  return detail::fold_items<Sum, Size>(items, detail::operator_returning<Sum>(op));
}

/// The same for a class like std::array.
template <class Out = void, template <class, std::size_t> class Array, class T, std::size_t Size, class Op>
THRUST_HOST_DEVICE auto fold(const Array<T, Size>& items, Op op) {
  static_assert(sizeof(items) == sizeof(T[Size]), "fold needs a class that holds its items and nothing else");
  // nvcc does not let a kernel call std::array's members.
  return cooperative::fold<Out>(reinterpret_cast<const T(&)[Size]>(items), op);
}

}  // namespace cooperative
}  // namespace thrust

RAMJET_END_USERS_CONVERSIONS
