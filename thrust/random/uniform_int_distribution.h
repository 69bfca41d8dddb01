// Uniformly distributed integers.
#pragma once

#include <thrust/limits.h>
#include <thrust/pair.h>
#include <thrust/random/detail/engine_range.h>
#include <thrust/random/detail/modular.h>
#include <thrust/random/detail/text_state.h>
#include <thrust/random/uniform_real_distribution.h>

#include <cassert>
#include <cstdint>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

/// Returns an exactly uniform integer from 0 to `largest`, by rejection sampling. It draws as many numbers from the
/// engine as that needs.
template <class Engine>
THRUST_HOST_DEVICE std::uint64_t draw_by_rejection(Engine& engine, std::uint64_t largest) {
  // Each draw gives one digit of half the engine's bits, so that few draws fall in the incomplete last interval and are
  // rejected.
  constexpr std::uint64_t span = engine_span_v<Engine>;
  constexpr unsigned bits_per_digit = (bit_width(span) + 1) / 2;
  constexpr std::uint64_t largest_digit = low_bits(bits_per_digit);
  constexpr std::uint64_t draws_per_digit = (span - largest_digit) / (largest_digit + 1) + 1;
  const unsigned bits = detail::bit_width(largest);
  for (;;) {
    std::uint64_t result = 0;
    for (unsigned filled = 0; filled < bits;) {
      const std::uint64_t digit = detail::draw_from_zero(engine) / draws_per_digit;
      if (digit > largest_digit) continue;
      result = (result << bits_per_digit) | digit;
      filled += bits_per_digit;
    }
    result &= detail::low_bits(bits);
    if (result <= largest) return result;
  }
}

/// Whether a double holds `value`, and its neighbour towards zero, exactly.
template <class IntType>
THRUST_HOST_DEVICE constexpr bool fits_double(IntType value) {
  constexpr std::int64_t limit = std::int64_t{1} << 53;
  if constexpr (std::is_signed_v<IntType>) {
    return -limit <= std::int64_t{value} && std::int64_t{value} < limit;
  } else {
    return std::uint64_t{value} < std::uint64_t{limit};
  }
}

}  // namespace detail

namespace random {

/// Produces integers in `[a, b]`, and requires `a <= b`.
///
/// As in Thrust, one number from the engine is scaled to `[a, b + 1)` and truncated towards zero. There are therefore
/// no more distinct results than the engine has. And if `a < 0 <= b`, zero is twice as likely as other values and `a`
/// hardly ever appears. An interval that is wider than 2^53, or that lies beyond 2^53, is sampled exactly instead.
///
///     thrust::default_random_engine engine(42);
///     thrust::uniform_int_distribution<int> die(1, 6);
///     die(engine);  // The result is one of 1, 2, 3, 4, 5 and 6.
template <class IntType = int>
class uniform_int_distribution {
 public:
  using result_type = IntType;
  using param_type = pair<result_type, result_type>;

  /// Sets the smallest result `a` and the largest result `b`.
  THRUST_HOST_DEVICE explicit uniform_int_distribution(result_type a_value = 0,
                                                       result_type b_value = numeric_limits<IntType>::max())
      : parameters_(a_value, b_value) {}
  THRUST_HOST_DEVICE explicit uniform_int_distribution(const param_type& parameters) : parameters_(parameters) {}

  /// Does nothing, because the distribution keeps no state between calls.
  THRUST_HOST_DEVICE void reset() {}

  template <class Engine>
  THRUST_HOST_DEVICE result_type operator()(Engine& engine) const {
    return (*this)(engine, parameters_);
  }

  template <class Engine>
  THRUST_HOST_DEVICE result_type operator()(Engine& engine, const param_type& parameters) const {
    const IntType low = parameters.first;
    const IntType high = parameters.second;
    assert(low <= high && "uniform_int_distribution needs a <= b");
    if constexpr (sizeof(IntType) > sizeof(std::uint32_t)) {
      const std::uint64_t span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
      if (span >> 53 != 0 || !detail::fits_double(low) || !detail::fits_double(high)) {
        return static_cast<IntType>(static_cast<std::uint64_t>(low) + detail::draw_by_rejection(engine, span));
      }
    }
    const uniform_real_distribution<double> scaled(static_cast<double>(low), static_cast<double>(high) + 1);
    const auto result = static_cast<IntType>(scaled(engine));
    // Truncation rounds negative numbers up, which would give b + 1 in place of a.
    return result > high ? low : result;
  }

  /// `a()` and `min()` return the parameter `a`; `b()` and `max()` return the parameter `b`.
  THRUST_HOST_DEVICE result_type a() const { return parameters_.first; }
  THRUST_HOST_DEVICE result_type b() const { return parameters_.second; }
  THRUST_HOST_DEVICE result_type min() const { return a(); }
  THRUST_HOST_DEVICE result_type max() const { return b(); }

  /// Gets or sets the pair of `a` and `b`.
  THRUST_HOST_DEVICE param_type param() const { return parameters_; }
  THRUST_HOST_DEVICE void param(const param_type& parameters) { parameters_ = parameters; }

  /// Compares the parameters.
  friend THRUST_HOST_DEVICE bool operator==(const uniform_int_distribution& left,
                                            const uniform_int_distribution& right) {
    return left.parameters_ == right.parameters_;
  }
  friend THRUST_HOST_DEVICE bool operator!=(const uniform_int_distribution& left,
                                            const uniform_int_distribution& right) {
    return !(left == right);
  }

  /// Writes `a` and `b`, with a space between them.
  template <class Char, class Traits>
  friend std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& stream,
                                                      const uniform_int_distribution& distribution) {
    return detail::write_fields(stream, distribution.a(), distribution.b());
  }

  /// Reads the parameters that `operator<<` wrote. Bad input sets failbit and leaves the distribution unchanged.
  template <class Char, class Traits>
  friend std::basic_istream<Char, Traits>& operator>>(std::basic_istream<Char, Traits>& stream,
                                                      uniform_int_distribution& distribution) {
    param_type read;
    if (detail::read_fields(stream, read.first, read.second) &&
        detail::fail_unless(stream, read.first <= read.second)) {
      distribution = uniform_int_distribution(read);
    }
    return stream;
  }

 private:
  param_type parameters_;
};

}  // namespace random

using random::uniform_int_distribution;

}  // namespace thrust
THRUST_NS_POSTFIX
