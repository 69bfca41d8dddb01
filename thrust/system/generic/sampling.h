// Estimates the item of a given rank from a sorted sample, for nth_element and top_k.
#pragma once

#include <thrust/detail/primitive/nan_order.h>
#include <thrust/detail/temporary_array.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/system/primitives/sort.h>

#include <cmath>
#include <cstdint>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Up to this many items, sorting them all is as fast as selecting with a sample.
template <class Policy>
inline constexpr std::size_t few_to_select_v = is_gpu_system_v<Policy> && !RAMJET_ON_EMULATOR ? 1 << 17 : 1 << 10;

/// Picks one index in each block of `stride` items. The choice is hashed, so that periodic input cannot bias the
/// sample.
struct sample_index {
  std::size_t stride;

  THRUST_HOST_DEVICE std::ptrdiff_t operator()(std::size_t index) const {
    std::uint64_t bits = (index + 1) * 0x9e3779b97f4a7c15ULL;
    bits = (bits ^ (bits >> 29)) * 0xbf58476d1ce4e5b9ULL;
    return static_cast<std::ptrdiff_t>(index * stride + (bits >> 16) % stride);
  }
};

/// The size of the sample for a range of more than selection_threshold_v items, and estimates based on it.
struct sampling {
  std::size_t size;
  std::size_t count;

  /// The sample has at most 4096 items, which a GPU sorts in one tile.
  THRUST_HOST_DEVICE explicit sampling(std::size_t items) : size(items), count(items < 8 * 4096 ? items / 8 : 4096) {}

  [[nodiscard]] THRUST_HOST_DEVICE sample_index places() const { return {size / count}; }

  /// Returns a rank in the sample whose item probably has at least `rank` items of the range before it. The safety
  /// margin is `deviations` standard deviations.
  [[nodiscard]] THRUST_HOST_DEVICE std::size_t sample_rank_above(std::size_t rank, double deviations) const {
    const double expected = static_cast<double>(rank) / static_cast<double>(size) * static_cast<double>(count);
    return static_cast<std::size_t>(expected + deviations * std::sqrt(expected) + 1);
  }

  /// Returns a very probable upper bound on the number of items that precede the sample's item at `sample_rank`.
  [[nodiscard]] THRUST_HOST_DEVICE std::size_t max_items_before(std::size_t sample_rank) const {
    const auto rank = static_cast<double>(sample_rank + 1);
    return static_cast<std::size_t>(rank + 5 * std::sqrt(rank) + 8) * (size / count + 1);
  }
};

template <class T, class Policy>
class sorted_sample {
 public:
  RAMJET_ANY_CALLEE
  template <class Iterator, class Less, class = this_build>
  RAMJET_HIDDEN THRUST_HOST_DEVICE sorted_sample(Policy& policy, Iterator first, const sampling& plan, const Less& less)
      : items_(policy,
               thrust::make_permutation_iterator(
                   first, thrust::make_transform_iterator(counting_iterator<std::size_t>(0), plan.places())),
               plan.count) {
    run_on(policy, primitive::sort(), items_.begin(), items_.end(), absent(), detail::sort_order<T>(less));
  }

  /// Returns a pointer into the system's memory, so that the host need not synchronise to read the item.
  [[nodiscard]] THRUST_HOST_DEVICE T* at(std::size_t rank) const { return items_.data().get() + rank; }

 private:
  temporary_array<T, Policy> items_;
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX
