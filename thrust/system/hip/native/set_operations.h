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
  using tile_type = typename Inputs::template tile_type<false>;

  Inputs inputs;
  KeysOutput keys_result;
  ValuesOutput values_result;
  std::size_t* total;
  tile_prefixes<way_counts<1>> prefixes;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    __shared__ typename tile_type::storage shared;
    prefetch_later_inputs(block);
    const tile_range tile = tile_of<shape>(inputs.plan.size, prefixes.take_tile());
    const merge_span span = inputs.span_of(tile);
    const auto merged = inputs.template merge_tile<false>(shared, span);

    const warp_rows<shape::items_per_thread> mine(tile.size);
    lane_ways<1> ways;
    unsigned undecided = 0;
    mine.for_each([&](int row, int i) {
      const verdict quick = judge_in_tile(merged, tile.size, i);
      ways.set(row, quick == verdict::keep ? 0 : 1);
      undecided |= (quick == verdict::unknown ? 1U : 0U) << row;
    });
    RAMJET_UNROLL_BY(1)
    while (undecided != 0) {
      const int row = bit_width(undecided) - 1;
      undecided ^= 1U << row;
      ways.set(row, keeps(merged, span, mine.index(row)) ? 0 : 1);
    }
    native::compact<shape>(tile, mine, ways, prefixes, total, [&](int row, int way, std::size_t position) {
      if (way == 0) place(merged, span, merged.source(mine.index(row)), position);
    });
  }

  /// As prefetch_later_tile does.
  __device__ void prefetch_later_inputs(std::size_t block) const {
    const std::size_t later = block + prefetch_distance_bytes / (sizeof(typename Inputs::Key1) * shape::items);
    const std::size_t end = (later + 1) * shape::items;
    if (thread_index() != warp_size || inputs.splits == nullptr || end >= inputs.plan.size) return;
    const std::size_t from = inputs.splits[later];
    const std::size_t to = inputs.splits[later + 1];
    native::prefetch(inputs.keys1, from, to);
    native::prefetch(inputs.keys2, end - shape::items - from, end - to);
  }

  enum class verdict { keep, drop, unknown };

  /// Most items have no equal on the other side, or are the first of their value on their own. For those that also lie
  /// inside the tile, a look at two neighbours in shared memory is enough.
  __device__ verdict judge_in_tile(const tile_type& merged, int tile_size, int output) const {
    const int source = merged.source(output);
    const int first_size = merged.first_size();
    const auto keep_if = [](bool kept) { return kept ? verdict::keep : verdict::drop; };
    if (source < first_size) {
      if (Rule::keeps_lone_first == Rule::keeps_partnered_first) return keep_if(Rule::keeps_lone_first);
      const int other = output - source;
      if (other == tile_size - first_size) return verdict::unknown;
      if (inputs.less(merged.first()[source], merged.second()[other])) return keep_if(Rule::keeps_lone_first);
      const bool leads = source > 0 && inputs.less(merged.first()[source - 1], merged.first()[source]);
      return leads ? keep_if(Rule::keeps_partnered_first) : verdict::unknown;
    }
    if (!Rule::keeps_lone_second) return verdict::drop;
    const int own = source - first_size;
    if (output == own) return verdict::unknown;
    if (inputs.less(merged.first()[output - own - 1], merged.second()[own])) return verdict::keep;
    return own > 0 && inputs.less(merged.second()[own - 1], merged.second()[own]) ? verdict::drop : verdict::unknown;
  }

  /// Looks in shared memory if the item's equals all lie in the tile, and else in the whole ranges.
  __device__ bool keeps(const tile_type& merged, const merge_span& span, int output) const {
    const bool is_first = merged.source(output) < merged.first_size();
    const auto own = static_cast<std::size_t>(merged.source(output) - (is_first ? 0 : merged.first_size()));
    const std::size_t others = static_cast<std::size_t>(output) - own;
    const auto is_inner = [&](auto* keys, std::size_t size) {
      return inputs.less(keys[0], keys[own]) && inputs.less(keys[own], keys[size - 1]);
    };
    if (is_first) {
      auto& key = merged.first()[own];
      return is_inner(merged.first(), span.first_size)
                 ? keeps_first(key, merged.first(), own, merged.second(), others, span.second_size)
                 : keeps_first(key, inputs.keys1, span.first_begin + own, inputs.keys2, span.second_begin + others,
                               inputs.plan.size - inputs.plan.run_size);
    }
    auto& key = merged.second()[own];
    return is_inner(merged.second(), span.second_size)
               ? keeps_second(key, merged.first(), others, merged.second(), own)
               : keeps_second(key, inputs.keys1, span.first_begin + others, inputs.keys2, span.second_begin + own);
  }

  /// `i` and `j` are how many of `keys1` and of `keys2` come before this key in the merge.
  template <class Key, class Keys1, class Keys2>
  __device__ bool keeps_first(Key& key, const Keys1& keys1, std::size_t i, const Keys2& keys2, std::size_t j,
                              std::size_t size2) const {
    if (Rule::keeps_lone_first == Rule::keeps_partnered_first) return Rule::keeps_lone_first;
    const auto is_equal = [&](std::size_t other) {
      return other < size2 && !inputs.less(key, native::at(keys2, other));
    };
    const bool partnered = is_equal(j) && is_equal(j + native::rank_among_equals(keys1, i, key, inputs.less));
    return partnered == Rule::keeps_partnered_first;
  }

  template <class Key, class Keys1, class Keys2>
  __device__ bool keeps_second(Key& key, const Keys1& keys1, std::size_t i, const Keys2& keys2, std::size_t j) const {
    const auto is_equal = [&](std::size_t back) {
      return back < i && !inputs.less(native::at(keys1, i - 1 - back), key);
    };
    return Rule::keeps_lone_second && !(is_equal(0) && is_equal(native::rank_among_equals(keys2, j, key, inputs.less)));
  }

  __device__ void place(const tile_type& merged, [[maybe_unused]] const merge_span& span, int source,
                        std::size_t position) const {
    if constexpr (Rule::keeps_lone_second) {
      merged.store_key(source, keys_result, position);
    } else {
      native::store(keys_result, position, merged.first()[source]);
    }
    if (source < merged.first_size()) {
      copy_value(inputs.values1, span.first_begin + static_cast<std::size_t>(source), position);
    } else if constexpr (Rule::keeps_lone_second) {
      const int own = source - merged.first_size();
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
  if (inputs.splits != nullptr) native::for_each_index(call, tiles, inputs);
  native::launch(call, tiles,
                 set_job<Rule, Inputs, KeysOutput, ValuesOutput>{inputs, keys_result, values_result, total, prefixes});
}

}  // namespace thrust::detail::native
