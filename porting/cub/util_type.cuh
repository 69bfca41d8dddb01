// The small types in CUB's signatures.
#pragma once

#include <cstddef>
#include <type_traits>

#include "detail/config.cuh"

CUB_NS_PREFIX
namespace cub {

struct NullType {};

template <int Value>
struct Int2Type {
  static constexpr int VALUE = Value;
};

/// The base 2 logarithm, rounded up.
template <int N>
struct Log2 {
  static constexpr int VALUE = N <= 1 ? 0 : 32 - __builtin_clz(static_cast<unsigned>(N) - 1);
};

template <int N>
struct PowerOfTwo {
  static constexpr bool VALUE = (N & (N - 1)) == 0;
};

namespace detail {

/// The first of `Words` whose size divides the alignment of T. The last must be a byte.
template <class T, class Word, class... Words>
constexpr auto widest_word() {
  if constexpr (alignof(T) % sizeof(Word) == 0) {
    return Word();
  } else {
    return detail::widest_word<T, Words...>();
  }
}

}  // namespace detail

/// The widest words in which a T can be shuffled, read as volatile, and moved in memory.
template <class T>
struct UnitWord {
  static constexpr int ALIGN_BYTES = alignof(T);

  using ShuffleWord = decltype(detail::widest_word<T, unsigned, unsigned short, unsigned char>());
  using VolatileWord = decltype(detail::widest_word<T, unsigned long long, ShuffleWord>());
  using DeviceWord = decltype(detail::widest_word<T, ulonglong2, VolatileWord>());
};

/// Storage for a T that runs no constructor, so that it can be `__shared__` or a member of a union.
template <class T>
struct Uninitialized {
  using DeviceWord = typename UnitWord<T>::DeviceWord;
  static constexpr std::size_t WORDS = sizeof(T) / sizeof(DeviceWord);

  alignas(T) unsigned char storage[sizeof(T)];

  THRUST_HOST_DEVICE T& Alias() { return *reinterpret_cast<T*>(storage); }
};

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

}  // namespace cub
CUB_NS_POSTFIX
