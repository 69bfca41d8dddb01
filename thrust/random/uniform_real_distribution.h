// Uniformly distributed real numbers.
#pragma once

#include <thrust/pair.h>
#include <thrust/random/detail/engine_range.h>
#include <thrust/random/detail/text_state.h>

#include <cmath>

THRUST_NS_PREFIX
namespace thrust {
namespace random {

/// Produces uniformly distributed numbers in `[a, b)`, or in `(b, a]` if `b < a`. Each result uses one number from the
/// engine, and so has no more random bits than that number.
///
///     thrust::default_random_engine engine(42);
///     thrust::uniform_real_distribution<float> distribution(2, 3);
///     distribution(engine);  // The result is at least 2 and less than 3.
template <class RealType = double>
class uniform_real_distribution {
 public:
  using result_type = RealType;
  using param_type = pair<result_type, result_type>;

  /// Sets the bounds `a` and `b`.
  THRUST_HOST_DEVICE explicit uniform_real_distribution(result_type a_value = 0, result_type b_value = 1)
      : parameters_(a_value, b_value) {}
  THRUST_HOST_DEVICE explicit uniform_real_distribution(const param_type& parameters) : parameters_(parameters) {}

  /// Does nothing, because the distribution keeps no state between calls.
  THRUST_HOST_DEVICE void reset() {}

  template <class Engine>
  THRUST_HOST_DEVICE result_type operator()(Engine& engine) const {
    return (*this)(engine, parameters_);
  }

  template <class Engine>
  THRUST_HOST_DEVICE result_type operator()(Engine& engine, const param_type& parameters) const {
    const RealType low = parameters.first;
    const RealType high = parameters.second;
    constexpr RealType outcomes = static_cast<RealType>(detail::engine_span_v<Engine>) + 1;
    const RealType fraction = static_cast<RealType>(detail::draw_from_zero(engine)) / outcomes;
    const RealType result = fraction * (high - low) + low;
    const bool descends = high < low;
    if ((descends ? result > high : result < high) || high == low) return result;
    // The result was rounded to the excluded bound, or `high - low` overflowed.
    const RealType mixed = low * (1 - fraction) + high * fraction;
    const RealType last = std::nextafter(high, low);
    return descends ? std::fmax(mixed, last) : std::fmin(mixed, last);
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
  friend THRUST_HOST_DEVICE bool operator==(const uniform_real_distribution& left,
                                            const uniform_real_distribution& right) {
    return left.parameters_ == right.parameters_;
  }
  friend THRUST_HOST_DEVICE bool operator!=(const uniform_real_distribution& left,
                                            const uniform_real_distribution& right) {
    return !(left == right);
  }

  /// Writes `a` and `b`, with a space between them.
  template <class Char, class Traits>
  friend std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& stream,
                                                      const uniform_real_distribution& distribution) {
    return detail::write_fields(stream, distribution.a(), distribution.b());
  }

  /// Reads the parameters that `operator<<` wrote. Bad input sets failbit and leaves the distribution unchanged.
  template <class Char, class Traits>
  friend std::basic_istream<Char, Traits>& operator>>(std::basic_istream<Char, Traits>& stream,
                                                      uniform_real_distribution& distribution) {
    param_type read;
    if (detail::read_fields(stream, read.first, read.second)) {
      distribution = uniform_real_distribution(read);
    }
    return stream;
  }

 private:
  param_type parameters_;
};

}  // namespace random

using random::uniform_real_distribution;

}  // namespace thrust
THRUST_NS_POSTFIX
