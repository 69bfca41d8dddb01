// constant_iterator: one value repeated, which takes no memory.
#pragma once

#include <thrust/detail/config/special_members.h>
#include <thrust/detail/type_traits.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/iterator_adaptor.h>

#include <cstdint>

namespace thrust {

template <class Value, class Incrementable = use_default, class System = use_default>
class constant_iterator;

namespace detail {

template <class Value, class Incrementable, class System>
using constant_base_t = iterator_adaptor<constant_iterator<Value, Incrementable, System>,
                                         counting_iterator<or_default_t<Incrementable, std::intmax_t>, System>, Value,
                                         use_default, use_default, Value>;

}  // namespace detail

/// Refers to the same value at every position. `Incrementable` counts the position.
template <class Value, class Incrementable, class System>
class constant_iterator : public detail::constant_base_t<Value, Incrementable, System> {
  using super_t = detail::constant_base_t<Value, Incrementable, System>;
  using counter = typename super_t::base_type;
  using position_type = typename counter::value_type;

 public:
  /// Repeats a value, by default `Value()`, from `position` or from zero.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr constant_iterator() : super_t(counter()), value_() {}

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr constant_iterator(const Value& repeated) : super_t(counter()), value_(repeated) {}

  RAMJET_ANY_CALLEE
  template <class OtherValue = Value, class Position>
  THRUST_HOST_DEVICE constexpr constant_iterator(const OtherValue& repeated, const Position& position)
      : super_t(counter(static_cast<position_type>(position))), value_(static_cast<Value>(repeated)) {}

  /// Converts from an iterator of a system that converts to this one.
  RAMJET_ANY_CALLEE
  template <class OtherSystem,
            std::enable_if_t<std::is_convertible_v<counting_iterator<position_type, OtherSystem>, counter>, int> = 0>
  THRUST_HOST_DEVICE constexpr constant_iterator(const constant_iterator<Value, Incrementable, OtherSystem>& other)
      : super_t(other.base()), value_(other.value()) {}

  RAMJET_DEFAULT_SPECIAL_MEMBERS(constant_iterator);

  /// The value that it repeats.
  THRUST_HOST_DEVICE constexpr const Value& value() const { return value_; }

 protected:
  THRUST_HOST_DEVICE constexpr const Value& value_reference() const { return value_; }
  THRUST_HOST_DEVICE constexpr Value& value_reference() { return value_; }

 private:
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr Value dereference() const { return value_; }

  std::remove_const_t<Value> value_;

  friend class iterator_core_access;
};

template <class Value>
constant_iterator(Value) -> constant_iterator<Value>;

/// A constant_iterator of `repeated`.
RAMJET_ANY_CALLEE
template <class Value>
THRUST_HOST_DEVICE constexpr constant_iterator<Value> make_constant_iterator(Value repeated) {
  return constant_iterator<Value>(repeated);
}

RAMJET_ANY_CALLEE
template <class Value, class Position>
THRUST_HOST_DEVICE constexpr constant_iterator<Value, Position> make_constant_iterator(Value repeated,
                                                                                       Position position) {
  return constant_iterator<Value, Position>(repeated, position);
}

}  // namespace thrust
