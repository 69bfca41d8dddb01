// scan_by_key and reduce_by_key, in a single pass with decoupled look-back. A run is a group of consecutive equal keys.
//
// A block loads a tile of keys and values into shared memory, in a blocked arrangement. Each thread goes over its items
// twice: first to summarise them, and then, once the summaries have been scanned, to compute the results.
//
// Runs are found by comparing each key with the next one, never with the previous one. The next key is in this tile or
// in the following tile, which writes nothing until this one has read its inputs. So the output may overwrite the keys.
#pragma once

#include <thrust/system/hip/native/look_back.h>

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
};

template <class Op>
struct join_summaries {
  const Op& op;

  template <class Summary>
  __device__ Summary operator()(const Summary& left, const Summary& right) const {
    const bool one_run = left.is_open() && right.ended_runs() == right.packed_ends % 2;
    return {one_run ? op(left.sum, right.sum) : right.sum, 2 * left.ended_runs() + right.packed_ends};
  }
};

/// One thread's items of a tile in a blocked arrangement, and the summary of all items `before` them.
template <class Shape, class T>
struct blocked_items {
  int first;
  int size;
  unsigned ends = 0;  // Bit i is set if item i ends a run.
  slot<run_summary<T>> before;

  __device__ explicit blocked_items(const tile_range& tile)
      : first(thread_index() * Shape::items_per_thread), size(valid_count(tile.size, first, Shape::items_per_thread)) {}

  /// Calls `visit(i)` for each of the thread's items, counted from 0.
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

  /// The sum in `before`. It holds no value in a thread that has no items.
  [[nodiscard]] __device__ slot<T> sum_before() const { return size > 0 ? slot<T>(before.value.sum) : slot<T>(); }

  [[nodiscard]] __device__ bool ends_run(int i) const { return (ends >> i & 1U) != 0; }
};

/// The output stage of scan_by_key. It scans the values in shared memory, and stores the tile.
template <class Output, class Start>
struct write_scan {
  Output result;
  Start start;

  template <class Shape, class Key, class T, class Op>
  __device__ void operator()(const tile_range& tile, const blocked_items<Shape, T>& own, Key* /*keys*/, T* values,
                             bool /*is_last*/, const Op& op) const {
    bool open = own.before.value.is_open();
    slot<T> sum = own.sum_before();
    own.for_each([&](int i) {
      T& item = values[own.first + i];
      const T next = open ? op(sum.value, item) : item;
      if constexpr (Start::has_value) {
        item = open ? op(start.value, sum.value) : start.value;
      } else {
        item = next;
      }
      sum.set(next);
      open = !own.ends_run(i);
    });
    __syncthreads();
    native::store_tile<Shape>(values, tile.size, native::iterator_at(result, tile.first));
  }
};

/// The output stage of reduce_by_key. It lists the items that end a run in shared memory, so that the stores are
/// coalesced. Each such item writes the sum of its own run and the key of the next run.
template <class KeysOutput, class ValuesOutput>
struct write_runs {
  KeysOutput keys_result;
  ValuesOutput values_result;
  std::size_t* run_count;

  template <class Shape, class Key, class T, class Op>
  RAMJET_USES_SHARED void operator()(const tile_range& tile, const blocked_items<Shape, T>& own, Key* keys, T* values,
                                     bool is_last, const Op& op) const {
    auto& run_ends = native::shared_storage<unsigned short[Shape::items], write_runs>();
    __shared__ std::size_t runs_before;
    __shared__ std::size_t runs_after;
    const std::size_t own_first_run = own.before.value.ended_runs();
    if (thread_index() == 0) runs_before = own_first_run;
    if (own.size > 0 && own.first + own.size == tile.size)
      runs_after = own_first_run + static_cast<std::size_t>(count_bits(own.ends));
    __syncthreads();

    const std::size_t first_run = runs_before;
    auto listed = static_cast<int>(own_first_run - first_run);
    bool open = own.before.value.is_open();
    slot<T> sum = own.sum_before();
    own.for_each([&](int i) {
      T& item = values[own.first + i];
      sum.set(open ? op(sum.value, item) : item);
      open = !own.ends_run(i);
      if (open) return;
      item = sum.value;
      run_ends[listed++] = static_cast<unsigned short>(own.first + i);
    });
    __syncthreads();

    const auto count = static_cast<int>(runs_after - first_run);
    for (int run = thread_index(); run < count; run += Shape::threads) {
      const std::size_t position = first_run + static_cast<std::size_t>(run);
      native::store(values_result, position, values[run_ends[run]]);
      if (!is_last || run + 1 < count) native::store(keys_result, position + 1, keys[run_ends[run] + 1]);
    }
    if (thread_index() != 0) return;
    if (tile.index == 0) native::store(keys_result, 0, keys[0]);
    if (is_last) *run_count = runs_after;
  }
};

/// The kernel of both algorithms. `Write` is the output stage: write_scan or write_runs.
template <class T, class Keys, class Values, class Equal, class Op, class Write>
struct by_key_job {
  using Key = value_t<Keys>;
  using shape = by_key_shape<sizeof(Key) + sizeof(T)>;

  Keys keys;
  Values values;
  tiling tiles;
  Equal equal;
  Op op;
  Write write;
  tile_prefixes<run_summary<T>> prefixes;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    __shared__ shared_array<Key, shape::items + 1> tile_keys;
    __shared__ shared_array<T, shape::items> tile_values;
    native::prefetch_later_tile<shape, sizeof(Key) + sizeof(T)>(block, tiles.size, keys, values);
    const tile_range tile = tiles[prefixes.claim_tile()];
    const bool is_last = prefixes.is_last(tile.index);
    native::start_loading<shape>(native::iterator_at(keys, tile.first), tile.size, tile_keys.data());
    native::start_loading<shape>(native::iterator_at(values, tile.first), tile.size, tile_values.data());
    if (thread_index() == 0 && !is_last) {
      detail::construct_in(&tile_keys[tile.size], native::load<Key>(native::iterator_at(keys, tile.first), tile.size));
    }
    finish_loading();

    blocked_items<shape, T> own(tile);
    const auto summary = summarise(own, tile_keys.data(), tile_values.data(), is_last ? tile.size - 1 : -1);
    const int threads = (tile.size + shape::items_per_thread - 1) / shape::items_per_thread;
    own.before = prefixes.template before_thread<shape::warps>(tile.index, summary, threads, join_summaries<Op>{op});
    if (tile.index == 0 && thread_index() == 0) own.before.set({summary.value.sum, 1});
    write(tile, own, tile_keys.data(), tile_values.data(), is_last, op);
  }

  /// Summarises the thread's items and sets `own.ends`. `end_of_input` is the index in the tile of the last item of the
  /// whole range, or -1 if that is in a later tile.
  __device__ slot<run_summary<T>> summarise(blocked_items<shape, T>& own, Key* tile_keys, T* tile_values,
                                            int end_of_input) const {
    slot<T> sum;
    bool open = false;
    own.for_each([&](int i) {
      const int index = own.first + i;
      sum.set(open ? op(sum.value, tile_values[index]) : tile_values[index]);
      open = index != end_of_input && equal(tile_keys[index], tile_keys[index + 1]);
      own.ends |= (open ? 0U : 1U) << i;
    });
    slot<run_summary<T>> summary;
    if (own.size > 0) summary.set({sum.value, static_cast<std::size_t>(2 * count_bits(own.ends) + (open ? 0 : 1))});
    return summary;
  }
};

template <class T, class Keys, class Values, class Equal, class Op, class Write>
RAMJET_HOST_API void launch_by_key(gpu_call& call, Keys keys, Values values, std::size_t size, const Equal& equal,
                                   const Op& op, const Write& write) {
  using job = by_key_job<T, Keys, Values, Equal, Op, Write>;
  const tiling tiles = native::aligned_tiling<T>(keys, size, job::shape::items);
  const auto prefixes = make_tile_prefixes<run_summary<T>>(call, tiles.count(), job::shape::tiles_for(size) + 1);
  native::launch(call, tiles.count(), job{keys, values, tiles, equal, op, write, prefixes});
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
