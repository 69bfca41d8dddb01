// Keys of many shapes, for the sorts that adapt to their input.
#pragma once

#include <cstdint>
#include <random>
#include <type_traits>
#include <vector>

namespace support {

/// Makes key `index` of `size` from random bits. A narrower key type takes the low bits.
struct key_distribution {
  const char* name;
  std::uint64_t (*make)(std::uint64_t random, std::uint64_t index, std::uint64_t size);
};

inline std::uint64_t scattered(std::uint64_t number) {
  number = (number + 1) * 0x9e3779b97f4a7c15U;
  return number ^ number >> 29;
}

inline std::vector<key_distribution> key_distributions() {
  using u64 = std::uint64_t;
  return {
      {"even", [](u64 random, u64 /*index*/, u64 /*size*/) { return random; }},
      {"equal", [](u64 /*random*/, u64 /*index*/, u64 /*size*/) { return u64{77}; }},
      {"sorted with ties", [](u64 /*random*/, u64 index, u64 /*size*/) { return index / 3; }},
      {"reversed", [](u64 /*random*/, u64 index, u64 size) { return (size - index) * 977; }},
      {"reversed with ties", [](u64 /*random*/, u64 index, u64 size) { return (size - index) / 3 * 977; }},
      {"sorted but for the last", [](u64 /*random*/, u64 index, u64 size) { return (index + 1) % size * 977; }},
      {"narrow, of both signs", [](u64 random, u64 /*index*/, u64 /*size*/) { return random % 200 - 100; }},
      {"narrow, with shared low bits", [](u64 random, u64 /*index*/, u64 /*size*/) { return random % 5000 << 9 | 5; }},
      {"narrow but for one",
       [](u64 random, u64 index, u64 size) { return index == size / 3 ? ~u64{0} / 3 : random % 50; }},
      {"few distinct", [](u64 random, u64 /*index*/, u64 /*size*/) { return scattered(random % 5); }},
      {"repeated", [](u64 random, u64 /*index*/, u64 size) { return scattered(random % (size / 50 + 1)); }},
      {"one frequent key", [](u64 random, u64 /*index*/, u64 /*size*/) { return random % 7 < 5 ? 123456789 : random; }},
      {"power law", [](u64 random, u64 /*index*/, u64 /*size*/) { return random >> scattered(random) % 64; }},
      {"tight clusters",
       [](u64 random, u64 /*index*/, u64 size) { return scattered(random % (size / 90 + 1)) + (random >> 56); }},
      {"close pairs", [](u64 random, u64 index, u64 /*size*/) { return scattered(index / 2) + random % 3; }},
      {"two fields",
       [](u64 random, u64 /*index*/, u64 /*size*/) { return random % 23 * 0x100010000000U + (random >> 50); }},
      {"runs", [](u64 /*random*/, u64 index, u64 /*size*/) { return scattered(index / 40); }},
  };
}

template <class Key>
std::vector<Key> keys_of(const key_distribution& distribution, std::size_t size) {
  std::mt19937_64 engine(size);
  std::vector<Key> keys;
  keys.reserve(size);
  for (std::size_t i = 0; i < size; ++i) {
    const std::uint64_t bits = distribution.make(engine(), i, size);
    if constexpr (std::is_floating_point_v<Key>) {
      keys.push_back(static_cast<Key>(static_cast<std::int64_t>(bits)) / 1024);
    } else {
      keys.push_back(static_cast<Key>(bits));
    }
  }
  return keys;
}

}  // namespace support
