// Makes it a compile error under nvcc for a kernel to call a host-only function.
//
// After RAMJET_ANY_CALLEE, nvcc 13.0 silently compiles such a call to nothing, and deletes the stores that depend on
// it. It does reject the call when a `__device__` function makes it. So each class that wraps users' code repeats its
// calls in a `__device__` member, which the kernels that use the class instantiate but never run:
//
//   a functor:   template <class... Args> THRUST_DEVICE void check_on_device(type_tag<Self>, Args&&...) const
//   an iterator: template <class = void> THRUST_DEVICE void check_on_device() const
//   a proxy:     template <class Value> THRUST_DEVICE void check_store_on_device(Value&&) const
//
// The type_tag keeps a derived functor that has its own operator() from inheriting the check of its base.
//
// nvcc 13.0 ignores a RAMJET_ANY_CALLEE that directly follows a friend declaration, so classes declare friends last.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/type_traits.h>

// Whether a kernel can call the constexpr functions of the standard library. nvcc needs --expt-relaxed-constexpr.
#if RAMJET_NEEDS_DEVICE_CHECKS && !defined(__CUDACC_RELAXED_CONSTEXPR__)
#define RAMJET_CONSTEXPR_IS_DEVICE_CODE 0
#else
#define RAMJET_CONSTEXPR_IS_DEVICE_CODE 1
#endif

THRUST_NS_PREFIX
namespace thrust::detail {

/// Whether `Function` is, or wraps, a `__device__`-only lambda without a trailing return type. nvcc gives the host
/// compiler a placeholder type for such a lambda, which returns `int` whatever the lambda returns.
template <class Function>
inline constexpr bool hides_result_from_host_v =
#if RAMJET_ON_NVIDIA && defined(__CUDACC_EXTENDED_LAMBDA__)
    __nv_is_extended_device_lambda_closure_type(Function) &&
    !__nv_is_extended_device_lambda_with_preserved_return_type(Function);
#else
    false;
#endif

template <class Function, class... Args>
struct checked_result {
  using type = decltype(std::declval<Function&>()(std::declval<Args>()...));
  static_assert(!hides_result_from_host_v<Function> || std::is_same_v<type, int>,
                "nvcc hides the return type of a __device__ lambda from the host: write -> Type after its "
                "parameters, or make it __host__ __device__");
};

/// The type of `function(args...)`, or one clear error if the host and the device would disagree on it.
template <class Function, class... Args>
using checked_result_t = typename checked_result<Function, Args...>::type;

#if RAMJET_NEEDS_DEVICE_CHECKS

RAMJET_BEGIN_USERS_CONVERSIONS

template <class Checked, class... Args>
using device_check_t = decltype(std::declval<Checked>().check_on_device(std::declval<Args>()...));

template <class Proxy, class Value>
using store_check_t = decltype(std::declval<Proxy>().check_store_on_device(std::declval<Value>()));

template <class Iterator>
using jump_t = decltype(std::declval<Iterator&>() += 1);

/// nvcc's error message names the calling function, so this function's name tells the user what to do.
template <class Function, class... Args>
THRUST_DEVICE void mark_the_callee_as_host_device(Function& function, Args&&... args) {
  static_cast<void>(function(std::forward<Args>(args)...));
}

/// Compiles only if device code can call `function` with these arguments. It does nothing when it runs.
template <class Function, class... Args>
THRUST_DEVICE void check_call(Function&& function, Args&&... args) {
  if (false) {
    detail::mark_the_callee_as_host_device(function, std::forward<Args>(args)...);
    using tag = type_tag<remove_cvref_t<Function>>;
    if constexpr (is_detected_v<device_check_t, Function&, tag, Args...>) {
      function.check_on_device(tag(), std::forward<Args>(args)...);
    }
  }
}

/// Compiles only if device code can move and dereference these iterators. It does nothing when it runs.
template <class Iterator, class... Others>
THRUST_DEVICE void check_iterators(const Iterator& iterator, const Others&... others) {
  if (false) {
    Iterator moved = iterator;
    if constexpr (is_detected_v<jump_t, Iterator>) moved += 1;
    static_cast<void>(*moved);
    if constexpr (is_detected_v<device_check_t, const Iterator&>) iterator.check_on_device();
    (detail::check_iterators(others), ...);
  }
}

/// Compiles only if device code can do `target = value`, as in `check_store(*output, value)`. It does nothing when it
/// runs. Only this can check an output iterator's functor whose operator() is a template.
template <class Target, class Value>
THRUST_DEVICE void check_store(Target&& target, Value&& value) {
  if (false) {
    target = std::forward<Value>(value);
    if constexpr (is_detected_v<store_check_t, Target&, Value>) {
      target.check_store_on_device(std::forward<Value>(value));
    }
  }
}

template <class Function, class... Parameters>
THRUST_DEVICE void check_parameters(Function& function, std::remove_reference_t<Parameters>*... args) {
  if (false) detail::check_call(function, static_cast<Parameters&&>(*args)...);
}
template <class Function, class Result, class Class, class... Parameters>
THRUST_DEVICE void check_signature(Function& function, Result (Class::* /*member*/)(Parameters...) const) {
  detail::check_parameters<Function, Parameters...>(function, std::add_pointer_t<Parameters>()...);
}
template <class Function, class Result, class Class, class... Parameters>
THRUST_DEVICE void check_signature(Function& function, Result (Class::* /*member*/)(Parameters...)) {
  detail::check_parameters<Function, Parameters...>(function, std::add_pointer_t<Parameters>()...);
}

template <class Function>
using signature_check_t = decltype(detail::check_signature(std::declval<Function&>(), &Function::operator()));

/// Calls check_call with the parameter types that `function` declares. It checks nothing if operator() is a template or
/// is overloaded.
template <class Function>
THRUST_DEVICE void check_declared_call(Function& function) {
  if constexpr (is_detected_v<signature_check_t, Function>) {
    detail::check_signature(function, decltype (&Function::operator())());
  }
}

RAMJET_END_USERS_CONVERSIONS

#else

template <class... Args>
THRUST_DEVICE void check_call(Args&&... /*unused*/) {}

template <class... Iterators>
THRUST_DEVICE void check_iterators(const Iterators&... /*unused*/) {}

template <class Target, class Value>
THRUST_DEVICE void check_store(Target&& /*unused*/, Value&& /*unused*/) {}

template <class Function>
THRUST_DEVICE void check_declared_call(Function& /*unused*/) {}

#endif

}  // namespace thrust::detail
THRUST_NS_POSTFIX

/// These put check_call or check_store into code that runs, without evaluating the arguments. They must use
/// `if (false)`: nvcc 13.0 drops the right side of `false &&` before it looks for host functions.
#define RAMJET_CHECK_CALL(...)                                       \
  do {                                                               \
    if (false) THRUST_NS_QUALIFIER::detail::check_call(__VA_ARGS__); \
  } while (false)
#define RAMJET_CHECK_STORE(...)                                       \
  do {                                                                \
    if (false) THRUST_NS_QUALIFIER::detail::check_store(__VA_ARGS__); \
  } while (false)
