// The set operations on sorted ranges: a merge and a compaction fused into one single-pass kernel.
//
// The k-th of a run of equivalent keys has a "partner" if the other input has at least k such keys, and the merge_rule
// says which items to keep. In a stable merge, the first input's run directly precedes the second's. So given an item's
// rank in its own run, one comparison with the other input tells whether it has a partner.
#pragma once

#include <thrust/system/hip/native/look_back.h>
#include <thrust/system/hip/native/merge.h>
#include <thrust/system/hip/native/one_pass/parts.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Returns the number of keys directly before `keys[index]` that are equivalent to it. It is a galloping search, so a
/// short run takes few steps.
template <class Key, class Less>
__device__ int rank_among_equals(Key* keys, int index, const Less& less) {
  const auto reaches = [&](int distance) { return distance <= index && !less(keys[index - distance], keys[index]); };
  int rank = 0;
  int step = 1;
  for (; reaches(rank + step); step *= 2) rank += step;
  for (step /= 2; step > 0; step /= 2) rank += reaches(rank + step) ? step : 0;
  return rank;
}

/// The same in global memory, by a whole warp. Each step looks 32 times as far, and then 32 times as closely.
template <class Keys, class Less>
__device__ std::size_t rank_among_equals_in_warp(const Keys& keys, std::size_t index, const Less& less) {
  std::size_t rank = 0;
  bool widens = true;
  for (std::size_t step = 1; step > 0; step = widens ? step * warp_size : step / warp_size) {
    const std::size_t distance = rank + static_cast<std::size_t>(lane_index() + 1) * step;
    const unsigned reached =
        ballot(distance <= index && !less(native::at(keys, index - distance), native::at(keys, index)));
    rank += step * static_cast<std::size_t>(count_bits(reached));
    widens = widens && reached == all_lanes;
  }
  return rank;
}

/// Returns how many of `size` sorted keys are less than `key`. All lanes take the same steps.
template <class Key, class Other, class Less>
__device__ int count_less(Key* keys, int size, Other& key, const Less& less) {
  int passed = 0;
  for (int left = size + 1; left > 1; left -= left / 2) passed += less(keys[passed + left / 2 - 1], key) ? left / 2 : 0;
  return passed;
}

/// The intersection and the difference, which keep items of the first input only. They need no merge: each of those
/// items looks up the start of its own run and of the second input's, and so finds where its partner would be.
template <class Rule, class Inputs, class KeysOutput, class ValuesOutput>
struct filter_job {
  using shape = typename Inputs::shape;
  using tile_type = typename Inputs::template tile_type<true>;

  Inputs inputs;
  KeysOutput keys_result;
  ValuesOutput values_result;
  std::size_t* total;
  tile_prefixes<std::size_t> prefixes;

  RAMJET_USES_SHARED void operator()(std::size_t /*block*/) const {
    __shared__ typename tile_type::storage shared;
    __shared__ std::size_t equals_before;  // The rank in its run of the tile's first key.
    tile_prefixes<std::size_t> look_back = prefixes;
    const tile_range tile = tile_of<shape>(inputs.plan.size, look_back.claim_tile<shape::threads>());
    const merge_span span = inputs.span_of(tile);
    const tile_type keys(shared, native::iterator_at(inputs.keys1, span.first_begin), static_cast<int>(span.first_size),
                         native::iterator_at(inputs.keys2, span.second_begin), tile.size);
    if (warp_index() == 0 && span.first_size > 0) {
      const std::size_t rank = native::rank_among_equals_in_warp(inputs.keys1, span.first_begin, inputs.less);
      if (lane_index() == 0) equals_before = rank;
    }
    finish_loading();

    const int rows = warps_for(keys.first_size(), shape::threads);
    const int first = warp_index() * rows * warp_size + lane_index();
    unsigned kept = 0;
    for (int row = 0; row < rows && first + row * warp_size < keys.first_size(); ++row) {
      const bool keeps = has_partner(keys, span, first + row * warp_size, equals_before) == Rule::keeps_partnered_first;
      kept |= (keeps ? 1U : 0U) << row;
    }
    const slot<int> count =
        native::reduce_in_warp<kernel_warp, true>(slot<int>(count_bits(kept)), warp_size, plus<int>());
    const slot<std::size_t> before = look_back.before_warp<shape::warps>(
        tile.index, slot<std::size_t>(static_cast<std::size_t>(count.value)), shape::warps, add());
    std::size_t next = tile.index == 0 && warp_index() == 0 ? 0 : before.value;
    for (int row = 0; row < rows; ++row) {
      const unsigned lanes = ballot((kept >> row & 1U) != 0);
      const std::size_t position = next + static_cast<std::size_t>(count_bits(lanes & earlier_lanes()));
      if ((kept >> row & 1U) != 0 && position < max_output()) place(keys, span, first + row * warp_size, position);
      next += static_cast<std::size_t>(count_bits(lanes));
    }
    if (prefixes.is_last(tile.index) && thread_index() == shape::threads - 1)
      *total = native::lesser(next, max_output());
  }

  /// An intersection needs room only for the length of its shorter input. Under an inconsistent comparator, many items
  /// may take the same NaN for their partner, and the output must stop there.
  [[nodiscard]] __device__ std::size_t max_output() const {
    return Rule::keeps_lone_first ? ~std::size_t{0} : inputs.plan.size - inputs.plan.sequence_size;
  }

  __device__ bool has_partner(const tile_type& keys, const merge_span& span, int own,
                              const std::size_t& equals_before) const {
    auto& key = keys.first()[own];
    const bool starts_run = own > 0 && inputs.less(keys.first()[own - 1], key);
    const int run_start = starts_run ? own : native::count_less(keys.first(), own, key, inputs.less);
    const int others_before = native::count_less(keys.second(), static_cast<int>(span.second_size), key, inputs.less);
    const std::size_t partner =
        static_cast<std::size_t>(others_before + own - run_start) + (run_start == 0 ? equals_before : 0);
    if (partner < span.second_size) return !inputs.less(key, keys.second()[partner]);
    return span.second_begin + partner < inputs.plan.size - inputs.plan.sequence_size &&
           !inputs.less(key, native::at(inputs.keys2, span.second_begin + partner));
  }

  __device__ void place(const tile_type& keys, [[maybe_unused]] const merge_span& span, int own,
                        std::size_t position) const {
    native::store(keys_result, position, keys.first()[own]);
    if constexpr (is_present_v<decltype(inputs.values1)>) {
      using Value = value_t<decltype(inputs.values1)>;
      native::store(values_result, position,
                    native::load<Value>(inputs.values1, span.first_begin + static_cast<std::size_t>(own)));
    }
  }
};

/// The union and the symmetric difference, which keep items of both inputs, and so merge them.
template <class Rule, class Inputs, class KeysOutput, class ValuesOutput>
struct set_job {
  using shape = typename Inputs::shape;
  using tile_type = typename Inputs::template tile_type<false>;
  static constexpr int rows = shape::items_per_thread;
  static_assert(Rule::keeps_lone_first && Rule::keeps_lone_second);
  /// Whether the fate of the first input's items depends on their having a partner, as the second's always does.
  static constexpr bool tests_first = !Rule::keeps_partnered_first;

  Inputs inputs;
  KeysOutput keys_result;
  ValuesOutput values_result;
  std::size_t* total;
  tile_prefixes<std::size_t> prefixes;

  struct storage {
    typename tile_type::storage of_merge;
    std::size_t equals_before[2];  // For each input, the rank in its run of its first key in the tile.
  };

  RAMJET_USES_SHARED void operator()(std::size_t /*block*/) const {
    auto& shared = native::shared_storage<storage, set_job>();
    tile_prefixes<std::size_t> look_back = prefixes;
    const tile_range tile = tile_of<shape>(inputs.plan.size, look_back.claim_tile<shape::threads>());
    const merge_span span = inputs.span_of(tile);
    if (tests_first && warp_index() == 0 && span.first_size > 0) {
      const std::size_t rank = native::rank_among_equals_in_warp(inputs.keys1, span.first_begin, inputs.less);
      if (lane_index() == 0) shared.equals_before[0] = rank;
    }
    if (warp_index() == 1 && span.second_size > 0) {
      const std::size_t rank = native::rank_among_equals_in_warp(inputs.keys2, span.second_begin, inputs.less);
      if (lane_index() == 0) shared.equals_before[1] = rank;
    }
    const auto merged = inputs.template merge_tile<false>(shared.of_merge, span);

    // Each warp lists the sources of the items that it keeps at the front of its own, so that its stores are coalesced.
    const int first = thread_index() * rows;
    unsigned short sources[rows] = {};
    const unsigned kept =
        decide(merged, span, shared.equals_before, first, valid_count(tile.size, first, rows), sources);
    const lane_sums<int> counts(slot<int>(count_bits(kept)), warp_size, add());
    unsigned short* const listed = shared.of_merge.sources + native::lesser(warp_index() * warp_size * rows, tile.size);
    int next = lane_index() == 0 ? 0 : counts.before.value;
    kernel_warp::sync();
    RAMJET_UNROLL
    for (int row = 0; row < rows; ++row) {
      if ((kept >> row & 1U) != 0) listed[next++] = sources[row];
    }
    const auto count = static_cast<std::size_t>(counts.total.value);
    const slot<std::size_t> before =
        look_back.before_warp<shape::warps>(tile.index, slot<std::size_t>(count), shape::warps, add());
    const std::size_t base = tile.index == 0 && warp_index() == 0 ? 0 : before.value;
    const int stored = counts.total.value;
    RAMJET_UNROLL_BY(4)
    for (int i = lane_index(); i < stored; i += warp_size)
      place(merged, span, listed[i], base + static_cast<std::size_t>(i));
    if (prefixes.is_last(tile.index) && thread_index() == shape::threads - 1)
      *total = base + static_cast<std::size_t>(stored);
  }

  /// Follows the runs of one input's keys in the tile, of which there is at least one.
  template <class Key>
  struct run_tracker {
    Key* keys;
    std::size_t equals_before;
    int start = 0;  // Of the latest key's run. If it is 0, the run also has `equals_before` keys in earlier tiles.

    /// Finds the run of the key before `index`, or that of the first key.
    __device__ void begin(int index, const decltype(Inputs::less)& less) {
      const int known = native::larger(index - 1, 0);
      start = known - native::rank_among_equals(keys, known, less);
    }

    /// Moves on to the key at `index` if `is_next` is true. It compares in any case, which saves a branch.
    __device__ void advance(int index, bool is_next, const decltype(Inputs::less)& less) {
      const bool starts_run = less(keys[native::larger(index - 1, 0)], keys[index]);
      start = is_next && starts_run ? index : start;
    }

    [[nodiscard]] __device__ std::size_t rank_of(int index) const {
      return static_cast<std::size_t>(index - start) + (start == 0 ? equals_before : 0);
    }

    /// The same, or a number beyond any tile.
    [[nodiscard]] __device__ int near_rank_of(int index) const {
      return index - start +
             (start == 0 ? static_cast<int>(native::lesser<std::size_t>(equals_before, shape::items)) : 0);
    }
  };

  /// Goes over `count` items of the merged tile from `first` on. Returns a bit for each that is kept, and their
  /// sources.
  __device__ unsigned decide(const tile_type& merged, const merge_span& span, const std::size_t (&equals_before)[2],
                             int first, int count, unsigned short (&sources)[rows]) const {
    if (count == 0) return 0;
    const int first_size = merged.first_size();
    unsigned from_first = 0;
    RAMJET_UNROLL
    for (int row = 0; row < rows; ++row) {
      sources[row] = static_cast<unsigned short>(merged.source(first + native::lesser(row, count - 1)));
      from_first |= (sources[row] < first_size ? 1U : 0U) << row;
    }
    const unsigned exists = ~0U >> (32 - count);
    const int before_in_first = sources[0] < first_size ? sources[0] : first - (sources[0] - first_size);
    unsigned kept = from_first & exists;
    if (tests_first && (from_first & exists) != 0) {
      run_tracker<typename Inputs::Key1> runs{merged.first(), equals_before[0]};
      runs.begin(before_in_first, inputs.less);
      const unsigned partnered = partnered_in_first(merged, span, runs, first, from_first & exists, sources);
      kept &= ~partnered;
    }
    if ((~from_first & exists) != 0) {
      run_tracker<typename Inputs::Key2> runs{merged.second(), equals_before[1]};
      runs.begin(first - before_in_first, inputs.less);
      kept |= ~from_first & exists & ~partnered_in_second(merged, span, runs, first, ~from_first & exists, sources);
    }
    return kept;
  }

  /// Of the rows in the mask `own`, returns those that have a partner. It lies as far into the second input's run as
  /// the item does in its own, and only seldom beyond the tile.
  template <class Runs>
  __device__ unsigned partnered_in_first(const tile_type& merged, const merge_span& span, Runs runs, int first,
                                         unsigned own, const unsigned short (&sources)[rows]) const {
    const auto second_size = static_cast<int>(span.second_size);
    unsigned partnered = 0;
    RAMJET_UNROLL
    for (int row = 0; row < rows; ++row) {
      const bool is_own = (own >> row & 1U) != 0;
      const int index = is_own ? sources[row] : 0;
      runs.advance(index, is_own, inputs.less);
      const int partner = is_own ? first + row - index + runs.near_rank_of(index) : 0;
      bool has_partner = false;
      if (partner < second_size) {
        has_partner = !inputs.less(runs.keys[index], merged.second()[partner]);
      } else if (is_own) {
        const std::size_t distant =
            span.second_begin + static_cast<std::size_t>(first + row - index) + runs.rank_of(index);
        has_partner = distant < inputs.plan.size - inputs.plan.sequence_size &&
                      !inputs.less(runs.keys[index], native::at(inputs.keys2, distant));
      }
      partnered |= (has_partner ? 1U : 0U) << row;
    }
    return partnered & own;
  }

  /// The same for the second input. The first input's run ends just before, so the test counts back from there.
  template <class Runs>
  __device__ unsigned partnered_in_second(const tile_type& merged, const merge_span& span, Runs runs, int first,
                                          unsigned own, const unsigned short (&sources)[rows]) const {
    unsigned partnered = 0;
    RAMJET_UNROLL
    for (int row = 0; row < rows; ++row) {
      const bool is_own = (own >> row & 1U) != 0;
      const int index = is_own ? sources[row] - merged.first_size() : 0;
      runs.advance(index, is_own, inputs.less);
      const int partner = is_own ? first + row - index - 1 - runs.near_rank_of(index) : -1;
      bool has_partner = false;
      if (partner >= 0) {
        has_partner = !inputs.less(merged.first()[partner], runs.keys[index]);
      } else if (is_own) {
        const std::size_t before = span.first_begin + static_cast<std::size_t>(first + row - index);
        has_partner = runs.rank_of(index) < before &&
                      !inputs.less(native::at(inputs.keys1, before - 1 - runs.rank_of(index)), runs.keys[index]);
      }
      partnered |= (has_partner ? 1U : 0U) << row;
    }
    return partnered;
  }

  __device__ void place(const tile_type& merged, [[maybe_unused]] const merge_span& span, int source,
                        std::size_t position) const {
    merged.store_key(source, keys_result, position);
    if (source < merged.first_size()) {
      copy_value(inputs.values1, span.first_begin + static_cast<std::size_t>(source), position);
    } else {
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
  using job = std::conditional_t<Rule::keeps_lone_second, set_job<Rule, Inputs, KeysOutput, ValuesOutput>,
                                 filter_job<Rule, Inputs, KeysOutput, ValuesOutput>>;
  const std::size_t tiles = Inputs::shape::tiles_for(inputs.plan.size);
  const auto prefixes = make_tile_prefixes<std::size_t>(call, tiles);
  native::queue_splits(call, inputs, tiles, inputs.splits);
  native::launch(call, tiles, job{inputs, keys_result, values_result, total, prefixes});
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
