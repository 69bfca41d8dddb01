// thrust::pair, a std::pair that device code can use.
#pragma once

#include <thrust/detail/config/special_members.h>
#include <thrust/detail/type_traits.h>
#include <thrust/detail/vocabulary/swap.h>

#include <cstddef>
#include <utility>

RAMJET_BEGIN_USERS_CONVERSIONS
#pragma GCC diagnostic ignored "-Wsign-compare"

THRUST_NS_PREFIX
namespace thrust {

using std::tuple_element;
using std::tuple_size;

template <class First, class Second>
struct pair;

namespace detail {

template <class First, class Second>
true_type derives_from_pair(const pair<First, Second>*);
template <class First, class Second>
true_type derives_from_pair(const std::pair<First, Second>*);
false_type derives_from_pair(...);

#if RAMJET_HAS_LIBCUDACXX
template <template <class...> class Pair, class First, class Second,
          std::enable_if_t<is_libcudacxx_tuple_v<Pair<First, Second>>, int> = 0,
          class = typename Pair<First, Second>::first_type>
true_type derives_from_pair(const Pair<First, Second>*);
#endif

/// Whether `T` is a thrust::pair, a std::pair or a cuda::std::pair, or derives from one.
template <class T>
inline constexpr bool is_pair_v = decltype(detail::derives_from_pair(std::declval<remove_cvref_t<T>*>()))::value;

/// Whether `Trait<Target, member>` holds for both members of the pair `Source`.
template <template <class...> class Trait, class First, class Second, class Source, bool = is_pair_v<Source>>
inline constexpr bool holds_for_members_v = false;
template <template <class...> class Trait, class First, class Second, class Source>
inline constexpr bool holds_for_members_v<Trait, First, Second, Source, true> =
    std::conjunction_v<Trait<First, decltype((std::declval<Source>().first))>,
                       Trait<Second, decltype((std::declval<Source>().second))>>;

}  // namespace detail

/// Holds two values. It is trivially copyable if both are, and converts to and from std::pair.
///
///     thrust::pair<int, float> entry(3, 0.5F);  // entry.first is 3
template <class First, class Second>
struct pair {
  using first_type = First;
  using second_type = Second;

  First first;
  Second second;

  RAMJET_DEFAULT_SPECIAL_MEMBERS(pair);

  /// Value-initialises both members.
  RAMJET_ANY_CALLEE
  template <class F = First,
            std::enable_if_t<std::is_default_constructible_v<F> && std::is_default_constructible_v<Second>, int> = 0>
  THRUST_HOST_DEVICE constexpr pair() : first(), second() {}

  /// Constructs each member from its argument.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr pair(const First& first_value, const Second& second_value)
      : first(first_value), second(second_value) {}

  RAMJET_ANY_CALLEE
  template <class F = First, class S = Second,
            std::enable_if_t<std::is_constructible_v<First, F> && std::is_constructible_v<Second, S>, int> = 0>
  THRUST_HOST_DEVICE constexpr pair(F&& first_value, S&& second_value)
      : first(std::forward<F>(first_value)), second(std::forward<S>(second_value)) {}

  /// Converts from another thrust::pair or a std::pair.
  RAMJET_ANY_CALLEE
  template <class Pair, std::enable_if_t<!std::is_same_v<detail::remove_cvref_t<Pair>, pair>, int> = 0,
            std::enable_if_t<detail::holds_for_members_v<std::is_constructible, First, Second, Pair>, int> = 0>
  THRUST_HOST_DEVICE constexpr pair(Pair&& other)
      : first(std::forward<Pair>(other).first), second(std::forward<Pair>(other).second) {}

  /// Assigns each member of another thrust::pair or a std::pair.
  RAMJET_ANY_CALLEE
  template <class Pair,
            std::enable_if_t<detail::holds_for_members_v<std::is_assignable, First&, Second&, Pair>, int> = 0>
  THRUST_HOST_DEVICE constexpr pair& operator=(Pair&& other) {
    first = std::forward<Pair>(other).first;
    second = std::forward<Pair>(other).second;
    return *this;
  }

  /// Converts to a std::pair, member by member.
  template <
      class F, class S,
      std::enable_if_t<std::is_convertible_v<const First&, F> && std::is_convertible_v<const Second&, S>, int> = 0>
  constexpr operator std::pair<F, S>() const {
    return std::pair<F, S>(first, second);
  }

#if RAMJET_HAS_LIBCUDACXX
  /// Converts to a cuda::std::pair or a cuda::std::tuple. The second form lets the result of cuda::std::tie be
  /// assigned.
  template <class Target, std::enable_if_t<detail::to_libcudacxx<Target, const pair>::possible, int> = 0>
  THRUST_HOST_DEVICE constexpr operator Target() const {
    return detail::to_libcudacxx<Target, const pair>::convert(*this);
  }
  template <class Target, std::enable_if_t<detail::to_libcudacxx<Target, pair>::possible, int> = 0>
  THRUST_HOST_DEVICE constexpr operator Target() {
    return detail::to_libcudacxx<Target, pair>::convert(*this);
  }
#endif

  /// Swaps member by member.
  THRUST_HOST_DEVICE constexpr void swap(pair& other) {
    detail::swap_values(first, other.first);
    detail::swap_values(second, other.second);
  }
};

template <class First, class Second>
pair(First, Second) -> pair<First, Second>;

/// Returns a pair of copies of the arguments.
RAMJET_ANY_CALLEE
template <class First, class Second>
THRUST_HOST_DEVICE constexpr pair<First, Second> make_pair(First first, Second second) {
  return pair<First, Second>(std::forward<First>(first), std::forward<Second>(second));
}

/// Swaps member by member.
template <class First, class Second>
THRUST_HOST_DEVICE constexpr void swap(pair<First, Second>& left, pair<First, Second>& right) {
  left.swap(right);
}

namespace detail {

template <std::size_t Index, class Pair>
THRUST_HOST_DEVICE constexpr auto&& pair_member(Pair&& members) {
  static_assert(Index < 2, "a pair has the elements 0 and 1");
  if constexpr (Index == 0) {
    return std::forward<Pair>(members).first;
  } else {
    return std::forward<Pair>(members).second;
  }
}

}  // namespace detail

/// Returns `first` for index 0, and `second` for index 1.
template <std::size_t Index, class First, class Second>
THRUST_HOST_DEVICE constexpr auto& get(pair<First, Second>& members) {
  return detail::pair_member<Index>(members);
}
template <std::size_t Index, class First, class Second>
THRUST_HOST_DEVICE constexpr auto& get(const pair<First, Second>& members) {
  return detail::pair_member<Index>(members);
}
template <std::size_t Index, class First, class Second>
THRUST_HOST_DEVICE constexpr auto&& get(pair<First, Second>&& members) {
  return detail::pair_member<Index>(std::move(members));
}

/// Pairs compare by `first`, then by `second`. The members need only `==` and `<`.
RAMJET_ANY_CALLEE
template <class A, class B, class C, class D>
THRUST_HOST_DEVICE constexpr bool operator==(const pair<A, B>& left, const pair<C, D>& right) {
  return left.first == right.first && left.second == right.second;
}
RAMJET_ANY_CALLEE
template <class A, class B, class C, class D>
THRUST_HOST_DEVICE constexpr bool operator<(const pair<A, B>& left, const pair<C, D>& right) {
  return left.first < right.first || (!(right.first < left.first) && left.second < right.second);
}
template <class A, class B, class C, class D>
THRUST_HOST_DEVICE constexpr bool operator!=(const pair<A, B>& left, const pair<C, D>& right) {
  return !(left == right);
}
template <class A, class B, class C, class D>
THRUST_HOST_DEVICE constexpr bool operator>(const pair<A, B>& left, const pair<C, D>& right) {
  return right < left;
}
template <class A, class B, class C, class D>
THRUST_HOST_DEVICE constexpr bool operator<=(const pair<A, B>& left, const pair<C, D>& right) {
  return !(right < left);
}
template <class A, class B, class C, class D>
THRUST_HOST_DEVICE constexpr bool operator>=(const pair<A, B>& left, const pair<C, D>& right) {
  return !(left < right);
}

}  // namespace thrust
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS

template <class First, class Second>
struct std::tuple_size<THRUST_NS_QUALIFIER::pair<First, Second>> : std::integral_constant<std::size_t, 2> {};

template <std::size_t Index, class First, class Second>
struct std::tuple_element<Index, THRUST_NS_QUALIFIER::pair<First, Second>>
    : std::tuple_element<Index, std::pair<First, Second>> {};
