// iterator_adaptor, the base for an iterator that wraps another and changes some of its operations.
#pragma once

#include <thrust/advance.h>
#include <thrust/detail/config/special_members.h>
#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/type_traits.h>
#include <thrust/detail/use_default.h>
#include <thrust/iterator/iterator_facade.h>
#include <thrust/iterator/iterator_traits.h>

#include <cstddef>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

/// The difference type of `Base`, which an output iterator may declare as void.
template <class Base>
struct adaptor_difference : type_tag<difference_t<Base>> {};

template <class Derived, class Base, class Value, class System, class Traversal, class Reference, class Difference>
using adaptor_facade_t = iterator_facade<
    Derived, or_trait_t<Value, iterator_value<Base>>, or_trait_t<System, iterator_system<Base>>,
    or_trait_t<Traversal, iterator_traversal<Base>>,
    or_trait_t<Reference, std::conditional_t<std::is_same_v<Value, use_default>, iterator_reference<Base>,
                                             std::add_lvalue_reference<Value>>>,
    or_trait_t<Difference, adaptor_difference<Base>>>;

}  // namespace detail

/// The base class for a new iterator, `Derived`, that wraps an iterator of type `Base`.
///
/// Each operation that iterator_facade needs is forwarded to `Base`, unless `Derived` defines it. For use on a GPU,
/// those definitions must be `__host__ __device__`. Types left as use_default are those of `Base`, except that giving a
/// `Value` makes the default reference `Value&`.
///
/// ```
/// struct doubled : thrust::iterator_adaptor<doubled, const int*, int, thrust::use_default, thrust::use_default, int> {
///   using iterator_adaptor::iterator_adaptor;
///   int dereference() const { return 2 * *base(); }
/// };
/// ```
template <class Derived, class Base, class Value = use_default, class System = use_default,
          class Traversal = use_default, class Reference = use_default, class Difference = use_default>
class iterator_adaptor
    : public detail::adaptor_facade_t<Derived, Base, Value, System, Traversal, Reference, Difference> {
 protected:
  using super_t = detail::adaptor_facade_t<Derived, Base, Value, System, Traversal, Reference, Difference>;

 public:
  using base_type = Base;
  using reference = typename super_t::reference;
  using difference_type = typename super_t::difference_type;

  RAMJET_ANY_CALLEE
  iterator_adaptor() = default;
  RAMJET_DEFAULT_SPECIAL_MEMBERS(iterator_adaptor);

  /// Wraps a copy of the iterator.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr explicit iterator_adaptor(const Base& wrapped) : base_(wrapped) {}

  /// Returns the wrapped iterator.
  THRUST_HOST_DEVICE constexpr const Base& base() const { return base_; }

  template <class = void>
  THRUST_DEVICE void check_on_device() const {
    super_t::check_on_device();
    if constexpr (detail::is_iterator_v<Base>) detail::check_iterators(base_);
  }

 protected:
  THRUST_HOST_DEVICE constexpr const Base& base_reference() const { return base_; }
  THRUST_HOST_DEVICE constexpr Base& base_reference() { return base_; }

 private:
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr reference dereference() const { return *base_; }

  RAMJET_ANY_CALLEE
  template <class Other>
  THRUST_HOST_DEVICE constexpr bool equal(const Other& other) const {
    return base_ == other.base();
  }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr void increment() { ++base_; }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr void decrement() { --base_; }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr void advance(difference_type steps) {
    if constexpr (std::is_arithmetic_v<Base>) {
      base_ = static_cast<Base>(base_ + static_cast<Base>(steps));
    } else {
      detail::jump(base_, steps);
    }
  }

  RAMJET_ANY_CALLEE
  template <class Other>
  THRUST_HOST_DEVICE constexpr difference_type distance_to(const Other& other) const {
    return static_cast<difference_type>(other.base() - base_);
  }

  Base base_;

  friend class iterator_core_access;
};

}  // namespace thrust
THRUST_NS_POSTFIX
