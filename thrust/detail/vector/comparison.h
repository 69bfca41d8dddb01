// Compares vectors of any systems with one another and with std::vector.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/vector_base.h>
#include <thrust/mismatch.h>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Returns the first index at which `differ` holds for two vectors, or else the smaller size. Vectors of unrelated
/// systems are copied to the host first.
template <class Left, class Right, class Differ>
RAMJET_HOST_API std::size_t first_difference(const Left& left, const Right& right, Differ differ) {
  using LeftIterator = decltype(left.begin());
  using RightIterator = decltype(right.begin());
  if constexpr (!generic::crosses_systems_v<LeftIterator, RightIterator>) {
    const auto found = thrust::mismatch(left.begin(), left.end(), right.begin(), right.end(), thrust::not_fn(differ));
    return static_cast<std::size_t>(found.first - left.begin());
  } else {
    using HostLeft = vector_base<value_t<LeftIterator>, std::allocator<value_t<LeftIterator>>>;
    using HostRight = vector_base<value_t<RightIterator>, std::allocator<value_t<RightIterator>>>;
    return detail::first_difference<HostLeft, HostRight>(left, right, differ);
  }
}

/// Tests whether either operand is less than the other.
template <class Less>
struct not_equivalent {
  Less less;

  RAMJET_ANY_CALLEE
  template <class Left, class Right>
  THRUST_HOST_DEVICE bool operator()(const Left& left, const Right& right) const {
    return less(left, right) || less(right, left);
  }

  template <class Left, class Right>
  THRUST_DEVICE void check_on_device(type_tag<not_equivalent> /*self*/, const Left& left, const Right& right) const {
    detail::check_call(less, left, right);
  }
};

template <class Left, class Right>
RAMJET_HOST_API bool vectors_equal(const Left& left, const Right& right) {
  return left.size() == right.size() &&
         detail::first_difference(left, right, thrust::not_fn(equal_to<>())) == left.size();
}

template <class Left, class Right>
RAMJET_HOST_API bool vector_less(const Left& left, const Right& right) {
  const std::size_t index = detail::first_difference(left, right, not_equivalent<less<>>());
  if (index == left.size() || index == right.size()) return left.size() < right.size();
  const typename Left::value_type& left_value = left[index];
  const typename Right::value_type& right_value = right[index];
  return left_value < right_value;
}

#define RAMJET_VECTOR_COMPARISON(Left, Right, op, ...)                                                          \
  template <class T, class Allocator, class Other, class OtherAllocator>                                        \
  RAMJET_HOST_API bool operator op(const Left<T, Allocator>& left, const Right<Other, OtherAllocator>& right) { \
    return __VA_ARGS__;                                                                                         \
  }
#define RAMJET_VECTOR_COMPARISONS(Left, Right)                                   \
  RAMJET_VECTOR_COMPARISON(Left, Right, ==, detail::vectors_equal(left, right))  \
  RAMJET_VECTOR_COMPARISON(Left, Right, !=, !detail::vectors_equal(left, right)) \
  RAMJET_VECTOR_COMPARISON(Left, Right, <, detail::vector_less(left, right))     \
  RAMJET_VECTOR_COMPARISON(Left, Right, >, detail::vector_less(right, left))     \
  RAMJET_VECTOR_COMPARISON(Left, Right, <=, !detail::vector_less(right, left))   \
  RAMJET_VECTOR_COMPARISON(Left, Right, >=, !detail::vector_less(left, right))
/// Vectors of any systems compare lexicographically, with one another and with std::vector.
RAMJET_VECTOR_COMPARISONS(vector_base, vector_base)
RAMJET_VECTOR_COMPARISONS(vector_base, std::vector)
RAMJET_VECTOR_COMPARISONS(std::vector, vector_base)
#undef RAMJET_VECTOR_COMPARISONS
#undef RAMJET_VECTOR_COMPARISON

}  // namespace thrust::detail
THRUST_NS_POSTFIX
