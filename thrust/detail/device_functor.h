// Maps the standard operator functors, which are not device code under nvcc, to ours.
#pragma once

#include <thrust/detail/operator_functors.h>
#include <thrust/detail/type_traits.h>

// libstdc++'s <functional> also brings <unordered_map>, <vector> and most of <algorithm>.
#ifdef __GLIBCXX__
#include <bits/stl_function.h>
#else
#include <functional>
#endif

namespace thrust::detail {

template <class Function>
using result_type_t = typename Function::result_type;

/// Whether `Standard<T>` is the library's own template, and not a specialisation that a user wrote for `T`. Those are
/// told by their lack of the old typedefs, or of the operator.
template <template <class> class Standard, template <class> class Ours, class T>
constexpr bool is_plain_operator() {
  if constexpr (std::is_void_v<T> || std::is_arithmetic_v<T>) {
    return true;
  } else {
    return is_detected_v<result_type_t, Standard<T>> &&
           (std::is_invocable_v<Ours<void>, const T&> || std::is_invocable_v<Ours<void>, const T&, const T&>);
  }
}

template <class Function>
struct device_functor_of : type_tag<Function> {};

#define RAMJET_MAP_STANDARD_FUNCTOR(name) \
  template <class T>                      \
  struct device_functor_of<std::name<T>>  \
      : std::conditional<is_plain_operator<std::name, thrust::name, T>(), thrust::name<T>, std::name<T>> {}

RAMJET_MAP_STANDARD_FUNCTOR(negate);
RAMJET_MAP_STANDARD_FUNCTOR(plus);
RAMJET_MAP_STANDARD_FUNCTOR(minus);
RAMJET_MAP_STANDARD_FUNCTOR(multiplies);
RAMJET_MAP_STANDARD_FUNCTOR(divides);
RAMJET_MAP_STANDARD_FUNCTOR(modulus);
RAMJET_MAP_STANDARD_FUNCTOR(equal_to);
RAMJET_MAP_STANDARD_FUNCTOR(not_equal_to);
RAMJET_MAP_STANDARD_FUNCTOR(less);
RAMJET_MAP_STANDARD_FUNCTOR(greater);
RAMJET_MAP_STANDARD_FUNCTOR(less_equal);
RAMJET_MAP_STANDARD_FUNCTOR(greater_equal);
RAMJET_MAP_STANDARD_FUNCTOR(logical_not);
RAMJET_MAP_STANDARD_FUNCTOR(logical_and);
RAMJET_MAP_STANDARD_FUNCTOR(logical_or);
RAMJET_MAP_STANDARD_FUNCTOR(bit_not);
RAMJET_MAP_STANDARD_FUNCTOR(bit_and);
RAMJET_MAP_STANDARD_FUNCTOR(bit_or);
RAMJET_MAP_STANDARD_FUNCTOR(bit_xor);

#undef RAMJET_MAP_STANDARD_FUNCTOR

template <class Function>
using device_functor_t = typename device_functor_of<std::decay_t<Function>>::type;

/// Our counterpart of a standard operator functor, or else `function` itself.
RAMJET_ANY_CALLEE
template <class Function>
THRUST_HOST_DEVICE constexpr device_functor_t<Function> device_functor([[maybe_unused]] Function&& function) {
  if constexpr (std::is_same_v<device_functor_t<Function>, std::decay_t<Function>>) {
    return std::forward<Function>(function);
  } else {
    return {};
  }
}

}  // namespace thrust::detail
