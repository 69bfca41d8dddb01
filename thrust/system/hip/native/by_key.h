// scan_by_key and reduce_by_key, in a single pass with decoupled look-back. A run is a group of consecutive equal keys.
//
// It is a Work of one_pass/launch.h. A lane has keys and values in a blocked arrangement. It summarises them, and
// computes the results once the summaries have been scanned.
//
// Runs are found by comparing each key with the next one, never with the previous one. The next key is in this part or
// in the following part, which writes nothing until this one has read its inputs. So the output may overwrite the keys.
#pragma once

#include <thrust/system/hip/native/one_pass/launch.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// The summary of some consecutive items. A scan of these under join_summaries is a segmented scan.
template <class T, class Count = std::size_t>
struct run_summary {
  T sum;              // The sum of the items that belong to the last run.
  Count packed_ends;  // Twice the number of runs that end among the items, plus 1 if the last item ends one.

  [[nodiscard]] __device__ Count ended_runs() const { return packed_ends / 2; }
  /// Whether the last run continues after these items.
  [[nodiscard]] __device__ bool is_open() const { return packed_ends % 2 == 0; }
  /// Whether no run ends before the last item.
  [[nodiscard]] __device__ bool is_one_run() const { return ended_runs() == packed_ends % 2; }
};

template <class Op>
struct join_summaries {
  const Op& op;

  template <class Summary>
  __device__ Summary operator()(const Summary& left, const Summary& right) const {
    const bool one_run = left.is_open() && right.is_one_run();
    return {one_run ? op(left.sum, right.sum) : right.sum, 2 * left.ended_runs() + right.packed_ends};
  }
};

/// Only the lanes of the last run add to a group's sum. That is most often just one, which saves the shuffles of a
/// scan.
template <class T, class Op>
__device__ slot<run_summary<T, unsigned>> reduce_group(const slot<run_summary<T, unsigned>>& total, int count,
                                                       const join_summaries<Op>& join) {
  const bool exists = lane_index() < count;
  const unsigned closed = ballot(exists && !total.value.is_open());
  const unsigned starts = (ballot(exists && !total.value.is_one_run()) | closed << 1 | 1U) & ~0U >> (warp_size - count);
  const int first = bit_width(starts) - 1;
  const slot<unsigned> own_ends(exists ? total.value.ended_runs() : 0);
  const unsigned ends = native::reduce_in_warp(own_ends, warp_size, plus<unsigned>()).value;
  slot<T> sum = exists ? slot<T>(total.value.sum) : slot<T>();
  if (first < count - 1) sum = native::scan_in_warp(sum, count, join.op, first);
  return slot<run_summary<T, unsigned>>(
      {native::shuffle(sum, count - 1).value, 2 * ends + (closed >> (count - 1) & 1U)});
}

/// The shortcut of tile_totals.h. If a run begins inside the last of these tiles, that tile alone has the last run's
/// sum, and the others add only to the number of runs.
template <class T, int MaxGroups, class Op>
__device__ bool try_adding_groups(const slot<run_summary<T, unsigned>> (&totals)[MaxGroups], int groups,
                                  slot<run_summary<T>>& sum, bool has_sum, const join_summaries<Op>& /*join*/) {
  slot<run_summary<T, unsigned>> last = totals[0];
  unsigned ends = last.value.ended_runs();
  RAMJET_UNROLL
  for (int group = 1; group < MaxGroups; ++group) {
    if (group >= groups) continue;
    last = totals[group];
    ends += last.value.ended_runs();
  }
  last = native::shuffle(last, warp_size - 1);
  if (last.value.is_one_run()) return false;
  ends = native::reduce_in_warp(slot<unsigned>(ends), warp_size, plus<unsigned>()).value;
  if (lane_index() == 0)
    sum.set({last.value.sum, 2 * (ends + (has_sum ? sum.value.ended_runs() : 0)) + last.value.packed_ends % 2});
  return true;
}

/// One lane's items of a part, in a blocked arrangement.
template <class Shape>
struct blocked_items {
  int first;
  int size;

  __device__ explicit blocked_items(int part_size)
      : first(lane_index() * Shape::items_per_thread), size(valid_count(part_size, first, Shape::items_per_thread)) {}

