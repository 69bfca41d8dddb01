// Value types and functors that are hard on an algorithm.
#pragma once

#include <thrust/tuple.h>

#include <cstddef>
#include <vector>

#include "testing/support/cases.h"

namespace support {

/// The map x -> scale * x + shift, in arithmetic that wraps.
struct affine {
  unsigned scale = 1;
  unsigned shift = 0;

  THRUST_HOST_DEVICE bool operator==(const affine& other) const { return scale == other.scale && shift == other.shift; }
};

/// One map and then the other: associative, and not commutative.
struct then {
  THRUST_HOST_DEVICE affine operator()(const affine& first, const affine& second) const {
    return {first.scale * second.scale, first.shift * second.scale + second.shift};
  }
};

/// Odd scales, so that no product loses what came before.
inline std::vector<affine> random_maps(std::size_t count) {
  std::vector<affine> maps;
  for (const unsigned number : random_values<unsigned>(count, 0, 1 << 30)) maps.push_back({number | 1U, number / 7});
  return maps;
}

/// A number with `Bytes` of copies around it, and no default constructor.
template <std::size_t Bytes, std::size_t Alignment = alignof(int)>
struct alignas(Alignment) record {
  int copies[Bytes / sizeof(int)];

  THRUST_HOST_DEVICE explicit record(int number) {
    for (int& copy : copies) copy = number;
  }

  /// The number, or -1 if a copy has lost a part.
  [[nodiscard]] THRUST_HOST_DEVICE int number() const {
    for (const int copy : copies) {
      if (copy != copies[0]) return -1;
    }
    return copies[0];
  }

  THRUST_HOST_DEVICE bool operator==(const record& other) const { return number() == other.number(); }
  THRUST_HOST_DEVICE bool operator<(const record& other) const { return copies[0] < other.copies[0]; }
  THRUST_HOST_DEVICE record operator+(const record& other) const { return record(number() + other.number()); }
};

/// Like complex<double> and float4, it is aligned beyond what rocPRIM's shared memory offers, and is otherwise plain.
struct alignas(16) aligned_number : record<16> {
  THRUST_HOST_DEVICE aligned_number(record<16> value) : record(value) {}
  THRUST_HOST_DEVICE explicit aligned_number(int number = 0) : record(number) {}
};

/// A number with a copy constructor, an assignment and a destructor of its own.
class guarded {
 public:
  THRUST_HOST_DEVICE explicit guarded(int number = 0) : number_(number), complement_(~number) {}
  THRUST_HOST_DEVICE guarded(const guarded& other) : guarded(other.number()) {}
  THRUST_HOST_DEVICE ~guarded() { complement_ = number_; }

  THRUST_HOST_DEVICE guarded& operator=(const guarded& other) {  // NOLINT(bugprone-unhandled-self-assignment)
    number_ = other.number();
    complement_ = ~number_;
    return *this;
  }

  /// The number, or -1 if the object has been destroyed or never constructed.
  [[nodiscard]] THRUST_HOST_DEVICE int number() const { return complement_ == ~number_ ? number_ : -1; }

  THRUST_HOST_DEVICE bool operator==(const guarded& other) const { return number() == other.number(); }
  THRUST_HOST_DEVICE bool operator<(const guarded& other) const { return number_ < other.number_; }
  THRUST_HOST_DEVICE guarded operator+(const guarded& other) const { return guarded(number() + other.number()); }

 private:
  int number_;
  int complement_;
};

#ifdef RAMJET_TEST_COMPILE_ONLY
using AwkwardTypes = testing::Types<guarded>;
using AwkwardAndAlignedTypes = testing::Types<guarded, aligned_number>;
#else
using AwkwardTypes = testing::Types<record<12>, record<1024, 64>, guarded>;
using AwkwardAndAlignedTypes = testing::Types<record<12>, record<1024, 64>, guarded, aligned_number>;
#endif

template <class T>
std::vector<T> made_from(const std::vector<int>& numbers) {
  return {numbers.begin(), numbers.end()};
}

struct is_odd {
  template <class T>
  THRUST_HOST_DEVICE bool operator()(const T& value) const {
    return static_cast<long long>(value) % 2 != 0;
  }
};

struct twice {
  template <class T>
  THRUST_HOST_DEVICE T operator()(const T& value) const {
    return static_cast<T>(value + value);
  }
};

/// Orders by all but the last digit, so that equivalent items can be told apart.
struct by_tens {
  template <class Left, class Right>
  THRUST_HOST_DEVICE bool operator()(const Left& left, const Right& right) const {
    return static_cast<long long>(left) / 10 < static_cast<long long>(right) / 10;
  }
};

struct same_tens {
  template <class T>
  THRUST_HOST_DEVICE bool operator()(const T& left, const T& right) const {
    return static_cast<long long>(left) / 10 == static_cast<long long>(right) / 10;
  }
};

struct add_pairs {
  template <class T, class Right>
  THRUST_HOST_DEVICE thrust::tuple<T, T> operator()(const thrust::tuple<T, T>& left, const Right& right) const {
    return {static_cast<T>(thrust::get<0>(left) + thrust::get<0>(right)),
            static_cast<T>(thrust::get<1>(left) + thrust::get<1>(right))};
  }
};

/// Sets a flag in device memory when it is called.
template <class Function>
struct noticing {
  Function function;
  int* calls;

  template <class... Args>
  THRUST_HOST_DEVICE auto operator()(const Args&... args) const {
    *calls = 1;
    return function(args...);
  }
};

/// Sets a flag in device memory if it is called on anything but a multiple of `unit` above 0, which every input is.
template <class Function>
struct only_real_items {
  static constexpr int unit = 1009;

  Function function;
  int* met_other;

  template <class... Args>
  THRUST_HOST_DEVICE auto operator()(const Args&... args) const {
    if (((args <= 0 || args % unit != 0) || ...)) *met_other = 1;
    return function(args...);
  }
};

/// Inputs for only_real_items.
inline std::vector<int> real_items(std::size_t count, int distinct) {
  std::vector<int> items = random_values<int>(count, 1, distinct);
  for (int& item : items) item *= only_real_items<int>::unit;
  return items;
}

/// A policy under which operators see only items and sums of items, and reduce keeps their order.
#if RAMJET_DEVICE_IS_GPU
inline constexpr auto exact_policy = thrust::hip::par_det_t();
#else
inline constexpr auto exact_policy = thrust::detail::device_t();
#endif

}  // namespace support
