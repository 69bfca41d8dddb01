// The value that can be made from anything and keeps nothing.
#pragma once

#include <thrust/detail/type_traits.h>

namespace thrust::detail {

/// What a discard_iterator refers to, and what stands in a zip's value for an iterator that has no value type.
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
