// The range of an engine, whether it has Thrust's constants `min` and `max` or the standard's functions.
#pragma once

#include <thrust/detail/type_traits.h>

#include <cstdint>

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

/// The engine's next number, less its smallest. The type is narrow if it can be, since GPUs convert those faster.
template <class Engine>
THRUST_HOST_DEVICE auto draw_from_zero(Engine& engine) {
  using word = std::conditional_t<(engine_span_v<Engine> >> 32 == 0), std::uint32_t, std::uint64_t>;
  return static_cast<word>(engine() - engine_bounds<Engine>::min);
}

}  // namespace thrust::detail
