// The single-pass scan. A tile stays in shared memory while its block waits for the sum of the tiles before it.
#pragma once

#include <thrust/system/hip/native/look_back.h>

namespace thrust::detail::native {

/// Calls `visit(item, is_first)` for the `size` consecutive items of one thread, 16 bytes at a time where it can.
template <class Shape, bool Writes, class T, class Visit>
__device__ void walk_run(T* run, int size, Visit visit) {
  int next = 0;
  if constexpr (fills_chunks_v<T>) {
    const auto visit_chunk = [&](int c) {
      chunk<T> items = reinterpret_cast<chunk<T>*>(run)[c];
      RAMJET_UNROLL
      for (int i = 0; i < chunk<T>::size; ++i) visit(items.item[i], c == 0 && i == 0);
      if constexpr (Writes) reinterpret_cast<chunk<T>*>(run)[c] = items;
    };
    if (size == Shape::items_per_thread) {
      RAMJET_UNROLL_BY(sizeof(T) < 4 ? 1 : 11)
      for (int c = 0; c < Shape::items_per_thread / chunk<T>::size; ++c) visit_chunk(c);
      return;
    }
    RAMJET_UNROLL_BY(1)
    for (; next + chunk<T>::size <= size; next += chunk<T>::size) visit_chunk(next / chunk<T>::size);
  }
  RAMJET_UNROLL_BY(1)
  for (; next < size; ++next) visit(run[next], next == 0);
}

template <bool Exclusive, class Input, class Output, class Start, class Op>
struct scan_job {
  using T = typename Start::type;
  using shape = scan_shape<T>;

  Input input;
  Output result;
  tiling tiles;
  int run_length;
  Start start;
  Op op;
  tile_prefixes<T> prefixes;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    __shared__ shared_array<T, shape::items> items;
    native::prefetch_later_tile<shape, sizeof(T)>(block, tiles.size, input);
    const tile_range tile = tiles[prefixes.take_tile()];
    native::start_loading<shape>(native::moved(input, tile.first), tile.size, items.data());
    finish_loading();

    const int run_first = thread_index() * run_length;
    const int run_size = share_of(tile.size, run_first, run_length);
    T* const run = items.data() + (run_size > 0 ? run_first : 0);
    const bool leads = tile.index == 0 && thread_index() == 0;
    const int threads = (tile.size + run_length - 1) / run_length;
    const slot<T> sum = sum_of_run(run, run_size, leads);
    scan_run(run, run_size, prefixes.template before_thread<shape::warps>(tile.index, sum, threads, op), leads);

    __syncthreads();
    native::store_tile<shape>(items.data(), tile.size, native::moved(result, tile.first));
  }

  __device__ slot<T> sum_of_run(T* run, int run_size, [[maybe_unused]] bool leads) const {
    slot<T> sum;
    native::walk_run<shape, false>(run, run_size,
                                   [&](T& item, bool is_first) { sum.set(is_first ? item : op(sum.value, item)); });
    if constexpr (Start::has_value) {
      if (leads) sum.set(op(start.value, sum.value));
    }
    return sum;
  }

  __device__ void scan_run(T* run, int run_size, slot<T> sum, bool leads) const {
    if constexpr (Start::has_value) {
      if (leads) sum.set(start.value);
    }
    native::walk_run<shape, true>(run, run_size, [&](T& item, bool is_first) {
      const T next = !Start::has_value && leads && is_first ? item : op(sum.value, item);
      item = Exclusive ? sum.value : next;
      sum.set(next);
    });
  }
};

// Left alone, nvcc gives a scan of pairs two registers too many for the fifth block, which costs 5% of its speed.
template <bool Exclusive, class Input, class Output, class Start, class Op>
inline constexpr int resident_blocks_v<scan_job<Exclusive, Input, Output, Start, Op>> =
    (sizeof(typename Start::type) <= 8 ? tuning.scan_blocks : 0);

/// A short range gets short runs, since a block's time goes with their length. A run is an odd number of chunks.
template <class T>
int scan_run_length(std::size_t size) {
  using shape = scan_shape<T>;
  const bool one_tile = size <= shape::items / 2;
  const std::size_t row = std::size_t{shape::threads} * chunk<T>::size * (one_tile ? 1 : tuning.few_scan_tiles);
  return clamped(((size + row - 1) / row | 1) * chunk<T>::size, 1, shape::items_per_thread);
}

template <bool Exclusive, class Input, class Output, class Start, class Op>
RAMJET_HOST_API void provide(provider /*native*/, primitive::scan<Exclusive> /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, Output result, const Start& start, const Op& op) {
  using T = typename Start::type;
  using job = scan_job<Exclusive, Input, Output, Start, Op>;
  using shape = typename job::shape;
  const int run_length = scan_run_length<T>(size);
  const tiling tiles = native::aligned_tiling<T>(input, size, std::min(int{shape::items}, shape::threads * run_length));
  const std::size_t most_tiles = std::max<std::size_t>(shape::tiles_for(size), tuning.few_scan_tiles) + 1;
  native::launch(
      call, tiles.count(),
      job{input, result, tiles, run_length, start, op, make_tile_prefixes<T>(call, tiles.count(), most_tiles)});
}

}  // namespace thrust::detail::native
