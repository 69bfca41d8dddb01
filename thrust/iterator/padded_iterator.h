// padded_iterator: an input whose length is stored in memory, so that the host need not synchronise to learn it.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/vocabulary/value_argument.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/detail/read_item.h>
#include <thrust/iterator/transform_iterator.h>

#include <cstddef>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

template <class Iterator, class CountIterator>
struct item_or_padding {
  using result_type = value_t<Iterator>;

  Iterator items;
  CountIterator count;
  value_argument_t<result_type> padding;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE result_type operator()(std::ptrdiff_t index) const {
    if (index >= detail::value_at<std::ptrdiff_t>(count)) return *detail::read_argument(padding);
    return detail::value_at<result_type>(items + static_cast<difference_t<Iterator>>(index));
  }
};

}  // namespace detail

/// A read-only iterator that returns `items[i]` while `i < *count`, and a padding value after that.
///
/// It reads `*count` at every access, and never accesses the items beyond it. It belongs to the system of the items.
template <class Iterator, class CountIterator>
using padded_iterator = transform_iterator<detail::item_or_padding<Iterator, CountIterator>,
                                           counting_iterator<std::ptrdiff_t, iterator_system_t<Iterator>>>;

/// Returns an iterator over the first `*count` of `items`, followed by any number of copies of `padding`.
///
/// `items` must have random access, and `count` must be readable on their system.
///
/// ```
/// auto first = thrust::make_padded_iterator(v.begin(), count.begin(), 0);
/// int total = thrust::reduce(first, first + v.size());  // the sum of the first count[0] elements
/// ```
RAMJET_ANY_CALLEE
template <class Iterator, class CountIterator>
THRUST_HOST_DEVICE padded_iterator<Iterator, CountIterator> make_padded_iterator(
    Iterator items, CountIterator count, const iterator_value_t<Iterator>& padding = iterator_value_t<Iterator>()) {
  return padded_iterator<Iterator, CountIterator>(counting_iterator<std::ptrdiff_t, iterator_system_t<Iterator>>(0),
                                                  {items, count, padding});
}

}  // namespace thrust
THRUST_NS_POSTFIX
