// The single-pass scan and reduction of runs of equal keys. They differ only in what they write.
//
// An item looks at the key after it, never the one before. That key belongs to this tile or to the next, which writes
// nothing until this one has read all, so the results may overwrite the keys.
#pragma once

#include <thrust/system/hip/native/launch.h>

namespace thrust::detail::native {

/// What later items need to know of a stretch of items.
template <class T>
struct run_summary {
  T sum;              // of its last run
  std::size_t marks;  // twice the number of runs that end in it, plus 1 if its last item ends one

  [[nodiscard]] __device__ std::size_t ended_runs() const { return marks / 2; }
  [[nodiscard]] __device__ bool is_open() const { return marks % 2 == 0; }
};

template <class Op>
struct join_summaries {
  const Op& op;

  template <class T>
  __device__ run_summary<T> operator()(const run_summary<T>& left, const run_summary<T>& right) const {
    const bool one_run = left.is_open() && right.ended_runs() == right.marks % 2;
    return {one_run ? op(left.sum, right.sum) : right.sum, 2 * left.ended_runs() + right.marks};
  }
};

/// An item and its place among the runs.
template <class Key, class T>
struct run_item {
  std::size_t index;
  std::size_t run;
  bool starts_run;
  bool ends_run;
  const Key& key;
  const T& inclusive_sum;
  const slot<T>& exclusive_sum;  // empty if it starts a run
};

template <class Output, class Start>
struct write_scan {
  static constexpr bool needs_exclusive_sum = Start::has_value;

  Output result;
  Start start;

  template <class Item, class Op>
  __device__ void operator()(const Item& item, std::size_t /*size*/, [[maybe_unused]] const Op& op) const {
    if constexpr (Start::has_value) {
      native::store(result, item.index, item.starts_run ? start.value : op(start.value, item.exclusive_sum.value));
    } else {
      native::store(result, item.index, item.inclusive_sum);
    }
  }
};

template <class KeysOutput, class ValuesOutput>
struct write_runs {
  static constexpr bool needs_exclusive_sum = false;

  KeysOutput keys_result;
  ValuesOutput values_result;
  std::size_t* run_count;

  template <class Item, class Op>
  __device__ void operator()(const Item& item, std::size_t size, const Op& /*op*/) const {
    if (item.starts_run) native::store(keys_result, item.run, item.key);
    if (item.ends_run) native::store(values_result, item.run, item.inclusive_sum);
    if (item.index + 1 == size) *run_count = item.run + 1;
  }
};

template <class T, class Keys, class Values, class Equal, class Op, class Write>
struct by_key_job {
  using Key = value_t<Keys>;
  using shape = by_key_shape<sizeof(Key) + sizeof(T)>;
  static constexpr int rows = shape::items_per_thread;

  Keys keys;
  Values values;
  std::size_t size;
  Equal equal;
  Op op;
  Write write;
  tile_prefixes<run_summary<T>> prefixes;

  /// One lane's items.
  struct column {
    slot<Key> key[rows];
    slot<T> sum[rows];
    unsigned ends_run = 0;  // a bit for each row

    [[nodiscard]] __device__ unsigned run_ends(int row) const { return ballot((ends_run >> row & 1U) != 0); }
  };

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    native::prefetch_later_tile<shape, sizeof(Key) + sizeof(T)>(block, size, keys, values);
    const tile_range tile = tile_of<shape>(size, prefixes.take_tile());
    const warp_rows<rows> mine(tile.size);
    column items;
    load_column(tile, mine, items);
    const slot<run_summary<T>> before = prefixes.template before_warp<shape::warps>(tile.index, scan_rows(mine, items),
                                                                                    mine.warps, join_summaries<Op>{op});
    write_rows(tile, mine, items, before);
  }

  __device__ void load_column(const tile_range& tile, const warp_rows<rows>& mine, column& items) const {
    const Keys tile_keys = native::moved(keys, tile.first);
    const Values tile_values = native::moved(values, tile.first);
    mine.for_each([&](int row, int i) {
      items.key[row].set(native::load<Key>(tile_keys, i));
      items.sum[row].set(native::load<T>(tile_values, i));
    });
    const int very_last = prefixes.is_last(tile.index) ? tile.size - 1 : -1;
    mine.for_each([&](int row, int i) {
      if (i == very_last || !equal(items.key[row].value, native::load<Key>(tile_keys, i + 1)))
        items.ends_run |= 1U << row;
    });
  }

  /// Sums each run as far back as this warp sees it.
  __device__ slot<run_summary<T>> scan_rows(const warp_rows<rows>& mine, column& items) const {
    slot<T> carry;
    bool open = false;
    int ended = 0;
    RAMJET_UNROLL
    for (int row = 0; row < rows; ++row) {
      const int lanes = mine.lanes_in(row);
      if (lanes == 0) continue;
      const unsigned ends = items.run_ends(row);
      const int first_lane = bit_width(ends & earlier_lanes());
      slot<T>& sum = items.sum[row];
      sum = native::scan_in_warp(sum, lanes, op, first_lane);
      if (open && first_lane == 0 && mine.has(row)) sum.set(op(carry.value, sum.value));
      carry = native::shuffle(sum, lanes - 1);
      open = (ends >> (lanes - 1)) == 0;
      ended += count_bits(ends);
    }
    slot<run_summary<T>> summary;
    if (mine.size > 0) summary.set({carry.value, static_cast<std::size_t>(2 * ended + (open ? 0 : 1))});
    return summary;
  }

  __device__ void write_rows(const tile_range& tile, const warp_rows<rows>& mine, column& items,
                             const slot<run_summary<T>>& before) const {
    const bool has_before = mine.size > 0 && (tile.index > 0 || warp_index() > 0);
    std::size_t run = has_before ? before.value.ended_runs() : 0;
    bool open = has_before && before.value.is_open();
    bool in_inherited_run = open;
    slot<T> carry;
    if (open) carry.set(before.value.sum);
    RAMJET_UNROLL
    for (int row = 0; row < rows; ++row) {
      if (mine.lanes_in(row) == 0) continue;
      const unsigned ends = items.run_ends(row);
      const unsigned earlier_ends = ends & earlier_lanes();
      slot<T>& sum = items.sum[row];
      if (in_inherited_run && earlier_ends == 0 && mine.has(row)) sum.set(op(before.value.sum, sum.value));
      slot<T> exclusive = carry;
      if constexpr (Write::needs_exclusive_sum) {
        const slot<T> left = native::shuffle_up(sum, 1);
        if (lane_index() > 0) exclusive = left;
        carry = native::shuffle(sum, warp_size - 1);
      }
      const unsigned starts = ends << 1 | (open ? 0U : 1U);
      if (mine.has(row)) {
        write(run_item<Key, T>{tile.first + static_cast<std::size_t>(mine.index(row)),
                               run + static_cast<std::size_t>(count_bits(earlier_ends)),
                               (starts >> lane_index() & 1U) != 0, (ends >> lane_index() & 1U) != 0,
                               items.key[row].value, sum.value, exclusive},
              size, op);
      }
      in_inherited_run = in_inherited_run && ends == 0;
      open = (ends >> (warp_size - 1)) == 0;
      run += static_cast<std::size_t>(count_bits(ends));
    }
  }
};

template <class T, class Keys, class Values, class Equal, class Op, class Write>
RAMJET_HOST_API void launch_by_key(gpu_call& call, Keys keys, Values values, std::size_t size, const Equal& equal,
                                   const Op& op, const Write& write) {
  using job = by_key_job<T, Keys, Values, Equal, Op, Write>;
  const std::size_t tiles = job::shape::tiles_for(size);
  native::launch(call, tiles,
                 job{keys, values, size, equal, op, write, make_tile_prefixes<run_summary<T>>(call, tiles)});
}

template <class Keys, class Values, class Output, class Start, class Equal, class Op>
RAMJET_HOST_API void provide(provider /*native*/, primitive::scan_by_key /*primitive*/, gpu_call& call, Keys keys,
                             std::size_t size, Values values, Output result, const Start& start, const Equal& equal,
                             const Op& op) {
  native::launch_by_key<typename Start::type>(call, keys, values, size, equal, op,
                                              write_scan<Output, Start>{result, start});
}

template <class Keys, class Values, class KeysOutput, class ValuesOutput, class T, class Equal, class Op>
RAMJET_HOST_API void provide(provider /*native*/, primitive::reduce_by_key /*primitive*/, gpu_call& call, Keys keys,
                             std::size_t size, Values values, KeysOutput keys_result, ValuesOutput values_result,
                             std::size_t* run_count, from_first<T> /*start*/, const Equal& equal, const Op& op) {
  native::launch_by_key<T>(call, keys, values, size, equal, op,
                           write_runs<KeysOutput, ValuesOutput>{keys_result, values_result, run_count});
}

}  // namespace thrust::detail::native
