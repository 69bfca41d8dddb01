// A private path of Thrust that programs include for a map from numbers to numbers that is a type.
#pragma once

#include <thrust/detail/config.h>

THRUST_NS_PREFIX
namespace thrust::detail {

template <unsigned Key, unsigned Value>
struct key_value {
  static constexpr unsigned key = Key;
  static constexpr unsigned value = Value;
};

/// Maps the key of each key_value in `Entries` to its value, and any other key to `Missing`.
template <unsigned Missing, class... Entries>
struct static_map {
  THRUST_HOST_DEVICE static constexpr unsigned get([[maybe_unused]] unsigned key) {
    unsigned found = Missing;
    static_cast<void>(((key == Entries::key && (found = Entries::value, true)) || ...));
    return found;
  }
};

template <unsigned Key, class Map>
struct static_lookup {
  static constexpr unsigned value = Map::get(Key);
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX
