// any_assign, a type that accepts any value and discards it.
#pragma once

#include <thrust/detail/type_traits.h>

THRUST_NS_PREFIX
namespace thrust::detail {

/// The reference of a discard_iterator. In a zip_iterator's value type it also stands for an iterator that has none.
struct any_assign {
  using value_type = any_assign;

  any_assign() = default;

  template <class T>
  THRUST_HOST_DEVICE constexpr any_assign(const T& /*discarded*/) {}

  template <class T>
  THRUST_HOST_DEVICE constexpr any_assign& operator=(const T& /*discarded*/) {
    return *this;
  }

  template <class T>
  THRUST_HOST_DEVICE constexpr const any_assign& operator=(const T& /*discarded*/) const {
    return *this;
  }
};

template <>
struct is_proxy_reference<any_assign> : true_type {};

}  // namespace thrust::detail
THRUST_NS_POSTFIX
