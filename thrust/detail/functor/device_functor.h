// Replaces std::plus, std::less and the like, which are not device code under nvcc, with their thrust:: counterparts.
#pragma once

#include <thrust/detail/config/light_std.h>
#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/functor/operator_functors.h>
#include <thrust/detail/type_traits.h>
#include <thrust/detail/vocabulary/self_contained.h>

THRUST_NS_PREFIX
namespace thrust::detail {

template <class Function>
using result_type_t = typename Function::result_type;

template <class Functor, class T>
using declares_standard_call_t = std::enable_if_t<
    std::is_same_v<decltype(&Functor::operator()), result_type_t<Functor> (Functor::*)(const T&) const> ||
    std::is_same_v<decltype(&Functor::operator()), result_type_t<Functor> (Functor::*)(const T&, const T&) const>>;

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
template <class Functor>
using unary_base_t = typename Functor::unary_function;
template <class Functor>
using binary_base_t = typename Functor::binary_function;
#pragma GCC diagnostic pop

/// Whether `Standard<T>` looks like libstdc++'s own template and not like a user's specialisation: it has that
/// template's base class and signature, and T has the operator. The language offers no exact test.
template <template <class> class Standard, template <class> class Ours, class T>
constexpr bool looks_unspecialised() {
  return (is_detected_v<unary_base_t, Standard<T>> ||
          is_detected_v<binary_base_t, Standard<T>>)&&is_detected_v<declares_standard_call_t, Standard<T>, T> &&
         (std::is_invocable_v<Ours<void>, const T&> || std::is_invocable_v<Ours<void>, const T&, const T&>);
}

/// Whether `Standard<T>` may be replaced. It is replaced for arithmetic and other self-contained types, so that the
/// kernels recognise the operator. For other types it is replaced only where kernels cannot call the original.
template <template <class> class Standard, template <class> class Ours, class T>
constexpr bool is_replaceable_operator() {
  if constexpr (std::is_void_v<T> || std::is_arithmetic_v<T>) {
    return true;
  } else if constexpr (!RAMJET_CONSTEXPR_IS_DEVICE_CODE || (is_self_contained_v<T> && !std::is_enum_v<T>)) {
    return detail::looks_unspecialised<Standard, Ours, T>();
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
