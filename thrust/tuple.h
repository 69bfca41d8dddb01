// thrust::tuple, a std::tuple that device code can use.
#pragma once

#include <thrust/detail/type_traits.h>
#include <thrust/detail/vocabulary/tuple_storage.h>
#include <thrust/pair.h>

#include <cstddef>

THRUST_NS_PREFIX
namespace thrust {

/// The type that Thrust 1.x put in a tuple's unused slots. It exists for source compatibility; these tuples are
/// variadic and never contain it.
struct null_type {};

/// Holds a fixed number of values, laid out in order. It is trivially copyable if they all are.
///
/// A tuple of references assigns and swaps the objects that it refers to, even when the tuple is const or a temporary.
/// Dereferencing a zip_iterator returns such a tuple.
///
///     thrust::tuple<int, float, char> record(3, 0.5F, 'x');
///     thrust::get<2>(record);  // returns 'x'
template <class... Elements>
class tuple : public detail::tuple_storage_t<Elements...> {
  using storage = detail::tuple_storage_t<Elements...>;
  using indices = std::index_sequence_for<Elements...>;

  template <class... Sources>
  static constexpr bool is_self_v = sizeof...(Sources) == 1 &&
                                    (std::is_same_v<detail::remove_cvref_t<Sources>, tuple> && ...);

  template <class... Sources>
  static constexpr bool accepts_values() {
    if constexpr (sizeof...(Sources) != sizeof...(Elements) || sizeof...(Sources) == 0 || is_self_v<Sources...>) {
      return false;
    } else if constexpr (sizeof...(Sources) == 1 && (accepts_elements<Sources>() && ...)) {
      return false;
    } else {
      return (detail::element_accepts<Elements, Sources&&>() && ...);
    }
  }

  template <class Source>
  static constexpr bool accepts_elements() {
    if constexpr (is_self_v<Source>) {
      return false;
    } else {
      return detail::holds_for_elements<detail::accepts, Source, Elements...>();
    }
  }

  template <class... Sources>
  static constexpr bool accepts_leading_values() {
    if constexpr (sizeof...(Sources) == 0 || sizeof...(Sources) >= sizeof...(Elements) ||
                  ((detail::element_count_v<Sources> == static_cast<int>(sizeof...(Elements))) && ...)) {
      return false;
    } else {
      return detail::leading_elements_accept<tuple, Sources...>(std::index_sequence_for<Sources...>()) &&
             (std::is_default_constructible_v<Elements> && ...);
    }
  }

 public:
  /// Value-initialises the elements, so numbers start as zero.
  template <bool Deferred = true,
            std::enable_if_t<
                std::conjunction_v<std::bool_constant<Deferred>, std::is_default_constructible<Elements>...>, int> = 0>
  THRUST_HOST_DEVICE constexpr tuple() : storage() {}

  /// Constructs each element from its argument.
  template <bool Deferred = true, std::enable_if_t<Deferred && sizeof...(Elements) != 0, int> = 0>
  THRUST_HOST_DEVICE constexpr tuple(const Elements&... values) : storage(detail::from_values(), values...) {}

  template <class... Sources, std::enable_if_t<accepts_values<Sources...>(), int> = 0>
  THRUST_HOST_DEVICE constexpr tuple(Sources&&... values)
      : storage(detail::from_values(), std::forward<Sources>(values)...) {}

  /// Constructs the leading elements from the arguments, and value-initialises the rest.
  template <class... Sources, std::enable_if_t<accepts_leading_values<Sources...>(), char> = 0>
  THRUST_HOST_DEVICE constexpr explicit tuple(Sources&&... values)
      : storage(detail::from_leading_values(), std::index_sequence_for<Sources...>(),
                std::forward<Sources>(values)...) {}

  /// Converts each element of another tuple, a thrust::pair or a std::pair.
  template <class Source, std::enable_if_t<accepts_elements<Source>(), bool> = true>
  THRUST_HOST_DEVICE constexpr tuple(Source&& other) : storage(detail::from_elements(), std::forward<Source>(other)) {}

  /// Assigns each element of another tuple, a thrust::pair or a std::pair.
  template <class Source, std::enable_if_t<!is_self_v<Source>, int> = 0,
            std::enable_if_t<detail::holds_for_elements<std::is_assignable, Source, Elements&...>(), int> = 0>
  THRUST_HOST_DEVICE constexpr tuple& operator=(Source&& other) {
    detail::assign_elements(*this, std::forward<Source>(other), indices());
    return *this;
  }

