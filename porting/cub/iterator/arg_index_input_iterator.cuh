// cub::ArgIndexInputIterator, which pairs each item of a range with its index.
#pragma once

#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/iterator_facade.h>

#include "../util_type.cuh"

CUB_NS_PREFIX
namespace cub {

/// Its items are KeyValuePairs of an index and a value. The index of `items[0]` is 0.
template <class Iterator, class Offset = std::ptrdiff_t,
          class Value = typename std::iterator_traits<Iterator>::value_type>
class ArgIndexInputIterator
    : public thrust::iterator_facade<ArgIndexInputIterator<Iterator, Offset, Value>, KeyValuePair<Offset, Value>,
                                     thrust::any_system_tag, thrust::random_access_traversal_tag,
                                     KeyValuePair<Offset, Value>, Offset> {
 public:
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE ArgIndexInputIterator(Iterator items, Offset index = 0) : items_(items), index_(index) {}

  /// Counts from the present position on.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE void normalize() {
    items_ += index_;
    index_ = 0;
  }

 private:
  friend thrust::iterator_core_access;

  RAMJET_ANY_CALLEE
  [[nodiscard]] THRUST_HOST_DEVICE KeyValuePair<Offset, Value> dereference() const {
    return {index_, static_cast<Value>(items_[index_])};
  }

  RAMJET_ANY_CALLEE
  [[nodiscard]] THRUST_HOST_DEVICE bool equal(const ArgIndexInputIterator& other) const {
    return items_ == other.items_ && index_ == other.index_;
  }

  [[nodiscard]] THRUST_HOST_DEVICE Offset distance_to(const ArgIndexInputIterator& other) const {
    return other.index_ - index_;
  }

  THRUST_HOST_DEVICE void advance(Offset count) { index_ += count; }
  THRUST_HOST_DEVICE void increment() { ++index_; }
  THRUST_HOST_DEVICE void decrement() { --index_; }

  Iterator items_;
  Offset index_;
};

}  // namespace cub
CUB_NS_POSTFIX
