// reverse_iterator: a range walked backwards.
#pragma once

#include <thrust/iterator/detail/lazy_items.h>
#include <thrust/iterator/iterator_adaptor.h>

THRUST_NS_PREFIX
namespace thrust {

/// An iterator that traverses a bidirectional range backwards.
///
/// It refers to the item before `base()`, so reversing the end of a range gives its last item.
///
/// ```
/// thrust::copy(thrust::make_reverse_iterator(v.end()), thrust::make_reverse_iterator(v.begin()), out.begin());
/// ```
template <class BidirectionalIterator>
class reverse_iterator : public iterator_adaptor<reverse_iterator<BidirectionalIterator>, BidirectionalIterator> {
  using super_t = iterator_adaptor<reverse_iterator, BidirectionalIterator>;

 public:
  using iterator_type = BidirectionalIterator;
  using typename super_t::difference_type;

  reverse_iterator() = default;

  /// Refers to the item before `after`, or to that of another reverse iterator.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr explicit reverse_iterator(BidirectionalIterator after) : super_t(after) {}

  RAMJET_ANY_CALLEE
  template <class Other, std::enable_if_t<std::is_convertible_v<Other, BidirectionalIterator>, int> = 0>
  THRUST_HOST_DEVICE constexpr reverse_iterator(const reverse_iterator<Other>& other) : super_t(other.base()) {}

  RAMJET_ANY_CALLEE
  template <class Consume>
  THRUST_HOST_DEVICE constexpr auto read_then(const Consume& consume) const {
    BidirectionalIterator item = this->base();
    return (--item).read_then(consume);
  }

 private:
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr typename super_t::reference dereference() const {
    BidirectionalIterator item = this->base();
    return *--item;
  }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr void increment() { --this->base_reference(); }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr void decrement() { ++this->base_reference(); }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr void advance(difference_type steps) { this->base_reference() += -steps; }

  RAMJET_ANY_CALLEE
  template <class Other>
  THRUST_HOST_DEVICE constexpr difference_type distance_to(const reverse_iterator<Other>& other) const {
    return this->base() - other.base();
  }

  friend class iterator_core_access;
};

namespace detail {

template <class Iterator>
inline constexpr bool has_lazy_items_v<reverse_iterator<Iterator>> = has_lazy_items_v<Iterator>;

}  // namespace detail

/// Returns a reverse_iterator to the item before `after`.
RAMJET_ANY_CALLEE
template <class BidirectionalIterator>
THRUST_HOST_DEVICE constexpr reverse_iterator<BidirectionalIterator> make_reverse_iterator(
    BidirectionalIterator after) {
  return reverse_iterator<BidirectionalIterator>(after);
}

}  // namespace thrust
THRUST_NS_POSTFIX
