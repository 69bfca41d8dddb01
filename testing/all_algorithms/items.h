// The item types and the functors of the checks. Each item has a key, which the functors look at, and most have a tag,
// which shows whether items keep their order and all their bytes.
#pragma once

#include <thrust/tuple.h>

namespace all_algorithms {

/// `Words` ints that copy as bytes.
template <int Words>
struct record_of {
  int key;
  int tags[Words - 1];

  friend THRUST_HOST_DEVICE bool operator==(const record_of& a, const record_of& b) {
    bool equal = a.key == b.key;
    for (int i = 0; i < Words - 1; ++i) equal &= a.tags[i] == b.tags[i];
    return equal;
  }
};

using bytes12 = record_of<3>;
using bytes68 = record_of<17>;

/// It has a copy constructor of its own, so a function returns it in memory, as it does a `bytes68`.
struct copied {
  int key = -1;
  int tag = -1;

  copied() = default;
  THRUST_HOST_DEVICE copied(int own_key, int own_tag) : key(own_key), tag(own_tag) {}
  THRUST_HOST_DEVICE copied(const copied& other) : key(other.key), tag(other.tag) {}
  copied& operator=(const copied&) = default;
  ~copied() = default;

  friend THRUST_HOST_DEVICE bool operator==(const copied& a, const copied& b) {
    return a.key == b.key && a.tag == b.tag;
  }
};

using int_pair = thrust::tuple<int, int>;

template <class T>
THRUST_HOST_DEVICE T make(int key, [[maybe_unused]] int tag = 0) {
  if constexpr (std::is_arithmetic_v<T>) {
    return static_cast<T>(key);
  } else if constexpr (std::is_aggregate_v<T> && !std::is_same_v<T, int_pair>) {
    T item{key, {}};
    for (int& word : item.tags) word = tag++;
    return item;
  } else {
    return T(key, tag);
  }
}

THRUST_HOST_DEVICE inline int key_of(int item) { return item; }
THRUST_HOST_DEVICE inline int key_of(const int_pair& item) { return thrust::get<0>(item); }
THRUST_HOST_DEVICE inline int key_of(const copied& item) { return item.key; }
template <int Words>
THRUST_HOST_DEVICE int key_of(const record_of<Words>& item) {
  return item.key;
}

THRUST_HOST_DEVICE inline int tag_of(int /*item*/) { return 0; }
THRUST_HOST_DEVICE inline int tag_of(const int_pair& item) { return thrust::get<1>(item); }
THRUST_HOST_DEVICE inline int tag_of(const copied& item) { return item.tag; }
template <int Words>
THRUST_HOST_DEVICE int tag_of(const record_of<Words>& item) {
  return item.tags[Words - 2] - (Words - 2);
}

struct is_odd {
  template <class T>
  THRUST_HOST_DEVICE bool operator()(const T& item) const {
    return key_of(item) % 2 != 0;
  }
};

struct key_is_below {
  int limit;

  template <class T>
  THRUST_HOST_DEVICE bool operator()(const T& item) const {
    return key_of(item) < limit;
  }
};

struct key_less {
  template <class A, class B>
  THRUST_HOST_DEVICE bool operator()(const A& a, const B& b) const {
    return key_of(a) < key_of(b);
  }
};

struct key_equal {
  template <class A, class B>
  THRUST_HOST_DEVICE bool operator()(const A& a, const B& b) const {
    return key_of(a) == key_of(b);
  }
};

/// It commutes, as `reduce` requires.
template <class T>
struct add {
  THRUST_HOST_DEVICE T operator()(const T& a, const T& b) const {
    return make<T>(key_of(a) + key_of(b), (tag_of(a) + tag_of(b)) % 1000);
  }
};

/// It does not commute, so it shows the order of a scan's operands.
template <class T>
struct add_keeping_last_tag {
  THRUST_HOST_DEVICE T operator()(const T& a, const T& b) const { return make<T>(key_of(a) + key_of(b), tag_of(b)); }
};

/// Makes a T whose key is one more.
template <class T>
struct next_as {
  template <class From>
  THRUST_HOST_DEVICE T operator()(const From& item) const {
    return make<T>(key_of(item) + 1, tag_of(item));
  }
};

}  // namespace all_algorithms
