// <cuda/std/functional> and <cuda/functional>: Ramjet's functors, and proclaim_return_type.
#pragma once

#include <thrust/functional.h>

#include <functional>
#include <tuple>

#include "standard.h"

namespace cuda::std {

using THRUST_NS_QUALIFIER::bit_and;
using THRUST_NS_QUALIFIER::bit_not;
using THRUST_NS_QUALIFIER::bit_or;
using THRUST_NS_QUALIFIER::bit_xor;
using THRUST_NS_QUALIFIER::divides;
using THRUST_NS_QUALIFIER::equal_to;
using THRUST_NS_QUALIFIER::greater;
using THRUST_NS_QUALIFIER::greater_equal;
using THRUST_NS_QUALIFIER::less;
using THRUST_NS_QUALIFIER::less_equal;
using THRUST_NS_QUALIFIER::logical_and;
using THRUST_NS_QUALIFIER::logical_not;
using THRUST_NS_QUALIFIER::logical_or;
using THRUST_NS_QUALIFIER::minus;
using THRUST_NS_QUALIFIER::modulus;
using THRUST_NS_QUALIFIER::multiplies;
using THRUST_NS_QUALIFIER::negate;
using THRUST_NS_QUALIFIER::not_equal_to;
using THRUST_NS_QUALIFIER::not_fn;
using THRUST_NS_QUALIFIER::plus;

using identity = THRUST_NS_QUALIFIER::identity<void>;

/// std::invoke is not constexpr before C++20, so kernels cannot call it. std::apply is.
template <class Function, class... Args>
THRUST_HOST_DEVICE constexpr ::std::invoke_result_t<Function, Args...> invoke(Function&& function, Args&&... args) {
  if constexpr (::std::is_member_pointer_v<::std::decay_t<Function>>) {
    return ::std::apply(function, ::std::forward_as_tuple(::std::forward<Args>(args)...));
  } else {
    return ::std::forward<Function>(function)(::std::forward<Args>(args)...);
  }
}

}  // namespace cuda::std

namespace cuda {

using THRUST_NS_QUALIFIER::maximum;
using THRUST_NS_QUALIFIER::minimum;

namespace detail {

template <class Result, class Function>
struct proclaimed {
  mutable Function function;

  template <class... Args>
  THRUST_HOST_DEVICE constexpr Result operator()(Args&&... args) const {
    return function(::std::forward<Args>(args)...);
  }
};

}  // namespace detail

/// Returns a functor that calls `function`, and whose result type is `Result`.
template <class Result, class Function>
THRUST_HOST_DEVICE constexpr detail::proclaimed<Result, Function> proclaim_return_type(Function function) {
  return {::std::move(function)};
}

/// Returns `function`. In libcu++ this is only a hint for optimisation.
template <class Function>
THRUST_HOST_DEVICE constexpr Function proclaim_copyable_arguments(Function function) {
  return function;
}

}  // namespace cuda
