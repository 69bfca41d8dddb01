// The range of an engine, whose `min` and `max` are constants in Thrust's engines and functions in the standard's.
#pragma once

#include <thrust/detail/type_traits.h>

#include <cstdint>

THRUST_NS_PREFIX
namespace thrust::detail {

template <class Engine, class = void>
struct engine_bounds {
  static constexpr std::uint64_t min = Engine::min;
  static constexpr std::uint64_t max = Engine::max;
};

template <class Engine>
struct engine_bounds<Engine, std::void_t<decltype(Engine::min())>> {
  static constexpr std::uint64_t min = Engine::min();
  static constexpr std::uint64_t max = Engine::max();
};

/// The largest result of draw_from_zero.
template <class Engine>
inline constexpr std::uint64_t engine_span_v = engine_bounds<Engine>::max - engine_bounds<Engine>::min;

/// Returns the engine's next number minus its `min`. The type has 32 bits if that is enough, because GPUs convert those
/// to floating point faster.
template <class Engine>
THRUST_HOST_DEVICE auto draw_from_zero(Engine& engine) {
  using word = std::conditional_t<(engine_span_v<Engine> >> 32 == 0), std::uint32_t, std::uint64_t>;
  return static_cast<word>(engine() - engine_bounds<Engine>::min);
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX
