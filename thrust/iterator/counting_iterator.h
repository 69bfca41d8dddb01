// counting_iterator: a sequence of consecutive values that takes no memory.
#pragma once

#include <thrust/detail/type_traits.h>
#include <thrust/iterator/detail/counter_position.h>
#include <thrust/iterator/detail/stride.h>
#include <thrust/iterator/detail/strided_counter.h>
#include <thrust/iterator/iterator_adaptor.h>

#include <cstddef>
#include <cstdint>

THRUST_NS_PREFIX
namespace thrust {

template <class Incrementable, class System = use_default, class Traversal = use_default,
          class Difference = use_default, class StrideHolder = compile_time_value<1>>
class counting_iterator;

namespace detail {

template <class Incrementable, class System, class Traversal, class Difference>
using counting_base_t =
    iterator_adaptor<counting_iterator<Incrementable, System, Traversal, Difference>, Incrementable, Incrementable,
                     or_default_t<System, any_system_tag>, or_default_t<Traversal, random_access_traversal_tag>,
                     Incrementable, or_default_t<Difference, std::ptrdiff_t>>;

}  // namespace detail

/// A read-only iterator over consecutive values, which accesses no memory.
///
/// `Incrementable` is a number, an iterator, or a type with the same arithmetic. The iterator tracks how far it has
/// advanced, so a range keeps its length even if the counter wraps or rounds. By default it is compatible with every
/// system.
///
/// ```
/// thrust::counting_iterator<int> first(1);
/// int total = thrust::reduce(first, first + 100);  // 5050
/// ```
template <class Incrementable, class System, class Traversal, class Difference>
class counting_iterator<Incrementable, System, Traversal, Difference>
    : public detail::counting_base_t<Incrementable, System, Traversal, Difference>,
      private detail::counter_position<Incrementable> {
  using position = detail::counter_position<Incrementable>;
  using super_t = detail::counting_base_t<Incrementable, System, Traversal, Difference>;

 public:
  using typename super_t::difference_type;

  /// Begins at `start`, or at zero.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr counting_iterator() : super_t(Incrementable()), position(Incrementable()) {}

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr explicit counting_iterator(Incrementable start) : super_t(start), position(start) {}

  /// Converts from a counter of a system that converts to this one.
  template <class OtherSystem, std::enable_if_t<std::is_convertible_v<detail::or_default_t<OtherSystem, any_system_tag>,
                                                                      detail::or_default_t<System, any_system_tag>>,
                                                int> = 0>
  THRUST_HOST_DEVICE constexpr counting_iterator(
      const counting_iterator<Incrementable, OtherSystem, Traversal, Difference>& other)
      : super_t(other.base()), position(other) {}

 private:
  // Integers are added and subtracted modulo 2^64, so no step or distance causes signed overflow.
  using wide = std::conditional_t<(sizeof(Incrementable) > sizeof(std::uint64_t)), Incrementable, std::uint64_t>;
  static constexpr detail::counter_kind kind = detail::kind_of_counter<Incrementable>();
  static constexpr bool is_number = kind != detail::counter_kind::iterator && kind != detail::counter_kind::other;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr Incrementable dereference() const { return this->base(); }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr void advance(difference_type steps) {
    Incrementable& counter = this->base_reference();
    if constexpr (kind == detail::counter_kind::floating) {
      // Adding the total to the origin rounds only once, so the value does not depend on the steps that led to it.
      this->steps_taken += static_cast<std::ptrdiff_t>(steps);
      counter = this->origin + static_cast<Incrementable>(this->steps_taken);
    } else if constexpr (is_number) {
      const wide sum = static_cast<wide>(counter) + static_cast<wide>(steps);
      counter = static_cast<Incrementable>(sum);
      if constexpr (kind == detail::counter_kind::narrow_integer) this->unwrapped += static_cast<wide>(steps);
    } else {
      counter = static_cast<Incrementable>(counter + steps);
      if constexpr (kind == detail::counter_kind::other) this->steps_taken += static_cast<std::ptrdiff_t>(steps);
    }
  }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr void increment() {
    if constexpr (is_number) {
      advance(1);
    } else {
      ++this->base_reference();
      if constexpr (kind == detail::counter_kind::other) ++this->steps_taken;
    }
  }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr void decrement() {
    if constexpr (is_number) {
      advance(-1);
    } else {
      --this->base_reference();
      if constexpr (kind == detail::counter_kind::other) --this->steps_taken;
    }
  }

  RAMJET_ANY_CALLEE
  template <class Other>
  THRUST_HOST_DEVICE constexpr difference_type distance_to(const Other& other) const {
    if constexpr (kind == detail::counter_kind::narrow_integer) {
      return static_cast<difference_type>(other.unwrapped - this->unwrapped);
    } else if constexpr (kind == detail::counter_kind::wide_integer) {
      return static_cast<difference_type>(static_cast<wide>(other.base()) - static_cast<wide>(this->base()));
    } else if constexpr (kind == detail::counter_kind::iterator) {
      return static_cast<difference_type>(other.base() - this->base());
    } else {
      const auto steps = static_cast<difference_type>(other.steps_taken - this->steps_taken);
      if constexpr (kind == detail::counter_kind::floating) {
        if (other.origin != this->origin) return static_cast<difference_type>(other.base() - this->base());
        return steps;
      } else {
        return static_cast<difference_type>(static_cast<difference_type>(other.origin - this->origin) + steps);
      }
    }
  }

  // Floating-point counters less than one step apart compare equal, so `==` agrees with the distance and loops end.
  RAMJET_ANY_CALLEE
  template <class Other>
  THRUST_HOST_DEVICE constexpr bool equal(const Other& other) const {
    if constexpr (is_number) {
      return distance_to(other) == 0;
    } else if constexpr (kind == detail::counter_kind::other) {
      return this->origin == other.origin ? this->steps_taken == other.steps_taken : this->base() == other.base();
    } else {
      return this->base() == other.base();
    }
  }

  template <class, class, class, class, class>
  friend class counting_iterator;
  friend class iterator_core_access;
};

/// A counting_iterator over numbers that are a stride apart. `StrideHolder` is a runtime_value or a compile_time_value.
///
/// The stride may be negative or a fraction. Two iterators that are compared or subtracted must be a whole number of
/// strides apart.
///
/// ```
/// auto evens = thrust::make_counting_iterator(0, 2);
/// int total = thrust::reduce(evens, evens + 4);  // 0 + 2 + 4 + 6
/// ```
template <class Incrementable, class System, class Traversal, class Difference, class StrideHolder>
class counting_iterator
    : public detail::strided_counter<counting_iterator<Incrementable, System, Traversal, Difference, StrideHolder>,
                                     Incrementable, detail::or_default_t<System, any_system_tag>,
                                     detail::or_default_t<Traversal, random_access_traversal_tag>,
                                     detail::or_default_t<Difference, std::ptrdiff_t>, StrideHolder> {
 public:
  /// Begins at `start`, or at zero.
  THRUST_HOST_DEVICE constexpr explicit counting_iterator(Incrementable start = {}, StrideHolder stride = {})
      : counting_iterator::strided_counter(start, stride) {}
};

template <class Incrementable>
counting_iterator(Incrementable) -> counting_iterator<Incrementable>;

/// Returns a counting_iterator that begins at `start`. A stride other than 1 is a function argument, or a template
/// argument if it is a constant.
RAMJET_ANY_CALLEE
template <class Incrementable>
THRUST_HOST_DEVICE constexpr counting_iterator<Incrementable> make_counting_iterator(Incrementable start) {
  return counting_iterator<Incrementable>(start);
}

template <class Incrementable, class Stride>
THRUST_HOST_DEVICE constexpr auto make_counting_iterator(Incrementable start, Stride stride) {
  return counting_iterator<Incrementable, use_default, random_access_traversal_tag, use_default, runtime_value<Stride>>(
      start, {stride});
}

template <auto Stride, class Incrementable>
THRUST_HOST_DEVICE constexpr auto make_counting_iterator(Incrementable start) {
  return counting_iterator<Incrementable, use_default, random_access_traversal_tag, use_default,
                           compile_time_value<Stride>>(start);
}

}  // namespace thrust
THRUST_NS_POSTFIX
