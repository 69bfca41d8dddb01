// An engine that discards part of the output of another.
#pragma once

#include <thrust/random/detail/engine_range.h>
#include <thrust/random/detail/text_state.h>

#include <cstddef>

THRUST_NS_PREFIX
namespace thrust {
namespace random {

/// An engine that returns the first `UsedCount` numbers of each block of `BlockSize` numbers from `Engine`, and
/// discards the rest. It requires `0 < UsedCount <= BlockSize`.
///
///     thrust::discard_block_engine<thrust::linear_congruential_engine<unsigned, 1, 1, 100>, 5, 1> engine(0U);
///     engine();  // returns 1
///     engine();  // returns 6
template <class Engine, std::size_t BlockSize, std::size_t UsedCount>
class discard_block_engine {
  static_assert(0 < UsedCount && UsedCount <= BlockSize, "discard_block_engine needs 0 < r <= p");

 public:
  using base_type = Engine;
  using result_type = typename Engine::result_type;

  static constexpr std::size_t block_size = BlockSize;
  static constexpr std::size_t used_block = UsedCount;
  static constexpr result_type min = detail::engine_bounds<Engine>::min;
  static constexpr result_type max = detail::engine_bounds<Engine>::max;

  /// Starts a new block, with a base engine that is default-constructed, copied, or seeded with `value`.
  THRUST_HOST_DEVICE discard_block_engine() : base_() {}
  THRUST_HOST_DEVICE explicit discard_block_engine(const base_type& engine) : base_(engine) {}
  THRUST_HOST_DEVICE explicit discard_block_engine(result_type value) : base_(value) {}

  /// Seeds the base engine, and starts a block.
  THRUST_HOST_DEVICE void seed() {
    base_.seed();
    used_ = 0;
  }
  THRUST_HOST_DEVICE void seed(result_type value) {
    base_.seed(value);
    used_ = 0;
  }

  THRUST_HOST_DEVICE result_type operator()() {
    if (used_ == UsedCount) {
      base_.discard(BlockSize - UsedCount);
      used_ = 0;
    }
    ++used_;
    return base_();
  }

  /// Skips `count` numbers, in time that is linear in `count`.
  THRUST_HOST_DEVICE void discard(unsigned long long count) {
    for (; count != 0; --count) (*this)();
  }

  /// Returns the base engine.
  THRUST_HOST_DEVICE const base_type& base() const { return base_; }

  /// Compares the states. Equal engines produce the same sequence.
  friend THRUST_HOST_DEVICE bool operator==(const discard_block_engine& left, const discard_block_engine& right) {
    return left.used_ == right.used_ && left.base_ == right.base_;
  }
  friend THRUST_HOST_DEVICE bool operator!=(const discard_block_engine& left, const discard_block_engine& right) {
    return !(left == right);
  }

  /// Writes the state of the base engine, and then how many numbers of the current block have been used.
  template <class Char, class Traits>
  friend std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& stream,
                                                      const discard_block_engine& engine) {
    return detail::write_fields(stream, engine.base_, engine.used_);
  }

  /// Reads the state that `operator<<` wrote. Bad input sets failbit and leaves the engine unchanged.
  template <class Char, class Traits>
  friend std::basic_istream<Char, Traits>& operator>>(std::basic_istream<Char, Traits>& stream,
                                                      discard_block_engine& engine) {
    discard_block_engine read = engine;
    if (detail::read_fields(stream, read.base_, read.used_) && detail::fail_unless(stream, read.used_ <= UsedCount)) {
      engine = read;
    }
    return stream;
  }

 private:
  Engine base_;
  unsigned used_ = 0;
};

}  // namespace random

using random::discard_block_engine;

}  // namespace thrust
THRUST_NS_POSTFIX
