// user_function, the wrapper through which the algorithms call every functor of a user.
#pragma once

#include <thrust/detail/config/special_members.h>
#include <thrust/detail/functor/call_then.h>
#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/functor/misuse.h>
#include <thrust/detail/policy/system_tags.h>
#include <thrust/detail/raw_reference_cast.h>
#include <thrust/functional.h>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust::detail {

template <class Function, class... Args>
using call_result_t = decltype(std::declval<Function&>()(std::declval<Args>()...));

template <class Result, class T>
THRUST_DEVICE void check_conversion(T&& value) {
  static_cast<void>(static_cast<Result>(std::forward<T>(value)));
}

/// Calls call_then, after static_asserts that explain misuse. If the functor takes `T&`, temporaries such as a
/// zip_iterator's tuples are passed to it as lvalues.
RAMJET_ANY_CALLEE
template <bool OnGpu, class Consume, class Function, class... Args>
THRUST_HOST_DEVICE auto call_user(const Consume& consume, Function& function, Args&&... args) {
  constexpr bool takes_them = is_detected_v<call_result_t, Function, Args...>;
  if constexpr (takes_them || !is_detected_v<call_result_t, Function, Args&...>) {
    using Result = typename Consume::result_type;
    static_assert(detail::require_callable<takes_them, Function>());
    static_assert(detail::require_result<detected_or_t<int, call_result_t, Function, Args...>, Result>());
#if RAMJET_DEVICE_PASS
    if constexpr (OnGpu) {
      RAMJET_CHECK_CALL(function, std::forward<Args>(args)...);
      if constexpr (RAMJET_NEEDS_DEVICE_CHECKS && !std::is_void_v<Result> && !std::is_same_v<Result, deduced>) {
        if (false) detail::check_conversion<Result>(function(std::forward<Args>(args)...));
      }
    }
#endif
    return detail::call_then(consume, function, std::forward<Args>(args)...);
  } else {
    return detail::call_user<OnGpu>(consume, function, args...);
  }
}

/// Wraps a user's functor. It can be called when const, passes real references in place of device_references, and
/// converts the result to `Result`. Since `Result` is explicit, the host never needs the return type of a device-only
/// lambda. With `OnGpu`, a host-only functor is a compile error.
template <class Result, class Function, bool OnGpu>
struct user_function {
  using result_type = Result;

  mutable Function function;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE explicit user_function(const Function& wrapped) : function(wrapped) {}
  RAMJET_DEFAULT_SPECIAL_MEMBERS(user_function);

  RAMJET_ANY_CALLEE
  template <class... Args>
  THRUST_HOST_DEVICE Result operator()(Args&&... args) const {
    return detail::call_user<OnGpu>(convert_to<Result>(), function,
                                    thrust::raw_reference_cast(std::forward<Args>(args))...);
  }
};

template <class Function, bool OnGpu>
struct user_function<deduced, Function, OnGpu> {
  mutable Function function;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE explicit user_function(const Function& wrapped) : function(wrapped) {}
  RAMJET_DEFAULT_SPECIAL_MEMBERS(user_function);

  RAMJET_ANY_CALLEE
  template <class... Args>
  THRUST_HOST_DEVICE auto operator()(Args&&... args) const {
    return detail::call_user<OnGpu>(convert_to<deduced>(), function,
                                    thrust::raw_reference_cast(std::forward<Args>(args))...);
  }

  RAMJET_ANY_CALLEE
  template <class Consume, class... Args>
  THRUST_HOST_DEVICE auto call_then(const Consume& consume, Args&&... args) const {
    return detail::call_user<OnGpu>(consume, function, thrust::raw_reference_cast(std::forward<Args>(args))...);
  }
};

template <class Function, bool OnGpu>
inline constexpr bool passes_consumer_v<user_function<deduced, Function, OnGpu>> = true;

template <class T, bool = holds_wrapped_reference_v<T>>
struct stored : std::decay<const T> {};
template <class Reference>
struct stored<Reference, true> : type_tag<typename Reference::value_type> {};
template <class... Elements>
struct stored<tuple<Elements...>, true> : type_tag<tuple<typename stored<remove_cvref_t<Elements>>::type...>> {};

/// The type in which an algorithm stores a `value` argument. A device_reference becomes its value type, so the calling
/// thread reads it once.
template <class T>
using stored_t = typename stored<T>::type;

/// The functor that remains when all user_function wrappers are removed.
template <class Function>
struct plain_function : type_tag<Function> {};
template <class Result, class Function, bool OnGpu>
struct plain_function<user_function<Result, Function, OnGpu>> : plain_function<Function> {};
template <class Function>
using plain_function_t = typename plain_function<Function>::type;

/// Wraps `function` in a user_function that returns a `Result` and runs on the system of `Policy`. `Result` may be void
/// or `deduced`. A functor that is already wrapped in this way is returned unchanged.
RAMJET_ANY_CALLEE
template <class Result, class Policy, class Function>
THRUST_HOST_DEVICE auto returning(const Policy& /*policy*/, const Function& function) {
  if constexpr (std::is_same_v<Function, user_function<Result, plain_function_t<Function>, is_gpu_system_v<Policy>>>) {
    return function;
  } else {
    return user_function<Result, device_functor_t<Function>, is_gpu_system_v<Policy>>{detail::device_functor(function)};
  }
}

/// Wraps a user's predicate or comparator.
RAMJET_ANY_CALLEE
template <class Policy, class Function>
THRUST_HOST_DEVICE auto as_predicate(const Policy& policy, const Function& function) {
  return detail::returning<bool>(policy, function);
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS
