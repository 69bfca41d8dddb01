// The two ways in which an iterator holds a stride.
#pragma once

#include <thrust/detail/config/namespace.h>

THRUST_NS_PREFIX
namespace thrust {

/// A stride that is known only at run time.
template <class T>
struct runtime_value {
  T value;
};
template <class T>
runtime_value(T) -> runtime_value<T>;

/// A stride that is known at compile time, and needs no storage.
template <auto Value>
struct compile_time_value {
  static constexpr decltype(Value) value = Value;
};

}  // namespace thrust
THRUST_NS_POSTFIX
