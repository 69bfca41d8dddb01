// static_asserts that explain common mistakes, ahead of the obscure errors that they would cause inside an algorithm.
#pragma once

#include <thrust/detail/vocabulary/tuple_storage.h>

THRUST_NS_PREFIX
namespace thrust::detail {

template <class Value>
struct is_read_only_value : std::is_scalar<Value> {};

/// Whether nothing can be assigned through an iterator that gives a `Reference`.
template <class Reference, class Plain = remove_cvref_t<Reference>>
THRUST_HOST_DEVICE constexpr bool is_read_only() {
  if constexpr (is_wrapped_reference_v<Plain>) {
    return std::is_const_v<typename Plain::element_type>;
  } else if constexpr (!std::is_reference_v<Reference>) {
    return is_read_only_value<Plain>::value;
  } else if constexpr (std::is_const_v<std::remove_reference_t<Reference>>) {
    return !std::is_assignable_v<Reference, const Plain&>;
  } else {
    return false;
  }
}

// The reference of a zip_iterator is a tuple of references, and is read-only if any of those is.
template <class... Members>
struct is_read_only_value<tuple<Members...>> : std::bool_constant<(detail::is_read_only<Members>() || ...)> {};

template <class Reference>
THRUST_HOST_DEVICE constexpr bool require_writable() {
  static_assert(!detail::is_read_only<Reference>(),
                "this algorithm writes to a read-only range: pass iterators of a vector that is not const, from "
                "begin() and not cbegin()");
  return true;
}

template <class Function>
using transparent_t = typename Function::is_transparent;

template <bool Callable, class Function>
THRUST_HOST_DEVICE constexpr bool require_callable() {
  constexpr bool is_operator = is_detected_v<transparent_t, Function>;
  static_assert(Callable || is_operator,
                "the functor cannot be called with these items: give it one parameter for each input range, or two if "
                "it compares or combines, of types that the items convert to");
  static_assert(Callable || !is_operator,
                "the items lack the operator that this algorithm applies, such as < or +: define it as __host__ "
                "__device__, or pass a functor");
  return true;
}

template <class Returned, class Result>
THRUST_HOST_DEVICE constexpr bool require_result() {
  static_assert(std::is_void_v<Result> || !std::is_void_v<Returned>,
                "the functor returns nothing, but this algorithm needs its result: return a value, or use "
                "thrust::for_each");
  return true;
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX
