// The inclusive and exclusive scan, in a single pass with decoupled look-back.
//
// A block loads a tile into shared memory, and each thread reduces its items in a blocked arrangement. tile_prefixes
// turns those sums into each thread's exclusive prefix. Each thread then scans its items in place, and the block stores
// the tile.
#pragma once

#include <thrust/system/hip/native/look_back.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Calls `visit(item, is_first)` for each of a thread's `size` consecutive items in shared memory, with vectorised
/// accesses if T allows them. With `Writes`, `visit` may modify the items.
template <class Shape, bool Writes, class T, class Visit>
__device__ void for_each_blocked(T* own_items, int size, Visit visit) {
  int next = 0;
  if constexpr (is_vectorisable_v<T>) {
    const auto visit_vector = [&](int v) {
      item_vector<T> items = reinterpret_cast<item_vector<T>*>(own_items)[v];
      RAMJET_UNROLL
      for (int i = 0; i < item_vector<T>::size; ++i) visit(items.item[i], v == 0 && i == 0);
      if constexpr (Writes) reinterpret_cast<item_vector<T>*>(own_items)[v] = items;
    };
    if (size == Shape::items_per_thread) {
      // 11 vectors are the most that a thread has in any tuning table, so the loop is unrolled in full.
      RAMJET_UNROLL_BY(sizeof(T) < 4 ? 1 : 11)
      for (int v = 0; v < Shape::items_per_thread / item_vector<T>::size; ++v) visit_vector(v);
      return;
    }
    RAMJET_UNROLL_BY(1)
    for (; next + item_vector<T>::size <= size; next += item_vector<T>::size) visit_vector(next / item_vector<T>::size);
  }
  RAMJET_UNROLL_BY(1)
  for (; next < size; ++next) visit(own_items[next], next == 0);
}

template <bool Exclusive, class Input, class Output, class Start, class Op>
struct scan_job {
  using T = typename Start::type;
  using shape = scan_shape<T>;

  Input input;
  Output result;
  tiling tiles;
  int items_per_thread;  // At most shape::items_per_thread. See scan_items_per_thread.
  Start start;
  Op op;
  tile_prefixes<T> prefixes;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    __shared__ shared_array<T, shape::items> items;
    native::prefetch_later_tile<shape, sizeof(T)>(block, tiles.size, input);
    const tile_range tile = tiles[prefixes.claim_tile()];
    native::start_loading<shape>(native::iterator_at(input, tile.first), tile.size, items.data());
    finish_loading();

    const int own_first = thread_index() * items_per_thread;
    const int own_count = valid_count(tile.size, own_first, items_per_thread);
    T* const own_items = items.data() + (own_count > 0 ? own_first : 0);
    const bool is_first_thread = tile.index == 0 && thread_index() == 0;
    const int threads = (tile.size + items_per_thread - 1) / items_per_thread;
    const slot<T> sum = reduce_own_items(own_items, own_count, is_first_thread);
    scan_own_items(own_items, own_count, prefixes.template before_thread<shape::warps>(tile.index, sum, threads, op),
                   is_first_thread);

    __syncthreads();
    native::store_tile<shape>(items.data(), tile.size, native::iterator_at(result, tile.first));
  }

  __device__ slot<T> reduce_own_items(T* own_items, int own_count, [[maybe_unused]] bool is_first_thread) const {
    slot<T> sum;
    native::for_each_blocked<shape, false>(
        own_items, own_count, [&](T& item, bool is_first) { sum.set(is_first ? item : op(sum.value, item)); });
    if constexpr (Start::has_value) {
      if (is_first_thread) sum.set(op(start.value, sum.value));
    }
    return sum;
  }

  __device__ void scan_own_items(T* own_items, int own_count, slot<T> sum, bool is_first_thread) const {
    if constexpr (Start::has_value) {
      if (is_first_thread) sum.set(start.value);
    }
    native::for_each_blocked<shape, true>(own_items, own_count, [&](T& item, bool is_first) {
      const T next = !Start::has_value && is_first_thread && is_first ? item : op(sum.value, item);
      item = Exclusive ? sum.value : next;
      sum.set(next);
    });
  }
};

// Without this bound, nvcc gives a scan of pairs two registers too many for a fifth resident block, which costs 5% of
// its speed.
template <bool Exclusive, class Input, class Output, class Start, class Op>
inline constexpr int resident_blocks_v<scan_job<Exclusive, Input, Output, Start, Op>> =
    (sizeof(typename Start::type) <= 8 ? tuning.scan_blocks_per_processor : 0);

/// Returns the number of items per thread. A short input gets fewer, since a block's latency grows with them. Each
/// thread's items fill an odd number of vectors, which avoids bank conflicts.
template <class T>
int scan_items_per_thread(std::size_t size) {
  using shape = scan_shape<T>;
  const bool one_tile = size <= shape::items / 2;
  const std::size_t covered_per_vector =
      std::size_t{shape::threads} * item_vector<T>::size * (one_tile ? 1 : tuning.short_scan_max_tiles);
  return clamped(((size + covered_per_vector - 1) / covered_per_vector | 1) * item_vector<T>::size, 1,
                 shape::items_per_thread);
}

template <bool Exclusive, class Input, class Output, class Start, class Op>
RAMJET_HOST_API void provide(provider /*native*/, primitive::scan<Exclusive> /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, Output result, const Start& start, const Op& op) {
  using T = typename Start::type;
  using job = scan_job<Exclusive, Input, Output, Start, Op>;
  using shape = typename job::shape;
  const int items_per_thread = scan_items_per_thread<T>(size);
  const tiling tiles =
      native::aligned_tiling<T>(input, size, std::min(int{shape::items}, shape::threads * items_per_thread));
  const std::size_t max_tiles = std::max<std::size_t>(shape::tiles_for(size), tuning.short_scan_max_tiles) + 1;
  native::launch(
      call, tiles.count(),
      job{input, result, tiles, items_per_thread, start, op, make_tile_prefixes<T>(call, tiles.count(), max_tiles)});
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
