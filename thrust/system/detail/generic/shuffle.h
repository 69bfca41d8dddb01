// A private path of Thrust that programs include for its keyed permutation.
#pragma once

#include <thrust/random/detail/random_bijection.h>

#include <cstdint>

THRUST_NS_PREFIX
namespace thrust::system::detail::generic {

/// A pseudorandom bijection of [0, n), where n is the smallest power of two that is at least 16 and not below `least`.
/// It is not the same permutation as Thrust's.
class feistel_bijection : public thrust::detail::random_bijection<std::uint64_t> {
 public:
  RAMJET_ANY_CALLEE
  template <class Engine>
  THRUST_HOST_DEVICE feistel_bijection(std::uint64_t least, Engine&& engine)
      : random_bijection(std::uint64_t{1} << thrust::detail::bit_width(least > 16 ? least - 1 : 15), engine) {}

  [[nodiscard]] THRUST_HOST_DEVICE std::uint64_t nearest_power_of_two() const { return size(); }
};

}  // namespace thrust::system::detail::generic
THRUST_NS_POSTFIX
