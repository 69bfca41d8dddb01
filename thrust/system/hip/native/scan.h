// The single-pass scan. A tile stays in shared memory while its block waits for the sum of the tiles before it.
#pragma once

#include <thrust/system/hip/native/launch.h>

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
  std::size_t size;
  Start start;
  Op op;
  tile_prefixes<T> prefixes;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    __shared__ shared_array<T, shape::items> items;
    native::prefetch_later_tile<shape, sizeof(T)>(block, size, input);
    const tile_range tile = tile_of<shape>(size, prefixes.take_tile());
    native::load_tile<shape>(native::moved(input, tile.first), tile.size, items.data());
    __syncthreads();

    const int run_first = thread_index() * shape::items_per_thread;
    const int run_size = share_of(tile.size, run_first, shape::items_per_thread);
    T* const run = items.data() + (run_size > 0 ? run_first : 0);
    const bool leads = tile.index == 0 && thread_index() == 0;
    scan_run(run, run_size, before_thread(tile, sum_of_run(run, run_size, leads)), leads);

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

  /// The sum of all before the caller's run, given the sum of that run. It is empty for the very first thread.
  RAMJET_USES_SHARED slot<T> before_thread(const tile_range& tile, const slot<T>& run_sum) const {
    const int threads = (tile.size + shape::items_per_thread - 1) / shape::items_per_thread;
    const int lanes = share_of(threads, warp_index() * warp_size, warp_size);
    const slot<T> inclusive = native::scan_in_warp(run_sum, lanes, op);
    const slot<T> warp_total = native::shuffle(inclusive, lanes > 0 ? lanes - 1 : 0);
    const slot<T> in_warp = native::shuffle_up(inclusive, 1);
    const slot<T> before_warp =
        prefixes.template before_warp<shape::warps>(tile.index, warp_total, warps_for(threads, warp_size), op);
    if (lane_index() == 0 || lane_index() >= lanes) return before_warp;
    return tile.index == 0 && warp_index() == 0 ? in_warp : slot<T>(op(before_warp.value, in_warp.value));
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
inline constexpr int resident_blocks_v<scan_job<Exclusive, Input, Output, Start, Op>> = sizeof(typename Start::type) <=
                                                                                                8
                                                                                            ? tuning.scan_blocks
                                                                                            : 0;

template <bool Exclusive, class Input, class Output, class Start, class Op>
RAMJET_HOST_API void provide(provider /*native*/, primitive::scan<Exclusive> /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, Output result, const Start& start, const Op& op) {
  using job = scan_job<Exclusive, Input, Output, Start, Op>;
  const std::size_t tiles = job::shape::tiles_for(size);
  native::launch(call, tiles,
                 job{input, result, size, start, op, make_tile_prefixes<typename Start::type>(call, tiles)});
}

}  // namespace thrust::detail::native
