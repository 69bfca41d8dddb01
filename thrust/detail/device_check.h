// Makes a host-only function that a kernel reaches a compile error under nvcc.
//
// Behind RAMJET_ANY_CALLEE, nvcc 13.0 compiles such a call to nothing and deletes the stores that depend on it. It does
// object to a call made by a __device__ function. So each class of ours that wraps users' code repeats its calls in a
// member that is instantiated, never run, by the kernels that use the class:
//
//   a functor:   template <class... Args> THRUST_DEVICE void check_on_device(type_tag<Self>, Args&&...) const
//   an iterator: template <class = void> THRUST_DEVICE void check_on_device() const
//
// The tag keeps a derived functor with an operator() of its own from inheriting the check.
#pragma once

#include <thrust/detail/type_traits.h>

namespace thrust::detail {

#if RAMJET_NEEDS_DEVICE_CHECKS

template <class Checked, class... Args>
using device_check_t = decltype(std::declval<Checked>().check_on_device(std::declval<Args>()...));

/// Compiles only if device code can call `function` with these arguments. It does nothing when it runs.
template <class Function, class... Args>
THRUST_DEVICE void check_call(Function&& function, Args&&... args) {
  if (false) {
    static_cast<void>(function(std::forward<Args>(args)...));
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
    Iterator moved = iterator + 1;
    static_cast<void>(*moved);
    if constexpr (is_detected_v<device_check_t, const Iterator&>) iterator.check_on_device();
    (detail::check_iterators(others), ...);
  }
}

#else

template <class... Args>
THRUST_DEVICE void check_call(Args&&... /*unused*/) {}

template <class... Iterators>
THRUST_DEVICE void check_iterators(const Iterators&... /*unused*/) {}

#endif

}  // namespace thrust::detail

/// Puts a call of check_call in code that runs, without evaluating its arguments.
#define RAMJET_CHECK_CALL(...) static_cast<void>(false && (::thrust::detail::check_call(__VA_ARGS__), true))
