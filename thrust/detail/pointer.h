// thrust::pointer, a pointer whose type says which system's memory it points into.
#pragma once

#include <thrust/addressof.h>
#include <thrust/detail/config/light_std.h>
#include <thrust/detail/raw_reference_cast.h>
#include <thrust/detail/reference.h>

#include <cstddef>
#include <iosfwd>

RAMJET_BEGIN_BORROWED_REFERENCES

THRUST_NS_PREFIX
namespace thrust {

template <class Element, class Tag, class Reference = use_default, class Derived = use_default>
class pointer;

namespace detail {

/// Rebinds a pointer's reference type to the element type `To`.
template <class Reference, class To>
struct rebind_reference : type_tag<use_default> {};
template <class From, class To>
struct rebind_reference<From&, To> : std::add_lvalue_reference<To> {};
template <class To>
struct rebind_reference<void, To> : std::add_lvalue_reference<To> {};
template <template <class...> class Reference, class From, class... Others, class To>
struct rebind_reference<Reference<From, Others...>, To> : type_tag<Reference<To, Others...>> {};

/// Rebinds a raw or tagged pointer type to the element type `To`.
template <class Pointer, class To>
struct rebind_pointer;
template <class From, class To>
struct rebind_pointer<From*, To> : type_tag<To*> {};
template <template <class...> class Pointer, class From, class... Others, class To>
struct rebind_pointer<Pointer<From, Others...>, To> : type_tag<Pointer<To, Others...>> {};
template <class From, class Tag, class Reference, class To>
struct rebind_pointer<pointer<From, Tag, Reference>, To>
    : type_tag<pointer<To, Tag, typename rebind_reference<Reference, To>::type>> {};

template <class Pointer, class To>
using rebind_pointer_t = typename rebind_pointer<Pointer, To>::type;

/// The `reference` of a pointer to void. It cannot be void, since it is also a parameter type.
struct no_reference {};

}  // namespace detail

/// A raw pointer tagged with a system, so that algorithms called on it run on that system.
///
/// It does not own the memory, which must be accessible to the system of `Tag`. Dereferencing gives a `Reference`, by
/// default the proxy `thrust::reference`. A class that derives from this one passes itself as `Derived`, and arithmetic
/// then returns that class.
///
/// ```
/// thrust::pointer<int, thrust::device_system_tag> first(raw_device_address);
/// thrust::fill(first, first + 100, 7);
/// ```
template <class Element, class Tag, class Reference, class Derived>
class pointer {
  using self = std::conditional_t<std::is_same_v<Derived, use_default>, pointer, Derived>;

  template <class Other, class OtherTag>
  static constexpr bool converts_from = std::is_convertible_v<OtherTag, Tag> &&
                                        (std::is_convertible_v<Other*, Element*> || std::is_same_v<Other, void>);

 public:
  using element_type = Element;
  using value_type = std::remove_cv_t<Element>;
  using raw_pointer = Element*;
  using difference_type = std::ptrdiff_t;
  using reference = std::conditional_t<
      std::is_void_v<Element>, detail::no_reference,
      std::conditional_t<std::is_same_v<Reference, use_default>, thrust::reference<Element, self>, Reference>>;
  using iterator_category = detail::iterator_category_t<Tag, random_access_traversal_tag>;
  using contiguous_iterator_hint = void;

  template <class Other>
  using rebind = detail::rebind_pointer_t<self, Other>;

  /// Constructs a null pointer.
  pointer() = default;
  THRUST_HOST_DEVICE constexpr pointer(std::nullptr_t) {}

  /// Wraps an address in the memory of `Tag`'s system.
  template <class Other, class = decltype(static_cast<Element*>(std::declval<Other*>()))>
  THRUST_HOST_DEVICE constexpr explicit pointer(Other* address) : address_(static_cast<Element*>(address)) {}

  /// Converts as raw pointers do, if the tag converts too.
  template <class Other, class OtherTag, class OtherReference, class OtherDerived,
            std::enable_if_t<converts_from<Other, OtherTag>, int> = 0>
  THRUST_HOST_DEVICE constexpr pointer(const pointer<Other, OtherTag, OtherReference, OtherDerived>& other)
      : address_(static_cast<Element*>(other.get())) {}

  /// Does what a static_cast between the raw pointers does, such as going from a base to a derived class.
  template <class Other, class OtherTag, class OtherReference, class OtherDerived,
            std::enable_if_t<!converts_from<Other, OtherTag> && std::is_convertible_v<OtherTag, Tag>, int> = 0,
            class = decltype(static_cast<Element*>(std::declval<Other*>()))>
  THRUST_HOST_DEVICE constexpr explicit pointer(const pointer<Other, OtherTag, OtherReference, OtherDerived>& other)
      : address_(static_cast<Element*>(other.get())) {}

  /// Returns the pointer to `element`.
  THRUST_HOST_DEVICE static self pointer_to(reference element) {
    return self(thrust::addressof(thrust::raw_reference_cast(element)));
  }

  /// Returns the raw address.
  THRUST_HOST_DEVICE constexpr Element* get() const { return address_; }
  THRUST_HOST_DEVICE constexpr Element* base() const { return address_; }
  THRUST_HOST_DEVICE constexpr Element* operator->() const { return address_; }
  /// Whether it is not null.
  THRUST_HOST_DEVICE constexpr explicit operator bool() const { return address_ != nullptr; }

  /// Returns a reference to the element, or to the one at offset `index`.
  THRUST_HOST_DEVICE reference operator*() const {
    if constexpr (std::is_reference_v<reference>) {
      return *address_;
    } else {
      return reference(self(address_));
    }
  }
  THRUST_HOST_DEVICE reference operator[](difference_type index) const { return *(*this + index); }

  /// Adds or subtracts a number of elements.
  THRUST_HOST_DEVICE self operator+(difference_type offset) const { return self(address_ + offset); }
  THRUST_HOST_DEVICE self operator-(difference_type offset) const { return self(address_ - offset); }
  friend THRUST_HOST_DEVICE self operator+(difference_type offset, const pointer& start) { return start + offset; }

  /// Advances the pointer by a number of elements.
  THRUST_HOST_DEVICE self& operator+=(difference_type offset) {
    address_ += offset;
    return static_cast<self&>(*this);
  }
  THRUST_HOST_DEVICE self& operator-=(difference_type offset) { return *this += -offset; }
  THRUST_HOST_DEVICE self& operator++() { return *this += 1; }
  THRUST_HOST_DEVICE self& operator--() { return *this -= 1; }
  THRUST_HOST_DEVICE self operator++(int) { return self(address_++); }
  THRUST_HOST_DEVICE self operator--(int) { return self(address_--); }

#define RAMJET_POINTER_COMPARISON(op)                                                                                \
  template <class Other, class OtherTag, class OtherReference, class OtherDerived>                                   \
  THRUST_HOST_DEVICE constexpr bool operator op(const pointer<Other, OtherTag, OtherReference, OtherDerived>& other) \
      const {                                                                                                        \
    return address_ op other.get();                                                                                  \
  }
  /// Compares the addresses.
  RAMJET_POINTER_COMPARISON(==)
  RAMJET_POINTER_COMPARISON(!=)
  RAMJET_POINTER_COMPARISON(<)
  RAMJET_POINTER_COMPARISON(>)
  RAMJET_POINTER_COMPARISON(<=)
  RAMJET_POINTER_COMPARISON(>=)
#undef RAMJET_POINTER_COMPARISON

  /// Returns the distance in elements.
  template <class Other, class OtherTag, class OtherReference, class OtherDerived>
  THRUST_HOST_DEVICE constexpr difference_type operator-(
      const pointer<Other, OtherTag, OtherReference, OtherDerived>& other) const {
    return address_ - other.get();
  }

  /// Compares with null.
  friend THRUST_HOST_DEVICE constexpr bool operator==(const pointer& left, std::nullptr_t) { return !left; }
  friend THRUST_HOST_DEVICE constexpr bool operator==(std::nullptr_t, const pointer& right) { return !right; }
  friend THRUST_HOST_DEVICE constexpr bool operator!=(const pointer& left, std::nullptr_t) { return !!left; }
  friend THRUST_HOST_DEVICE constexpr bool operator!=(std::nullptr_t, const pointer& right) { return !!right; }

 private:
  Element* address_ = nullptr;
};

/// Prints the address, even for a pointer to characters.
template <class Char, class Traits, class Element, class Tag, class Reference, class Derived>
std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& stream,
                                             const pointer<Element, Tag, Reference, Derived>& address) {
  return stream << static_cast<const void*>(address.get());
}

}  // namespace thrust
THRUST_NS_POSTFIX

// The primary template needs a member type `pointer`, which a class named `pointer` cannot have.
template <class Element, class Tag, class Reference>
struct std::iterator_traits<THRUST_NS_QUALIFIER::pointer<Element, Tag, Reference>> {
  using pointer = THRUST_NS_QUALIFIER::pointer<Element, Tag, Reference>;
  using value_type = typename pointer::value_type;
  using reference = typename pointer::reference;
  using difference_type = typename pointer::difference_type;
  using iterator_category = typename pointer::iterator_category;
};

RAMJET_END_BORROWED_REFERENCES
