// nth_element and partial_sort for every system, by Floyd and Rivest's selection algorithm. A sorted sample gives a
// pivot that lies just beyond the wanted item, towards the middle, so one partition discards the larger part.
#pragma once

#include <thrust/system/generic/partition.h>
#include <thrust/system/generic/sampling.h>
#include <thrust/system/generic/sort.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

template <class T, class Less>
struct before_pivot {
  T* pivot;
  Less less;
  bool or_equivalent;

  RAMJET_ANY_CALLEE
  template <class Item>
  THRUST_HOST_DEVICE bool operator()(Item&& item) const {
    return or_equivalent ? !less(*pivot, item) : less(item, *pivot);
  }
};

/// Partitions [first, last) around the pivot, and shrinks the range to the part that contains `nth`. Returns whether
/// that is the lower part.
RAMJET_ANY_CALLEE
template <class Policy, class Iterator, class T, class Less>
RAMJET_API bool partition_towards(Policy& policy, Iterator& first, Iterator nth, Iterator& last, T* pivot,
                                  const Less& less, bool or_equivalent) {
  const Iterator boundary = partition(policy, first, last, before_pivot<T, Less>{pivot, less, or_equivalent});
  (nth < boundary ? last : first) = boundary;
  return nth < boundary;
}

RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator, class Compare>
RAMJET_API void nth_element(execution_policy<Derived>& base, RandomAccessIterator first, RandomAccessIterator nth,
                            RandomAccessIterator last, Compare comp) {
  using T = value_t<RandomAccessIterator>;
  Derived& policy = derived_cast(base);
  if (nth - first < 0 || last - nth < 0) detail::fail<std::invalid_argument>("the position is outside the range");
  if (nth == last) return;
  const auto less = detail::merge_order<T, T>(as_predicate(policy, comp));
  // An input that misleads every sample costs at most this many rounds, followed by a sort.
  constexpr int most_rounds = 24;
  for (int round = 0; round < most_rounds && detail::checked_length(first, last) > few_to_select_v<Derived>; ++round) {
    const sampling plan(detail::checked_length(first, last));
    const sorted_sample<T, Derived> sample(policy, first, plan, as_predicate(policy, comp));
    const bool is_low = nth - first < last - nth;
    const std::size_t rank = plan.sample_rank_above(static_cast<std::size_t>(is_low ? nth - first : last - nth), 2);
    T* const pivot = sample.at(is_low ? rank : plan.count - 1 - rank);
    // Items equivalent to the pivot go to the part that should be discarded. If `nth` is in that part, a second
    // partition separates them, and the work is done if `nth` is among them.
    if (generic::partition_towards(policy, first, nth, last, pivot, less, !is_low) != is_low &&
        generic::partition_towards(policy, first, nth, last, pivot, less, is_low) == is_low) {
      return;
    }
  }
  sort(policy, first, last, comp);
}

RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator, class Compare>
RAMJET_API void partial_sort(execution_policy<Derived>& base, RandomAccessIterator first, RandomAccessIterator middle,
                             RandomAccessIterator last, Compare comp) {
  Derived& policy = derived_cast(base);
  detail::check_range(first, last);
  if (middle == first) return;
  nth_element(policy, first, middle, last, comp);
  sort(policy, first, middle, comp);
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX
