// The inclusive and exclusive scan, in a single pass with decoupled look-back.
//
// It is a Work of one_pass/launch.h. Each lane reduces its items in a blocked arrangement. Once the warp has its
// prefix, each lane scans its items in place, and the warp stores them.
#pragma once

#include <thrust/system/hip/native/one_pass/launch.h>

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
struct scan_work {
  using T = typename Start::type;
  using sum_type = T;
  using short_sum_type = T;
  using shape = scan_shape<T>;
  static constexpr std::size_t item_bytes = sizeof(T);
  static constexpr int ring_rows = scan_rows(sizeof(T), tuning.ring_bytes_per_thread);
  // Without this bound, nvcc gives a scan of pairs two registers too many for a fifth resident block.
  static constexpr int resident_blocks = sizeof(T) <= 8 ? tuning.scan_blocks_per_processor : 0;
  static constexpr bool reads_unstaged_input = false;

  Input input;
  Output result;
  Start start;
  Op op;

  template <class Shape>
  struct storage {
    shared_array<T, Shape::items> items;
  };

  template <class Shape>
  struct workspace {};

  using lane_state = slot<T>;  // The sum of the earlier lanes' items.

  __device__ static slot<T> widen(const slot<T>& sum) { return sum; }
  [[nodiscard]] __device__ const Op& join() const { return op; }
  __device__ void prefetch(std::size_t first, std::size_t last) const { native::prefetch(input, first, last); }

  template <class Shape, class Visit>
  __device__ void for_each_input(storage<Shape>& shared, const warp_part& part, const Visit& visit) const {
    visit(native::input_of(input, part.first, part.size, shared.items.data()));
  }

  /// Calls `visit(item, is_first)` for each of the calling lane's items.
  template <bool Writes, class Shape, class Visit>
  __device__ static void for_each_own(storage<Shape>& shared, const warp_part& part, const Visit& visit) {
    const int count = valid_count(part.size, lane_index() * part.rows, part.rows);
    native::for_each_blocked<Shape, Writes>(shared.items.data() + (count > 0 ? lane_index() * part.rows : 0), count,
                                            visit);
  }

  template <class Shape>
  __device__ slot<T> summarise(storage<Shape>& shared, const warp_part& part, lane_state& before_lane) const {
    slot<T> sum;
    for_each_own<false>(shared, part, [&](T& item, bool is_first) { sum.set(is_first ? item : op(sum.value, item)); });
    if constexpr (Start::has_value) {
      if (part.starts_input() && lane_index() == 0) sum.set(op(start.value, sum.value));
    }
    const lane_sums<T> sums(sum, warps_for(part.size, part.rows), op);
    before_lane = sums.before;
    return sums.total;
  }

  template <class Shape>
  __device__ void finish(storage<Shape>& shared, workspace<Shape>& /*unused*/, const warp_part& part,
                         const lane_state& before_lane, const slot<T>& before_part) const {
    const bool is_first_lane = part.starts_input() && lane_index() == 0;
    slot<T> sum = before_lane;
    if (lane_index() == 0) {
      sum = before_part;
    } else if (!part.starts_input() && lane_index() * part.rows < part.size) {
      sum.set(op(before_part.value, sum.value));
    }
    if constexpr (Start::has_value) {
      if (is_first_lane) sum.set(start.value);
    }
    for_each_own<true>(shared, part, [&](T& item, bool is_first) {
      const T next = !Start::has_value && is_first_lane && is_first ? item : op(sum.value, item);
      item = Exclusive ? sum.value : next;
      sum.set(next);
    });
    kernel_warp::sync();
    native::store_tile<Shape>(shared.items.data(), part.size, native::iterator_at(result, part.first));
  }
};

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
  native::launch_one_pass(call, scan_work<Exclusive, Input, Output, Start, Op>{input, result, start, op}, size,
                          scan_items_per_thread<T>(size),
                          [&](int tile_items) { return native::aligned_tiling<T>(input, size, tile_items); });
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
