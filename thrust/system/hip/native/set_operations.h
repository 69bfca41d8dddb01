// The set operations on sorted ranges: a merge and a compaction fused into one single-pass kernel.
//
// The k-th of a run of equivalent keys has a "partner" if the other input has at least k such keys, and the merge_rule
// says which items to keep. In a stable merge, the first input's run directly precedes the second's. So given an item's
// rank in its own run, one comparison with the other input tells whether it has a partner.
#pragma once

#include <thrust/system/hip/native/look_back.h>
#include <thrust/system/hip/native/merge.h>
#include <thrust/system/hip/native/select.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Returns the number of keys directly before `keys[index]` that are equivalent to `key`. It is a galloping search, so
/// a short run takes few steps.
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

  /// For each input, the rank_among_equals of its first key in the tile. That reads global memory, so a thread computes
  /// it only when it first needs it.
  struct equals_before_tile {
    static constexpr std::size_t unknown = ~std::size_t{0};
    std::size_t first = unknown;
    std::size_t second = unknown;
  };

  RAMJET_USES_SHARED void operator()(std::size_t /*block*/) const {
    __shared__ typename tile_type::storage shared;
    const tile_range tile = tile_of<shape>(inputs.plan.size, prefixes.claim_tile());
    const merge_span span = inputs.span_of(tile);
    const auto merged = inputs.template merge_tile<false>(shared, span);

    const warp_striped<shape::items_per_thread> striped(tile.size);
    lane_ways<1> ways;
    unsigned undecided = 0;
    striped.for_each([&](int row, int i) {
      const verdict quick = decide_in_tile(merged, tile.size, i);
      ways.set(row, quick == verdict::keep ? 0 : 1);
      undecided |= (quick == verdict::unknown ? 1U : 0U) << row;
    });
    equals_before_tile known;
    RAMJET_UNROLL_BY(1)
    while (undecided != 0) {
      const int row = bit_width(undecided) - 1;
      undecided ^= 1U << row;
      ways.set(row, keeps(merged, span, striped.index(row), known) ? 0 : 1);
    }
    constexpr std::size_t not_counted = ~std::size_t{0};
    std::size_t kept = not_counted;  // Only one thread of the last tile learns it.
    native::compact<shape>(tile, striped, ways, prefixes, &kept, [&](int row, int way, std::size_t position) {
      if (way == 0 && position < max_output()) place(merged, span, merged.source(striped.index(row)), position);
    });
    if (kept != not_counted) *total = native::lesser(kept, max_output());
  }

  /// An intersection needs room only for the length of its shorter input. Under an inconsistent comparator, many items
  /// may take the same NaN for their partner, and the output must stop there.
  [[nodiscard]] __device__ std::size_t max_output() const {
    return Rule::keeps_lone_first ? ~std::size_t{0} : inputs.plan.size - inputs.plan.sequence_size;
  }

  enum class verdict { keep, drop, unknown };

  /// The fast path. Most items have no equivalent in the other input, or are the first of their run. Two comparisons in
  /// shared memory then decide, unless a neighbour lies outside the tile. All other items get `unknown`.
  __device__ verdict decide_in_tile(const tile_type& merged, int tile_size, int output) const {
    const int source = merged.source(output);
    const int first_size = merged.first_size();
    const auto keep_if = [](bool kept) { return kept ? verdict::keep : verdict::drop; };
    if (source < first_size) {
      if (Rule::keeps_lone_first == Rule::keeps_partnered_first) return keep_if(Rule::keeps_lone_first);
      const int other = output - source;
      if (other == tile_size - first_size) return verdict::unknown;
      if (inputs.less(merged.first()[source], merged.second()[other])) return keep_if(Rule::keeps_lone_first);
      const bool starts_run = source > 0 && inputs.less(merged.first()[source - 1], merged.first()[source]);
      return starts_run ? keep_if(Rule::keeps_partnered_first) : verdict::unknown;
    }
    if (!Rule::keeps_lone_second) return verdict::drop;
    const int own = source - first_size;
    if (output == own) return verdict::unknown;
    if (inputs.less(merged.first()[output - own - 1], merged.second()[own])) return verdict::keep;
    return own > 0 && inputs.less(merged.second()[own - 1], merged.second()[own]) ? verdict::drop : verdict::unknown;
  }

  /// The general path. It computes the item's rank in its run, and compares it with the key where its partner would be.
  __device__ bool keeps(const tile_type& merged, const merge_span& span, int output, equals_before_tile& known) const {
    const bool is_first = merged.source(output) < merged.first_size();
    const auto own = static_cast<std::size_t>(merged.source(output) - (is_first ? 0 : merged.first_size()));
    const std::size_t others = static_cast<std::size_t>(output) - own;
    if (is_first) {
      if (Rule::keeps_lone_first == Rule::keeps_partnered_first) return Rule::keeps_lone_first;
      const std::size_t partner =
          span.second_begin + others + rank(merged.first(), own, inputs.keys1, span.first_begin, known.first);
      const bool partnered = partner < inputs.plan.size - inputs.plan.sequence_size &&
                             !inputs.less(merged.first()[own], native::at(inputs.keys2, partner));
      return partnered == Rule::keeps_partnered_first;
    }
    if (!Rule::keeps_lone_second) return false;
    const std::size_t back = rank(merged.second(), own, inputs.keys2, span.second_begin, known.second);
    const std::size_t before = span.first_begin + others;
    return back >= before || inputs.less(native::at(inputs.keys1, before - 1 - back), merged.second()[own]);
  }

  /// The rank_among_equals of `in_tile[own]` in the whole input `keys`, where `in_tile[0]` is `keys[begin]`.
  /// `before_tile` caches the part of it that lies before the tile.
  template <class Key, class Keys>
  __device__ std::size_t rank(Key* in_tile, std::size_t own, const Keys& keys, std::size_t begin,
                              std::size_t& before_tile) const {
    if (inputs.less(in_tile[0], in_tile[own]))
      return native::rank_among_equals(in_tile, own, in_tile[own], inputs.less);
    if (before_tile == equals_before_tile::unknown)
      before_tile = native::rank_among_equals(keys, begin, in_tile[0], inputs.less);
    return before_tile + own;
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
  native::queue_splits(call, inputs, tiles, inputs.splits);
  native::launch(call, tiles,
                 set_job<Rule, Inputs, KeysOutput, ValuesOutput>{inputs, keys_result, values_result, total, prefixes});
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
