// The segmented sort. The items are cut into windows that are shorter than a tile. A block sorts together the segments
// that begin in one window and end within a tile of its start. Any other segment is long: it is cut into pieces, and
// merge sorted in the same launches as all other long ones.
#pragma once

#include <thrust/detail/primitive/segments.h>
#include <thrust/system/hip/native/fill.h>
#include <thrust/system/hip/native/merge_sort.h>

namespace thrust::detail::native {

/// Items [first, last) are the short segments among segments [from, to).
struct window {
  std::size_t first;
  std::size_t last;
  std::size_t from;
  std::size_t to;
};

/// One tile of the long segment at [first, first + size), or with a size of 0 of none.
struct piece {
  std::size_t first;
  std::size_t size;
  std::size_t index;  // in its segment

  /// Whether runs of this length stand in the spare buffer, so that the last merge arrives among the items.
  [[nodiscard]] __device__ bool is_in_spare(std::size_t run) const {
    bool in_spare = false;
    for (; run < size; run *= 2) in_spare = !in_spare;
    return in_spare;
  }
};

/// Describes one window, and lists the pieces of its long segment. Items are counted from the first segment's start.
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

template <class TileSort, class Offsets>
struct sort_windows_job {
  using shape = typename TileSort::shape;

  TileSort tiles;
  segment_list<Offsets> segments;
  const window* windows;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    const window own = windows[block];
    if (own.last - own.first < 2) return;
    __shared__ tile_part at_run[shape::threads];
    const tile_range tile{block, own.first, static_cast<int>(own.last - own.first)};
    tiles.sort(tile, [&](int first, int count) { return tile_cuts{cuts_in_run(own, first, count, at_run), at_run}; });
  }

  /// Also notes the segment in which the run begins. Searches pass over empty segments, however many there are.
  __device__ unsigned cuts_in_run(const window& own, int first, int count, tile_part* at_run) const {
    if (count == 0) return 0;
    const std::size_t origin = segments.begin(own.from);
    const auto end_of = [&](std::size_t segment) { return static_cast<int>(segments.end(segment) - origin); };
    const auto holding = [&](std::size_t low, int item) {
      if (end_of(low) > item) return low;
      return segments.first_where(low + 1, own.to, [&](std::size_t segment) { return end_of(segment) > item; });
    };
    std::size_t segment = holding(own.from, first);
    int end = end_of(segment);
    at_run[thread_index()] = {static_cast<int>(segments.begin(segment) - origin), end};
    unsigned cuts = 0;
    for (; end < first + count; end = end_of(segment)) {
      cuts |= 1U << (end - first);
      segment = holding(segment + 1, end);
    }
    return cuts;
  }
};

/// The long segments. Their runs move between the items and a spare buffer.
template <class Key, class Values, class Less>
struct long_segments {
  using tile_sort = sort_tiles_job<Key, Values, Less>;
  using inputs = merge_inputs<Key*, Values, Key*, Values, Less, is_trusted_order_v<Key, Less>>;
  using shape = typename tile_sort::shape;

  sort_buffer<Key, Values> items;
  sort_buffer<Key, Values> spare;
  const piece* pieces;
  state_word* splits;
  Less less;

  [[nodiscard]] __device__ sort_buffer<Key, Values> place_of(const piece& own, bool in_spare) const {
    return {(in_spare ? spare.keys : items.keys) + own.first,
            native::moved(in_spare ? spare.values : items.values, own.first)};
  }

  /// The merges of the runs of the segment that has piece `index`.
  [[nodiscard]] __device__ inputs merges_of(const piece& own, std::size_t index, std::size_t run) const {
    const sort_buffer<Key, Values> runs = place_of(own, own.is_in_spare(run));
    return {runs.keys,
            runs.values,
            runs.keys,
            runs.values,
            less,
            {own.size, run, true},
            splits == nullptr ? nullptr : splits + (index - own.index)};
  }
};

template <class Long>
struct sort_pieces_job {
  using shape = typename Long::shape;

  Long all;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    const piece own = all.pieces[block];
    if (own.size == 0) return;
    const auto target = all.place_of(own, own.is_in_spare(shape::items));
    typename Long::tile_sort{all.place_of(own, false), target, own.size, all.less}(own.index);
  }
};

template <class Long>
struct split_piece {
  using shape = typename Long::shape;
  static constexpr bool is_trusted = Long::inputs::is_trusted;

  Long all;
  std::size_t run;

  __device__ void find_split(std::size_t index, bool by_warp) const {
    const piece own = all.pieces[index];
    if (own.size > run) all.merges_of(own, index, run).find_split(own.index, by_warp);
  }

  __device__ void operator()(std::size_t index) const { find_split(index, false); }

  [[nodiscard]] __device__ bool begins_merge(std::size_t index) const {
    const piece own = all.pieces[index];
    return own.size <= run || all.merges_of(own, index, run).begins_merge(own.index);
  }
};

template <class Long>
struct merge_pieces_job {
  using shape = typename Long::shape;

  Long all;
  std::size_t run;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    const piece own = all.pieces[block];
    if (own.size <= run) return;
    const auto target = all.place_of(own, !own.is_in_spare(run));
    using job = merge_job<typename Long::inputs, decltype(target.keys), decltype(target.values)>;
    job{all.merges_of(own, block, run), target.keys, target.values}(own.index);
  }
};

/// `items` begin with the first segment. The `survey` has counted pieces of one tile.
template <class Offsets, class Key, class Values, class Less>
RAMJET_HOST_API void sort_segments(gpu_call& call, const segment_list<Offsets>& segments, const segment_survey& survey,
                                   sort_buffer<Key, Values> items, const Less& less) {
  using Long = long_segments<Key, Values, Less>;
  using tile_sort = typename Long::tile_sort;
  constexpr std::size_t tile_items = Long::shape::items;
  const std::size_t window_items = tile_items - std::min(survey.longest, tile_items / 3);
  const std::size_t window_count = (survey.items() - 1) / window_items + 1;

  // One block of scratch holds the lists. Some of the pieces that the survey counted may fit a window, and stay empty.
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

  const Long all{items, survey.longest > tile_items ? native::spare_buffer<Key, Values>(call, survey.items()) : items,
                 pieces, needs_splits(Long::inputs::is_trusted, survey.pieces) ? splits : nullptr, less};
  native::launch(call, survey.pieces, sort_pieces_job<Long>{all});
  for (std::size_t run = tile_items; run < survey.longest; run *= 2) {
    native::queue_splits(call, split_piece<Long>{all, run}, survey.pieces, all.splits);
    native::launch(call, survey.pieces, merge_pieces_job<Long>{all, run});
  }
}

}  // namespace thrust::detail::native
