// The stable segmented sort, built on the merge sort.
//
// The items are divided into windows, which are shorter than a tile. A segment is short if it ends within a tile's
// length of the start of the window in which it begins. One block sorts all short segments of a window together, as one
// tile. Each long segment is divided into pieces of one tile, and all long segments are merge sorted side by side in
// the same launches.
#pragma once

#include <thrust/detail/primitive/segments.h>
#include <thrust/system/hip/native/fill.h>
#include <thrust/system/hip/native/merge.h>
#include <thrust/system/hip/native/sort/segmented_tiles.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// The short segments of one window: segments [from, to), which hold items [first, last).
struct window {
  std::size_t first;
  std::size_t last;
  std::size_t from;
  std::size_t to;
};

/// One tile of the long segment that holds items [first, first + size). A `size` of 0 marks an unused entry.
struct piece {
  std::size_t first;
  std::size_t size;
  std::size_t index;  // The number of this tile within its segment.

  /// Whether the sorted sequences of this length are in the spare buffer. The buffers alternate so that the segment's
  /// last merge writes to the caller's items.
  [[nodiscard]] __device__ bool is_in_spare(std::size_t sequence_size) const {
    bool in_spare = false;
    for (; sequence_size < size; sequence_size *= 2) in_spare = !in_spare;
    return in_spare;
  }
};

/// Fills in one window, and appends the pieces of its long segment, if it has one. Item indices are relative to the
/// start of the first segment.
template <class Offsets>
struct plan_window {
  segment_list<Offsets> segments;
  std::size_t window_items;
  std::size_t tile_items;
  window* windows;
  piece* pieces;
  state_word* piece_count;

  __device__ void operator()(std::size_t index) const {
    const std::size_t origin = segments.begin(0);
    const std::size_t start = origin + index * window_items;
    const auto first_from = [&](std::size_t low, std::size_t item) {
      return segments.first_where(low, segments.count, [&](std::size_t i) { return segments.begin(i) >= item; });
    };
    const std::size_t from = first_from(0, start);
    std::size_t to = first_from(from, start + window_items);
    if (to > from && segments.begin(to) - start > tile_items) {
      --to;
      const std::size_t first = segments.begin(to);
      const std::size_t size = segments.end(to) - first;
      const std::size_t count = (size - 1) / tile_items + 1;
      piece* const own = pieces + atomicAdd(piece_count, state_word{count});
      for (std::size_t i = 0; i < count; ++i) own[i] = {first - origin, size, i};
    }
    windows[index] = {segments.begin(from) - origin, segments.begin(to) - origin, from, to};
  }
};

/// Each block sorts the short segments of one window.
template <class TileSort, class Offsets>
struct sort_windows_job {
  using shape = typename TileSort::shape;

  TileSort tiles;
  segment_list<Offsets> segments;
  const window* windows;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    const window own = windows[block];
    if (own.last - own.first < 2) return;
    auto& first_segments = native::shared_storage<tile_part[shape::threads], sort_windows_job>();
    const tile_range tile{block, own.first, static_cast<int>(own.last - own.first)};
    tiles.sort(tile, [&](int first, int count) {
      return segment_heads{find_heads(own, first, count, first_segments), first_segments};
    });
  }

  /// Returns the head flags of this thread's `count` items, and stores the segment of its first item in
  /// `first_segments`. It finds segments by binary search, so any number of empty ones costs little.
  __device__ unsigned find_heads(const window& own, int first, int count, tile_part* first_segments) const {
    if (count == 0) return 0;
    const std::size_t origin = segments.begin(own.from);
    const auto end_of = [&](std::size_t segment) { return static_cast<int>(segments.end(segment) - origin); };
    const auto segment_of = [&](std::size_t low, int item) {
      if (end_of(low) > item) return low;
      return segments.first_where(low + 1, own.to, [&](std::size_t segment) { return end_of(segment) > item; });
    };
    std::size_t segment = segment_of(own.from, first);
    int end = end_of(segment);
    first_segments[thread_index()] = {static_cast<int>(segments.begin(segment) - origin), end};
    unsigned heads = 0;
    for (; end < first + count; end = end_of(segment)) {
      heads |= 1U << (end - first);
      segment = segment_of(segment + 1, end);
    }
    return heads;
  }
};

/// What the kernels for long segments share. The sorted sequences alternate between `items` and `spare`.
template <class Key, class Values, class Less>
struct long_segments {
  using tile_sort = segmented_tile_sort<Key, Values, Less>;
  using inputs = merge_inputs<Key*, Values, Key*, Values, Less, is_trusted_order_v<Key, Less>>;
  using shape = typename tile_sort::shape;

  sort_buffer<Key, Values> items;
  sort_buffer<Key, Values> spare;
  const piece* pieces;
  state_word* splits;
  Less less;

  [[nodiscard]] __device__ sort_buffer<Key, Values> buffer_of(const piece& own, bool in_spare) const {
    return {(in_spare ? spare.keys : items.keys) + own.first,
            native::iterator_at(in_spare ? spare.values : items.values, own.first)};
  }

  /// The inputs of the merge pass over the segment that contains `own`, which is `pieces[index]`.
  [[nodiscard]] __device__ inputs merges_of(const piece& own, std::size_t index, std::size_t sequence_size) const {
    const sort_buffer<Key, Values> sequences = buffer_of(own, own.is_in_spare(sequence_size));
    return {sequences.keys,
            sequences.values,
            sequences.keys,
            sequences.values,
            less,
            {own.size, sequence_size, true},
            splits == nullptr ? nullptr : splits + (index - own.index)};
  }
};

/// Each block sorts one piece.
template <class Long>
struct sort_pieces_job {
  using shape = typename Long::shape;

  Long all;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    const piece own = all.pieces[block];
    if (own.size == 0) return;
    const auto target = all.buffer_of(own, own.is_in_spare(shape::items));
    typename Long::tile_sort{all.buffer_of(own, false), target, own.size, all.less}(own.index);
  }
};

/// Finds the split of each piece in one merge pass. It is the `Merges` of queue_splits.
template <class Long>
struct split_piece {
  static constexpr std::size_t max_split_step = Long::inputs::max_split_step;
  static constexpr bool is_trusted = Long::inputs::is_trusted;

  Long all;
  std::size_t sequence_size;

  __device__ void find_split(std::size_t index, bool by_warp) const {
    const piece own = all.pieces[index];
    if (own.size > sequence_size) all.merges_of(own, index, sequence_size).find_split(own.index, by_warp);
  }

  __device__ void operator()(std::size_t index) const { find_split(index, false); }

  [[nodiscard]] __device__ bool begins_merge(std::size_t index) const {
    const piece own = all.pieces[index];
    return own.size <= sequence_size || all.merges_of(own, index, sequence_size).begins_merge(own.index);
  }
};

/// One merge pass over all long segments. Each block produces one piece, unless its segment is already sorted.
template <class Long>
struct merge_pieces_job {
  using shape = typename Long::shape;

  Long all;
  std::size_t sequence_size;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    const piece own = all.pieces[block];
    if (own.size <= sequence_size) return;
    const auto target = all.buffer_of(own, !own.is_in_spare(sequence_size));
    using job = merge_job<typename Long::inputs, decltype(target.keys), decltype(target.values)>;
    job{all.merges_of(own, block, sequence_size), target.keys, target.values}(own.index);
  }
};

/// `items` must point to the start of the first segment. `survey.pieces` must have been counted for pieces of one tile.
template <class Offsets, class Key, class Values, class Less>
RAMJET_HOST_API void sort_segments(gpu_call& call, const segment_list<Offsets>& segments, const segment_survey& survey,
                                   sort_buffer<Key, Values> items, const Less& less) {
  using Long = long_segments<Key, Values, Less>;
  using tile_sort = typename Long::tile_sort;
  constexpr std::size_t tile_items = Long::shape::items;
  const std::size_t window_items = tile_items - std::min(survey.longest, tile_items / 3);
  const std::size_t window_count = (survey.items() - 1) / window_items + 1;

  // One allocation holds the piece counter, the pieces, the windows and the splits. `survey.pieces` is an upper bound:
  // entries for segments that turn out to be short stay unused.
  constexpr std::size_t piece_words = sizeof(piece) / sizeof(state_word);
  constexpr std::size_t window_words = sizeof(window) / sizeof(state_word);
  auto* const lists =
      native::zeroed_scratch<state_word>(call, 3 + survey.pieces * (piece_words + 1) + window_count * window_words);
  auto* const pieces = reinterpret_cast<piece*>(lists + 1);
  auto* const windows = reinterpret_cast<window*>(pieces + survey.pieces);
  auto* const splits = reinterpret_cast<state_word*>(windows + window_count);
  native::for_each_index(call, window_count,
                         plan_window<Offsets>{segments, window_items, tile_items, windows, pieces, lists});
  native::launch(call, window_count,
                 sort_windows_job<tile_sort, Offsets>{{items, items, survey.items(), less}, segments, windows});

  const Long all{items, survey.longest > tile_items ? detail::spare_buffer<Key, Values>(call, survey.items()) : items,
                 pieces, needs_splits(Long::inputs::is_trusted, survey.pieces) ? splits : nullptr, less};
  native::launch(call, survey.pieces, sort_pieces_job<Long>{all});
  for (std::size_t sequence_size = tile_items; sequence_size < survey.longest; sequence_size *= 2) {
    native::queue_splits(call, split_piece<Long>{all, sequence_size}, survey.pieces, all.splits);
    native::launch(call, survey.pieces, merge_pieces_job<Long>{all, sequence_size});
  }
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
