// Uses a functor's result while its arguments are alive.
//
// The result may refer to an argument, as a reference or as a lazy value, and that argument may be a temporary: a
// computed item, or an item converted to the parameter's type. A wrapper that returned the result would outlive it. So
// the wrappers pass a consumer down instead, and it converts or stores the result in the expression that makes the
// call.
#pragma once

#include <thrust/detail/device_check.h>
#include <thrust/detail/misuse.h>
#include <thrust/detail/self_contained.h>

RAMJET_BEGIN_USERS_CONVERSIONS

namespace thrust::detail {

/// As the result type of a call: whatever the functor returns, by value.
struct deduced {};

/// The consumer that converts to `Result`, which may be void or `deduced`.
template <class Result>
struct convert_to {
  using result_type = Result;
};

/// The consumer that assigns to a reference or a proxy. With `OnGpu`, a host-only assignment is a compile error.
template <class Target, bool OnGpu = false>
struct assign_to {
  using result_type = deduced;

  Target&& target;

  RAMJET_ANY_CALLEE
  template <class Value>
  THRUST_HOST_DEVICE void operator()(Value&& value) const {
    static_assert(detail::require_writable<Target&&>());
#if RAMJET_DEVICE_PASS
    if constexpr (OnGpu) {
      RAMJET_CHECK_STORE(target, std::forward<Value>(value));
    }
#endif
    std::forward<Target>(target) = std::forward<Value>(value);
  }
};

template <bool OnGpu = false, class Target>
THRUST_HOST_DEVICE assign_to<Target, OnGpu> assigning(Target&& target) {
  return {std::forward<Target>(target)};
}

/// Whether `Function` wraps another functor, and has a member `call_then(consume, args...)` that reaches it.
template <class Function>
inline constexpr bool passes_consumer_v = false;

/// `consume(function(args...))`, as one expression.
RAMJET_ANY_CALLEE
template <class Consume, class Function, class... Args>
THRUST_HOST_DEVICE constexpr auto call_then([[maybe_unused]] const Consume& consume, Function& function,
                                            Args&&... args) {
  using Result = typename Consume::result_type;
  if constexpr (passes_consumer_v<std::remove_const_t<Function>>) {
    return function.call_then(consume, std::forward<Args>(args)...);
  } else if constexpr (std::is_same_v<Consume, convert_to<deduced>>) {
    return function(std::forward<Args>(args)...);  // for a GPU, mark the callee as __host__ __device__
  } else if constexpr (std::is_same_v<Consume, convert_to<Result>>) {
    return static_cast<Result>(function(std::forward<Args>(args)...));  // mark the callee as __host__ __device__
  } else {
    return consume(function(std::forward<Args>(args)...));  // for a GPU, mark the callee as __host__ __device__
  }
}

/// The consumer that passes an item to `function`, after `leading` if there is one, and the result to `consume`.
template <class Consume, class Function, class Leading = void>
struct pass_to {
  using result_type = deduced;

  const Consume& consume;
  Function& function;
  Leading* leading = nullptr;

  RAMJET_ANY_CALLEE
  template <class Item>
  THRUST_HOST_DEVICE constexpr auto operator()(Item&& item) const {
    if constexpr (std::is_void_v<Leading>) {
      return detail::call_then(consume, function, std::forward<Item>(item));
    } else {
      return detail::call_then(consume, function, *leading, std::forward<Item>(item));
    }
  }
};

/// Whether the items of `Iterator` may be lazy values that refer to temporaries of its `operator*`. It then has a
/// member `read_then(consume)`, which calls `consume(item)` while those are alive.
template <class Iterator>
inline constexpr bool has_lazy_items_v = false;

/// `consume(function(item))` for the item of an iterator that has lazy items.
RAMJET_ANY_CALLEE
template <class Consume, class Function, class Iterator>
THRUST_HOST_DEVICE constexpr auto call_on_lazy_item(const Consume& consume, Function& function,
                                                    const Iterator& iterator) {
  return iterator.read_then(pass_to<Consume, Function>{consume, function});
}

/// The consumer that converts a lazy item to T.
template <class T>
struct evaluate_as {
  RAMJET_ANY_CALLEE
  template <class Item>
  THRUST_HOST_DEVICE T operator()(const Item& item) const {
    return static_cast<T>(item);
  }
};

}  // namespace thrust::detail

RAMJET_END_USERS_CONVERSIONS
