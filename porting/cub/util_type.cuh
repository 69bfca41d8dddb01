// The small types in CUB's signatures.
#pragma once

#include "detail/config.cuh"

namespace ramjet::cub {

struct NullType {};

template <class KeyT, class ValueT>
struct KeyValuePair {
  using Key = KeyT;
  using Value = ValueT;

  Key key;
  Value value;

  KeyValuePair() = default;
  THRUST_HOST_DEVICE KeyValuePair(const Key& its_key, const Value& its_value) : key(its_key), value(its_value) {}

  THRUST_HOST_DEVICE bool operator==(const KeyValuePair& other) const {
    return key == other.key && value == other.value;
  }
  THRUST_HOST_DEVICE bool operator!=(const KeyValuePair& other) const { return !(*this == other); }
};

/// Two buffers of the same length, and a selector that tells which holds the current data.
template <class T>
struct DoubleBuffer {
  T* d_buffers[2] = {nullptr, nullptr};
  int selector = 0;

  DoubleBuffer() = default;
  THRUST_HOST_DEVICE DoubleBuffer(T* current, T* alternate) : d_buffers{current, alternate} {}

  [[nodiscard]] THRUST_HOST_DEVICE T* Current() const { return d_buffers[selector]; }
  [[nodiscard]] THRUST_HOST_DEVICE T* Alternate() const { return d_buffers[1 - selector]; }
};

}  // namespace ramjet::cub
