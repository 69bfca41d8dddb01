// offset_iterator: an iterator plus an offset that is applied at each access.
#pragma once

#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/type_traits.h>
#include <thrust/iterator/iterator_adaptor.h>

THRUST_NS_PREFIX
namespace thrust {

/// An iterator that refers to the item at an offset from a random access iterator.
///
/// If `Offset` is a number, advancing changes the offset and leaves the wrapped iterator alone. If it is an iterator,
/// the offset is read through it at each access, so it can be the result of an earlier kernel. It must then be readable
/// wherever the offset_iterator is dereferenced or compared.
///
/// ```
/// thrust::offset_iterator third(v.begin(), 2);
/// thrust::fill_n(third, 4, 0);  // sets v[2] to v[5]
/// ```
template <class Iterator, class Offset = iterator_difference_t<Iterator>>
class offset_iterator : public iterator_adaptor<offset_iterator<Iterator, Offset>, Iterator> {
  using super_t = iterator_adaptor<offset_iterator, Iterator>;

 public:
  using typename super_t::difference_type;

  /// Begins `shift` places after `origin`.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr offset_iterator(Iterator origin = {}, Offset shift = {})
      : super_t(origin), offset_(shift) {}

  /// Returns the offset, or the iterator to it.
  THRUST_HOST_DEVICE constexpr const Offset& offset() const { return offset_; }
  THRUST_HOST_DEVICE constexpr Offset& offset() { return offset_; }

  template <class = void>
  THRUST_DEVICE void check_on_device() const {
    super_t::check_on_device();
    if constexpr (is_indirect) detail::check_iterators(offset_);
  }

 private:
  static constexpr bool is_indirect = detail::is_iterator_v<Offset>;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr Iterator position() const {
    if constexpr (is_indirect) {
      const iterator_value_t<Offset> shift = *offset_;
      return this->base() + static_cast<difference_type>(shift);
    } else {
      return this->base() + static_cast<difference_type>(offset_);
    }
  }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr typename super_t::reference dereference() const { return *position(); }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr bool equal(const offset_iterator& other) const { return position() == other.position(); }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr difference_type distance_to(const offset_iterator& other) const {
    return other.position() - position();
  }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr void advance(difference_type steps) {
    if constexpr (is_indirect) {
      this->base_reference() += steps;
    } else if constexpr (std::is_arithmetic_v<Offset>) {
      offset_ = static_cast<Offset>(static_cast<difference_type>(offset_) + steps);
    } else {
      offset_ += steps;
    }
  }

  THRUST_HOST_DEVICE constexpr void increment() { advance(1); }
  THRUST_HOST_DEVICE constexpr void decrement() { advance(-1); }

  Offset offset_;

  friend class iterator_core_access;
};

template <class Iterator>
offset_iterator(Iterator) -> offset_iterator<Iterator>;

}  // namespace thrust
THRUST_NS_POSTFIX
