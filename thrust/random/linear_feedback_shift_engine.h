// The linear feedback shift engine.
#pragma once

#include <thrust/random/detail/modular.h>
#include <thrust/random/detail/text_state.h>

#include <cstddef>
#include <cstdint>

THRUST_NS_PREFIX
namespace thrust {
namespace random {

/// Tausworthe's generator on words of `WordSize` bits, for the trinomial `x^Exponent1 + x^Exponent2 + 1`. Each call
/// advances the bit sequence by `StepSize` bits.
///
/// The seed should be at least `2^(WordSize - Exponent1)`; a smaller one soon produces only zeros.
///
///     thrust::linear_feedback_shift_engine<std::uint32_t, 32, 31, 13, 12> engine(2);
///     engine();  // returns 8192
template <class UIntType, std::size_t WordSize, std::size_t Exponent1, std::size_t Exponent2, std::size_t StepSize>
class linear_feedback_shift_engine {
  static_assert(StepSize < Exponent1 && Exponent2 < Exponent1 && Exponent1 <= WordSize &&
                    WordSize <= 8 * sizeof(UIntType),
                "linear_feedback_shift_engine needs s < k, q < k, k <= w, and a type that has w bits");

 public:
  using result_type = UIntType;

  static constexpr std::size_t word_size = WordSize;
  static constexpr std::size_t exponent1 = Exponent1;
  static constexpr std::size_t exponent2 = Exponent2;
  static constexpr std::size_t step_size = StepSize;
  static constexpr result_type min = 0;
  /// `max` is one less than the word of all ones, although that word can occur too. This is Thrust's value, and the
  /// distributions scale by it.
  static constexpr result_type max = static_cast<UIntType>(detail::low_bits(WordSize) - 1);
  static constexpr result_type default_seed = static_cast<UIntType>(341);

  /// Constructs the engine, and seeds it with `value`.
  THRUST_HOST_DEVICE explicit linear_feedback_shift_engine(result_type value = default_seed) : state_(value) {}

  /// Sets the state to `value`.
  THRUST_HOST_DEVICE void seed(result_type value = default_seed) { state_ = value; }

  THRUST_HOST_DEVICE result_type operator()() {
    constexpr auto word = static_cast<UIntType>(detail::low_bits(WordSize));
    constexpr auto kept = static_cast<UIntType>(max & ~detail::low_bits(WordSize - Exponent1));
    const auto feedback = static_cast<UIntType>((state_ ^ (state_ << Exponent2)) & word);
    return state_ =
               static_cast<UIntType>((((state_ & kept) << StepSize) & word) ^ (feedback >> (Exponent1 - StepSize)));
  }

  /// Skips `count` numbers, in time that is linear in `count`.
  THRUST_HOST_DEVICE void discard(unsigned long long count) {
    for (; count != 0; --count) (*this)();
  }

  /// Compares the states. Equal engines produce the same sequence.
  friend THRUST_HOST_DEVICE bool operator==(const linear_feedback_shift_engine& left,
                                            const linear_feedback_shift_engine& right) {
    return left.state_ == right.state_;
  }
  friend THRUST_HOST_DEVICE bool operator!=(const linear_feedback_shift_engine& left,
                                            const linear_feedback_shift_engine& right) {
    return !(left == right);
  }

  /// Writes the state, which is one word.
  template <class Char, class Traits>
  friend std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& stream,
                                                      const linear_feedback_shift_engine& engine) {
    return detail::write_fields(stream, engine.state_);
  }

  /// Reads the state that `operator<<` wrote. Bad input sets failbit and leaves the engine unchanged.
  template <class Char, class Traits>
  friend std::basic_istream<Char, Traits>& operator>>(std::basic_istream<Char, Traits>& stream,
                                                      linear_feedback_shift_engine& engine) {
    UIntType state = 0;
    if (detail::read_fields(stream, state)) engine.state_ = state;
    return stream;
  }

 private:
  UIntType state_;
};

}  // namespace random

using random::linear_feedback_shift_engine;

}  // namespace thrust
THRUST_NS_POSTFIX
