// How this program's files register their checks, and report a wrong result. It does without GoogleTest, whose headers
// cost a GPU compiler several seconds a file.
#pragma once

#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/host_vector.h>

#include <cstddef>
#include <vector>

namespace all_algorithms {

/// Runs a family of algorithms on ranges of about `length` items.
using check_function = void (*)(int length);

/// Adds a check for `main` to run.
bool add_check(const char* name, check_function check);

/// Counts a comparison, and prints where it stands if it has failed.
void record(bool passed, const char* text, const char* file, int line);

/// Names the provider for the reports that follow.
void set_provider(const char* name);

/// Calls `check(policy)` with the default provider, and with the native kernels if those are not the default.
template <class Check>
void on_both_providers(const Check& check) {
  set_provider(RAMJET_PROVIDER_NAME);
  check(thrust::hip::par);
#if RAMJET_USE_ROCPRIM
  set_provider("native");
  check(thrust::hip::par_det);
#endif
}

/// Whether the items from the start of `vector` up to `end` are `expected`.
template <class T, class Iterator>
bool holds(const thrust::device_vector<T>& vector, Iterator end, const std::vector<T>& expected) {
  const thrust::host_vector<T> items = vector;
  const std::ptrdiff_t size = thrust::raw_pointer_cast(&*end) - thrust::raw_pointer_cast(vector.data());
  return size == static_cast<std::ptrdiff_t>(expected.size()) && expected.size() <= items.size() &&
         std::equal(expected.begin(), expected.end(), items.begin());
}

template <class T>
bool holds(const thrust::device_vector<T>& vector, const std::vector<T>& expected) {
  return holds(vector, vector.end(), expected);
}

/// Room for a count or an index that an `_into` form stores.
struct device_count {
  thrust::device_vector<std::ptrdiff_t> room{-1};

  [[nodiscard]] auto begin() { return room.begin(); }
  [[nodiscard]] std::ptrdiff_t get() const { return room[0]; }
};

}  // namespace all_algorithms

#define EXPECT(...) ::all_algorithms::record(__VA_ARGS__, #__VA_ARGS__, __FILE__, __LINE__)

/// Registers `name(policy, length)`, a function template that runs once for each provider.
#define CHECK_ON_BOTH_PROVIDERS(name)                                                            \
  const bool name##_is_added = ::all_algorithms::add_check(#name, [](int length) {               \
    ::all_algorithms::on_both_providers([length](const auto& policy) { name(policy, length); }); \
  })
