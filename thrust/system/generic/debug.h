// The checks of THRUST_DEBUG that read the items, such as whether an input is sorted. They run on the call's system.
#pragma once

#include <thrust/detail/config.h>

#if RAMJET_DEBUG

#include <thrust/detail/functor/element_functions.h>
#include <thrust/detail/primitive/radix_order.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/system/primitives/search.h>

#include <cstdint>

THRUST_NS_PREFIX
namespace thrust::detail::debug {

/// Whether a check can read the items now. During stream capture it cannot, since they exist only when the graph runs.
RAMJET_ANY_CALLEE
template <class Policy>
THRUST_HOST_DEVICE bool can_read_items([[maybe_unused]] Policy& policy) {
#if RAMJET_HAS_HIP && !RAMJET_DEVICE_PASS
  if constexpr (is_gpu_system_v<Policy>) {
    if (!in_kernel() && stream_capture(hip::stream(policy))) return false;
  }
#endif
  return true;
}

struct times {
  std::ptrdiff_t factor;
  THRUST_HOST_DEVICE std::ptrdiff_t operator()(std::ptrdiff_t index) const { return index * factor; }
};

/// Returns evenly spaced items of a range, or all of a short one. A binary search takes few steps, so checking its
/// precondition must not take billions.
RAMJET_ANY_CALLEE
template <class Policy, class Iterator>
THRUST_HOST_DEVICE auto sample_of(const Iterator& first, const Iterator& last) {
  if constexpr (is_random_access_v<Iterator>) {
    const std::ptrdiff_t most = in_kernel() ? 1 << 6 : (is_serial_system_v<Policy> ? 1 << 12 : 1 << 24);
    const auto size = static_cast<std::ptrdiff_t>(debug::length_of(first, last));
    debug::check_accessible<Policy>(static_cast<std::size_t>(size), first);
    const std::ptrdiff_t stride = size / most + 1;
    const auto sample = thrust::make_permutation_iterator(
        first, thrust::make_transform_iterator(counting_iterator<std::ptrdiff_t>(0), times{stride}));
    return thrust::make_pair(sample, sample + (size + stride - 1) / stride);
  } else {
    return thrust::make_pair(first, last);
  }
}

/// Checks that the items that satisfy `comes_first` precede all others, which is all that a search for one value needs.
RAMJET_ANY_CALLEE
template <class Policy, class Iterator, class Predicate>
RAMJET_API void check_partitioned(Policy& policy, const Iterator& first, const Iterator& last,
                                  const Predicate& comes_first, const char* complaint = "an input is not sorted") {
  const auto items = debug::sample_of<Policy>(first, last);
  if (!debug::can_read_items(policy)) return;
  const auto boundary =
      run_on(policy, primitive::find_first(), items.first, items.second, negated<Predicate>{comes_first});
  if (run_on(policy, primitive::find_first(), boundary, items.second, comes_first) != items.second) {
    fail<std::invalid_argument>(complaint);
  }
}

RAMJET_ANY_CALLEE
template <class Policy, class Iterator, class Less>
RAMJET_API void check_sorted(Policy& policy, const Iterator& first, const Iterator& last, const Less& less) {
  static_cast<void>(debug::length_of(first, last));
  if (first == last || !debug::can_read_items(policy)) return;
  const auto pairs = thrust::make_zip_iterator(detail::advanced(first, 1), first);
  const auto pairs_last = thrust::make_zip_iterator(last, first);
  if (run_on(policy, primitive::find_first(), pairs, pairs_last, as_predicate(policy, detail::unzipping(less))) !=
      pairs_last) {
    fail<std::invalid_argument>("an input is not sorted");
  }
}

/// Whether `Less` is certain to accept two items of type T. A user's comparator may accept only an item and a needle.
template <class T, class Less>
inline constexpr bool orders_numbers_v = std::is_arithmetic_v<T> &&
                                         (is_plain_order_v<less, T, Less> || is_plain_order_v<greater, T, Less>);

/// Checks that one sequence of a merge is sorted. The other sequence has keys of type `Other`.
RAMJET_ANY_CALLEE
template <class Other, class Policy, class Iterator, class Less>
RAMJET_API void check_merge_input([[maybe_unused]] Policy& policy, [[maybe_unused]] const Iterator& first,
                                  [[maybe_unused]] const Iterator& last, [[maybe_unused]] const Less& less) {
  using T = value_t<Iterator>;
  if constexpr (all_forward_v<Iterator> && (std::is_same_v<T, Other> || orders_numbers_v<T, Less>)) {
    debug::check_sorted(policy, first, last, less);
  }
}

template <search_for Answer, class Needles, class Less>
struct before_needle {
  Needles needle;
  Less less;

  RAMJET_ANY_CALLEE
  template <class Item>
  THRUST_HOST_DEVICE bool operator()(Item&& item) const {
    value_t<Needles> value = detail::value_at<value_t<Needles>>(needle);
    return before_bound<Answer, value_t<Needles>&, const Less&>{value, less}(std::forward<Item>(item));
  }
};

/// Checks the range of a search for many needles. A user's comparator may treat items and needles differently, so with
/// one it checks that the range is partitioned by the first, the middle and the last needle.
RAMJET_ANY_CALLEE
template <search_for Answer, class Policy, class Iterator, class Needles, class Less>
RAMJET_API void check_search_input([[maybe_unused]] Policy& policy, [[maybe_unused]] const Iterator& first,
                                   [[maybe_unused]] const Iterator& last, [[maybe_unused]] const Needles& needles,
                                   [[maybe_unused]] const Needles& needles_last, [[maybe_unused]] const Less& less) {
  if constexpr (orders_numbers_v<value_t<Iterator>, Less>) {
    const auto items = debug::sample_of<Policy>(first, last);
    debug::check_sorted(policy, items.first, items.second, less);
  } else if constexpr (all_forward_v<Needles>) {
    const std::size_t count = detail::checked_length(needles, needles_last);
    debug::check_accessible<Policy>(count, needles);
    for (std::size_t part = 0; part < 3 && part < count; ++part) {
      const before_needle<Answer, Needles, Less> comes_first{detail::advanced(needles, (count - 1) * part / 2), less};
      debug::check_partitioned(policy, first, last, comes_first);
    }
  }
}

template <class Predicate>
struct index_in_range {
  std::ptrdiff_t first;
  std::ptrdiff_t last;
  Predicate is_used;

  RAMJET_ANY_CALLEE
  template <class Index, class Stencil>
  THRUST_HOST_DEVICE bool operator()(const Index& index, Stencil&& stencil) const {
    return is_used(stencil) && first <= static_cast<std::ptrdiff_t>(index) && static_cast<std::ptrdiff_t>(index) < last;
  }
};

/// Checks that `indexed[map[i]]` is none of the `size` items from `other`, for each i whose stencil satisfies
/// `is_used`.
RAMJET_ANY_CALLEE
template <class Policy, class Map, class Stencil, class Predicate, class Indexed, class Other>
RAMJET_API void check_map([[maybe_unused]] Policy& policy, [[maybe_unused]] const Map& map,
                          [[maybe_unused]] const Stencil& stencil, [[maybe_unused]] const Predicate& is_used,
                          std::size_t size, const Indexed& indexed, [[maybe_unused]] const Other& other) {
  debug::check_memory_space<Policy>(size, indexed);
  if constexpr (are_same_type_arrays_v<Indexed, Other> && all_random_access_v<Map, Stencil>) {
    if (!debug::can_read_items(policy)) return;
    const auto bytes = reinterpret_cast<std::intptr_t>(thrust::unwrap_contiguous_iterator(other)) -
                       reinterpret_cast<std::intptr_t>(thrust::unwrap_contiguous_iterator(indexed));
    const std::ptrdiff_t first = bytes / static_cast<std::ptrdiff_t>(sizeof(value_t<Other>));
    const auto hits =
        as_predicate(policy, index_in_range<Predicate>{first, first + static_cast<std::ptrdiff_t>(size), is_used});
    const auto indices = thrust::make_zip_iterator(map, stencil);
    const auto indices_last = detail::advanced(indices, size);
    if (run_on(policy, primitive::find_first(), indices, indices_last, as_predicate(policy, detail::unzipping(hits))) !=
        indices_last) {
      fail<std::invalid_argument>("two ranges overlap, which this algorithm does not allow");
    }
  }
}

/// Checks that a gather or a scatter writes nothing that it reads. `indexed` is the range that the map indexes, and
/// `direct` is the one that is accessed in order.
template <bool Gathers, class Policy, class Map, class Direct, class Stencil, class Indexed, class Predicate>
RAMJET_API void check_moves(Policy& policy, std::size_t size, const Map& map, const Direct& direct,
                            const Stencil& stencil, const Indexed& indexed, const Predicate& is_used) {
  debug::check_map(policy, map, stencil, is_used, size, indexed, direct);
  if constexpr (!Gathers) debug::check_map(policy, map, stencil, is_used, size, indexed, map);
}

}  // namespace thrust::detail::debug
THRUST_NS_POSTFIX

#endif
