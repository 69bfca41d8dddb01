// The arithmetic of a counting_iterator whose stride is not 1.
#pragma once

#include <thrust/iterator/iterator_facade.h>

#include <cstdint>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Computes each value from the origin and the number of steps, so rounding errors do not add up, and a range keeps its
/// length if the counter wraps.
template <class Derived, class Counter, class System, class Traversal, class Difference, class StrideHolder>
class strided_counter : public iterator_facade<Derived, Counter, System, Traversal, Counter, Difference>,
                        private StrideHolder {
  using stride_type = std::remove_const_t<decltype(StrideHolder::value)>;
  static constexpr bool is_integer = std::is_integral_v<Counter> && std::is_integral_v<stride_type>;

 public:
  THRUST_HOST_DEVICE constexpr strided_counter(Counter start, StrideHolder holder)
      : StrideHolder(holder), origin_(start) {}

  /// Returns the present value.
  THRUST_HOST_DEVICE constexpr Counter base() const {
    if constexpr (is_integer) {
      // Unsigned arithmetic wraps where signed arithmetic would overflow.
      using wide = std::make_unsigned_t<std::common_type_t<Counter, stride_type, std::int64_t>>;
      return static_cast<Counter>(static_cast<wide>(origin_) + static_cast<wide>(steps_) * static_cast<wide>(stride()));
    } else if constexpr (std::is_arithmetic_v<Counter>) {
      using floating = std::common_type_t<Counter, stride_type>;
      return static_cast<Counter>(static_cast<floating>(origin_) +
                                  static_cast<floating>(steps_) * static_cast<floating>(stride()));
    } else {
      return origin_ + steps_ * stride();
    }
  }

 private:
  THRUST_HOST_DEVICE constexpr stride_type stride() const { return StrideHolder::value; }

  THRUST_HOST_DEVICE constexpr Counter dereference() const { return base(); }
  THRUST_HOST_DEVICE constexpr void increment() { ++steps_; }
  THRUST_HOST_DEVICE constexpr void decrement() { --steps_; }
  THRUST_HOST_DEVICE constexpr void advance(Difference steps) { steps_ += steps; }
  THRUST_HOST_DEVICE constexpr bool equal(const strided_counter& other) const { return distance_to(other) == 0; }

  THRUST_HOST_DEVICE constexpr Difference distance_to(const strided_counter& other) const {
    return other.steps_ - steps_ + (other.origin_ == origin_ ? 0 : strides_to(other.origin_));
  }

  THRUST_HOST_DEVICE constexpr Difference strides_to(Counter target) const {
    if constexpr (is_integer) {
      const auto gap = static_cast<std::uint64_t>(target) - static_cast<std::uint64_t>(origin_);
      return static_cast<Difference>(static_cast<std::int64_t>(gap) / static_cast<std::int64_t>(stride()));
    } else if constexpr (std::is_arithmetic_v<Counter>) {
      const double strides =
          (static_cast<double>(target) - static_cast<double>(origin_)) / static_cast<double>(stride());
      return static_cast<Difference>(strides < 0 ? strides - 0.5 : strides + 0.5);
    } else {
      return static_cast<Difference>((target - origin_) / stride());
    }
  }

  Counter origin_;
  Difference steps_ = 0;

  friend class thrust::iterator_core_access;
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX
