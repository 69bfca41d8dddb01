// Turns the iterator and count of an `_n` algorithm into a pair of iterators.
#pragma once

#include <thrust/detail/config/special_members.h>
#include <thrust/detail/primitive/dispatch.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/iterator_facade.h>
#include <thrust/tuple.h>
#include <thrust/type_traits/is_contiguous_iterator.h>

#include <cstddef>

THRUST_NS_PREFIX
namespace thrust::detail {

/// An iterator adaptor that compares by the number of remaining items, so the wrapped iterator is never compared.
template <class Iterator>
class counted_iterator
    : public iterator_facade<counted_iterator<Iterator>, value_t<Iterator>, iterator_system_t<Iterator>,
                             iterator_traversal_t<Iterator>, decltype(*std::declval<Iterator&>())> {
 public:
  using base_type = Iterator;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE counted_iterator(const Iterator& position, std::ptrdiff_t left) : base_(position), left_(left) {}
  RAMJET_DEFAULT_SPECIAL_MEMBERS(counted_iterator);

  THRUST_HOST_DEVICE const Iterator& base() const { return base_; }

  template <class = void>
  THRUST_DEVICE void check_on_device() const {
    detail::check_iterators(base_);
  }

 private:
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE decltype(*std::declval<Iterator&>()) dereference() const { return *base_; }

  // A single-pass iterator is not incremented after the last item, since that would consume one more from its stream.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE void increment() {
    if (--left_ > 0 || all_forward_v<Iterator>) ++base_;
  }

  THRUST_HOST_DEVICE void decrement() { advance(-1); }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE void advance(std::ptrdiff_t steps) {
    thrust::advance(base_, steps);
    left_ -= steps;
  }

  THRUST_HOST_DEVICE bool equal(const counted_iterator& other) const { return left_ == other.left_; }
  THRUST_HOST_DEVICE std::ptrdiff_t distance_to(const counted_iterator& other) const { return left_ - other.left_; }

  mutable Iterator base_;  // Its operator* may not be const.
  std::ptrdiff_t left_;

  friend class thrust::iterator_core_access;
};

template <class Iterator>
using adapted_t = std::enable_if_t<is_iterator_v<typename Iterator::base_type>, typename Iterator::base_type>;
template <class Iterator>
using first_zipped_t = std::tuple_element_t<0, typename Iterator::iterator_tuple>;

template <class Iterator>
using narrow_offset_t = std::enable_if_t<sizeof(+std::declval<const Iterator&>().offset()) < sizeof(std::ptrdiff_t)>;

/// Whether `(first + n) - first` is certain to be n. An offset_iterator or a user's iterator may keep its position in a
/// counter that wraps, and a single-pass iterator cannot look ahead at all.
template <class Iterator>
constexpr bool end_preserves_count() {
  if constexpr (!is_random_access_v<Iterator>) {
    return all_forward_v<Iterator>;
  } else if constexpr (is_contiguous_iterator_v<Iterator> || is_instance_v<Iterator, counting_iterator>) {
    return true;
  } else if constexpr (is_detected_v<first_zipped_t, Iterator>) {
    return detail::end_preserves_count<first_zipped_t<Iterator>>();
  } else if constexpr (is_detected_v<adapted_t, Iterator> && !is_detected_v<narrow_offset_t, Iterator>) {
    return detail::end_preserves_count<adapted_t<Iterator>>();
  } else {
    return false;
  }
}

/// Returns the range of `count` items from `first` as a pair. A negative count gives an empty range. The iterators are
/// wrapped in counted_iterator only where end_preserves_count is false.
RAMJET_ANY_CALLEE
template <class Iterator, class Size>
THRUST_HOST_DEVICE auto counted_range(const Iterator& first, Size count) {
  if constexpr (detail::end_preserves_count<Iterator>()) {
    return pair<Iterator, Iterator>(first, detail::advanced(first, count));
  } else {
    using counted = counted_iterator<Iterator>;
    const counted start(first, count > 0 ? static_cast<std::ptrdiff_t>(count) : 0);
    if constexpr (all_forward_v<Iterator>) {
      return pair<counted, counted>(start, counted(detail::advanced(first, count), 0));
    } else {
      return pair<counted, counted>(start, counted(first, 0));
    }
  }
}

/// Converts an iterator of a counted_range back to the caller's iterator type.
RAMJET_ANY_CALLEE
template <class Iterator>
THRUST_HOST_DEVICE Iterator uncounted(const Iterator& position) {
  return position;
}

RAMJET_ANY_CALLEE
template <class Iterator>
THRUST_HOST_DEVICE Iterator uncounted(const counted_iterator<Iterator>& position) {
  return position.base();
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX
