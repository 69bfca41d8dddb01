#include "settings.h"

#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <stdexcept>
#include <string>

#include "../ramjet/emulator.h"
#include "runtime_call.h"

namespace ramjet::emulator {
namespace detail {
namespace {

template <class T>
struct option {
  const char* variable;
  const char* setter;
  T minimum;
  T maximum;

  bool allows(T value) const { return minimum <= value && value <= maximum; }
  std::string range() const {
    return "a whole number from " + std::to_string(minimum) + " to " + std::to_string(maximum);
  }

  T checked(T value) const {
    if (allows(value)) return value;
    throw std::invalid_argument(std::string(setter) + " needs " + range() + ", not " + std::to_string(value));
  }

  void read_environment(T& value) const {
    const char* text = std::getenv(variable);
    if (text == nullptr || *text == '\0') return;
    const char* end = text + std::strlen(text);
    const auto parsed = std::from_chars(text, end, value);
    if (parsed.ec == std::errc() && parsed.ptr == end && allows(value)) return;
    std::fprintf(stderr, "ramjet emulator: %s must be %s, not \"%s\"\n", variable, range().c_str(), text);
    // `exit` would run static destructors, which may call the runtime while it is still starting.
    std::fflush(nullptr);
    std::_Exit(EXIT_FAILURE);
  }
};

constexpr auto unlimited = std::numeric_limits<std::uint64_t>::max();
constexpr option<int> device_count_option{"RAMJET_EMULATOR_DEVICE_COUNT", "set_device_count", 0, max_devices};
constexpr option<int> in_flight_option{"RAMJET_EMULATOR_BLOCKS_IN_FLIGHT", "set_blocks_in_flight", 1, 128};
constexpr option<std::uint64_t> seed_option{"RAMJET_EMULATOR_SEED", "set_seed", 0, unlimited};
constexpr option<std::uint64_t> stall_limit_option{"RAMJET_EMULATOR_STALL_LIMIT", "set_stall_limit", 1, unlimited};

bool flag_from_environment(const char* variable, bool default_value) {
  int value = default_value ? 1 : 0;
  option<int>{variable, nullptr, 0, 1}.read_environment(value);
  return value == 1;
}

settings settings_from_environment() {
  settings result;
  device_count_option.read_environment(result.device_count);
  in_flight_option.read_environment(result.blocks_in_flight);
  seed_option.read_environment(result.seed);
  stall_limit_option.read_environment(result.stall_limit);
  result.strict = flag_from_environment("RAMJET_EMULATOR_STRICT", result.strict);
  result.tight_bounds = flag_from_environment("RAMJET_EMULATOR_TIGHT_BOUNDS", result.tight_bounds);
  result.random.seed(result.seed);
  return result;
}

}  // namespace

settings& current_settings() {
  static settings instance = settings_from_environment();
  return instance;
}

}  // namespace detail

void set_device_count(int count) {
  const auto lock = detail::lock_runtime();
  detail::current_settings().device_count = detail::device_count_option.checked(count);
}

void set_seed(std::uint64_t seed) {
  const auto lock = detail::lock_runtime();
  detail::current_settings().seed = seed;
  detail::current_settings().random.seed(seed);
}

void set_blocks_in_flight(int count) {
  const auto lock = detail::lock_runtime();
  detail::current_settings().blocks_in_flight = detail::in_flight_option.checked(count);
}

void set_stall_limit(std::uint64_t steps) {
  const auto lock = detail::lock_runtime();
  detail::current_settings().stall_limit = detail::stall_limit_option.checked(steps);
}

void set_strict(bool strict) {
  const auto lock = detail::lock_runtime();
  detail::current_settings().strict = strict;
}

void set_tight_bounds(bool tight) {
  const auto lock = detail::lock_runtime();
  detail::current_settings().tight_bounds = tight;
}

}  // namespace ramjet::emulator
