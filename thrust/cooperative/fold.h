// The serial reduction of an array by one thread.
#pragma once

#include <thrust/detail/primitive/run_on.h>
#include <thrust/detail/vocabulary/slot.h>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

/// Wraps `op` so that its result is converted to T, and so that a kernel can call it even if it is a functor from
/// `<functional>`.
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

/// Reduces an array from left to right, in one GPU thread or on the host. Each item is converted to `Out` first, so
/// that a sum of narrow items need not overflow. By default `Out` is the type of the items.
///
///     const unsigned char bytes[] = {200, 100};
///     int sum = thrust::cooperative::fold<int>(bytes, thrust::plus<>());  // 300
template <class Out = void, class T, std::size_t Size, class Op>
THRUST_HOST_DEVICE auto fold(const T (&items)[Size], Op op) {
  using Sum = std::conditional_t<std::is_void_v<Out>, T, Out>;
  return detail::fold_items<Sum, Size>(items, detail::operator_returning<Sum>(op));
}

/// Reduces a `std::array`, or a similar class that holds its items and nothing else. It must not be empty.
template <class Out = void, template <class, std::size_t> class Array, class T, std::size_t Size, class Op>
THRUST_HOST_DEVICE auto fold(const Array<T, Size>& items, Op op) {
  static_assert(sizeof(items) == sizeof(T[Size]), "fold needs a class that holds its items and nothing else");
  // nvcc does not let a kernel call std::array's members.
  return cooperative::fold<Out>(reinterpret_cast<const T(&)[Size]>(items), op);
}

}  // namespace cooperative
}  // namespace thrust
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS
