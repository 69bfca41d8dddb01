// Lets Ramjet's tuples and those of the CUDA toolkit's libcu++ stand for each other, as in Thrust 3 they are the same
// types. Their conversions are members of tuple and pair.
#pragma once

#include <thrust/detail/vocabulary/apply.h>
#include <thrust/tuple.h>

#include <cstddef>

#if RAMJET_HAS_LIBCUDACXX

namespace cuda::std {

using THRUST_NS_QUALIFIER::get;

// libcu++'s own apply does not see the overloads of get above if it was included first. These are more specialised.
#define RAMJET_APPLY(before, after)                                                                                  \
  template <class Function, class... Elements>                                                                       \
  THRUST_HOST_DEVICE constexpr decltype(auto) apply(Function&& function,                                             \
                                                    before THRUST_NS_QUALIFIER::tuple<Elements...> after elements) { \
    return THRUST_NS_QUALIFIER::detail::apply_to_elements(static_cast<Function&&>(function),                         \
                                                          static_cast<decltype(elements)>(elements));                \
  }
RAMJET_APPLY(, &)
RAMJET_APPLY(const, &)
RAMJET_APPLY(, &&)
#undef RAMJET_APPLY

#if RAMJET_DECLARES_LIBCUDACXX
template <class... Elements>
struct tuple_size<THRUST_NS_QUALIFIER::tuple<Elements...>> : integral_constant<::std::size_t, sizeof...(Elements)> {};
template <::std::size_t Index, class... Elements>
struct tuple_element<Index, THRUST_NS_QUALIFIER::tuple<Elements...>>
    : ::std::tuple_element<Index, THRUST_NS_QUALIFIER::tuple<Elements...>> {};

template <class First, class Second>
struct tuple_size<THRUST_NS_QUALIFIER::pair<First, Second>> : integral_constant<::std::size_t, 2> {};
template <::std::size_t Index, class First, class Second>
struct tuple_element<Index, THRUST_NS_QUALIFIER::pair<First, Second>>
    : ::std::tuple_element<Index, THRUST_NS_QUALIFIER::pair<First, Second>> {};
#endif

}  // namespace cuda::std

THRUST_NS_PREFIX
namespace thrust {

/// Returns the element at `Index` of a cuda::std::tuple or a cuda::std::pair.
template <std::size_t Index, class Tuple,
          std::enable_if_t<detail::is_libcudacxx_tuple_v<detail::remove_cvref_t<Tuple>>, int> = 0>
THRUST_HOST_DEVICE constexpr auto&& get(Tuple&& elements) {
  return detail::element_of<Index>(std::forward<Tuple>(elements));
}

#define RAMJET_MIXED_COMPARISON(op, ours)                                                                   \
  template <class... Ours, template <class...> class Tuple, class... Theirs,                                \
            std::enable_if_t<detail::is_libcudacxx_tuple_v<Tuple<Theirs...>>, int> = 0>                     \
  THRUST_HOST_DEVICE constexpr bool operator op(const ours<Ours...>& left, const Tuple<Theirs...>& right) { \
    return left op ours<const Theirs&...>(right);                                                           \
  }                                                                                                         \
  template <class... Ours, template <class...> class Tuple, class... Theirs,                                \
            std::enable_if_t<detail::is_libcudacxx_tuple_v<Tuple<Theirs...>>, int> = 0>                     \
  THRUST_HOST_DEVICE constexpr bool operator op(const Tuple<Theirs...>& left, const ours<Ours...>& right) { \
    return ours<const Theirs&...>(left) op right;                                                           \
  }
#define RAMJET_MIXED_COMPARISONS(op) RAMJET_MIXED_COMPARISON(op, tuple) RAMJET_MIXED_COMPARISON(op, pair)

/// Compares one of Ramjet's tuples or pairs with one of libcu++'s.
RAMJET_MIXED_COMPARISONS(==)
RAMJET_MIXED_COMPARISONS(!=)
RAMJET_MIXED_COMPARISONS(<)
RAMJET_MIXED_COMPARISONS(>)
RAMJET_MIXED_COMPARISONS(<=)
RAMJET_MIXED_COMPARISONS(>=)

#undef RAMJET_MIXED_COMPARISONS
#undef RAMJET_MIXED_COMPARISON

}  // namespace thrust
THRUST_NS_POSTFIX

#endif
