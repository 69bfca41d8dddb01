// Normally distributed real numbers.
#pragma once

#include <thrust/limits.h>
#include <thrust/pair.h>
#include <thrust/random/detail/engine_range.h>
#include <thrust/random/detail/inverse_erfc.h>
#include <thrust/random/detail/text_state.h>
#include <thrust/random/uniform_real_distribution.h>

#include <cmath>

THRUST_NS_PREFIX
namespace thrust {
namespace random {

/// Produces normally distributed numbers with a given mean and standard deviation.
///
/// As in Thrust, the sequence depends on the compiler. Under nvcc, under hipcc and on the emulator it inverts the
/// cumulative distribution function. Elsewhere it uses the Box-Muller transform, which makes two numbers at a time;
/// `operator==` and `operator<<` ignore the spare one.
///
///     thrust::default_random_engine engine(42);
///     thrust::normal_distribution<double> height(170, 10);
///     height(engine);  // About two thirds of the results are between 160 and 180.
template <class RealType = double>
class normal_distribution {
 public:
  using result_type = RealType;
  using param_type = pair<result_type, result_type>;

  /// Sets the mean and the standard deviation.
  THRUST_HOST_DEVICE explicit normal_distribution(result_type mean_value = 0, result_type stddev_value = 1)
      : parameters_(mean_value, stddev_value) {}
  THRUST_HOST_DEVICE explicit normal_distribution(const param_type& parameters) : parameters_(parameters) {}

  /// Drops the spare number, so that the next result depends on the engine alone.
  THRUST_HOST_DEVICE void reset() { has_spare_ = false; }

  // The method is a template argument, so that files built by different compilers never share one symbol.
  template <class Engine, bool Inverts = RAMJET_CAN_LAUNCH != 0>
  THRUST_HOST_DEVICE result_type operator()(Engine& engine) {
    return operator()<Engine, Inverts>(engine, parameters_);
  }

  template <class Engine, bool Inverts = RAMJET_CAN_LAUNCH != 0>
  THRUST_HOST_DEVICE result_type operator()(Engine& engine, const param_type& parameters) {
    if constexpr (Inverts) {
      return by_inversion(engine, parameters);
    } else {
      return parameters.first + parameters.second * by_box_muller(engine);
    }
  }

  /// Returns the mean.
  THRUST_HOST_DEVICE result_type mean() const { return parameters_.first; }
  /// Returns the standard deviation.
  THRUST_HOST_DEVICE result_type stddev() const { return parameters_.second; }
  /// `min()` and `max()` return the lowest and the largest finite value of `RealType`.
  THRUST_HOST_DEVICE result_type min() const { return numeric_limits<RealType>::lowest(); }
  THRUST_HOST_DEVICE result_type max() const { return numeric_limits<RealType>::max(); }

  /// Gets or sets the pair of the mean and the standard deviation.
  THRUST_HOST_DEVICE param_type param() const { return parameters_; }
  THRUST_HOST_DEVICE void param(const param_type& parameters) { parameters_ = parameters; }

  /// Compares the parameters.
  friend THRUST_HOST_DEVICE bool operator==(const normal_distribution& left, const normal_distribution& right) {
    return left.parameters_ == right.parameters_;
  }
  friend THRUST_HOST_DEVICE bool operator!=(const normal_distribution& left, const normal_distribution& right) {
    return !(left == right);
  }

  /// Writes the mean and the standard deviation, with a space between them.
  template <class Char, class Traits>
  friend std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& stream,
                                                      const normal_distribution& distribution) {
    return detail::write_fields(stream, distribution.mean(), distribution.stddev());
  }

  /// Reads the parameters that `operator<<` wrote. Bad input sets failbit and leaves the distribution unchanged.
  template <class Char, class Traits>
  friend std::basic_istream<Char, Traits>& operator>>(std::basic_istream<Char, Traits>& stream,
                                                      normal_distribution& distribution) {
    param_type read;
    if (detail::read_fields(stream, read.first, read.second)) {
      distribution = normal_distribution(read);
    }
    return stream;
  }

 private:
  // Each half of the engine's range is measured from its own end, so that both tails keep their precision.
  template <class Engine>
  static THRUST_HOST_DEVICE RealType by_inversion(Engine& engine, const param_type& parameters) {
    const auto drawn = detail::draw_from_zero(engine);
    constexpr decltype(drawn) span = detail::engine_span_v<Engine>;
    constexpr auto step = static_cast<RealType>(1 / static_cast<double>(span));
    constexpr auto root_2 = static_cast<RealType>(1.4142135623730951);
    const bool is_upper = drawn > span / 2;
    const auto from_end = !is_upper ? drawn : drawn < span ? span - drawn : 0;
    const RealType tail = static_cast<RealType>(from_end) * step + step / 2;
    return parameters.first + parameters.second * (is_upper ? root_2 : -root_2) * detail::inverse_erfc(2 * tail);
  }

  template <class Engine>
  THRUST_HOST_DEVICE RealType by_box_muller(Engine& engine) {
    has_spare_ = !has_spare_;
    if (!has_spare_) return spare_;
    const uniform_real_distribution<RealType> unit;
    const RealType angle = static_cast<RealType>(6.283185307179586) * unit(engine);
    const RealType radius = std::sqrt(-2 * std::log(1 - unit(engine)));
    spare_ = radius * std::sin(angle);
    return radius * std::cos(angle);
  }

  param_type parameters_;
  RealType spare_ = 0;
  bool has_spare_ = false;
};

}  // namespace random

using random::normal_distribution;

}  // namespace thrust
THRUST_NS_POSTFIX