  template <
      class Source, class Self = tuple, std::enable_if_t<detail::is_proxy_reference<Self>::value, int> = 0,
      std::enable_if_t<detail::holds_for_elements<std::is_assignable, const Source&, const Elements&...>(), int> = 0>
  THRUST_HOST_DEVICE constexpr const tuple& operator=(const Source& other) const {
    detail::assign_elements(*this, other, indices());
    return *this;
  }

#if RAMJET_HAS_LIBCUDACXX
  /// Converts to a cuda::std::tuple. The second form lets the result of cuda::std::tie be assigned.
  template <class Target, std::enable_if_t<detail::to_libcudacxx<Target, const tuple>::possible, int> = 0>
  THRUST_HOST_DEVICE constexpr operator Target() const {
    return detail::to_libcudacxx<Target, const tuple>::convert(*this);
  }
  template <class Target, std::enable_if_t<detail::to_libcudacxx<Target, tuple>::possible, int> = 0>
  THRUST_HOST_DEVICE constexpr operator Target() {
    return detail::to_libcudacxx<Target, tuple>::convert(*this);
  }
#endif

  /// Returns the element at `Index`.
  template <std::size_t Index>
  THRUST_HOST_DEVICE constexpr detail::nth_type_t<Index, Elements...>& get() & {
    return detail::leaf_value<Index>(*this);
  }
  template <std::size_t Index>
  THRUST_HOST_DEVICE constexpr const detail::nth_type_t<Index, Elements...>& get() const& {
    return detail::leaf_value<Index>(*this);
  }
  template <std::size_t Index>
  THRUST_HOST_DEVICE constexpr detail::nth_type_t<Index, Elements...>&& get() && {
    return detail::leaf_value<Index>(std::move(*this));
  }

  /// Swaps element by element.
  THRUST_HOST_DEVICE constexpr void swap(tuple& other) { detail::swap_elements(*this, other, indices()); }
};

template <class... Elements>
tuple(Elements...) -> tuple<Elements...>;
template <class First, class Second>
tuple(pair<First, Second>) -> tuple<First, Second>;

namespace detail {

template <class... Elements>
struct is_proxy_reference<tuple<Elements...>>
    : std::bool_constant<((std::is_lvalue_reference_v<Elements> || is_proxy_v<Elements>) || ...)> {};

template <class T, class Tuple>
inline constexpr std::size_t index_of_type_v = decltype(detail::leaf_index<T>(std::declval<Tuple*>()))::value;

}  // namespace detail

/// Returns the element at `Index`.
template <std::size_t Index, class... Elements>
THRUST_HOST_DEVICE constexpr detail::nth_type_t<Index, Elements...>& get(tuple<Elements...>& elements) {
  return detail::leaf_value<Index>(elements);
}
template <std::size_t Index, class... Elements>
THRUST_HOST_DEVICE constexpr const detail::nth_type_t<Index, Elements...>& get(const tuple<Elements...>& elements) {
  return detail::leaf_value<Index>(elements);
}
template <std::size_t Index, class... Elements>
THRUST_HOST_DEVICE constexpr detail::nth_type_t<Index, Elements...>&& get(tuple<Elements...>&& elements) {
  return detail::leaf_value<Index>(std::move(elements));
}

/// Returns the element of type `T`, of which there must be exactly one.
template <class T, class... Elements>
THRUST_HOST_DEVICE constexpr T& get(tuple<Elements...>& elements) {
  return detail::leaf_value<detail::index_of_type_v<T, tuple<Elements...>>>(elements);
}
template <class T, class... Elements>
THRUST_HOST_DEVICE constexpr const T& get(const tuple<Elements...>& elements) {
  return detail::leaf_value<detail::index_of_type_v<T, tuple<Elements...>>>(elements);
}

/// Returns a tuple of copies of the arguments.
RAMJET_ANY_CALLEE
template <class... Elements>
THRUST_HOST_DEVICE constexpr tuple<Elements...> make_tuple(Elements... values) {
  return tuple<Elements...>(std::forward<Elements>(values)...);
}

/// Returns a tuple of references to the arguments. Assigning a tuple or a pair to it unpacks the elements into them.
template <class... Targets>
THRUST_HOST_DEVICE constexpr tuple<Targets&...> tie(Targets&... targets) {
  return tuple<Targets&...>(targets...);
}

/// Swaps element by element. Tuples of references swap what they refer to, and may be temporaries.
template <class... Elements>
THRUST_HOST_DEVICE constexpr void swap(tuple<Elements...>& left, tuple<Elements...>& right) {
  left.swap(right);
}
template <class Left, class Right,
          std::enable_if_t<!(std::is_lvalue_reference_v<Left> && std::is_lvalue_reference_v<Right>), int> = 0,
          std::enable_if_t<detail::is_proxy_v<Left> || detail::is_proxy_v<Right>, int> = 0,
          int Count = detail::element_count_v<Left>,
          std::enable_if_t<Count >= 0 && Count == detail::element_count_v<Right>, int> = 0>
THRUST_HOST_DEVICE constexpr void swap(Left&& left, Right&& right) {
  detail::swap_elements(left, right, std::make_index_sequence<static_cast<std::size_t>(Count)>());
}

/// Compares tuples of the same length lexicographically. The elements need only `==` and `<`.
template <class... Left, class... Right>
THRUST_HOST_DEVICE constexpr bool operator==(const tuple<Left...>& left, const tuple<Right...>& right) {
  static_assert(sizeof...(Left) == sizeof...(Right), "only tuples of the same length can be compared");
  return detail::elements_equal(left, right, std::index_sequence_for<Left...>());
}
template <class... Left, class... Right>
THRUST_HOST_DEVICE constexpr bool operator<(const tuple<Left...>& left, const tuple<Right...>& right) {
  static_assert(sizeof...(Left) == sizeof...(Right), "only tuples of the same length can be compared");
  return detail::elements_less<0, sizeof...(Left)>(left, right);
}
template <class... Left, class... Right>
THRUST_HOST_DEVICE constexpr bool operator!=(const tuple<Left...>& left, const tuple<Right...>& right) {
  return !(left == right);
}
template <class... Left, class... Right>
THRUST_HOST_DEVICE constexpr bool operator>(const tuple<Left...>& left, const tuple<Right...>& right) {
  return right < left;
}
template <class... Left, class... Right>
THRUST_HOST_DEVICE constexpr bool operator<=(const tuple<Left...>& left, const tuple<Right...>& right) {
  return !(right < left);
}
template <class... Left, class... Right>
THRUST_HOST_DEVICE constexpr bool operator>=(const tuple<Left...>& left, const tuple<Right...>& right) {
  return !(left < right);
}

}  // namespace thrust
THRUST_NS_POSTFIX

template <class... Elements>
struct std::tuple_size<THRUST_NS_QUALIFIER::tuple<Elements...>>
    : std::integral_constant<std::size_t, sizeof...(Elements)> {};

template <std::size_t Index, class... Elements>
struct std::tuple_element<Index, THRUST_NS_QUALIFIER::tuple<Elements...>> {
  using type = THRUST_NS_QUALIFIER::detail::nth_type_t<Index, Elements...>;
};

#if THRUST_CPP_DIALECT >= 2020
// The reference and the value type of a zip_iterator convert to each other, so C++20's iterator concepts must be told
// their common reference type.
template <class... Left, class... Right, template <class> class LeftQualified, template <class> class RightQualified>
requires requires {
  typename THRUST_NS_QUALIFIER::tuple<std::common_reference_t<LeftQualified<Left>, RightQualified<Right>>...>;
}
struct std::basic_common_reference<THRUST_NS_QUALIFIER::tuple<Left...>, THRUST_NS_QUALIFIER::tuple<Right...>,
                                   LeftQualified, RightQualified> {
  using type = THRUST_NS_QUALIFIER::tuple<std::common_reference_t<LeftQualified<Left>, RightQualified<Right>>...>;
};
#endif

#if RAMJET_HAS_LIBCUDACXX
#include <thrust/detail/vocabulary/libcudacxx_tuples.h>
#endif
#if !defined(RAMJET_NO_CUSTOMARY_INCLUDES) && __has_include(<cuda_names/platform.h>)
#include <cuda/std/tuple>
#endif
