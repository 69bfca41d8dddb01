// The single-pass scan and reduction of runs of equal keys. A tile stands in shared memory, and each thread walks a
// stretch of it twice: to sum it up, and then with the sum of all before it.
//
// An item looks at the key after it, never the one before. That key belongs to this tile or to the next, which writes
// nothing until this one has read all, so the results may overwrite the keys.
#pragma once

#include <thrust/system/hip/native/look_back.h>

namespace thrust::detail::native {

/// What later items need to know of a stretch of items.
template <class T, class Count = std::size_t>
struct run_summary {
  T sum;              // of its last run
  Count packed_ends;  // twice the number of runs that end in it, plus 1 if its last item ends one

  [[nodiscard]] __device__ Count ended_runs() const { return packed_ends / 2; }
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

/// One thread's consecutive items of a tile.
template <class Shape, class T>
struct blocked_items {
  int first;
  int size;
  unsigned ends = 0;  // a bit for each item that ends a run
  slot<run_summary<T>> before;

  __device__ explicit blocked_items(const tile_range& tile)
      : first(thread_index() * Shape::items_per_thread), size(valid_count(tile.size, first, Shape::items_per_thread)) {}

  /// Calls `visit(place in the stretch)` for each item.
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

  /// Empty for a thread with no items, whose `before` holds no value either.
  [[nodiscard]] __device__ slot<T> sum_before() const { return size > 0 ? slot<T>(before.value.sum) : slot<T>(); }

  [[nodiscard]] __device__ bool ends_run(int i) const { return (ends >> i & 1U) != 0; }
};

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

/// Lists the tile's items that end a run, so that neighbouring threads write neighbouring results. Such an item brings
/// the sum of its run and the key of the next.
template <class KeysOutput, class ValuesOutput>
struct write_runs {
  KeysOutput keys_result;
  ValuesOutput values_result;
  std::size_t* run_count;

  template <class Shape, class Key, class T, class Op>
  RAMJET_USES_SHARED void operator()(const tile_range& tile, const blocked_items<Shape, T>& own, Key* keys, T* values,
                                     bool is_last, const Op& op) const {
    __shared__ unsigned short run_ends[Shape::items];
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

  /// Also finds the ends of the runs.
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
