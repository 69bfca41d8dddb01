// The few traits that C++17's <type_traits> lacks.
#pragma once

#include <thrust/detail/config.h>

#include <type_traits>
#include <utility>

THRUST_NS_PREFIX
namespace thrust::detail {

using std::false_type;
using std::integral_constant;
using std::true_type;

template <class T>
using remove_cvref_t = std::remove_cv_t<std::remove_reference_t<T>>;

/// Carries a type as a value, with no conversion from the tags of derived classes.
template <class T>
struct type_tag {
  using type = T;
};

template <class...>
inline constexpr bool always_false_v = false;

template <class Void, class Otherwise, template <class...> class Expression, class... Args>
struct detector : false_type {
  using type = Otherwise;
};
template <class Otherwise, template <class...> class Expression, class... Args>
struct detector<std::void_t<Expression<Args...>>, Otherwise, Expression, Args...> : true_type {
  using type = Expression<Args...>;
};

/// Whether `Expression<Args...>` is well formed.
template <template <class...> class Expression, class... Args>
inline constexpr bool is_detected_v = detector<void, void, Expression, Args...>::value;

/// `Expression<Args...>` if that is well formed, else `Otherwise`.
template <class Otherwise, template <class...> class Expression, class... Args>
using detected_or_t = typename detector<void, Otherwise, Expression, Args...>::type;

/// Whether `T` is `Template` with some arguments.
template <class T, template <class...> class Template>
inline constexpr bool is_instance_v = false;
template <template <class...> class Template, class... Parts>
inline constexpr bool is_instance_v<Template<Parts...>, Template> = true;

/// Whether `T` is a proxy reference: it stands for an object elsewhere, so even a temporary `T` can be assigned to.
template <class T>
struct is_proxy_reference : false_type {};

}  // namespace thrust::detail
THRUST_NS_POSTFIX
