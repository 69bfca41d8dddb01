// constant_iterator: one value repeated, which takes no memory.
#pragma once

#include <thrust/detail/config/special_members.h>
#include <thrust/detail/type_traits.h>
#include <thrust/detail/vocabulary/value_argument.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/iterator_adaptor.h>

#include <cstdint>

THRUST_NS_PREFIX
namespace thrust {

template <class Value, class Incrementable = use_default, class System = use_default>
class constant_iterator;

namespace detail {

template <class Value, class Incrementable, class System>
using constant_base_t = iterator_adaptor<constant_iterator<Value, Incrementable, System>,
                                         counting_iterator<or_default_t<Incrementable, std::intmax_t>, System>, Value,
                                         use_default, use_default, Value>;

}  // namespace detail

/// A read-only random access iterator that returns the same value at every position, and accesses no memory.
///
/// `Incrementable` is the type that counts the position. By default the iterator is compatible with every system.
///
/// ```
/// // Adds 10 to each element.
/// thrust::transform(v.begin(), v.end(), thrust::make_constant_iterator(10), v.begin(), thrust::plus<int>());
/// ```
template <class Value, class Incrementable, class System>
class constant_iterator : public detail::constant_base_t<Value, Incrementable, System> {
  using super_t = detail::constant_base_t<Value, Incrementable, System>;
  using counter = typename super_t::base_type;
  using position_type = typename counter::value_type;

 public:
  /// Repeats the given value, or `Value()`. The position starts at `position`, or at zero.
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

  /// Returns the repeated value.
  THRUST_HOST_DEVICE constexpr const Value& value() const { return detail::held_value(value_); }

 protected:
  THRUST_HOST_DEVICE constexpr const Value& value_reference() const { return value(); }
  THRUST_HOST_DEVICE constexpr Value& value_reference() { return const_cast<Value&>(value()); }

 private:
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr Value dereference() const { return *detail::read_argument(value_); }

  detail::value_argument_t<std::remove_const_t<Value>> value_;

  friend class iterator_core_access;
};

template <class Value>
constant_iterator(Value) -> constant_iterator<Value>;

/// Returns a constant_iterator that repeats `repeated`.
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
THRUST_NS_POSTFIX
