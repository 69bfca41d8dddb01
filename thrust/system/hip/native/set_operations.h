// The set operations, as a merge and a compaction in one kernel.
//
// In a stable merge, an item's equals on the other side lie right after its position there if it is from the first
// range, and right before if it is from the second. So one look tells whether it has a partner, given its rank among
// the equals on its own side.
#pragma once

#include <thrust/system/hip/native/merge.h>
#include <thrust/system/hip/native/select.h>

namespace thrust::detail::native {

/// How many items right before keys[index] are equivalent to it. The steps double, so a short run takes few.
template <class Keys, class Key, class Less>
__device__ std::size_t rank_among_equals(const Keys& keys, std::size_t index, Key& key, const Less& less) {
  const auto reaches = [&](std::size_t distance) {
    return distance <= index && !less(native::at(keys, index - distance), key);
  };
  std::size_t rank = 0;
  std::size_t step = 1;
  for (; reaches(rank + step); step *= 2) rank += step;
  for (step /= 2; step > 0; step /= 2) rank += reaches(rank + step) ? step : 0;
  return rank;
}

template <class Rule, class Inputs, class KeysOutput, class ValuesOutput>
struct set_job {
  using shape = typename Inputs::shape;

  Inputs inputs;
  KeysOutput keys_result;
  ValuesOutput values_result;
  std::size_t* total;
  tile_prefixes<way_counts<1>> prefixes;

  RAMJET_USES_SHARED void operator()(std::size_t /*block*/) const {
    __shared__ typename Inputs::tile_type::storage shared;
    const tile_range tile = tile_of<shape>(inputs.plan.size, prefixes.take_tile());
    const merge_span span = inputs.span_of(tile);
    const auto merged = inputs.merge_tile(shared, span);

    const warp_rows<shape::items_per_thread> mine(tile.size);
    lane_ways<1> ways;
    RAMJET_UNROLL_BY(1)
    for (int row = 0; row < shape::items_per_thread && mine.has(row); ++row) {
      const int source = merged.source(mine.index(row));
      const int own = source < merged.first_size() ? source : source - merged.first_size();
      const auto mine_before = static_cast<std::size_t>(own);
      const auto others_before = static_cast<std::size_t>(mine.index(row) - own);
      const bool kept =
          source < merged.first_size()
              ? keeps_first(merged.first()[own], span.first_begin + mine_before, span.second_begin + others_before)
              : keeps_second(merged.second()[own], span.first_begin + others_before, span.second_begin + mine_before);
      ways.set(row, kept ? 0 : 1);
    }
    native::compact<shape>(tile, mine, ways, prefixes, total, [&](int row, int way, std::size_t position) {
      if (way == 0) place(merged, span, merged.source(mine.index(row)), position);
    });
  }

  /// `i` and `j` are how many items of the first and of the second range come before this one in the merge.
  template <class Key>
  __device__ bool keeps_first([[maybe_unused]] Key& key, [[maybe_unused]] std::size_t i,
                              [[maybe_unused]] std::size_t j) const {
    if constexpr (Rule::keeps_lone_first == Rule::keeps_partnered_first) {
      return Rule::keeps_lone_first;
    } else {
      const std::size_t size2 = inputs.plan.size - inputs.plan.run_size;
      const auto is_equal = [&](std::size_t other) {
        return other < size2 && !inputs.less(key, native::at(inputs.keys2, other));
      };
      const bool partnered = is_equal(j) && is_equal(j + native::rank_among_equals(inputs.keys1, i, key, inputs.less));
      return partnered == Rule::keeps_partnered_first;
    }
  }

  template <class Key>
  __device__ bool keeps_second([[maybe_unused]] Key& key, [[maybe_unused]] std::size_t i,
                               [[maybe_unused]] std::size_t j) const {
    if constexpr (Rule::keeps_lone_second) {
      const auto is_equal = [&](std::size_t back) {
        return back < i && !inputs.less(native::at(inputs.keys1, i - 1 - back), key);
      };
      return !(is_equal(0) && is_equal(native::rank_among_equals(inputs.keys2, j, key, inputs.less)));
    } else {
      return false;
    }
  }

  __device__ void place(const typename Inputs::tile_type& merged, [[maybe_unused]] const merge_span& span, int source,
                        std::size_t position) const {
    if (source < merged.first_size()) {
      native::store(keys_result, position, merged.first()[source]);
      copy_value(inputs.values1, span.first_begin + static_cast<std::size_t>(source), position);
    } else if constexpr (Rule::keeps_lone_second) {
      const int own = source - merged.first_size();
      native::store(keys_result, position, merged.second()[own]);
      copy_value(inputs.values2, span.second_begin + static_cast<std::size_t>(own), position);
    }
  }

  template <class Values>
  __device__ void copy_value([[maybe_unused]] const Values& values, [[maybe_unused]] std::size_t from,
                             [[maybe_unused]] std::size_t to) const {
    if constexpr (is_present_v<Values>) native::store(values_result, to, native::load<value_t<Values>>(values, from));
  }
};

template <class Rule, class Inputs, class KeysOutput, class ValuesOutput>
RAMJET_HOST_API void launch_set_operation(gpu_call& call, const Inputs& inputs, KeysOutput keys_result,
                                          ValuesOutput values_result, std::size_t* total) {
  const std::size_t tiles = Inputs::shape::tiles_for(inputs.plan.size);
  const auto prefixes = make_tile_prefixes<way_counts<1>>(call, tiles);
  native::for_each_index(call, tiles, inputs);
  native::launch(call, tiles,
                 set_job<Rule, Inputs, KeysOutput, ValuesOutput>{inputs, keys_result, values_result, total, prefixes});
}

}  // namespace thrust::detail::native
