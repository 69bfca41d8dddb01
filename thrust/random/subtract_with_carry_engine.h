// The subtract-with-carry engine, which is the base of the RANLUX engines.
#pragma once

#include <thrust/random/detail/modular.h>
#include <thrust/random/detail/text_state.h>
#include <thrust/random/linear_congruential_engine.h>

#include <cstddef>
#include <cstdint>

THRUST_NS_PREFIX
namespace thrust {
namespace random {

/// Marsaglia and Zaman's generator, whose next number is
/// `x[i] = (x[i - ShortLag] - x[i - LongLag] - carry) % 2^WordSize`.
///
///     thrust::subtract_with_carry_engine<std::uint32_t, 24, 10, 24> engine;
///     engine();  // returns 15039276
template <class UIntType, std::size_t WordSize, std::size_t ShortLag, std::size_t LongLag>
class subtract_with_carry_engine {
  static_assert(0 < ShortLag && ShortLag < LongLag && 0 < WordSize && WordSize <= 8 * sizeof(UIntType),
                "subtract_with_carry_engine needs 0 < s < r, 0 < w, and a type that has w bits");

 public:
  using result_type = UIntType;

  static constexpr std::size_t word_size = WordSize;
  static constexpr std::size_t short_lag = ShortLag;
  static constexpr std::size_t long_lag = LongLag;
  static constexpr result_type min = 0;
  static constexpr result_type max = static_cast<UIntType>(detail::low_bits(WordSize));
  static constexpr result_type default_seed = static_cast<UIntType>(19780503);

  /// Constructs the engine, and seeds it with `value`.
  THRUST_HOST_DEVICE explicit subtract_with_carry_engine(result_type value = default_seed) { seed(value); }

  /// Fills the state from a linear congruential engine that is seeded with `value`, or with `default_seed` if `value`
  /// is zero. As in Thrust, and unlike in the standard library, each word takes one number of that engine, however wide
  /// the word is.
  THRUST_HOST_DEVICE void seed(result_type value = default_seed) {
    linear_congruential_engine<std::uint64_t, 40014, 0, 2147483563> seeder(value == 0 ? UIntType{default_seed} : value);
    for (UIntType& word : words_) word = static_cast<UIntType>(seeder() & max);
    oldest_ = 0;
    carry_ = words_[LongLag - 1] == 0;
  }

  THRUST_HOST_DEVICE result_type operator()() {
    const UIntType recent = word_at(LongLag - ShortLag);
    const UIntType oldest = words_[oldest_];
    const auto next = static_cast<UIntType>((recent - oldest - UIntType{carry_}) & max);
    carry_ = recent < oldest || (recent == oldest && carry_);
    words_[oldest_] = next;
    if (++oldest_ == LongLag) oldest_ = 0;
    return next;
  }

  /// Skips `count` numbers, in time that is linear in `count`.
  THRUST_HOST_DEVICE void discard(unsigned long long count) {
    for (; count != 0; --count) (*this)();
  }

  /// Compares the states. Equal engines produce the same sequence.
  friend THRUST_HOST_DEVICE bool operator==(const subtract_with_carry_engine& left,
                                            const subtract_with_carry_engine& right) {
    for (std::size_t position = 0; position < LongLag; ++position) {
      if (left.word_at(position) != right.word_at(position)) return false;
    }
    return left.carry_ == right.carry_;
  }
  friend THRUST_HOST_DEVICE bool operator!=(const subtract_with_carry_engine& left,
                                            const subtract_with_carry_engine& right) {
    return !(left == right);
  }

  /// Writes the last `LongLag` words, oldest first, and then the carry.
  template <class Char, class Traits>
  friend std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& stream,
                                                      const subtract_with_carry_engine& engine) {
    for (std::size_t position = 0; position < LongLag; ++position)
      detail::write_fields(stream, engine.word_at(position)) << ' ';
    return detail::write_fields(stream, engine.carry_);
  }

  /// Reads the state that `operator<<` wrote. Bad input sets failbit and leaves the engine unchanged.
  template <class Char, class Traits>
  friend std::basic_istream<Char, Traits>& operator>>(std::basic_istream<Char, Traits>& stream,
                                                      subtract_with_carry_engine& engine) {
    subtract_with_carry_engine read;
    for (UIntType& word : read.words_) {
      if (!detail::read_fields(stream, word) || !detail::fail_unless(stream, word <= max)) return stream;
    }
    if (detail::read_fields(stream, read.carry_) && detail::fail_unless(stream, !read.is_stuck())) engine = read;
    return stream;
  }

 private:
  /// Returns the word at `position`, where position 0 is the oldest word.
  THRUST_HOST_DEVICE UIntType word_at(std::size_t position) const {
    const unsigned index = oldest_ + static_cast<unsigned>(position);
    return words_[index < LongLag ? index : index - LongLag];
  }

  /// Whether this is one of the two states that repeat one number forever. No seed leads to either, and a distribution
  /// that rejects numbers might never return on them.
  bool is_stuck() const {
    for (const UIntType word : words_) {
      if (word != (carry_ ? max : min)) return false;
    }
    return true;
  }

  UIntType words_[LongLag];
  unsigned oldest_;
  bool carry_;
};

/// The base engines of ranlux24 and ranlux48.
using ranlux24_base = subtract_with_carry_engine<std::uint32_t, 24, 10, 24>;
using ranlux48_base = subtract_with_carry_engine<std::uint64_t, 48, 5, 12>;

}  // namespace random

using random::ranlux24_base;
using random::ranlux48_base;
using random::subtract_with_carry_engine;

}  // namespace thrust
THRUST_NS_POSTFIX
