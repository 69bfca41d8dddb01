// The storage of thrust::tuple, with one base class for each element, and the rules for converting and comparing
// tuples.
#pragma once

#include <thrust/detail/config/special_members.h>
#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/type_traits.h>
#include <thrust/detail/vocabulary/is_wrapped_reference.h>
#include <thrust/pair.h>

#include <cstddef>

RAMJET_BEGIN_USERS_CONVERSIONS
#pragma GCC diagnostic ignored "-Wsign-compare"

THRUST_NS_PREFIX
namespace thrust {

template <class... Elements>
class tuple;

namespace detail {

struct from_values {};
struct from_elements {};
struct from_leading_values {};

template <std::size_t Index, class T>
struct tuple_leaf {
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr tuple_leaf() : stored() {}

  RAMJET_ANY_CALLEE
  template <class Source>
  THRUST_HOST_DEVICE constexpr tuple_leaf(from_values /*tag*/, Source&& source)
      : stored(std::forward<Source>(source)) {}

  RAMJET_DEFAULT_SPECIAL_MEMBERS(tuple_leaf);

  T stored;
};

/// A reference element assigns through the reference, so tuple's own copy operations can be defaulted.
template <std::size_t Index, class T>
struct tuple_leaf<Index, T&> {
  template <class Source, std::enable_if_t<!is_wrapped_reference_v<Source> || is_wrapped_reference_v<T>, int> = 0>
  THRUST_HOST_DEVICE constexpr tuple_leaf(from_values /*tag*/, Source&& source) : stored(source) {}

  // Binds to the element itself. Converting the wrapped reference would bind to a temporary copy.
  template <class Source, std::enable_if_t<is_wrapped_reference_v<Source> && !is_wrapped_reference_v<T>, int> = 0>
  THRUST_HOST_DEVICE constexpr tuple_leaf(from_values /*tag*/, Source&& source) : stored(*(&source).get()) {}

  tuple_leaf(const tuple_leaf&) = default;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr tuple_leaf& operator=(const tuple_leaf& other) {
    stored = other.stored;
    return *this;
  }

  T& stored;
};

template <std::size_t Index, class T>
THRUST_HOST_DEVICE constexpr T& leaf_value(tuple_leaf<Index, T>& leaf) {
  return leaf.stored;
}
template <std::size_t Index, class T>
THRUST_HOST_DEVICE constexpr const T& leaf_value(const tuple_leaf<Index, T>& leaf) {
  return leaf.stored;
}
template <std::size_t Index, class T>
THRUST_HOST_DEVICE constexpr T&& leaf_value(tuple_leaf<Index, T>&& leaf) {
  return static_cast<T&&>(leaf.stored);
}

template <std::size_t Index, class T>
type_tag<T> leaf_type(const tuple_leaf<Index, T>*);

template <class T, std::size_t Index>
integral_constant<std::size_t, Index> leaf_index(const tuple_leaf<Index, T>*);

/// An element of a tuple or a pair, whether Thrust's or libcu++'s, or of a std::pair.
template <std::size_t Index, class Source>
THRUST_HOST_DEVICE constexpr auto&& element_of(Source&& source) {
  if constexpr (is_pair_v<Source>) {
    return detail::pair_member<Index>(std::forward<Source>(source));
  } else if constexpr (is_libcudacxx_tuple_v<remove_cvref_t<Source>>) {
    return get_lookup::foreign_element<Index>(std::forward<Source>(source));
  } else {
    return detail::leaf_value<Index>(std::forward<Source>(source));
  }
}

template <std::size_t Index, class Source>
using element_of_t = decltype(detail::element_of<Index>(std::declval<Source>()));

template <class... Elements>
integral_constant<int, sizeof...(Elements)> count_elements(const tuple<Elements...>*);
integral_constant<int, -1> count_elements(...);
#if RAMJET_HAS_LIBCUDACXX
template <template <class...> class Tuple, class... Elements,
          std::enable_if_t<is_libcudacxx_tuple_v<Tuple<Elements...>>, int> = 0>
integral_constant<int, sizeof...(Elements)> count_elements(const Tuple<Elements...>*);
#endif

/// The length of a tuple or a pair, and -1 for any other type.
template <class T>
inline constexpr int element_count_v =
    is_pair_v<T> ? 2 : decltype(detail::count_elements(std::declval<remove_cvref_t<T>*>()))::value;

/// Whether an element can be initialised from `Source`. A reference element must not bind to the result of a
/// conversion, which would dangle. `const volatile&` tests for that, since it cannot bind to a temporary.
template <class Element, class Source>
constexpr bool element_accepts() {
  if constexpr (!std::is_lvalue_reference_v<Element>) {
    return std::is_constructible_v<Element, Source>;
  } else if constexpr (is_wrapped_reference_v<Source> && !is_wrapped_reference_v<Element>) {
    return element_accepts<Element, typename remove_cvref_t<Source>::element_type&>();
  } else {
    return std::is_convertible_v<Source, Element> &&
           std::is_convertible_v<Source&, const volatile std::remove_reference_t<Element>&>;
  }
}

template <class Element, class Source>
using accepts = std::bool_constant<element_accepts<Element, Source>()>;

template <class Indices, class... Elements>
struct tuple_storage;

template <class... Elements>
using tuple_storage_t = tuple_storage<std::index_sequence_for<Elements...>, Elements...>;

/// The type of the element at `Index`.
template <std::size_t Index, class... Elements>
using nth_type_t = typename decltype(detail::leaf_type<Index>(std::declval<tuple_storage_t<Elements...>*>()))::type;

template <std::size_t... Indices, class... Elements>
struct tuple_storage<std::index_sequence<Indices...>, Elements...> : tuple_leaf<Indices, Elements>... {
  tuple_storage() = default;

  template <class... Sources>
  THRUST_HOST_DEVICE constexpr explicit tuple_storage(from_values /*tag*/, Sources&&... sources)
      : tuple_leaf<Indices, Elements>(from_values(), std::forward<Sources>(sources))... {}

  // The leaves that are not named here are value-initialised.
  template <std::size_t... Leading, class... Sources>
  THRUST_HOST_DEVICE constexpr tuple_storage(from_leading_values /*tag*/, std::index_sequence<Leading...> /*indices*/,
                                             Sources&&... sources)
      : tuple_leaf<Leading, nth_type_t<Leading, Elements...>>(from_values(), std::forward<Sources>(sources))... {}

  template <class Source>
  THRUST_HOST_DEVICE constexpr tuple_storage(from_elements /*tag*/, [[maybe_unused]] Source&& source)
      : tuple_leaf<Indices, Elements>(from_values(), detail::element_of<Indices>(std::forward<Source>(source)))... {}

  template <class Source, std::enable_if_t<element_count_v<Source> == static_cast<int>(sizeof...(Elements)), int> = 0>
  THRUST_DEVICE void check_store_on_device(Source&& source) {
    (detail::check_store(detail::leaf_value<Indices>(*this), detail::element_of<Indices>(std::forward<Source>(source))),
     ...);
  }
};

template <template <class...> class Trait, class Source, class... Targets, std::size_t... Indices>
constexpr bool holds_for_each_index(std::index_sequence<Indices...> /*indices*/) {
  return (Trait<Targets, element_of_t<Indices, Source>>::value && ...);
}

/// Whether the first elements of `Tuple` can be made from `Sources`.
template <class Tuple, class... Sources, std::size_t... Indices>
constexpr bool leading_elements_accept(std::index_sequence<Indices...> /*indices*/) {
  return (std::is_convertible_v<Sources, std::tuple_element_t<Indices, Tuple>> && ...);
}

/// Whether `Source` has one element for each of `Targets`, and `Trait<Target, element>` holds for them all.
template <template <class...> class Trait, class Source, class... Targets>
constexpr bool holds_for_elements() {
  if constexpr (element_count_v<Source> == static_cast<int>(sizeof...(Targets))) {
    return detail::holds_for_each_index<Trait, Source, Targets...>(std::index_sequence_for<Targets...>());
  } else {
    return false;
  }
}

RAMJET_ANY_CALLEE
template <class Target, class Source, std::size_t... Indices>
THRUST_HOST_DEVICE constexpr void assign_elements([[maybe_unused]] Target& target, [[maybe_unused]] Source&& source,
                                                  std::index_sequence<Indices...> /*indices*/) {
  (static_cast<void>(detail::leaf_value<Indices>(target) = detail::element_of<Indices>(std::forward<Source>(source))),
   ...);
}

template <class Left, class Right, std::size_t... Indices>
THRUST_HOST_DEVICE constexpr void swap_elements([[maybe_unused]] Left& left, [[maybe_unused]] Right& right,
                                                std::index_sequence<Indices...> /*indices*/) {
  (detail::swap_values(detail::element_of<Indices>(left), detail::element_of<Indices>(right)), ...);
}

/// Returns an element for comparison. A wrapped reference is converted to its value, because template argument
/// deduction would not find that value's comparison operators.
RAMJET_ANY_CALLEE
template <std::size_t Index, class Tuple>
THRUST_HOST_DEVICE constexpr decltype(auto) comparable_element(const Tuple& elements) {
  using element = remove_cvref_t<element_of_t<Index, const Tuple&>>;
  if constexpr (is_wrapped_reference_v<element>) {
    return detail::leaf_value<Index>(elements).operator typename element::value_type();
  } else {
    return detail::leaf_value<Index>(elements);
  }
}

RAMJET_ANY_CALLEE
template <class Left, class Right, std::size_t... Indices>
THRUST_HOST_DEVICE constexpr bool elements_equal([[maybe_unused]] const Left& left, [[maybe_unused]] const Right& right,
                                                 std::index_sequence<Indices...> /*indices*/) {
  return (static_cast<bool>(detail::comparable_element<Indices>(left) == detail::comparable_element<Indices>(right)) &&
          ...);
}

RAMJET_ANY_CALLEE
template <std::size_t Index, std::size_t Count, class Left, class Right>
THRUST_HOST_DEVICE constexpr bool elements_less([[maybe_unused]] const Left& left,
                                                [[maybe_unused]] const Right& right) {
  if constexpr (Index == Count) {
    return false;
  } else {
    const auto& first = detail::comparable_element<Index>(left);
    const auto& second = detail::comparable_element<Index>(right);
    if (first < second) return true;
    return Index + 1 != Count && !(second < first) && detail::elements_less<Index + 1, Count>(left, right);
  }
}

}  // namespace detail
}  // namespace thrust
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS
