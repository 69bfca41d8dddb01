// The three kinds of input: items in a vector, items that an iterator computes, and a zip of two vectors. Each has the
// same items in `host`, for the standard library.
#pragma once

#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/zip_iterator.h>

#include <algorithm>
#include <iterator>
#include <numeric>

#include "check.h"
#include "items.h"

namespace all_algorithms {

/// A length, and the key at each index.
struct pattern {
  int length;
  int seed;
  bool is_ascending;

  [[nodiscard]] THRUST_HOST_DEVICE int key_at(int index) const {
    if (is_ascending) return (index + seed) / 7 * 2 + index / (3 + seed);
    return static_cast<int>((static_cast<unsigned>(index + seed) * 2654435761U) >> 24);
  }
};

/// Keys from 0 to 255, in no order.
inline pattern scattered(int length, int seed = 0) { return {length, seed, false}; }

/// Sorted keys in short runs, with gaps. Two seeds share some of their keys.
inline pattern ascending(int length, int seed = 0) { return {length, seed, true}; }

/// A length for the checks of 68-byte items, whose tiles are that much shorter.
inline int fewer(int length) { return std::max(length / 16, 50); }

template <class T>
struct item_at {
  pattern keys;

  THRUST_HOST_DEVICE T operator()(int index) const { return make<T>(keys.key_at(index), index + keys.seed); }
};

template <class T>
std::vector<T> items_of(const pattern& keys) {
  std::vector<T> items;
  items.reserve(keys.length);
  for (int i = 0; i < keys.length; ++i) items.push_back(item_at<T>{keys}(i));
  return items;
}

template <class T>
struct plain {
  using value_type = T;
  std::vector<T> host;
  thrust::device_vector<T> items = host;

  explicit plain(const pattern& keys) : host(items_of<T>(keys)) {}

  [[nodiscard]] auto begin() { return items.begin(); }
  [[nodiscard]] auto end() { return items.end(); }

  /// Whether the items up to `last` are now those of `host`.
  template <class Iterator>
  [[nodiscard]] bool agrees(Iterator last) const {
    return holds(items, last, host);
  }

  [[nodiscard]] bool agrees() const { return holds(items, host); }
};

template <class T>
struct computed {
  using value_type = T;
  std::vector<T> host;
  item_at<T> function;

  explicit computed(const pattern& keys) : host(items_of<T>(keys)), function{keys} {}

  [[nodiscard]] auto begin() const {
    return thrust::make_transform_iterator(thrust::counting_iterator<int>(0), function);
  }
  [[nodiscard]] auto end() const { return begin() + function.keys.length; }
};

struct zipped {
  using value_type = int_pair;
  std::vector<int_pair> host;
  thrust::device_vector<int> keys = column<0>();
  thrust::device_vector<int> tags = column<1>();

  explicit zipped(const pattern& own_keys) : host(items_of<int_pair>(own_keys)) {}

  [[nodiscard]] auto begin() { return thrust::make_zip_iterator(keys.begin(), tags.begin()); }
  [[nodiscard]] auto end() { return thrust::make_zip_iterator(keys.end(), tags.end()); }

  template <class Iterator>
  [[nodiscard]] bool agrees(Iterator last) {
    const std::ptrdiff_t size = last - begin();
    return holds(keys, keys.begin() + size, column<0>()) && holds(tags, tags.begin() + size, column<1>());
  }

  [[nodiscard]] bool agrees() { return agrees(end()); }

 private:
  template <int Index>
  [[nodiscard]] std::vector<int> column() const {
    std::vector<int> items(host.size());
    std::transform(host.begin(), host.end(), items.begin(),
                   [](const int_pair& row) { return thrust::get<Index>(row); });
    return items;
  }
};

/// Room for an algorithm's results, and beside it the standard library's.
template <class T>
struct output {
  thrust::device_vector<T> items;
  std::vector<T> host;

  explicit output(int room) : items(room, make<T>(-7)) {}

  [[nodiscard]] auto begin() { return items.begin(); }

  /// Where the standard algorithm writes.
  [[nodiscard]] auto expected() { return std::back_inserter(host); }

  template <class Iterator>
  [[nodiscard]] bool agrees(Iterator last) const {
    return holds(items, last, host);
  }

  [[nodiscard]] bool agrees(const device_count& count) const { return agrees(items.begin() + count.get()); }
};

/// Calls `visit(first, last)` with the indices of each run of equal keys.
template <class Key, class Visit>
void for_each_run(const std::vector<Key>& keys, Visit visit) {
  for (std::size_t first = 0, last = 0; first < keys.size(); first = last) {
    while (last < keys.size() && key_equal()(keys[first], keys[last])) ++last;
    visit(static_cast<std::ptrdiff_t>(first), static_cast<std::ptrdiff_t>(last));
  }
}

}  // namespace all_algorithms

/// The two ends of an input, for an algorithm on the GPU, and of its items on the host.
#define ALL(input) (input).begin(), (input).end()
#define HOST(input) (input).host.begin(), (input).host.end()
