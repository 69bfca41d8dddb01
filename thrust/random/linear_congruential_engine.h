// The linear congruential engine, and minstd_rand.
#pragma once

#include <thrust/random/detail/modular.h>
#include <thrust/random/detail/text_state.h>

#include <cstdint>
#include <numeric>

THRUST_NS_PREFIX
namespace thrust {
namespace random {

/// An engine whose state and next number is `x = (Multiplier * x + Increment) % Modulus`. A `Modulus` of zero stands
/// for one more than the largest `UIntType`.
///
///     thrust::linear_congruential_engine<unsigned, 5, 3, 16> engine(2);
///     engine();  // returns 13
template <class UIntType, UIntType Multiplier, UIntType Increment, UIntType Modulus>
class linear_congruential_engine {
 public:
  using result_type = UIntType;

  static constexpr result_type multiplier = Multiplier;
  static constexpr result_type increment = Increment;
  static constexpr result_type modulus = Modulus;
  static constexpr result_type min = Increment == 0 ? 1 : 0;
  static constexpr result_type max = static_cast<UIntType>(Modulus - 1U);
  static constexpr result_type default_seed = 1;

  /// Constructs the engine, and seeds it with `value`.
  THRUST_HOST_DEVICE explicit linear_congruential_engine(result_type value = default_seed) { seed(value); }

  /// Sets the state to `value % Modulus`. A seed that would produce only zeros is replaced by 1.
  THRUST_HOST_DEVICE void seed(result_type value = default_seed) {
    state_ = static_cast<UIntType>(ring::reduce(value));
    if (state_ == 0 && addend == 0) state_ = 1;
  }

  THRUST_HOST_DEVICE result_type operator()() { return state_ = static_cast<UIntType>(affine(state_, factor, addend)); }

  /// Skips `count` numbers in O(log count) steps.
  THRUST_HOST_DEVICE void discard(unsigned long long count) {
    std::uint64_t jump_factor = factor;
    std::uint64_t jump_addend = addend;
    for (; count != 0; count >>= 1) {
      if (count % 2 != 0) state_ = static_cast<UIntType>(affine(state_, jump_factor, jump_addend));
      jump_addend = affine(jump_addend, jump_factor, jump_addend);
      jump_factor = ring::multiply(jump_factor, jump_factor);
    }
  }

  /// Compares the states. Equal engines produce the same sequence.
  friend THRUST_HOST_DEVICE bool operator==(const linear_congruential_engine& left,
                                            const linear_congruential_engine& right) {
    return left.state_ == right.state_;
  }
  friend THRUST_HOST_DEVICE bool operator!=(const linear_congruential_engine& left,
                                            const linear_congruential_engine& right) {
    return !(left == right);
  }

  /// Writes the state `x`.
  template <class Char, class Traits>
  friend std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& stream,
                                                      const linear_congruential_engine& engine) {
    return detail::write_fields(stream, engine.state_);
  }

  /// Reads the state that `operator<<` wrote. Bad input sets failbit and leaves the engine unchanged.
  template <class Char, class Traits>
  friend std::basic_istream<Char, Traits>& operator>>(std::basic_istream<Char, Traits>& stream,
                                                      linear_congruential_engine& engine) {
    UIntType state = 0;
    if (detail::read_fields(stream, state) && detail::fail_unless(stream, is_reachable(state))) engine.state_ = state;
    return stream;
  }

 private:
  using ring = detail::modular<max>;
  static constexpr std::uint64_t factor = ring::reduce(Multiplier);
  static constexpr std::uint64_t addend = ring::reduce(Increment);

  static THRUST_HOST_DEVICE std::uint64_t affine(std::uint64_t x, std::uint64_t times, std::uint64_t plus) {
    return addend == 0 ? ring::multiply(x, times) : ring::add(ring::multiply(x, times), plus);
  }

  // With no increment, only a multiplier that shares a factor with the modulus can lead to zero.
  static bool is_reachable(std::uint64_t state) {
    if (state != 0) return state <= max;
    return addend != 0 || std::gcd(factor, ring::is_power_of_two ? 2 : ring::modulus) != 1;
  }

  UIntType state_;
};

/// Park and Miller's "minimal standard" of 1988, and its revision of 1993.
using minstd_rand0 = linear_congruential_engine<std::uint32_t, 16807, 0, 2147483647>;
using minstd_rand = linear_congruential_engine<std::uint32_t, 48271, 0, 2147483647>;

}  // namespace random

using random::linear_congruential_engine;
using random::minstd_rand;
using random::minstd_rand0;

}  // namespace thrust
THRUST_NS_POSTFIX
