// An engine that combines two others by exclusive or.
#pragma once

#include <thrust/random/detail/engine_range.h>
#include <thrust/random/detail/modular.h>
#include <thrust/random/detail/text_state.h>

#include <cstddef>
#include <cstdint>
#include <type_traits>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

/// Returns the largest `(x << shift1) ^ (y << shift2)` within the mask `word`, for `x <= span1` and `y <= span2`.
THRUST_HOST_DEVICE constexpr std::uint64_t largest_xor(std::uint64_t word, std::uint64_t span1, std::size_t shift1,
                                                       std::uint64_t span2, std::size_t shift2) {
  const std::uint64_t first = (span1 < word >> shift1 ? span1 : word >> shift1) << shift1;
  const std::uint64_t second = (span2 < word >> shift2 ? span2 : word >> shift2) << shift2;
  // One operand can clear the highest bit that both bounds have, and is then free to set all its lower bits.
  return first | second | (low_bits(bit_width(first & second)) & ~low_bits(shift1 < shift2 ? shift1 : shift2));
}

}  // namespace detail

namespace random {

/// An engine whose next number is `(x << Shift1) ^ (y << Shift2)`, where `x` and `y` are the next numbers of two base
/// engines, each minus its `min`.
///
///     thrust::xor_combine_engine<thrust::minstd_rand, 0, thrust::minstd_rand0, 0> engine;
///     engine();  // returns (48271 - 1) ^ (16807 - 1)
template <class Engine1, std::size_t Shift1, class Engine2, std::size_t Shift2 = 0>
class xor_combine_engine {
  using result1 = typename Engine1::result_type;
  using result2 = typename Engine2::result_type;

 public:
  using base1_type = Engine1;
  using base2_type = Engine2;
  using result_type = std::conditional_t<(sizeof(result2) > sizeof(result1)), result2, result1>;

  static constexpr std::size_t shift1 = Shift1;
  static constexpr std::size_t shift2 = Shift2;
  static constexpr result_type min = 0;
  static constexpr result_type max =
      detail::largest_xor(detail::low_bits(8 * sizeof(result_type)), detail::engine_span_v<Engine1>, Shift1,
                          detail::engine_span_v<Engine2>, Shift2);

  /// Default-constructs the two base engines, or copies the given ones.
  THRUST_HOST_DEVICE xor_combine_engine() : base1_(), base2_() {}
  THRUST_HOST_DEVICE xor_combine_engine(const base1_type& engine1, const base2_type& engine2)
      : base1_(engine1), base2_(engine2) {}

  /// Seeds both base engines with `value`.
  THRUST_HOST_DEVICE xor_combine_engine(result_type value)
      : base1_(static_cast<result1>(value)), base2_(static_cast<result2>(value)) {}

  /// Seeds both engines with `value`, or each with its default.
  THRUST_HOST_DEVICE void seed() {
    base1_.seed();
    base2_.seed();
  }
  THRUST_HOST_DEVICE void seed(result_type value) {
    base1_.seed(static_cast<result1>(value));
    base2_.seed(static_cast<result2>(value));
  }

  THRUST_HOST_DEVICE result_type operator()() {
    const std::uint64_t first = detail::draw_from_zero(base1_);
    const std::uint64_t second = detail::draw_from_zero(base2_);
    return static_cast<result_type>((first << Shift1) ^ (second << Shift2));
  }

  /// Skips `count` numbers of both base engines.
  THRUST_HOST_DEVICE void discard(unsigned long long count) {
    base1_.discard(count);
    base2_.discard(count);
  }

  /// `base1()` and `base2()` return the base engines.
  THRUST_HOST_DEVICE const base1_type& base1() const { return base1_; }
  THRUST_HOST_DEVICE const base2_type& base2() const { return base2_; }

  /// Compares the states. Equal engines produce the same sequence.
  friend THRUST_HOST_DEVICE bool operator==(const xor_combine_engine& left, const xor_combine_engine& right) {
    return left.base1_ == right.base1_ && left.base2_ == right.base2_;
  }
  friend THRUST_HOST_DEVICE bool operator!=(const xor_combine_engine& left, const xor_combine_engine& right) {
    return !(left == right);
  }

  /// Writes the state of the first base engine, and then that of the second.
  template <class Char, class Traits>
  friend std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& stream,
                                                      const xor_combine_engine& engine) {
    return detail::write_fields(stream, engine.base1_, engine.base2_);
  }

  /// Reads the state that `operator<<` wrote. Bad input sets failbit and leaves the engine unchanged.
  template <class Char, class Traits>
  friend std::basic_istream<Char, Traits>& operator>>(std::basic_istream<Char, Traits>& stream,
                                                      xor_combine_engine& engine) {
    xor_combine_engine read = engine;
    if (detail::read_fields(stream, read.base1_, read.base2_)) engine = read;
    return stream;
  }

 private:
  Engine1 base1_;
  Engine2 base2_;
};

}  // namespace random

using random::xor_combine_engine;

}  // namespace thrust
THRUST_NS_POSTFIX
