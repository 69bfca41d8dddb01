// The seeded inputs that the tests of awkward functors, iterators and values share.
#pragma once

#include <thrust/execution_policy.h>

#include <cstddef>
#include <random>
#include <vector>

#include "testing/support/cases.h"

namespace awkward {

/// Numbers from 1 to 99. The seed chooses them and their count.
struct trial {
  unsigned seed;
  std::vector<int> numbers;

  [[nodiscard]] std::size_t size() const { return numbers.size(); }
  [[nodiscard]] std::ptrdiff_t length() const { return static_cast<std::ptrdiff_t>(numbers.size()); }

  /// `function(i)` for each index of the numbers.
  template <class T, class Function>
  [[nodiscard]] std::vector<T> table(Function function) const {
    std::vector<T> values(size());
    for (std::size_t i = 0; i < size(); ++i) values[i] = static_cast<T>(function(i));
    return values;
  }
};

/// A few items, a few hundred, and several tiles. On a GPU there is also a trial of many blocks.
inline std::vector<trial> trials() {
  std::vector<trial> all;
  for (const unsigned least : {4U, 300U, support::runs_fast() ? 600000U : 5000U}) {
    const auto seed = static_cast<unsigned>(all.size() + 1);
    all.push_back({seed, support::random_values<int>(least + std::mt19937(seed)() % least, 1, 99, seed)});
  }
  return all;
}

/// A user's policy with no overloads. Algorithms reach for_each through one another under it.
struct own_policy : thrust::device_execution_policy<own_policy> {};

}  // namespace awkward
