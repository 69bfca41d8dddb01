// thrust::reference, the proxy reference to an element in the memory of any system.
#pragma once

#include <thrust/detail/vocabulary/element_access.h>
#include <thrust/detail/vocabulary/swap.h>
#include <thrust/iterator/iterator_adaptor.h>
#include <thrust/iterator/iterator_traits.h>

#include <iosfwd>

THRUST_NS_PREFIX
namespace thrust {

/// A proxy reference to the element that a `Pointer` points to, which must exist whenever it is read or assigned.
///
/// Reading and assigning work on the host and in kernels. On the host, each access to an element in GPU memory copies
/// it and synchronises, which is slow. A class that derives from this one passes itself as `Derived`.
///
/// ```
/// auto element = v[3];  // a proxy, and not a copy
/// element = 7;
/// int value = element;
/// ```
template <class Element, class Pointer, class Derived = use_default>
class reference {
  using self = std::conditional_t<std::is_same_v<Derived, use_default>, reference, Derived>;

 public:
  using element_type = Element;
  using value_type = std::remove_cv_t<Element>;
  using pointer = Pointer;
  using wrapped_reference_hint = void;

  /// Refers to the element at `address`, or to the element of another reference.
  THRUST_HOST_DEVICE explicit reference(const Pointer& address) : address_(address) {}
  reference(const reference&) = default;

  template <class OtherElement, class OtherPointer, class OtherDerived,
            std::enable_if_t<std::is_convertible_v<OtherPointer, Pointer>, int> = 0>
  THRUST_HOST_DEVICE reference(const reference<OtherElement, OtherPointer, OtherDerived>& other) : address_(&other) {}

  /// Returns the pointer to the element.
  THRUST_HOST_DEVICE Pointer operator&() const { return address_; }

  /// Reads the element.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE operator value_type() const {
    return detail::read_element<iterator_system_t<Pointer>, value_type>(address_.get());
  }

  /// Assigns to the element, as a built-in reference does.
  // NOLINTBEGIN(misc-unconventional-assign-operator, bugprone-unhandled-self-assignment)
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE self& operator=(const value_type& value) const { return write(value); }
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE self& operator=(const reference& other) const { return write(other.read()); }

  RAMJET_ANY_CALLEE
  template <class OtherElement, class OtherPointer, class OtherDerived>
  THRUST_HOST_DEVICE self& operator=(const reference<OtherElement, OtherPointer, OtherDerived>& other) const {
    const std::remove_cv_t<OtherElement> value = other;
    return write(static_cast<value_type>(value));
  }
  // NOLINTEND(misc-unconventional-assign-operator, bugprone-unhandled-self-assignment)

  /// Exchanges the two elements. If their type has its own `swap`, that runs on copies, which are then written back.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE void swap(const self& other) const {
    detail::swap_by_assignment(static_cast<const self&>(*this), other);
  }

#define RAMJET_UPDATE_OPERATOR(op)                                        \
  RAMJET_ANY_CALLEE                                                       \
  THRUST_HOST_DEVICE self& operator op(const value_type& operand) const { \
    value_type value = read();                                            \
    value op operand;                                                     \
    return write(value);                                                  \
  }
  /// Reads the element, applies the operator, and writes it back. That is not atomic.
  RAMJET_UPDATE_OPERATOR(+=)
  RAMJET_UPDATE_OPERATOR(-=)
  RAMJET_UPDATE_OPERATOR(*=)
  RAMJET_UPDATE_OPERATOR(/=)
  RAMJET_UPDATE_OPERATOR(%=)
  RAMJET_UPDATE_OPERATOR(<<=)
  RAMJET_UPDATE_OPERATOR(>>=)
  RAMJET_UPDATE_OPERATOR(&=)
  RAMJET_UPDATE_OPERATOR(|=)
  RAMJET_UPDATE_OPERATOR(^=)
#undef RAMJET_UPDATE_OPERATOR

#define RAMJET_STEP_OPERATORS(op)                        \
  RAMJET_ANY_CALLEE                                      \
  THRUST_HOST_DEVICE self& operator op() const {         \
    value_type value = read();                           \
    return write(op value);                              \
  }                                                      \
  RAMJET_ANY_CALLEE                                      \
  THRUST_HOST_DEVICE value_type operator op(int) const { \
    const value_type before = read();                    \
    value_type value = before;                           \
    write(op value);                                     \
    return before;                                       \
  }
  /// Reads the element, increments or decrements it, and writes it back. That is not atomic.
  RAMJET_STEP_OPERATORS(++)
  RAMJET_STEP_OPERATORS(--)
#undef RAMJET_STEP_OPERATORS

 private:
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE value_type read() const { return operator value_type(); }

  THRUST_HOST_DEVICE self& write(const value_type& value) const {
    static_assert(!std::is_const_v<Element>, "this element is const: write through an iterator of a non-const range");
    detail::write_element<iterator_system_t<Pointer>>(address_.get(), value);
    return static_cast<self&>(const_cast<reference&>(*this));
  }

  Pointer address_;

  // The first overload accepts the temporaries that std::iter_swap passes. The second is a better match for lvalues
  // than std::swap, which would move the proxies.
  friend THRUST_HOST_DEVICE void swap(const self& left, const self& right) { left.swap(right); }
  friend THRUST_HOST_DEVICE void swap(self& left, self& right) { left.swap(right); }
};

// A pointer to void has these among its template arguments, so ADL on such a pointer instantiates them.
template <class Pointer, class Derived>
class reference<void, Pointer, Derived> {};
template <class Pointer, class Derived>
class reference<const void, Pointer, Derived> {};

/// Prints the element's value.
template <class Char, class Traits, class Element, class Pointer, class Derived>
auto operator<<(std::basic_ostream<Char, Traits>& stream, const reference<Element, Pointer, Derived>& element)
    -> decltype(stream << std::declval<const Element&>()) {
  const std::remove_cv_t<Element> value = element;
  return stream << value;
}

template <class Element, class Tag, class Reference, class Derived>
class pointer;

/// The proxy reference of a `thrust::pointer<Element, Tag>` that has no derived class, such as `omp::pointer`.
template <class Element, class Tag>
class tagged_reference : public reference<Element, pointer<Element, Tag, tagged_reference<Element, Tag>, use_default>,
                                          tagged_reference<Element, Tag>> {
  using base = typename tagged_reference::reference;

 public:
  using base::base;
  using base::operator=;

  tagged_reference(const tagged_reference&) = default;

  // The implicit operator would not be const, and would be ambiguous with the base's for other reference types.
  /// Assigns to the element.
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment)
  THRUST_HOST_DEVICE tagged_reference& operator=(const tagged_reference& other) const { return base::operator=(other); }
};

/// Exchanges the two elements.
template <class Element, class Tag>
THRUST_HOST_DEVICE void swap(tagged_reference<Element, Tag>&& left, tagged_reference<Element, Tag>&& right) {
  left.swap(right);
}

namespace detail {

template <class Element, class Pointer, class Derived>
struct is_proxy_reference<reference<Element, Pointer, Derived>> : true_type {};

template <class Element, class Tag>
struct is_proxy_reference<tagged_reference<Element, Tag>> : true_type {};

}  // namespace detail

}  // namespace thrust
THRUST_NS_POSTFIX
