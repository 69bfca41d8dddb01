// Function objects for the algorithms: the operators (plus, less, ...), the placeholders, and adaptors.
#pragma once

#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/functor/device_functor.h>
#include <thrust/detail/functor/operator_functors.h>
#include <thrust/detail/functor/placeholders.h>
#include <thrust/detail/functor/stored_functor.h>
#include <thrust/detail/type_traits.h>

RAMJET_BEGIN_USERS_CONVERSIONS
#pragma GCC diagnostic ignored "-Wsign-compare"

THRUST_NS_PREFIX
namespace thrust {

/// A base class that gives a functor of one argument the typedefs `argument_type` and `result_type`.
template <class Argument, class Result>
struct unary_function {
  using argument_type = Argument;
  using result_type = Result;
};

/// A base class that gives a functor of two arguments the typedefs of its argument and result types.
template <class FirstArgument, class SecondArgument, class Result>
struct binary_function {
  using first_argument_type = FirstArgument;
  using second_argument_type = SecondArgument;
  using result_type = Result;
};

/// The argument and result types of a function pointer, or of a functor that has the typedefs of unary_function or
/// binary_function.
template <class Function>
struct unary_traits : unary_function<typename Function::argument_type, typename Function::result_type> {
  using function_type = Function;
  using param_type = const Function&;
};
template <class Result, class Argument>
struct unary_traits<Result (*)(Argument)> : unary_function<Argument, Result> {
  using function_type = Result (*)(Argument);
  using param_type = function_type;
};
template <class Function>
struct binary_traits : binary_function<typename Function::first_argument_type, typename Function::second_argument_type,
                                       typename Function::result_type> {
  using function_type = Function;
  using param_type = const Function&;
};
template <class Result, class FirstArgument, class SecondArgument>
struct binary_traits<Result (*)(FirstArgument, SecondArgument)>
    : binary_function<FirstArgument, SecondArgument, Result> {
  using function_type = Result (*)(FirstArgument, SecondArgument);
  using param_type = function_type;
};

/// Returns its argument.
template <class T = void>
struct identity : unary_function<T, T> {
  THRUST_HOST_DEVICE constexpr const T& operator()(const T& value) const { return value; }

  template <class Same, std::enable_if_t<std::is_same_v<Same, T>, int> = 0>
  THRUST_HOST_DEVICE constexpr Same& operator()(Same& value) const {
    return value;
  }

  // This overload returns by value, because the argument may be the temporary result of a conversion.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr T operator()(std::remove_reference_t<T>&& value) const { return std::move(value); }
};
template <>
struct identity<void> {
  using is_transparent = void;

  template <class T>
  THRUST_HOST_DEVICE constexpr T&& operator()(T&& value) const {
    return std::forward<T>(value);
  }
};

/// Returns the larger argument, or the left one if they are equivalent.
///
///     thrust::device_vector<int> items{5, 9, 8};
///     thrust::reduce(items.begin(), items.end(), 0, thrust::maximum<int>());  // returns 9
template <class T = void>
struct maximum : binary_function<T, T, T> {
  using primary_template = maximum;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr T operator()(const T& left, const T& right) const { return left < right ? right : left; }

  template <class = void>
  THRUST_DEVICE void check_on_device(detail::type_tag<maximum> /*tag*/, const T& left, const T& right) const {
    detail::check_call(less<>(), left, right);
  }
};
template <>
struct maximum<void> {
  using is_transparent = void;

  RAMJET_ANY_CALLEE
  template <class Left, class Right>
  THRUST_HOST_DEVICE constexpr std::common_type_t<Left, Right> operator()(const Left& left, const Right& right) const {
    return left < right ? right : left;
  }

  template <class Left, class Right>
  THRUST_DEVICE void check_on_device(detail::type_tag<maximum> /*tag*/, const Left& left, const Right& right) const {
    detail::check_call(less<>(), left, right);
  }
};

/// Returns the smaller argument, or the right one if they are equivalent.
///
///     thrust::minimum<int>()(5, 9);  // returns 5
template <class T = void>
struct minimum : binary_function<T, T, T> {
  using primary_template = minimum;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr T operator()(const T& left, const T& right) const { return left < right ? left : right; }

  template <class = void>
  THRUST_DEVICE void check_on_device(detail::type_tag<minimum> /*tag*/, const T& left, const T& right) const {
    detail::check_call(less<>(), left, right);
  }
};
template <>
struct minimum<void> {
  using is_transparent = void;

  RAMJET_ANY_CALLEE
  template <class Left, class Right>
  THRUST_HOST_DEVICE constexpr std::common_type_t<Left, Right> operator()(const Left& left, const Right& right) const {
    return left < right ? left : right;
  }

  template <class Left, class Right>
  THRUST_DEVICE void check_on_device(detail::type_tag<minimum> /*tag*/, const Left& left, const Right& right) const {
    detail::check_call(less<>(), left, right);
  }
};

/// Returns its first argument.
template <class First = void, class Second = void>
struct project1st : binary_function<First, Second, First> {
  THRUST_HOST_DEVICE constexpr const First& operator()(const First& first, const Second& /*second*/) const {
    return first;
  }
};
template <>
struct project1st<void, void> {
  using is_transparent = void;

  template <class First, class Second>
  THRUST_HOST_DEVICE constexpr First&& operator()(First&& first, Second&& /*second*/) const {
    return std::forward<First>(first);
  }
};

/// Returns its second argument.
template <class First = void, class Second = void>
struct project2nd : binary_function<First, Second, Second> {
  THRUST_HOST_DEVICE constexpr const Second& operator()(const First& /*first*/, const Second& second) const {
    return second;
  }
};
template <>
struct project2nd<void, void> {
  using is_transparent = void;

  template <class First, class Second>
  THRUST_HOST_DEVICE constexpr Second&& operator()(First&& /*first*/, Second&& second) const {
    return std::forward<Second>(second);
  }
};

namespace detail {

/// Negates a predicate. `Self` is the derived class, or void if there is none.
template <class Predicate, class Self = void>
class not_fn_t {
 public:
  not_fn_t() = default;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr explicit not_fn_t(Predicate predicate) : predicate_(std::move(predicate)) {}

  RAMJET_ANY_CALLEE
  template <class... Args>
  THRUST_HOST_DEVICE constexpr bool operator()(Args&&... args) const {
    return !predicate_.get()(std::forward<Args>(args)...);
  }

  template <class... Args>
  THRUST_DEVICE void check_on_device(type_tag<std::conditional_t<std::is_void_v<Self>, not_fn_t, Self>> /*tag*/,
                                     Args&&... args) const {
    detail::check_call(predicate_.get(), std::forward<Args>(args)...);
  }

 private:
  stored_functor<Predicate> predicate_;
};

}  // namespace detail

/// Returns a functor that takes the same arguments as `predicate`, and returns the negation of its result.
///
///     thrust::not_fn(thrust::less<int>())(1, 2);  // returns false
RAMJET_ANY_CALLEE
template <class Predicate>
THRUST_HOST_DEVICE constexpr detail::not_fn_t<Predicate> not_fn(Predicate predicate) {
  return detail::not_fn_t<Predicate>(std::move(predicate));
}

/// The negation of a predicate that has the typedefs of a unary_function.
template <class Predicate>
struct unary_negate : detail::not_fn_t<Predicate, unary_negate<Predicate>>,
                      unary_function<typename Predicate::argument_type, bool> {
  using detail::not_fn_t<Predicate, unary_negate>::not_fn_t;
};
/// Returns the unary_negate of `predicate`.
RAMJET_ANY_CALLEE
template <class Predicate>
THRUST_HOST_DEVICE constexpr unary_negate<Predicate> not1(const Predicate& predicate) {
  return unary_negate<Predicate>(predicate);
}

/// The negation of a predicate that has the typedefs of a binary_function.
template <class Predicate>
struct binary_negate
    : detail::not_fn_t<Predicate, binary_negate<Predicate>>,
      binary_function<typename Predicate::first_argument_type, typename Predicate::second_argument_type, bool> {
  using detail::not_fn_t<Predicate, binary_negate>::not_fn_t;
};
/// Returns the binary_negate of `predicate`.
RAMJET_ANY_CALLEE
template <class Predicate>
THRUST_HOST_DEVICE constexpr binary_negate<Predicate> not2(const Predicate& predicate) {
  return binary_negate<Predicate>(predicate);
}

}  // namespace thrust
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS

#if !defined(RAMJET_NO_CUSTOMARY_INCLUDES) && __has_include(<cuda_names/platform.h>)
#include <cuda/functional>
#endif
