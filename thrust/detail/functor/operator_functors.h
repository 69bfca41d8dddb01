// The functors that apply one operator each: plus, less, bit_and and the rest.
//
// `name<T>` takes arguments of type T. The transparent form `name<>` takes any types, and returns whatever the operator
// returns.
#pragma once

#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/type_traits.h>
#include <thrust/detail/vocabulary/tuple_storage.h>

#include <cstddef>

RAMJET_BEGIN_USERS_CONVERSIONS
#pragma GCC diagnostic ignored "-Wsign-compare"

THRUST_NS_PREFIX
namespace thrust {

template <class T = void>
struct less;
template <class T = void>
struct equal_to;

namespace detail {

/// Only the primary templates define this member, which is how a user's specialisation is recognised.
template <class Functor>
using primary_template_t = typename Functor::primary_template;

/// Whether a program has specialised one of our operator functors, such as `plus`, for T.
template <template <class> class Functor, class T>
inline constexpr bool is_specialised_v =
    !std::is_same_v<detected_or_t<void, primary_template_t, Functor<T>>, Functor<T>>;
template <template <class> class Functor>
inline constexpr bool is_specialised_v<Functor, void> = false;

/// The functor for a call that passes none, on operands of types T and `Other`. It is the user's specialisation if
/// there is one, and otherwise the transparent functor, which does not convert its operands.
template <template <class> class Functor, class T, class Other = T>
using default_functor_t = Functor<
    std::conditional_t<is_specialised_v<Functor, std::conditional_t<std::is_same_v<T, Other>, T, void>>, T, void>>;

/// Whether `Op` is known to apply the operator of `Functor` to operands of type T.
template <template <class> class Functor, class T, class Op>
inline constexpr bool applies_operator_v = std::is_same_v<Op, Functor<void>>;
template <template <class> class Functor, class T>
inline constexpr bool applies_operator_v<Functor, T, Functor<T>> = !is_specialised_v<Functor, T>;

template <class Compare, class Left, class Right, std::size_t... Indices>
THRUST_DEVICE void check_each_element(const Left& left, const Right& right,
                                      std::index_sequence<Indices...> /*indices*/) {
  (detail::check_call(Compare(), detail::element_of<Indices>(left), detail::element_of<Indices>(right)), ...);
}

/// Comparing tuples or pairs applies `Compare` to their elements, so that comparison must be device code too.
template <class Compare, class Left, class Right>
THRUST_DEVICE void check_elements([[maybe_unused]] const Left& left, [[maybe_unused]] const Right& right) {
  constexpr int count = element_count_v<Left>;
  if constexpr (!std::is_void_v<Compare> && count > 0 && count == element_count_v<Right>) {
    // A derived class may have operators of its own, and elements that cannot be compared.
    if constexpr (is_detected_v<declared_size_t, Left>) {
      detail::check_each_element<Compare>(left, right, std::make_index_sequence<static_cast<std::size_t>(count)>());
    }
  }
}

}  // namespace detail

// clang-format off
#define RAMJET_UNARY_FUNCTOR(name, Result, expression)                                            \
  template <class T = void>                                                                       \
  struct name {                                                                                   \
    using primary_template = name;                                                                \
    using argument_type = T;                                                                      \
    using result_type = Result;                                                                   \
    RAMJET_ANY_CALLEE                                                                             \
    THRUST_HOST_DEVICE constexpr Result operator()(const T& value) const { return expression; }   \
    template <class = void>                                                                       \
    THRUST_DEVICE void check_on_device(detail::type_tag<name>, const T& value) const {            \
      static_cast<void>(expression);                                                              \
    }                                                                                             \
  };                                                                                              \
  template <>                                                                                     \
  struct name<void> {                                                                             \
    using is_transparent = void;                                                                  \
    RAMJET_ANY_CALLEE                                                                             \
    template <class T>                                                                            \
    THRUST_HOST_DEVICE constexpr auto operator()(T&& value) const -> decltype(expression) {       \
      return expression;                                                                          \
    }                                                                                             \
    template <class T>                                                                            \
    THRUST_DEVICE void check_on_device(detail::type_tag<name>, T&& value) const {                 \
      static_cast<void>(expression);                                                              \
    }                                                                                             \
  }

// `ElementCompare` is what the operator applies to the elements of tuples, or void.
#define RAMJET_BINARY_FUNCTOR(name, Result, op, ElementCompare)                                   \
  template <class T>                                                                              \
  struct name {                                                                                   \
    using primary_template = name;                                                                \
    using first_argument_type = T;                                                                \
    using second_argument_type = T;                                                               \
    template <class Item>                                                                         \
    using applied_t = decltype(std::declval<Item>() op std::declval<Item>());                     \
    using result_type = Result;                                                                   \
    RAMJET_ANY_CALLEE                                                                             \
    THRUST_HOST_DEVICE constexpr Result operator()(const T& left, const T& right) const {         \
      static_assert(detail::is_detected_v<applied_t, const T&>,                                   \
                    "the items have no operator " #op ": define it as __host__ __device__, or "   \
                    "pass a functor");                                                            \
      return left op right;                                                                       \
    }                                                                                             \
    template <class = void>                                                                       \
    THRUST_DEVICE void check_on_device(detail::type_tag<name>, const T& left, const T& right) const { \
      static_cast<void>(left op right);                                                           \
      detail::check_elements<ElementCompare>(left, right);                                        \
    }                                                                                             \
  };                                                                                              \
  template <>                                                                                     \
  struct name<void> {                                                                             \
    using is_transparent = void;                                                                  \
    RAMJET_ANY_CALLEE                                                                             \
    template <class Left, class Right>                                                            \
    THRUST_HOST_DEVICE constexpr auto operator()(Left&& left, Right&& right) const                \
        -> decltype(std::forward<Left>(left) op std::forward<Right>(right)) {                     \
      return std::forward<Left>(left) op std::forward<Right>(right);                              \
    }                                                                                             \
    template <class Left, class Right>                                                            \
    THRUST_DEVICE void check_on_device(detail::type_tag<name>, Left&& left, Right&& right) const { \
      detail::check_elements<ElementCompare>(left, right);                                        \
      static_cast<void>(std::forward<Left>(left) op std::forward<Right>(right));                  \
    }                                                                                             \
  }

#define RAMJET_NEW_BINARY_FUNCTOR(name, ...) \
  template <class T = void>                  \
  struct name;                               \
  RAMJET_BINARY_FUNCTOR(name, __VA_ARGS__)
// clang-format on

/// Returns `-value`.
RAMJET_UNARY_FUNCTOR(negate, T, -value);
/// Returns `value * value`.
RAMJET_UNARY_FUNCTOR(square, T, (value * value));
/// Returns `!value`.
RAMJET_UNARY_FUNCTOR(logical_not, bool, !value);
/// Returns `~value`.
RAMJET_UNARY_FUNCTOR(bit_not, T, ~value);

/// Returns `left + right`.
///
/// Like all operator functors, `plus<T>` takes operands of type T, and `plus<>` takes any types. The operands must have
/// the operator, and for use on a GPU it must be `__host__ __device__`. You may specialise these functors for your own
/// types.
///
/// ```
/// int total = thrust::reduce(v.begin(), v.end(), 0, thrust::plus<int>());
/// ```
RAMJET_NEW_BINARY_FUNCTOR(plus, T, +, void);
/// Returns `left - right`.
RAMJET_NEW_BINARY_FUNCTOR(minus, T, -, void);
/// Returns `left * right`.
RAMJET_NEW_BINARY_FUNCTOR(multiplies, T, *, void);
/// Returns `left / right`.
RAMJET_NEW_BINARY_FUNCTOR(divides, T, /, void);
/// Returns `left % right`.
RAMJET_NEW_BINARY_FUNCTOR(modulus, T, %, void);

/// Returns `left == right`.
RAMJET_BINARY_FUNCTOR(equal_to, bool, ==, equal_to<>);
/// Returns `left < right`.
RAMJET_BINARY_FUNCTOR(less, bool, <, less<>);
/// Returns `left != right`.
RAMJET_NEW_BINARY_FUNCTOR(not_equal_to, bool, !=, equal_to<>);
/// Returns `left > right`.
RAMJET_NEW_BINARY_FUNCTOR(greater, bool, >, less<>);
/// Returns `left <= right`.
RAMJET_NEW_BINARY_FUNCTOR(less_equal, bool, <=, less<>);
/// Returns `left >= right`.
RAMJET_NEW_BINARY_FUNCTOR(greater_equal, bool, >=, less<>);

/// Returns `left && right`.
RAMJET_NEW_BINARY_FUNCTOR(logical_and, bool, &&, void);
/// Returns `left || right`.
RAMJET_NEW_BINARY_FUNCTOR(logical_or, bool, ||, void);

/// Returns `left & right`.
RAMJET_NEW_BINARY_FUNCTOR(bit_and, T, &, void);
/// Returns `left | right`.
RAMJET_NEW_BINARY_FUNCTOR(bit_or, T, |, void);
/// Returns `left ^ right`.
RAMJET_NEW_BINARY_FUNCTOR(bit_xor, T, ^, void);

#undef RAMJET_UNARY_FUNCTOR
#undef RAMJET_BINARY_FUNCTOR
#undef RAMJET_NEW_BINARY_FUNCTOR

}  // namespace thrust
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS
