// The private traits of Thrust's <thrust/detail/type_traits.h>.
//
// Those that the standard library has too are classes of their own, because programs specialise them for types such as
// `half`.
#pragma once

#include <thrust/detail/config/namespace.h>

#include <type_traits>

THRUST_NS_PREFIX
namespace thrust::detail {

#define RAMJET_TRAIT_AS(name, standard) \
  template <class T>                    \
  struct name : std::standard<T> {}
#define RAMJET_STANDARD_TRAIT(name) RAMJET_TRAIT_AS(name, name)

RAMJET_STANDARD_TRAIT(is_integral);
RAMJET_STANDARD_TRAIT(is_floating_point);
RAMJET_STANDARD_TRAIT(is_arithmetic);
RAMJET_STANDARD_TRAIT(is_signed);
RAMJET_STANDARD_TRAIT(is_unsigned);
RAMJET_STANDARD_TRAIT(is_void);
RAMJET_STANDARD_TRAIT(is_pointer);
RAMJET_STANDARD_TRAIT(is_const);
RAMJET_STANDARD_TRAIT(is_volatile);
RAMJET_STANDARD_TRAIT(is_reference);
RAMJET_STANDARD_TRAIT(is_empty);
RAMJET_STANDARD_TRAIT(add_const);
RAMJET_STANDARD_TRAIT(remove_const);
RAMJET_STANDARD_TRAIT(add_volatile);
RAMJET_STANDARD_TRAIT(remove_volatile);
RAMJET_STANDARD_TRAIT(add_cv);
RAMJET_STANDARD_TRAIT(remove_cv);
RAMJET_STANDARD_TRAIT(remove_reference);
RAMJET_STANDARD_TRAIT(make_unsigned);
RAMJET_TRAIT_AS(add_reference, add_lvalue_reference);
RAMJET_TRAIT_AS(is_pod, is_trivial);
RAMJET_TRAIT_AS(has_trivial_constructor, is_trivially_default_constructible);
RAMJET_TRAIT_AS(has_trivial_copy_constructor, is_trivially_copy_constructible);
RAMJET_TRAIT_AS(has_trivial_assign, is_trivially_copy_assignable);
RAMJET_TRAIT_AS(has_trivial_destructor, is_trivially_destructible);

#undef RAMJET_STANDARD_TRAIT
#undef RAMJET_TRAIT_AS

using std::conditional;
using std::enable_if;
using std::is_assignable;
using std::is_base_of;
using std::is_convertible;
using std::is_same;

template <class Left, class Right>
struct is_different : std::bool_constant<!std::is_same_v<Left, Right>> {};

template <class T>
struct is_non_bool_integral : std::bool_constant<is_integral<T>::value && !std::is_same_v<T, bool>> {};
template <class T>
struct is_non_bool_arithmetic : std::bool_constant<is_arithmetic<T>::value && !std::is_same_v<T, bool>> {};

template <class... Conditions>
struct and_ : std::bool_constant<(Conditions::value && ...)> {};
template <class... Conditions>
struct or_ : std::bool_constant<(Conditions::value || ...)> {};
template <class Condition>
struct not_ : std::bool_constant<!Condition::value> {};

template <class T>
struct identity_ {
  using type = T;
};

/// The member `type` of `Then` or of `Else`. The other one is not instantiated.
template <bool Condition, class Then, class Else>
struct eval_if : identity_<typename std::conditional_t<Condition, Then, Else>::type> {};

template <bool Condition, class T = void>
struct disable_if : std::enable_if<!Condition, T> {};

template <bool Condition, class Trait>
struct lazy_enable_if {};
template <class Trait>
struct lazy_enable_if<true, Trait> : identity_<typename Trait::type> {};
template <bool Condition, class Trait>
struct lazy_disable_if : lazy_enable_if<!Condition, Trait> {};

template <class From, class To, class T = void>
struct enable_if_convertible : std::enable_if<std::is_convertible_v<From, To>, T> {};
template <class From, class To, class T = void>
struct disable_if_convertible : disable_if<std::is_convertible_v<From, To>, T> {};

template <class First, class Second>
struct larger_type : std::conditional<(sizeof(Second) > sizeof(First)), Second, First> {};

}  // namespace thrust::detail

namespace thrust {

/// The types with which Thrust 1.x passed and returned a tuple's element of type `T`.
template <class T>
struct access_traits {
  using const_type = const T&;
  using non_const_type = T&;
  using parameter_type = const std::remove_cv_t<T>&;
};

}  // namespace thrust
THRUST_NS_POSTFIX
