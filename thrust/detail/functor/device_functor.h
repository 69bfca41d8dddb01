// Replaces std::plus, std::less and the like, which are not device code under nvcc, with their thrust:: counterparts.
#pragma once

#include <thrust/detail/config/light_std.h>
#include <thrust/detail/functor/operator_functors.h>
#include <thrust/detail/type_traits.h>
#include <thrust/detail/vocabulary/self_contained.h>

THRUST_NS_PREFIX
namespace thrust::detail {

template <class Function>
using result_type_t = typename Function::result_type;

/// Whether `Standard<T>` may be replaced. A user's specialisation of it never is.
///
/// It is replaced for arithmetic and other self-contained types, so that the kernels recognise the operator. For other
/// types it is replaced only under nvcc, whose kernels cannot call the original. A specialisation is recognised by its
/// lack of the `result_type` typedef, or by T's lack of the operator.
template <template <class> class Standard, template <class> class Ours, class T>
constexpr bool is_replaceable_operator() {
  if constexpr (std::is_void_v<T> || std::is_arithmetic_v<T>) {
    return true;
  } else if constexpr (RAMJET_NEEDS_DEVICE_CHECKS || (is_self_contained_v<T> && !std::is_enum_v<T>)) {
    return is_detected_v<result_type_t, Standard<T>> &&
           (std::is_invocable_v<Ours<void>, const T&> || std::is_invocable_v<Ours<void>, const T&, const T&>);
  } else {
    return false;
  }
}

/// Does what `Standard<T>` does, as device code. It is used when the user has specialised the thrust:: counterpart for
/// T.
template <class Operator, class T, class Result>
struct typed_operator {
  using result_type = Result;

  RAMJET_ANY_CALLEE
  template <class... Operands>
  THRUST_HOST_DEVICE constexpr Result operator()(const Operands&... operands) const {
    return static_cast<Result>(Operator()(static_cast<const T&>(operands)...));
  }

  template <class... Operands>
  THRUST_DEVICE void check_on_device(type_tag<typed_operator> /*tag*/, const Operands&... operands) const {
    detail::check_call(Operator(), static_cast<const T&>(operands)...);
  }
};

template <template <class> class Standard, template <class> class Ours, class T>
constexpr auto counterpart_of() {
  if constexpr (!is_replaceable_operator<Standard, Ours, T>()) {
    return type_tag<Standard<T>>();
  } else if constexpr (is_specialised_v<Ours, T>) {
    return type_tag<typed_operator<Ours<void>, T, result_type_t<Standard<T>>>>();
  } else {
    return type_tag<Ours<T>>();
  }
}

template <class Function>
struct device_functor_of : type_tag<Function> {};

template <class Function>
using device_functor_t = typename device_functor_of<std::decay_t<Function>>::type;

// libcu++'s functors are device code already. They are replaced for numbers, so that a sort by cuda::std::greater, for
// example, is a radix sort.
#if RAMJET_DECLARES_LIBCUDACXX
#define RAMJET_MAP_LIBCUDACXX_FUNCTOR(name)                                                            \
  template <class T>                                                                                   \
  struct device_functor_of<::cuda::std::name<T>>                                                       \
      : std::conditional<std::is_void_v<T> || std::is_arithmetic_v<T>, device_functor_t<std::name<T>>, \
                         ::cuda::std::name<T>> {};
#else
#define RAMJET_MAP_LIBCUDACXX_FUNCTOR(name)
#endif

#define RAMJET_MAP_STANDARD_FUNCTOR(name) \
  RAMJET_MAP_LIBCUDACXX_FUNCTOR(name)     \
  template <class T>                      \
  struct device_functor_of<std::name<T>> : decltype(detail::counterpart_of<std::name, thrust::name, T>()) {}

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
#undef RAMJET_MAP_LIBCUDACXX_FUNCTOR

/// Returns the thrust:: counterpart of a standard operator functor, and any other `function` unchanged.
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
THRUST_NS_POSTFIX
