// An input whose true length is in memory, so that the host need not know it.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/detail/read_item.h>
#include <thrust/iterator/transform_iterator.h>

#include <cstddef>

namespace thrust {
namespace detail {

template <class Iterator, class CountIterator>
struct item_or_padding {
  using result_type = value_t<Iterator>;

  Iterator items;
  CountIterator count;
  result_type padding;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE result_type operator()(std::ptrdiff_t index) const {
    if (index >= detail::value_at<std::ptrdiff_t>(count)) return padding;
    return detail::value_at<result_type>(items + static_cast<difference_t<Iterator>>(index));
  }
};

}  // namespace detail

/// Gives `items[i]` while `i < *count`, and a padding value after that. It reads the count whenever it reads an item,
/// and never touches the items past it. It belongs to the system of the items, and cannot be written through.
template <class Iterator, class CountIterator>
using padded_iterator = transform_iterator<detail::item_or_padding<Iterator, CountIterator>,
                                           counting_iterator<std::ptrdiff_t, iterator_system_t<Iterator>>>;

/// The start of the first `*count` of `items`, followed by any number of `padding`s. `items` must be random access, and
/// `count` must be readable on their system.
RAMJET_ANY_CALLEE
template <class Iterator, class CountIterator>
THRUST_HOST_DEVICE padded_iterator<Iterator, CountIterator> make_padded_iterator(
    Iterator items, CountIterator count, const iterator_value_t<Iterator>& padding = iterator_value_t<Iterator>()) {
  return padded_iterator<Iterator, CountIterator>(counting_iterator<std::ptrdiff_t, iterator_system_t<Iterator>>(0),
                                                  {items, count, padding});
}

}  // namespace thrust
