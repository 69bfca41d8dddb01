// The merge and the set operations of the parallel host systems, by merge path. A chunk is a share of both sorted
// sequences together.
#pragma once

#include <thrust/iterator/discard_iterator.h>
#include <thrust/system/chunked/scratch.h>
#include <thrust/system/sequential/merge.h>
#include <thrust/system/sequential/search.h>

THRUST_NS_PREFIX
namespace thrust::detail::chunked {

/// A point on the merge path: a position in each of the two sorted sequences.
struct merge_split {
  std::size_t first = 0;
  std::size_t second = 0;
};

/// Returns the point that a stable merge reaches `steps` items after `from`. The result lies between `from` and `to`
/// whatever `less` returns, so no item is lost if `less` is not a strict weak order, as with NaNs.
template <class First, class Second, class Less>
merge_split merge_path_split(const First& first, const Second& second, merge_split from, merge_split to,
                             std::size_t steps, const Less& less) {
  std::size_t low = steps - std::min(steps, to.second - from.second);
  std::size_t high = std::min(steps, to.first - from.first);
  while (low < high) {
    const std::size_t middle = low + (high - low) / 2;
    if (less(*detail::advanced(second, from.second + steps - 1 - middle),
             *detail::advanced(first, from.first + middle))) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return {from.first + low, from.second + steps - low};
}

/// Returns the index in [begin, end] of the lower or upper bound of `*pivot`.
template <search_for Answer, class Iterator, class Pivot, class Less>
std::size_t bound_of(const Pivot& pivot, const Iterator& range, std::size_t begin, std::size_t end, const Less& less) {
  const needle_search<Answer, Iterator, const Less&> find{detail::advanced(range, begin), end - begin, less};
  return begin + static_cast<std::size_t>(find(*pivot));
}

/// Moves the split `at` within the run of equivalent keys around it, so that it separates no item from its partner (see
/// merge_rule). The result is a point on the balanced path, which the set operations need.
template <class First, class Second, class Less>
merge_split balance_split(const First& first, const Second& second, merge_split from, merge_split at, merge_split to,
                          const Less& less) {
  const auto around = [&](const auto& pivot) {
    const merge_split run{chunked::bound_of<search_for::lower_bound>(pivot, first, from.first, at.first, less),
                          chunked::bound_of<search_for::lower_bound>(pivot, second, from.second, at.second, less)};
    const merge_split length{
        chunked::bound_of<search_for::upper_bound>(pivot, first, at.first, to.first, less) - run.first,
        chunked::bound_of<search_for::upper_bound>(pivot, second, at.second, to.second, less) - run.second};
    const std::size_t steps = at.first - run.first + at.second - run.second;
    // Each sequence takes half of the steps, or more if the other has too few equivalent keys.
    const auto share = [steps](std::size_t own, std::size_t other) {
      return std::min(own, std::max(steps / 2, steps - std::min(steps, other)));
    };
    return merge_split{run.first + share(length.first, length.second), run.second + share(length.second, length.first)};
  };
  const First next_first = detail::advanced(first, at.first);
  const Second next_second = detail::advanced(second, at.second);
  const bool second_is_next = at.first == to.first || (at.second < to.second && less(*next_second, *next_first));
  return second_is_next ? around(next_second) : around(next_first);
}

template <class Rule, class Policy, class Keys, class Values, class Keys2, class Values2, class KeysOutput,
          class ValuesOutput, class Less>
pair<KeysOutput, ValuesOutput> run_chunked(primitive::merge<Rule> primitive, Policy& policy, const chunks& parts,
                                           Keys keys, Keys keys_last, Values values, keyed_range<Keys2, Values2> second,
                                           KeysOutput keys_result, ValuesOutput values_result, const Less& less) {
  const per_chunk<merge_split, Policy> splits(policy, parts);
  const merge_split end = splits[parts.count()] = {static_cast<std::size_t>(keys_last - keys),
                                                   static_cast<std::size_t>(second.last - second.first)};
  for (std::size_t i = 1; i < parts.count(); ++i) {
    const merge_split from = splits[i - 1];
    splits[i] =
        chunked::merge_path_split(keys, second.first, from, end, parts.begin(i) - from.first - from.second, less);
    if constexpr (!Rule::keeps_all) splits[i] = chunked::balance_split(keys, second.first, from, splits[i], end, less);
  }

  const auto merge_chunk = [&](std::size_t i, auto first_values, auto second_values, auto... results) {
    const chunk left{i, splits[i].first, splits[i + 1].first};
    const chunk right{i, splits[i].second, splits[i + 1].second};
    const keyed_range<Keys2, decltype(second_values)> side{right.first(second.first), right.last(second.first),
                                                           right.first(second_values)};
    return run_serial(primitive, left.first(keys), left.last(keys), left.first(first_values), side, results..., less);
  };

  const per_chunk<std::size_t, Policy> kept_before(policy, parts);
  if constexpr (!Rule::keeps_all) {
    parts.each([&](chunk part) {
      const discard_iterator<> nowhere;
      const auto ends = merge_chunk(part.index, absent(), absent(), nowhere, absent());
      kept_before[part.index + 1] = static_cast<std::size_t>(ends.first - nowhere);
    });
  }
  for (std::size_t i = 1; i <= parts.count(); ++i) {
    kept_before[i] = Rule::keeps_all ? parts.begin(i) : kept_before[i - 1] + kept_before[i];
  }

  parts.each([&](chunk part) {
    const std::size_t offset = kept_before[part.index];
    merge_chunk(part.index, values, second.values, detail::advanced(keys_result, offset),
                detail::advanced(values_result, offset));
  });
  const std::size_t kept = kept_before[parts.count()];
  return {detail::advanced(keys_result, kept), detail::advanced(values_result, kept)};
}

}  // namespace thrust::detail::chunked
THRUST_NS_POSTFIX