  /// Calls `visit(i)` for each of the lane's items, counted from 0.
  template <class Visit>
  __device__ void for_each(Visit visit) const {
    if (size == Shape::items_per_thread) {
      RAMJET_UNROLL
      for (int i = 0; i < Shape::items_per_thread; ++i) visit(i);
    } else {
      RAMJET_UNROLL_BY(1)
      for (int i = 0; i < size; ++i) visit(i);
    }
  }
};

/// What a lane knows of the runs when it writes its output.
template <class T>
struct lane_runs {
  slot<T> sum;  // Of the earlier items of the run that is open before the lane's first item, if one is.
  bool is_open;
  unsigned ends;             // Bit i is set if the lane's item i ends a run.
  int ended_in_part;         // The runs that end in the part's earlier lanes.
  std::size_t ended_before;  // Those that end in earlier parts.

  [[nodiscard]] __device__ bool ends_run(int i) const { return (ends >> i & 1U) != 0; }
};

/// The output stage of scan_by_key. It scans the values in shared memory, and stores the part.
template <class Output, class Start>
struct write_scan {
  static constexpr bool needs_run_sums = false;

  Output result;
  Start start;

  template <class Shape>
  struct workspace {};

  template <class Shape, class Key, class T, class Op>
  __device__ void operator()(workspace<Shape>& /*unused*/, const warp_part& part, lane_runs<T> runs, Key* /*keys*/,
                             T* values, const Op& op) const {
    const blocked_items<Shape> own(part.size);
    own.for_each([&](int i) {
      T& item = values[own.first + i];
      const T next = runs.is_open ? op(runs.sum.value, item) : item;
      if constexpr (Start::has_value) {
        item = runs.is_open ? op(start.value, runs.sum.value) : start.value;
      } else {
        item = next;
      }
      runs.sum.set(next);
      runs.is_open = !runs.ends_run(i);
    });
    kernel_warp::sync();
    native::store_tile<Shape>(values, part.size, native::iterator_at(result, part.first));
  }
};

/// The output stage of reduce_by_key. It lists the items that end a run in shared memory, so that the stores are
/// coalesced. Each such item writes the sum of its own run and the key of the next run.
template <class KeysOutput, class ValuesOutput>
struct write_runs {
  /// Whether `summarise` replaces each value that ends a run with the sum of that run's values in the lane.
  static constexpr bool needs_run_sums = true;

  KeysOutput keys_result;
  ValuesOutput values_result;
  std::size_t* run_count;

  template <class Shape>
  struct workspace {
    unsigned short run_ends[Shape::items];
  };

  template <class Shape, class Key, class T, class Op>
  __device__ void operator()(workspace<Shape>& shared, const warp_part& part, lane_runs<T> runs, Key* keys, T* values,
                             const Op& op) const {
    const blocked_items<Shape> own(part.size);
    if (runs.is_open && runs.ends != 0) {
      T& first_end = values[own.first + lowest_bit(runs.ends)];
      first_end = op(runs.sum.value, first_end);
    }
    int listed = runs.ended_in_part;
    RAMJET_UNROLL_BY(1)
    for (unsigned ends = runs.ends; ends != 0; ends &= ends - 1)
      shared.run_ends[listed++] = static_cast<unsigned short>(own.first + lowest_bit(ends));
    const int count = native::shuffle(slot<int>(listed), (part.size - 1) / Shape::items_per_thread).value;
    kernel_warp::sync();
    RAMJET_UNROLL_BY(1)
    for (int run = lane_index(); run < count; run += warp_size) {
      const std::size_t position = runs.ended_before + static_cast<std::size_t>(run);
      native::store(values_result, position, values[shared.run_ends[run]]);
      if (!part.ends_input() || run + 1 < count)
        native::store(keys_result, position + 1, keys[shared.run_ends[run] + 1]);
    }
    if (lane_index() != 0) return;
    if (part.starts_input()) native::store(keys_result, 0, keys[0]);
    if (part.ends_input()) *run_count = runs.ended_before + static_cast<std::size_t>(count);
  }
};

/// The Work of both algorithms. `Write` is the output stage: write_scan or write_runs.
template <class T, class Keys, class Values, class Equal, class Op, class Write>
struct by_key_work {
  using Key = value_t<Keys>;
  using sum_type = run_summary<T>;
  using short_sum_type = run_summary<T, unsigned>;
  static constexpr std::size_t item_bytes = sizeof(Key) + sizeof(T);
  using shape = by_key_shape<item_bytes>;
  static constexpr int ring_rows = odd_items_per_thread(item_bytes,
                                                        std::is_pointer_v<Keys>&& std::is_pointer_v<Values>
                                                            ? tuning.ring_by_key_bytes_per_thread
                                                            : tuning.ring_computed_by_key_bytes_per_thread,
                                                        31);
  static constexpr int resident_blocks = 0;
  static constexpr bool reads_unstaged_input = false;

  Keys keys;
  Values values;
  Equal equal;
  Op op;
  Write write;

  template <class Shape>
  struct storage {
    shared_array<Key, Shape::items + halo_v<Key>> keys;
    shared_array<T, Shape::items> values;
  };

  template <class Shape>
  using workspace = typename Write::template workspace<Shape>;

  /// The summary of the part's earlier lanes is kept as two members, so that `ends` can take the place of its padding.
  struct lane_state {
    slot<T> sum_before;
    unsigned packed_ends_before;
    unsigned ends;
  };

  __device__ static slot<sum_type> widen(const slot<short_sum_type>& sum) {
    return slot<sum_type>({sum.value.sum, sum.value.packed_ends});
  }

  [[nodiscard]] __device__ join_summaries<Op> join() const { return {op}; }

  __device__ void prefetch(std::size_t first, std::size_t last) const {
    native::prefetch(keys, first, last);
    native::prefetch(values, first, last);
  }

  template <class Shape, class Visit>
  __device__ void for_each_input(storage<Shape>& shared, const warp_part& part, const Visit& visit) const {
    const auto halo = static_cast<int>(native::lesser(part.beyond, std::size_t{halo_v<Key>}));
    visit(native::input_of(keys, part.first, part.size + halo, shared.keys.data()));
    visit(native::input_of(values, part.first, part.size, shared.values.data()));
  }

  template <class Shape>
  __device__ slot<short_sum_type> summarise(storage<Shape>& shared, const warp_part& part, lane_state& state) const {
    const blocked_items<Shape> own(part.size);
    const blocked_items<Shape> followed(part.size - (part.ends_input() ? 1 : 0));
    unsigned ends = followed.size < own.size ? 1U << followed.size : 0;
    followed.for_each(
        [&](int i) { ends |= (equal(shared.keys[own.first + i], shared.keys[own.first + i + 1]) ? 0U : 1U) << i; });
    slot<T> sum;
    bool open = false;
    own.for_each([&](int i) {
      T& item = shared.values[own.first + i];
      sum.set(open ? op(sum.value, item) : item);
      open = (ends >> i & 1U) == 0;
      if (Write::needs_run_sums && !open) item = sum.value;
    });
    slot<short_sum_type> summary;
    if (own.size > 0) summary.set({sum.value, static_cast<unsigned>(2 * count_bits(ends) + (open ? 0 : 1))});
    const lane_sums<short_sum_type> sums(summary, warps_for(part.size, Shape::items_per_thread), join());
    state = {slot<T>(sums.before.value.sum), sums.before.value.packed_ends, ends};
    return sums.total;
  }

  template <class Shape>
  __device__ void finish(storage<Shape>& shared, workspace<Shape>& work, const warp_part& part, const lane_state& state,
                         const slot<sum_type>& before_part) const {
    lane_runs<T> runs{{}, false, state.ends, 0, 0};
    if (!part.starts_input())
      runs = {slot<T>(before_part.value.sum), before_part.value.is_open(), state.ends, 0,
              before_part.value.ended_runs()};
    if (lane_index() > 0 && blocked_items<Shape>(part.size).size > 0) {
      const short_sum_type in_part{state.sum_before.value, state.packed_ends_before};
      runs.sum.set(runs.is_open && in_part.is_one_run() ? op(runs.sum.value, in_part.sum) : in_part.sum);
      runs.is_open = in_part.is_open();
      runs.ended_in_part = static_cast<int>(in_part.ended_runs());
    }
    write(work, part, runs, shared.keys.data(), shared.values.data(), op);
  }
};

template <class T, class Keys, class Values, class Equal, class Op, class Write>
RAMJET_HOST_API void launch_by_key(gpu_call& call, Keys keys, Values values, std::size_t size, const Equal& equal,
                                   const Op& op, const Write& write) {
  using work = by_key_work<T, Keys, Values, Equal, Op, Write>;
  native::launch_one_pass(call, work{keys, values, equal, op, write}, size, work::shape::items_per_thread,
                          [&](int tile_items) { return native::aligned_tiling<T>(keys, size, tile_items); });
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
THRUST_NS_POSTFIX
