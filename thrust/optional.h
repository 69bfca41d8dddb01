// thrust::optional, a std::optional that device code can use.
#pragma once

#include <thrust/addressof.h>
#include <thrust/detail/type_traits.h>
#include <thrust/detail/vocabulary/optional_storage.h>
#include <thrust/detail/vocabulary/swap.h>

#include <cstddef>
#include <exception>
#include <initializer_list>
#include <typeindex>  // the lightest header that declares std::hash

RAMJET_BEGIN_USERS_CONVERSIONS
#pragma GCC diagnostic ignored "-Wsign-compare"

THRUST_NS_PREFIX
namespace thrust {

using std::in_place_t;
RAMJET_CONSTANT in_place_t in_place{};

/// The type of nullopt. It has no default constructor, so that `optional = {}` is not ambiguous.
struct nullopt_t {
  /// Exists only to construct nullopt.
  THRUST_HOST_DEVICE constexpr explicit nullopt_t(in_place_t /*tag*/) {}
};
RAMJET_CONSTANT nullopt_t nullopt{in_place_t()};

/// The value type of the optional that `map` returns for a function that returns void.
class monostate {};

/// The exception that `value()` throws for an empty optional.
class bad_optional_access : public std::exception {
 public:
  /// Returns a message that says that the optional is empty.
  const char* what() const noexcept override { return "thrust::optional has no value"; }
};

template <class T>
class optional;

namespace detail {

template <class T>
inline constexpr bool is_optional_v = false;
template <class T>
inline constexpr bool is_optional_v<optional<T>> = true;

template <class T>
inline constexpr bool is_optional_value_v =
    !is_optional_v<T> && !std::is_same_v<T, nullopt_t> && !std::is_same_v<T, in_place_t>;

[[noreturn]] THRUST_HOST_DEVICE inline void fail_optional_access() {
#if RAMJET_DEVICE_PASS
  detail::stop_kernel();
#else
  if (detail::in_kernel()) detail::stop_kernel();
  throw bad_optional_access();
#endif
}

RAMJET_ANY_CALLEE
template <class Optional, class Function>
THRUST_HOST_DEVICE constexpr auto optional_map(Optional&& source, Function&& function) {
  using result = std::decay_t<decltype(function(*std::forward<Optional>(source)))>;
  if constexpr (std::is_void_v<result>) {
    using mapped = optional<std::conditional_t<std::is_void_v<result>, monostate, result>>;
    return source ? (function(*std::forward<Optional>(source)), mapped(monostate())) : mapped();
  } else {
    return source ? optional<result>(in_place_t(), function(*std::forward<Optional>(source))) : optional<result>();
  }
}

RAMJET_ANY_CALLEE
template <class Optional, class Function>
THRUST_HOST_DEVICE constexpr remove_cvref_t<Optional> optional_or_else(Optional&& source, Function&& function) {
  if (source) return std::forward<Optional>(source);
  if constexpr (std::is_void_v<decltype(function())>) {
    function();
    return {};
  } else {
    return function();
  }
}

}  // namespace detail

/// Holds either a `T` or no value. It is trivially copyable if `T` is. `T` may be an lvalue reference, and assignment
/// then rebinds it.
///
///     thrust::optional<int> empty;
///     empty.value_or(7);  // returns 7
template <class T>
class optional : detail::copyable_like<T> {
  template <class Source>
  static constexpr bool accepts_v =
      std::conjunction_v<std::bool_constant<!std::is_same_v<detail::remove_cvref_t<Source>, optional> &&
                                            (detail::is_optional_value_v<detail::remove_cvref_t<Source>> ||
                                             std::is_same_v<detail::remove_cvref_t<Source>, T>)>,
                         std::is_constructible<T, Source>>;

  template <class Other, class Source>
  using if_converts = std::enable_if_t<
      !std::is_same_v<Other, T> && !std::is_same_v<optional<Other>, T> && std::is_constructible_v<T, Source>, int>;

 public:
  using value_type = T;

  /// Constructs an empty optional.
  optional() = default;
  THRUST_HOST_DEVICE constexpr optional(nullopt_t /*nothing*/) {}

  /// Constructs the value in place from `args`.
  template <class... Args>
  THRUST_HOST_DEVICE constexpr explicit optional(in_place_t tag, Args&&... args)
      : storage_(tag, std::forward<Args>(args)...) {}
  template <class Item, class... Args>
  THRUST_HOST_DEVICE constexpr explicit optional(in_place_t tag, std::initializer_list<Item> items, Args&&... args)
      : storage_(tag, items, std::forward<Args>(args)...) {}

  /// Constructs the value from `source`.
  template <class Source = T, std::enable_if_t<accepts_v<Source> && std::is_convertible_v<Source, T>, int> = 0>
  THRUST_HOST_DEVICE constexpr optional(Source&& source) : storage_(in_place_t(), std::forward<Source>(source)) {}
  template <class Source = T, std::enable_if_t<accepts_v<Source> && !std::is_convertible_v<Source, T>, bool> = true>
  THRUST_HOST_DEVICE constexpr explicit optional(Source&& source)
      : storage_(in_place_t(), std::forward<Source>(source)) {}

  /// Converts the value of `other`, if it has one.
  template <class Other, if_converts<Other, const Other&> = 0>
  THRUST_HOST_DEVICE optional(const optional<Other>& other) {
    if (other) storage_.construct(*other);
  }
  template <class Other, if_converts<Other, Other&&> = 0>
  THRUST_HOST_DEVICE optional(optional<Other>&& other) {
    if (other) storage_.construct(*std::move(other));
  }

  // A scalar is assigned through the converting constructor instead, because `optional = {}` would otherwise assign
  // zero.
  /// Assigns `source` to the value, or constructs the value from it if the optional is empty.
  template <class Source = T, std::enable_if_t<accepts_v<Source> && !std::is_scalar_v<T> && !std::is_reference_v<T> &&
                                                   std::is_assignable_v<T&, Source>,
                                               int> = 0>
  THRUST_HOST_DEVICE optional& operator=(Source&& source) {
    storage_.assign(std::forward<Source>(source));
    return *this;
  }

  /// Destroys the value if there is one, constructs a new one from `args`, and returns it.
  template <class... Args>
  THRUST_HOST_DEVICE T& emplace(Args&&... args) {
    storage_.reset();
    storage_.construct(std::forward<Args>(args)...);
    return storage_.get();
  }
  template <class Item, class... Args>
  THRUST_HOST_DEVICE T& emplace(std::initializer_list<Item> items, Args&&... args) {
    storage_.reset();
    storage_.construct(items, std::forward<Args>(args)...);
    return storage_.get();
  }

  /// Destroys the value if there is one, and leaves the optional empty.
  THRUST_HOST_DEVICE void reset() { storage_.reset(); }

  /// Moves the contents into the optional that it returns, and leaves this one empty.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE optional take() {
    optional taken = std::move(*this);
    reset();
    return taken;
  }

  /// Exchanges the contents.
  THRUST_HOST_DEVICE void swap(optional& other) {
    if constexpr (!std::is_reference_v<T> && !std::is_const_v<T>) {
      if (has_value() && other.has_value()) return detail::swap_values(**this, *other);
    }
    detail::swap_by_assignment(*this, other);
  }

  /// Returns whether the optional holds a value.
  THRUST_HOST_DEVICE constexpr bool has_value() const { return storage_.has_value(); }
  THRUST_HOST_DEVICE constexpr explicit operator bool() const { return has_value(); }

  /// Accesses the value. The optional must not be empty.
  THRUST_HOST_DEVICE constexpr T& operator*() & { return storage_.get(); }
  THRUST_HOST_DEVICE constexpr const T& operator*() const& { return storage_.get(); }
  THRUST_HOST_DEVICE constexpr T&& operator*() && { return static_cast<T&&>(storage_.get()); }
  THRUST_HOST_DEVICE constexpr auto* operator->() { return thrust::addressof(storage_.get()); }
  THRUST_HOST_DEVICE constexpr auto* operator->() const { return thrust::addressof(storage_.get()); }

  /// Returns an optional of `other` if this optional has a value, and otherwise an empty one.
  RAMJET_ANY_CALLEE
  template <class Other>
  THRUST_HOST_DEVICE constexpr optional<std::decay_t<Other>> conjunction(Other&& other) const {
    using result = optional<std::decay_t<Other>>;
    return has_value() ? result(std::forward<Other>(other)) : result();
  }

  /// These accessors exist for an lvalue, a const lvalue and an rvalue optional:
  ///
  /// - `value()` returns the value. If there is none, it throws bad_optional_access, or in a kernel stops the kernel.
  /// - `value_or(x)` returns the value, or `x` if there is none.
  /// - `map(f)` returns an optional of `f(value)`, or an empty optional.
  /// - `and_then(f)` returns `f(value)`, which must be an optional, or an empty optional.
  /// - `map_or(f, x)` returns `f(value)`, or `x`.
  /// - `map_or_else(f, g)` returns `f(value)`, or `g()`.
  /// - `or_else(g)` returns this optional if it has a value, and otherwise `g()`, or an empty optional if `g` is void.
  /// - `disjunction(other)` returns this optional if it has a value, and otherwise `other`.
  // clang-format off
#define RAMJET_OPTIONAL_ACCESS(qualifier, self)                                                                    \
  THRUST_HOST_DEVICE constexpr decltype(auto) value() qualifier {                                                  \
    if (!has_value()) detail::fail_optional_access();                                                              \
    return *self;                                                                                                  \
  }                                                                                                                \
  RAMJET_ANY_CALLEE template <class Fallback>                                                                      \
  THRUST_HOST_DEVICE constexpr detail::remove_cvref_t<T> value_or(Fallback&& fallback) qualifier {                 \
    if (has_value()) return *self;                                                                                 \
    return static_cast<detail::remove_cvref_t<T>>(std::forward<Fallback>(fallback));                               \
  }                                                                                                                \
  RAMJET_ANY_CALLEE template <class Function>                                                                      \
  THRUST_HOST_DEVICE constexpr auto map(Function&& function) qualifier {                                           \
    return detail::optional_map(self, function);                                                                   \
  }                                                                                                                \
  RAMJET_ANY_CALLEE template <class Function>                                                                      \
  THRUST_HOST_DEVICE constexpr auto and_then(Function&& function) qualifier {                                      \
    return has_value() ? function(*self) : detail::remove_cvref_t<decltype(function(*self))>();                    \
  }                                                                                                                \
  RAMJET_ANY_CALLEE template <class Function, class Fallback>                                                      \
  THRUST_HOST_DEVICE constexpr std::decay_t<Fallback> map_or(Function&& function, Fallback&& fallback) qualifier { \
    return has_value() ? function(*self) : std::forward<Fallback>(fallback);                                       \
  }                                                                                                                \
  RAMJET_ANY_CALLEE template <class Function, class Fallback>                                                      \
  THRUST_HOST_DEVICE constexpr auto map_or_else(Function&& function, Fallback&& fallback) qualifier {              \
    return has_value() ? function(*self) : fallback();                                                             \
  }                                                                                                                \
  RAMJET_ANY_CALLEE template <class Function>                                                                      \
  THRUST_HOST_DEVICE constexpr optional or_else(Function&& function) qualifier {                                   \
    return detail::optional_or_else(self, function);                                                               \
  }                                                                                                                \
  RAMJET_ANY_CALLEE THRUST_HOST_DEVICE constexpr optional disjunction(optional other) qualifier {                  \
    if (has_value()) return self;                                                                                  \
    return other;                                                                                                  \
  }
  RAMJET_OPTIONAL_ACCESS(&, (*this))
  RAMJET_OPTIONAL_ACCESS(const&, (*this))
  RAMJET_OPTIONAL_ACCESS(&&, std::move(*this))
#undef RAMJET_OPTIONAL_ACCESS
  // clang-format on

 private:
  detail::optional_storage<T> storage_;
};

template <class T>
optional(T) -> optional<T>;

/// Returns an optional that holds a copy of `value`, or a `T` constructed from `args`.
RAMJET_ANY_CALLEE
template <int&... Deduced, class Value>
THRUST_HOST_DEVICE constexpr optional<std::decay_t<Value>> make_optional(Value&& value) {
  return optional<std::decay_t<Value>>(in_place_t(), std::forward<Value>(value));
}
RAMJET_ANY_CALLEE
template <class T, class... Args>
THRUST_HOST_DEVICE constexpr optional<T> make_optional(Args&&... args) {
  return optional<T>(in_place_t(), std::forward<Args>(args)...);
}
RAMJET_ANY_CALLEE
template <class T, class Item, class... Args>
THRUST_HOST_DEVICE constexpr optional<T> make_optional(std::initializer_list<Item> items, Args&&... args) {
  return optional<T>(in_place_t(), items, std::forward<Args>(args)...);
}

// clang-format off
#define RAMJET_OPTIONAL_COMPARISON(op)                                                                                \
  RAMJET_ANY_CALLEE template <class Left, class Right>                                                                \
  THRUST_HOST_DEVICE constexpr bool operator op(const optional<Left>& left, const optional<Right>& right) {           \
    return left && right ? *left op *right : int{left.has_value()} op int{right.has_value()};                         \
  }                                                                                                                   \
  RAMJET_ANY_CALLEE template <class Left, class Right, std::enable_if_t<detail::is_optional_value_v<Right>, int> = 0>    \
  THRUST_HOST_DEVICE constexpr bool operator op(const optional<Left>& left, const Right& right) {                     \
    return left ? *left op right : 0 op 1;                                                                            \
  }                                                                                                                   \
  RAMJET_ANY_CALLEE template <class Left, class Right, std::enable_if_t<detail::is_optional_value_v<Left>, int> = 0>     \
  THRUST_HOST_DEVICE constexpr bool operator op(const Left& left, const optional<Right>& right) {                     \
    return right ? left op *right : 1 op 0;                                                                           \
  }                                                                                                                   \
  template <class Left>                                                                                               \
  THRUST_HOST_DEVICE constexpr bool operator op(const optional<Left>& left, nullopt_t /*nothing*/) {                  \
    return int{left.has_value()} op 0;                                                                                \
  }                                                                                                                   \
  template <class Right>                                                                                              \
  THRUST_HOST_DEVICE constexpr bool operator op(nullopt_t /*nothing*/, const optional<Right>& right) {                \
    return 0 op int{right.has_value()};                                                                               \
  }
/// Compares an optional with another optional, a value or nullopt. An empty optional is less than any value.
RAMJET_OPTIONAL_COMPARISON(==)
RAMJET_OPTIONAL_COMPARISON(!=)
RAMJET_OPTIONAL_COMPARISON(<)
RAMJET_OPTIONAL_COMPARISON(>)
RAMJET_OPTIONAL_COMPARISON(<=)
RAMJET_OPTIONAL_COMPARISON(>=)
#undef RAMJET_OPTIONAL_COMPARISON
// clang-format on

/// Exchanges the contents.
template <class T>
THRUST_HOST_DEVICE void swap(optional<T>& left, optional<T>& right) {
  left.swap(right);
}

}  // namespace thrust
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS

template <class T>
struct std::hash<THRUST_NS_QUALIFIER::optional<T>> {
  std::size_t operator()(const THRUST_NS_QUALIFIER::optional<T>& optional) const {
    return optional ? std::hash<THRUST_NS_QUALIFIER::detail::remove_cvref_t<T>>()(*optional) : 0;
  }
};
