// iterator_facade, which builds a complete iterator from a few core operations.
#pragma once

#include <thrust/addressof.h>
#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/type_traits.h>
#include <thrust/iterator/iterator_traits.h>

#include <cstddef>

RAMJET_BEGIN_BORROWED_REFERENCES

THRUST_NS_PREFIX
namespace thrust {

/// Gives iterator_facade access to an iterator's core operations. Declare it a friend, and they can be private.
class iterator_core_access {
 public:
  /// Calls the iterator's `dereference`.
  RAMJET_ANY_CALLEE
  template <class Reference, class Iterator>
  static THRUST_HOST_DEVICE constexpr Reference dereference(const Iterator& iterator) {
    return iterator.dereference();
  }

  /// Calls the iterator's `increment`.
  RAMJET_ANY_CALLEE
  template <class Iterator>
  static THRUST_HOST_DEVICE constexpr void increment(Iterator& iterator) {
    iterator.increment();
  }

  /// Calls the iterator's `decrement`.
  RAMJET_ANY_CALLEE
  template <class Iterator>
  static THRUST_HOST_DEVICE constexpr void decrement(Iterator& iterator) {
    iterator.decrement();
  }

  /// Calls the iterator's `advance`. `steps` may be negative.
  RAMJET_ANY_CALLEE
  template <class Iterator, class Difference>
  static THRUST_HOST_DEVICE constexpr void advance(Iterator& iterator, Difference steps) {
    iterator.advance(steps);
  }

  // When an iterator is compared with its const counterpart, the member is called on the one that the other converts
  // to.
  /// Returns whether both iterators are at the same position.
  RAMJET_ANY_CALLEE
  template <class Left, class Right>
  static THRUST_HOST_DEVICE constexpr bool equal(const Left& left, const Right& right) {
    if constexpr (std::is_convertible_v<const Right&, Left>) {
      return left.equal(right);
    } else {
      return right.equal(left);
    }
  }

  /// Returns `left - right`, by calling `distance_to`.
  RAMJET_ANY_CALLEE
  template <class Difference, class Left, class Right>
  static THRUST_HOST_DEVICE constexpr Difference distance_from(const Left& left, const Right& right) {
    if constexpr (std::is_convertible_v<const Left&, Right>) {
      return static_cast<Difference>(right.distance_to(left));
    } else {
      return static_cast<Difference>(-left.distance_to(right));
    }
  }

  template <bool RandomAccess, class Iterator>
  static THRUST_DEVICE void check_hooks(Iterator iterator) {
    static_cast<void>(static_cast<const Iterator&>(iterator).dereference());
    if constexpr (RandomAccess) iterator.advance(1);
  }
};

namespace detail {

/// The category of a facade. `Traversal` may also be a category; one that already has a system is used unchanged.
template <class System, class Traversal, class Value = void, class Reference = void>
struct iterator_facade_category {
  using type =
      std::conditional_t<is_detected_v<system_type_t, Traversal>, Traversal,
                         iterator_category_t<System, typename iterator_category_to_traversal<Traversal>::type>>;
};

// The binary operators are in a namespace of their own, so that only ADL on these iterators has to consider them.
namespace facade {

template <class Derived, class Difference>
struct operand {};

/// Iterators subtract and compare by their positions.
template <class Left, class LeftDifference, class Right, class RightDifference>
THRUST_HOST_DEVICE constexpr std::common_type_t<LeftDifference, RightDifference> operator-(
    const operand<Left, LeftDifference>& left, const operand<Right, RightDifference>& right) {
  return iterator_core_access::distance_from<std::common_type_t<LeftDifference, RightDifference>>(
      static_cast<const Left&>(left), static_cast<const Right&>(right));
}
template <class Left, class LeftDifference, class Right, class RightDifference>
THRUST_HOST_DEVICE constexpr bool operator==(const operand<Left, LeftDifference>& left,
                                             const operand<Right, RightDifference>& right) {
  return iterator_core_access::equal(static_cast<const Left&>(left), static_cast<const Right&>(right));
}
template <class Left, class LeftDifference, class Right, class RightDifference>
THRUST_HOST_DEVICE constexpr bool operator!=(const operand<Left, LeftDifference>& left,
                                             const operand<Right, RightDifference>& right) {
  return !(left == right);
}
template <class Left, class LeftDifference, class Right, class RightDifference>
THRUST_HOST_DEVICE constexpr bool operator<(const operand<Left, LeftDifference>& left,
                                            const operand<Right, RightDifference>& right) {
  return left - right < 0;
}
template <class Left, class LeftDifference, class Right, class RightDifference>
THRUST_HOST_DEVICE constexpr bool operator>(const operand<Left, LeftDifference>& left,
                                            const operand<Right, RightDifference>& right) {
  return left - right > 0;
}
template <class Left, class LeftDifference, class Right, class RightDifference>
THRUST_HOST_DEVICE constexpr bool operator<=(const operand<Left, LeftDifference>& left,
                                             const operand<Right, RightDifference>& right) {
  return left - right <= 0;
}
template <class Left, class LeftDifference, class Right, class RightDifference>
THRUST_HOST_DEVICE constexpr bool operator>=(const operand<Left, LeftDifference>& left,
                                             const operand<Right, RightDifference>& right) {
  return left - right >= 0;
}

}  // namespace facade
}  // namespace detail

/// The base class for a new iterator, `Derived`. It builds all iterator operators from a few core operations.
///
/// `Derived` defines those of the following members that its traversal needs. They must be public or accessible to
/// iterator_core_access, and for use on a GPU they must be `__host__ __device__`.
///
/// ```
/// Reference dereference() const;
/// void increment();
/// bool equal(const Derived& other) const;
/// void decrement();                                    // bidirectional
/// void advance(Difference steps);                      // random access
/// Difference distance_to(const Derived& other) const;  // random access: other - *this
/// ```
template <class Derived, class Value, class System, class Traversal, class Reference, class Difference = std::ptrdiff_t>
class iterator_facade : public detail::facade::operand<Derived, Difference> {
 public:
  using value_type = std::remove_const_t<Value>;
  using reference = Reference;
  using pointer = std::conditional_t<std::is_lvalue_reference_v<Reference>, std::add_pointer_t<Reference>, void>;
  using difference_type = Difference;
  using iterator_category = typename detail::iterator_facade_category<System, Traversal, Value, Reference>::type;
  using iterator_facade_hint = void;

  /// Returns the item.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr reference operator*() const {
    return iterator_core_access::dereference<reference>(derived());
  }

  /// Returns the item's address. It exists only if `reference` is a real reference.
  template <class Pointer = pointer, std::enable_if_t<std::is_pointer_v<Pointer>, int> = 0>
  THRUST_HOST_DEVICE constexpr Pointer operator->() const {
    return thrust::addressof(**this);
  }

  /// Returns the item at offset `index`.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr reference operator[](difference_type index) const { return *(derived() + index); }

  /// Advances by one item.
  THRUST_HOST_DEVICE constexpr Derived& operator++() {
    iterator_core_access::increment(derived());
    return derived();
  }

  /// Moves back by one item.
  THRUST_HOST_DEVICE constexpr Derived& operator--() {
    iterator_core_access::decrement(derived());
    return derived();
  }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr Derived operator++(int) {
    Derived before = derived();
    iterator_core_access::increment(derived());
    return before;
  }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr Derived operator--(int) {
    Derived before = derived();
    iterator_core_access::decrement(derived());
    return before;
  }

  /// Advances by `steps` items.
  THRUST_HOST_DEVICE constexpr Derived& operator+=(difference_type steps) {
    iterator_core_access::advance(derived(), steps);
    return derived();
  }

  /// Moves back by `steps` items.
  THRUST_HOST_DEVICE constexpr Derived& operator-=(difference_type steps) {
    iterator_core_access::advance(derived(), static_cast<difference_type>(-steps));
    return derived();
  }

  /// Returns a copy advanced by `steps` items.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr Derived operator+(difference_type steps) const {
    Derived copy = derived();
    iterator_core_access::advance(copy, steps);
    return copy;
  }

  /// Returns a copy moved back by `steps` items.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr Derived operator-(difference_type steps) const {
    return *this + static_cast<difference_type>(-steps);
  }

  template <class = void>
  THRUST_DEVICE void check_on_device() const {
    constexpr bool random_access = detail::refines_v<iterator_category, std::random_access_iterator_tag>;
    iterator_core_access::check_hooks<random_access>(derived());
  }

 protected:
  using iterator_facade_ = iterator_facade;

  THRUST_HOST_DEVICE constexpr Derived& derived() { return static_cast<Derived&>(*this); }
  THRUST_HOST_DEVICE constexpr const Derived& derived() const { return static_cast<const Derived&>(*this); }
};

/// Returns a copy of `iterator` advanced by `steps` items.
RAMJET_ANY_CALLEE
template <class Derived, class Value, class System, class Traversal, class Reference, class Difference>
THRUST_HOST_DEVICE constexpr Derived operator+(
    typename detail::type_tag<Difference>::type steps,
    const iterator_facade<Derived, Value, System, Traversal, Reference, Difference>& iterator) {
  return iterator + steps;
}

}  // namespace thrust
THRUST_NS_POSTFIX

RAMJET_END_BORROWED_REFERENCES
