// strided_iterator: every n-th item of a range.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/iterator/detail/lazy_items.h>
#include <thrust/iterator/detail/stride.h>
#include <thrust/iterator/iterator_adaptor.h>

THRUST_NS_PREFIX
namespace thrust {

/// An iterator over every n-th item of a random access range.
///
/// The stride may be negative, but not zero. Two iterators that are compared or subtracted must be a whole number of
/// strides apart. `StrideHolder` is a runtime_value or a compile_time_value.
///
/// ```
/// auto column = thrust::make_strided_iterator(matrix.begin(), columns);
/// int total = thrust::reduce(column, column + rows);  // the first column of a row-major matrix
/// ```
template <class RandomAccessIterator, class StrideHolder>
class strided_iterator
    : public iterator_adaptor<strided_iterator<RandomAccessIterator, StrideHolder>, RandomAccessIterator>,
      private StrideHolder {
  using super_t = iterator_adaptor<strided_iterator, RandomAccessIterator>;
  static_assert(detail::is_random_access_v<RandomAccessIterator>, "strided_iterator needs a random-access iterator");

 public:
  using typename super_t::difference_type;

  strided_iterator() = default;

  /// Begins at `first`.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr strided_iterator(RandomAccessIterator first, StrideHolder holder = {})
      : super_t(first), StrideHolder(holder) {}

  /// Returns the stride, in items of the wrapped iterator.
  THRUST_HOST_DEVICE constexpr auto stride() const { return StrideHolder::value; }

  RAMJET_ANY_CALLEE
  template <class Consume>
  THRUST_HOST_DEVICE constexpr auto read_then(const Consume& consume) const {
    return this->base().read_then(consume);
  }

 private:
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr void advance(difference_type steps) {
    detail::jump(this->base_reference(), steps * static_cast<difference_type>(stride()));
  }

  THRUST_HOST_DEVICE constexpr void increment() { advance(1); }
  THRUST_HOST_DEVICE constexpr void decrement() { advance(-1); }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr difference_type distance_to(const strided_iterator& other) const {
    return (other.base() - this->base()) / static_cast<difference_type>(stride());
  }

  friend class iterator_core_access;
};

namespace detail {

template <class Iterator, class StrideHolder>
inline constexpr bool has_lazy_items_v<strided_iterator<Iterator, StrideHolder>> = has_lazy_items_v<Iterator>;

}  // namespace detail

/// Returns a strided_iterator. The stride is a function argument, or a template argument if it is a constant.
RAMJET_ANY_CALLEE
template <class Iterator, class Stride>
THRUST_HOST_DEVICE constexpr strided_iterator<Iterator, runtime_value<Stride>> make_strided_iterator(Iterator first,
                                                                                                     Stride stride) {
  return {first, runtime_value<Stride>{stride}};
}

RAMJET_ANY_CALLEE
template <auto Stride, class Iterator>
THRUST_HOST_DEVICE constexpr strided_iterator<Iterator, compile_time_value<Stride>> make_strided_iterator(
    Iterator first) {
  return {first};
}

}  // namespace thrust
THRUST_NS_POSTFIX
