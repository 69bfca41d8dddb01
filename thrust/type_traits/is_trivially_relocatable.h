// Traits that say whether a value may be moved with memcpy.
#pragma once

#include <thrust/detail/type_traits.h>
#include <thrust/iterator/iterator_traits.h>
#include <thrust/type_traits/is_contiguous_iterator.h>

THRUST_NS_PREFIX
namespace thrust {

template <class First, class Second>
struct pair;
template <class... Elements>
class tuple;

/// To declare that a type of your own may be moved with memcpy, specialise this as true_type, or use
/// THRUST_PROCLAIM_TRIVIALLY_RELOCATABLE.
template <class T>
struct proclaim_trivially_relocatable : false_type {};

/// True for trivially copyable types, for proclaimed ones, and for arrays, pairs and tuples of them.
template <class T>
inline constexpr bool is_trivially_relocatable_v =
    std::is_trivially_copyable_v<T> ||
    proclaim_trivially_relocatable<std::remove_cv_t<std::remove_all_extents_t<T>>>::value;
template <class T>
using is_trivially_relocatable = std::bool_constant<is_trivially_relocatable_v<T>>;

template <class First, class Second>
struct proclaim_trivially_relocatable<pair<First, Second>>
    : std::bool_constant<is_trivially_relocatable_v<First> && is_trivially_relocatable_v<Second>> {};
template <class... Elements>
struct proclaim_trivially_relocatable<tuple<Elements...>>
    : std::bool_constant<(is_trivially_relocatable_v<Elements> && ...)> {};

/// Whether `From` and `To` are the same trivially relocatable type.
template <class From, class To>
inline constexpr bool is_trivially_relocatable_to_v = std::is_same_v<From, To>&& is_trivially_relocatable_v<To>;
template <class From, class To>
using is_trivially_relocatable_to = std::bool_constant<is_trivially_relocatable_to_v<From, To>>;

/// Whether one memcpy can move a range from `FromIterator` to `ToIterator`.
template <class FromIterator, class ToIterator>
inline constexpr bool is_indirectly_trivially_relocatable_to_v =
    is_contiguous_iterator_v<FromIterator>&& is_contiguous_iterator_v<ToIterator>&&
        is_trivially_relocatable_to_v<iterator_value_t<FromIterator>, iterator_value_t<ToIterator>>;
template <class FromIterator, class ToIterator>
using is_indirectly_trivially_relocatable_to =
    std::bool_constant<is_indirectly_trivially_relocatable_to_v<FromIterator, ToIterator>>;

/// Thrust's spelling of is_indirectly_trivially_relocatable_to_v.
template <class FromIterator, class ToIterator>
inline constexpr bool is_indirectly_trivially_relocate_to_v =
    is_indirectly_trivially_relocatable_to_v<FromIterator, ToIterator>;

}  // namespace thrust
THRUST_NS_POSTFIX

/// Declares a type to be trivially relocatable. Use it outside any namespace.
#define THRUST_PROCLAIM_TRIVIALLY_RELOCATABLE(...)                                  \
  THRUST_NS_PREFIX                                                                  \
  template <>                                                                       \
  struct thrust::proclaim_trivially_relocatable<__VA_ARGS__> : ::std::true_type {}; \
  THRUST_NS_POSTFIX
