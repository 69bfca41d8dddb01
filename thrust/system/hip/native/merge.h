// The stable merge, by merge path. Each block merges one tile of the output.
//
// A tile's split is the number of items from the first input that come before the tile. If there are many tiles, a
// separate kernel finds all splits first. Otherwise each block searches for its own.
#pragma once

#include <thrust/system/hip/common/known_functors.h>
#include <thrust/system/hip/native/merge_splits.h>
#include <thrust/system/hip/native/tile/merge_path.h>
#include <thrust/system/hip/native/transform.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// A part of each input that is to be merged. For a whole merge, `first_begin` is also where its output begins.
struct merge_span {
  std::size_t first_begin;
  std::size_t first_size;
  std::size_t second_begin;
  std::size_t second_size;
};

/// Describes what one launch merges: either two ranges, or, in a pass of a merge sort, each pair of neighbouring sorted
/// sequences in one range.
struct merge_plan {
  std::size_t size;           // The number of outputs.
  std::size_t sequence_size;  // The length of each sorted sequence, or of the first of two ranges.
  bool is_sort_pass;

  /// The whole merge that produces item `output`.
  [[nodiscard]] __device__ merge_span span_at(std::size_t output) const {
    if (!is_sort_pass) return {0, sequence_size, 0, size - sequence_size};
    const std::size_t begin = output - output % (2 * sequence_size);
    const std::size_t middle = native::lesser(begin + sequence_size, size);
    return {begin, middle - begin, middle, native::lesser(sequence_size, size - middle)};
  }
};

/// Up to this many tiles in a merge, each block finds its own splits even under an untrusted comparator.
inline constexpr std::size_t max_untrusted_tiles =
    tuning.short_merge_max_tiles < 16 ? tuning.short_merge_max_tiles : 16;

/// The inputs of a merge, and the searches that divide them among tiles. `Trusted` says that the comparator is known to
/// be a strict weak order; see is_trusted_order_v. Otherwise the splits are checked. A set operation's splits are
/// `Balanced`, and so count half items.
template <class Keys1, class Values1, class Keys2, class Values2, class Less, bool Trusted, bool Balanced = false>
struct merge_inputs {
  static constexpr bool is_trusted = Trusted;
  using Key1 = value_t<Keys1>;
  using Key2 = value_t<Keys2>;
  static constexpr std::size_t key_bytes = sizeof(Key1) > sizeof(Key2) ? sizeof(Key1) : sizeof(Key2);
  using shape = merge_shape<key_bytes, Balanced ? tuning.set_bytes_per_thread : tuning.merge_bytes_per_thread>;
  template <bool KeysOnly>
  using tile_type = merged_tile<shape, Key1, Key2, KeysOnly, Trusted>;
  static constexpr std::size_t split_scale = Balanced ? 2 : 1;
  static constexpr std::size_t max_split_step = split_scale * shape::items;

  Keys1 keys1;
  Values1 values1;
  Keys2 keys2;
  Values2 values2;
  Less less;
  merge_plan plan;
  state_word* splits;  // One for each tile, or null if each block finds its own.

  template <class Search>
  [[nodiscard]] __device__ std::size_t split_at(const merge_span& whole, std::size_t outputs) const {
    const Keys1 first = native::iterator_at(keys1, whole.first_begin);
    const Keys2 second = native::iterator_at(keys2, whole.second_begin);
    if constexpr (Balanced) {
      return native::balanced_path_search<Search>(first, whole.first_size, second, whole.second_size, outputs, less);
    } else {
      return native::merge_path_search<Search>(first, whole.first_size, second, whole.second_size, outputs, less);
    }
  }

  /// Computes `splits[tile]`, in one thread or with the caller's whole warp.
  __device__ void find_split(std::size_t tile, bool by_warp) const {
    const merge_span whole = plan.span_at(tile * shape::items);
    const std::size_t outputs = tile * shape::items - whole.first_begin;
    const std::size_t split =
        by_warp ? split_at<warp_search>(whole, outputs) : split_at<tile_search<shape::items>>(whole, outputs);
    if (!by_warp || lane_index() == 0) store_relaxed(splits + tile, split);
  }

  __device__ void operator()(std::size_t tile) const { find_split(tile, false); }

  [[nodiscard]] __device__ bool begins_merge(std::size_t tile) const {
    return plan.span_at(tile * shape::items).first_begin == tile * shape::items;
  }

  struct split_pair {
    std::size_t from;
    std::size_t to;
  };

  /// Finds the splits at both ends of a tile, with one warp for each. Under an untrusted comparator they must follow
  /// from all earlier splits of the merge, so the block finds those too, and clamps them as find_splits_job does.
  [[nodiscard]] RAMJET_USES_SHARED split_pair find_own_splits(const merge_span& whole, std::size_t outputs,
                                                              std::size_t size) const {
    __shared__ std::size_t found[Trusted ? 2 : max_untrusted_tiles + 1];
    const int count = Trusted ? 2 : static_cast<int>(outputs / shape::items) + 2;
    for (int i = warp_index(); i < count; i += shape::warps) {
      const std::size_t before =
          i == count - 1 ? outputs + size : (Trusted ? outputs : static_cast<std::size_t>(i) * shape::items);
      const std::size_t split = split_at<warp_search>(whole, before);
      if (lane_index() == 0) found[i] = split;
    }
    __syncthreads();
    split_pair own{found[0], found[1]};
    for (int i = 2; i < count; ++i)
      own = {own.to, native::lesser(native::larger(found[i], own.to), own.to + max_split_step)};
    return own;
  }

  /// Returns the part of each input that this tile merges. Every thread of the block must call it.
  [[nodiscard]] RAMJET_USES_SHARED merge_span span_of(const tile_range& tile) const {
    const merge_span whole = plan.span_at(tile.first);
    const std::size_t outputs = tile.first - whole.first_begin;
    const auto size = static_cast<std::size_t>(tile.size);
    const bool is_last = outputs + size == whole.first_size + whole.second_size;
    const split_pair own = splits == nullptr ? find_own_splits(whole, outputs, size)
                                             : split_pair{splits[tile.index], is_last ? 0 : splits[tile.index + 1]};
    const std::size_t from = own.from;
    // Unchecked splits can be out of order if the inputs are not sorted. Clamp them, so that no access is out of
    // bounds.
    const std::size_t to = native::lesser(native::larger(is_last ? split_scale * whole.first_size : own.to, from),
                                          from + split_scale * size);
    const std::size_t first_begin = from / split_scale;
    const std::size_t second_begin = (split_scale * outputs - from) / split_scale;
    const std::size_t second_end = (split_scale * (outputs + size) - to) / split_scale;
    return {whole.first_begin + first_begin, to / split_scale - first_begin, whole.second_begin + second_begin,
            second_end - second_begin};
  }

  template <bool KeysOnly>
  RAMJET_USES_SHARED tile_type<KeysOnly> merge_tile(typename tile_type<KeysOnly>::storage& shared,
                                                    const merge_span& span) const {
    return {shared,
            native::iterator_at(keys1, span.first_begin),
            static_cast<int>(span.first_size),
            native::iterator_at(keys2, span.second_begin),
            static_cast<int>(span.first_size + span.second_size),
            less};
  }
};

template <class Inputs, class KeysOutput, class ValuesOutput>
struct merge_job {
  using shape = typename Inputs::shape;
  static constexpr bool keys_only =
      !is_present_v<ValuesOutput> && std::is_same_v<typename Inputs::Key1, typename Inputs::Key2>;

  Inputs inputs;
  KeysOutput keys_result;
  ValuesOutput values_result;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    __shared__ typename Inputs::template tile_type<keys_only>::storage shared;
    const tile_range tile = tile_of<shape>(inputs.plan.size, block);
    const merge_span span = inputs.span_of(tile);
    const auto merged = inputs.template merge_tile<keys_only>(shared, span);
    const KeysOutput tile_keys = native::iterator_at(keys_result, tile.first);
    if constexpr (keys_only) {
      native::store_tile<shape>(merged.first(), tile.size, tile_keys);
    } else {
      native::for_each_striped<shape>(tile.size, [&](int i) { merged.store_key(merged.source(i), tile_keys, i); });
    }
    if constexpr (is_present_v<ValuesOutput>) {
      const ValuesOutput tile_values = native::iterator_at(values_result, tile.first);
      const auto put = [&](int i, const auto& value) { native::store(tile_values, i, value); };
      native::gather_from_two<shape>(
          native::iterator_at(inputs.values1, span.first_begin), merged.first_size(),
          native::iterator_at(inputs.values2, span.second_begin), tile.size, [&](int i) { return merged.source(i); },
          put, put);
    }
  }
};

template <class Inputs, class KeysOutput, class ValuesOutput>
inline constexpr int resident_blocks_v<merge_job<Inputs, KeysOutput, ValuesOutput>> =
    Inputs::key_bytes <= 8 && !is_present_v<ValuesOutput> ? tuning.merge_blocks_per_processor : 0;

/// Whether a separate kernel finds the splits. With few tiles, each block finds its own, which saves a launch.
constexpr bool needs_splits(bool trusted, std::size_t tiles) {
  return tiles > (trusted ? static_cast<std::size_t>(tuning.short_merge_max_tiles) : max_untrusted_tiles);
}

/// Temporary storage for the splits, or null if needs_splits is false. find_splits_job needs two more, zeroed words.
template <bool Trusted>
RAMJET_HOST_API state_word* allocate_splits(gpu_call& call, std::size_t tiles) {
  if (!needs_splits(Trusted, tiles)) return nullptr;
  if constexpr (Trusted) {
    return call.scratch<state_word>(tiles);
  } else {
    return native::zeroed_scratch<state_word>(call, tiles + 2);
  }
}

/// Queues the kernel that fills `splits`, unless that is null.
template <class Merges>
RAMJET_HOST_API void queue_splits(gpu_call& call, const Merges& merges, std::size_t tiles, state_word* splits) {
  if (splits == nullptr) return;
  if constexpr (Merges::is_trusted) {
    native::for_each_index(call, tiles, merges);
  } else {
    native::find_splits(call, merges, tiles, splits);
  }
}

template <class Inputs, class KeysOutput, class ValuesOutput>
RAMJET_HOST_API void launch_merge(gpu_call& call, const Inputs& inputs, KeysOutput keys_result,
                                  ValuesOutput values_result) {
  const std::size_t tiles = Inputs::shape::tiles_for(inputs.plan.size);
  native::queue_splits(call, inputs, tiles, inputs.splits);
  native::launch(call, tiles, merge_job<Inputs, KeysOutput, ValuesOutput>{inputs, keys_result, values_result});
}

template <bool Trusted, bool Balanced, class Keys1, class Values1, class Keys2, class Values2, class Less>
RAMJET_HOST_API auto make_merge_inputs(gpu_call& call, Keys1 keys1, Values1 values1, std::size_t size1, Keys2 keys2,
                                       Values2 values2, std::size_t size2, const Less& less) {
  using inputs = merge_inputs<Keys1, Values1, Keys2, Values2, Less, Trusted, Balanced>;
  auto* const splits = native::allocate_splits<Trusted>(call, inputs::shape::tiles_for(size1 + size2));
  return inputs{keys1, values1, keys2, values2, less, {size1 + size2, size1, false}, splits};
}

template <class Keys1, class Values1, class Keys2, class Values2, class KeysOutput, class ValuesOutput, class Less>
RAMJET_HOST_API void provide(provider /*native*/, primitive::merge<keep_all> /*primitive*/, gpu_call& call, Keys1 keys1,
                             Values1 values1, std::size_t size1, Keys2 keys2, Values2 values2, std::size_t size2,
                             KeysOutput keys_result, ValuesOutput values_result, const Less& less) {
  constexpr bool trusted = is_trusted_merge_v<value_t<Keys1>, value_t<Keys2>, Less>;
  native::launch_merge(
      call, native::make_merge_inputs<trusted, false>(call, keys1, values1, size1, keys2, values2, size2, less),
      keys_result, values_result);
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
