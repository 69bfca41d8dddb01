// The types, lengths and inputs that the tests of the algorithms share.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>
#include <thrust/system/hip/native/tuning.h>
#include <thrust/tuple.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <random>
#include <set>
#include <type_traits>
#include <vector>

namespace support {

// Each type costs a set of kernels, so there are three lists. AllTypes is for the primitives that everything else rests
// on, MostTypes for kernels that depend on little but the size of an item, and SomeTypes for the rest. A build that
// cannot run gets one type.
#ifdef RAMJET_TEST_COMPILE_ONLY
using AllTypes = testing::Types<int>;
using MostTypes = AllTypes;
using SomeTypes = AllTypes;
#else
using AllTypes = testing::Types<char, signed char, unsigned char, short, unsigned short, int, unsigned, long,
                                unsigned long, long long, unsigned long long, float, double>;
using TypesOfEachSize = testing::Types<unsigned char, short, int, unsigned long long, float>;
#ifdef RAMJET_TEST_ALL
using MostTypes = AllTypes;
using SomeTypes = TypesOfEachSize;
#else
using MostTypes = std::conditional_t<RAMJET_DEVICE_IS_GPU, TypesOfEachSize, AllTypes>;
using SomeTypes = testing::Types<unsigned char, long long>;
#endif
#endif

/// Whether the device is a GPU that long ranges take no time on. RAMJET_TEST_SHORT says no, for runs under a sanitizer.
inline bool runs_fast() { return (RAMJET_ON_AMD || RAMJET_ON_NVIDIA) && std::getenv("RAMJET_TEST_SHORT") == nullptr; }

/// 0, 1, and the lengths around each edge of a warp, a wave, a block, the given tiles, and several of the largest.
inline std::set<std::size_t> lengths_around(std::initializer_list<int> tiles) {
  std::set<std::size_t> lengths{0, 1, 2};
  const auto around = [&](int edge) {
    for (int offset : {-1, 0, 1}) lengths.insert(static_cast<std::size_t>(edge + offset));
  };
  for (int edge : {32, 64, 256}) around(edge);
  for (int tile : tiles) around(tile);
  const auto largest = static_cast<std::size_t>(std::max(tiles));
  lengths.insert(2 * largest);
  lengths.insert(5 * largest + 77);
  if (runs_fast()) lengths.insert({32 * largest, 33 * largest + 1, 1200007});
  return lengths;
}

/// The edges of the native tiles for T, and the powers of two that rocPRIM's lie on or between.
template <class T>
std::set<std::size_t> lengths() {
  namespace native = thrust::detail::native;
  return lengths_around({native::scan_shape<T>::items, native::select_shape<sizeof(T)>::items,
                         native::by_key_shape<sizeof(T) + sizeof(int)>::items, native::merge_shape<sizeof(T)>::items,
                         1024, 4096});
}

/// Fewer, for algorithms that only wrap a primitive.
inline std::set<std::size_t> few_lengths() { return {0, 1, 2, 65, 1000, runs_fast() ? 300007U : 5003U}; }

/// Whole numbers in [low, high], the same on every run. Floating sums of small ones are exact in any order.
template <class T>
std::vector<T> random_values(std::size_t count, long long low, long long high, unsigned seed = 1) {
  std::mt19937_64 engine(seed + count);
  std::vector<T> values;
  values.reserve(count);
  while (values.size() < count) {
    values.push_back(
        static_cast<T>(low + static_cast<long long>(engine() % static_cast<std::uint64_t>(high - low + 1))));
  }
  return values;
}

/// Keys in runs of about `mean` items. Equal keys also recur in runs apart.
inline std::vector<int> runs_of(std::size_t count, int mean) {
  std::vector<int> keys = random_values<int>(count, 0, mean - 1, 7);
  int key = 0;
  for (int& item : keys) item = key = item == 0 ? (key + 1) % 3 : key;
  return keys;
}

template <class T>
std::vector<T> sorted(std::vector<T> values) {
  std::sort(values.begin(), values.end());
  return values;
}

template <class Iterator>
std::vector<thrust::iterator_value_t<Iterator>> to_host(Iterator first, Iterator last) {
  const thrust::host_vector<thrust::iterator_value_t<Iterator>> values(first, last);
  return std::vector<thrust::iterator_value_t<Iterator>>(values.data(), values.data() + values.size());
}

template <class Vector>
auto to_host(const Vector& vector) {
  return support::to_host(vector.begin(), vector.end());
}

/// Says where two long ranges first differ, and not all that they hold.
template <class T>
testing::AssertionResult same_items(const std::vector<T>& actual, const std::vector<T>& expected) {
  const auto [got, wanted] = std::mismatch(actual.begin(), actual.end(), expected.begin(), expected.end());
  if (got == actual.end() && wanted == expected.end()) return testing::AssertionSuccess();
  auto failure = testing::AssertionFailure() << actual.size() << " items for " << expected.size() << " expected";
  if (got == actual.end() || wanted == expected.end()) return failure;
  return failure << "; item " << got - actual.begin() << " is " << testing::PrintToString(*got) << ", not "
                 << testing::PrintToString(*wanted);
}

template <class Vector, class T>
testing::AssertionResult holds(const Vector& actual, const std::vector<T>& expected) {
  return support::same_items<T>(support::to_host(actual), expected);
}

template <class Vector>
testing::AssertionResult holds(const Vector& actual, std::initializer_list<typename Vector::value_type> expected) {
  return support::holds(actual, std::vector<typename Vector::value_type>(expected));
}

/// The same for the front of a vector, up to the end that an algorithm returned.
template <class Vector, class T>
testing::AssertionResult holds(Vector& actual, typename Vector::iterator end, const std::vector<T>& expected) {
  return support::same_items<T>(support::to_host(actual.begin(), end), expected);
}

template <class Vector>
testing::AssertionResult holds(Vector& actual, typename Vector::iterator end,
                               std::initializer_list<typename Vector::value_type> expected) {
  return support::holds(actual, end, std::vector<typename Vector::value_type>(expected));
}

}  // namespace support
