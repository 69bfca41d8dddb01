// permutation_iterator: a range read and written through a range of indices.
#pragma once

#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/policy/system_tags.h>
#include <thrust/iterator/detail/lazy_items.h>
#include <thrust/iterator/iterator_adaptor.h>

THRUST_NS_PREFIX
namespace thrust {

template <class ElementIterator, class IndexIterator>
class permutation_iterator;

namespace detail {

template <class ElementIterator, class IndexIterator>
using permutation_base_t =
    iterator_adaptor<permutation_iterator<ElementIterator, IndexIterator>, IndexIterator,
                     iterator_value_t<ElementIterator>,
                     common_system_t<iterator_system_t<ElementIterator>, iterator_system_t<IndexIterator>>, use_default,
                     reference_t<ElementIterator>>;

template <class ElementIterator, class IndexIterator>
inline constexpr bool has_lazy_items_v<permutation_iterator<ElementIterator, IndexIterator>> =
    has_lazy_items_v<ElementIterator>;

}  // namespace detail

/// An iterator whose item i is `elements[indices[i]]`, which gathers when it is read and scatters when it is written.
///
/// The elements must have random access, each index must be valid for them, and both iterators must have a common
/// system. Indices may repeat, but parallel writes to one element race. `base()` returns the index iterator.
///
/// ```
/// auto first = thrust::make_permutation_iterator(v.begin(), indices.begin());
/// int total = thrust::reduce(first, first + indices.size());
/// ```
template <class ElementIterator, class IndexIterator>
class permutation_iterator : public detail::permutation_base_t<ElementIterator, IndexIterator> {
  using super_t = detail::permutation_base_t<ElementIterator, IndexIterator>;

 public:
  permutation_iterator() = default;

  /// Constructs from the first element and the first index, or from a permutation_iterator whose iterators convert.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr explicit permutation_iterator(ElementIterator first_element, IndexIterator indices)
      : super_t(indices), elements_(std::move(first_element)) {}

  RAMJET_ANY_CALLEE
  template <class OtherElements, class OtherIndices,
            std::enable_if_t<std::is_convertible_v<OtherElements, ElementIterator> &&
                                 std::is_convertible_v<OtherIndices, IndexIterator>,
                             int> = 0>
  THRUST_HOST_DEVICE constexpr permutation_iterator(const permutation_iterator<OtherElements, OtherIndices>& other)
      : super_t(other.base()), elements_(other.elements()) {}

  /// Returns the iterator to the element at index 0.
  THRUST_HOST_DEVICE constexpr const ElementIterator& elements() const { return elements_; }

  RAMJET_ANY_CALLEE
  template <class Consume>
  THRUST_HOST_DEVICE constexpr auto read_then(const Consume& consume) const {
    const iterator_value_t<IndexIterator> index = *this->base();
    return (elements_ + static_cast<detail::difference_t<ElementIterator>>(index)).read_then(consume);
  }

  template <class = void>
  THRUST_DEVICE void check_on_device() const {
    detail::check_iterators(this->base(), elements_);
  }

 private:
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr typename super_t::reference dereference() const {
    const iterator_value_t<IndexIterator> index = *this->base();
    return *(elements_ + static_cast<detail::difference_t<ElementIterator>>(index));
  }

  ElementIterator elements_;

  friend class iterator_core_access;
};

/// Returns a permutation_iterator over these elements and indices.
RAMJET_ANY_CALLEE
template <class ElementIterator, class IndexIterator>
THRUST_HOST_DEVICE constexpr permutation_iterator<ElementIterator, IndexIterator> make_permutation_iterator(
    ElementIterator elements, IndexIterator indices) {
  return permutation_iterator<ElementIterator, IndexIterator>(elements, indices);
}

}  // namespace thrust
THRUST_NS_POSTFIX
