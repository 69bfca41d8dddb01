// The segmented reduction and scans. Each block processes its interval of the segment_path one tile at a time, and
// never waits for another block.
//
// A block's "tail" is its partial sum of the segment that continues into the next block. The reduction adds the tails
// in a second launch. The scans compute them in a first launch, and start from them in the second.
#pragma once

#include <thrust/cooperative/detail/block_scan.h>
#include <thrust/system/hip/native/by_key.h>
#include <thrust/system/hip/native/scan.h>
#include <thrust/system/hip/native/segment_path.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// The running sum of a segment. `is_open` is false if no segment is in progress, and `sum` is then meaningless.
template <class T>
struct open_sum {
  slot<T> sum;
  bool is_open = false;
};

/// One thread's view of a tile in shared memory, after the block-wide scan.
template <class T>
struct summed_tile {
  std::size_t first;
  int size;
  T* items;
  bool has_ends;  // Whether any segment ends in the tile.
  // The rest belongs to the calling thread. Bit i of `ends` is set if its item i ends a segment. It also writes the
  // results of segments `first_segment`, `first_segment + threads` and so on, below `last_segment`.
  T* own_items;
  int own_count;
  unsigned ends;
  open_sum<T> before;
  std::size_t first_segment;
  std::size_t last_segment;
};

/// The inputs and the block-level steps that all kernels in this file share.
template <class T, class Input, class Offsets, class Op>
struct segment_sums {
  using shape = segment_shape<T>;
  using summary = run_summary<T, unsigned>;
  using scanner = block_scan<shape::threads, summary>;
  static constexpr int items_per_thread = shape::items_per_thread;

  Input input;
  segment_path<Offsets> path;
  Op op;
  slot<T>* tails;  // One for each block.

  /// Calls `use(summed_tile)` for each tile between `from` and `to`, or once if there are no items, and returns the
  /// block's tail. Only thread 0 reads `carry`. If `use` accesses the items, it must end with a barrier.
  template <class Use>
  RAMJET_USES_SHARED slot<T> for_each_tile(path_point from, path_point to, open_sum<T> carry, Use use) const {
    __shared__ shared_array<T, shape::items> items;
    __shared__ unsigned ends[shape::threads];
    __shared__ typename scanner::storage scan_storage;
    ends[thread_index()] = 0;
    __syncthreads();
    std::size_t first = from.item;
    std::size_t segment = from.segment + threadIdx.x;
    do {
      // Tiles end at multiples of the tile size, so that all but the first can have vectorised loads.
      const std::size_t last = native::lesser((first / shape::items + 1) * shape::items, to.item);
      const auto size = static_cast<int>(last - first);
      native::start_loading<shape>(native::iterator_at(input, first), size, items.data());
      const std::size_t next_segment = mark_ends(ends, first, last, segment, to.segment);
      finish_loading();

      const int own_count = valid_count(size, thread_index() * items_per_thread, items_per_thread);
      T* const own = items.data() + (own_count > 0 ? thread_index() * items_per_thread : 0);
      summed_tile<T> tile{first, size,    items.data(), false, own, own_count, ends[thread_index()],
                          {},    segment, next_segment};
      ends[thread_index()] = 0;
      if (size > 0) carry = scan_tile(scan_storage, tile, carry);
      use(tile);
      first = last;
      segment = next_segment;
    } while (first < to.item);
    return carry.sum;
  }

  /// Scans the thread's items from `tile.before` on, and calls `put(item, exclusive, inclusive)` for each. Returns the
  /// state after the last item.
  template <bool Writes, class Put>
  __device__ open_sum<T> scan_own_items(const summed_tile<T>& tile, Put put) const {
    open_sum<T> state = tile.before;
    unsigned ends = tile.ends;
    native::for_each_blocked<shape, Writes>(tile.own_items, tile.own_count, [&](T& item, bool /*is_first*/) {
      const T next = state.is_open ? op(state.sum.value, item) : item;
      put(item, state, next);
      state.sum.set(next);
      state.is_open = (ends & 1U) == 0;
      ends >>= 1;
    });
    return state;
  }

  /// Returns the sum of the tails of blocks [from, to) in lane 0. A whole warp must call it.
  [[nodiscard]] __device__ open_sum<T> sum_of_tails(std::size_t from, std::size_t to) const {
    open_sum<T> total;
    RAMJET_UNROLL_BY(1)
    for (; from < to; from += warp_size) {
      const auto count = static_cast<int>(native::lesser<std::size_t>(to - from, warp_size));
      const slot<T> row = native::reduce_in_warp((tails + from)[lane_index() < count ? lane_index() : 0], count, op);
      if (lane_index() == 0) total = {total.is_open ? slot<T>(op(total.sum.value, row.value)) : row, true};
    }
    return total;
  }

 private:
  /// Sets the flag in `ends` for each of this thread's segments that ends among items [first, last), and returns its
  /// first segment that ends later.
  __device__ std::size_t mark_ends(unsigned* ends, std::size_t first, std::size_t last, std::size_t from,
                                   std::size_t to) const {
    std::size_t segment = from;
    for (; segment < to; segment += shape::threads) {
      const std::size_t end = path.segments.end(segment);
      if (end > last) break;
      if (end <= first) continue;
      const auto index = static_cast<unsigned>(end - 1 - first);
      atomicOr(ends + index / items_per_thread, 1U << index % items_per_thread);
    }
    return segment;
  }

  /// Scans the threads' summaries to set `tile.before` and `tile.has_ends`, and returns the carry for the next tile.
  RAMJET_USES_SHARED open_sum<T> scan_tile(typename scanner::storage& storage, summed_tile<T>& tile,
                                           const open_sum<T>& carry) const {
    if (thread_index() == 0) tile.before = carry;
    const open_sum<T> own =
        scan_own_items<false>(tile, [](T& /*item*/, const open_sum<T>& /*before*/, const T& /*inclusive*/) {});
    slot<summary> part;
    if (tile.own_count > 0)
      part.set({own.sum.value, static_cast<unsigned>(2 * count_bits(tile.ends) + (own.is_open ? 0 : 1))});
    const scanned<summary> sums = scanner::scan(storage, part, (tile.size + items_per_thread - 1) / items_per_thread,
                                                join_summaries<Op>{op}, ignore_total());
    if (thread_index() > 0 && tile.own_count > 0)
      tile.before = {slot<T>(sums.before.value.sum), sums.before.value.is_open()};
    tile.has_ends = sums.total.value.ended_runs() > 0;
    return {slot<T>(sums.total.value.sum), sums.total.value.is_open()};
  }
};

/// A block's partial sum of the segment that began in an earlier block and ends in this one.
template <class T>
struct segment_head {
  slot<T> sum;
  std::size_t segment;
  std::size_t head_block;  // The block in which the segment began, or this block if there is no such segment.
};

/// Stores the sum of each segment that lies within one block, and records each block's head and tail.
template <class T, class Sums, class Output>
struct reduce_segments_job {
  using shape = typename Sums::shape;

  Sums sums;
  Output result;
  from_value<T> start;
  segment_head<T>* heads;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    const path_interval own = sums.path.interval_of(block);
    if (thread_index() == 0) {
      heads[block].segment = own.from.segment;
      heads[block].head_block = native::is_below(own.from.segment, own.to.segment) ? own.head_block : block;
    }
    const slot<T> tail = sums.for_each_tile(own.from, own.to, {}, [&](const summed_tile<T>& tile) {
      if (tile.ends != 0) {
        sums.template scan_own_items<true>(
            tile, [](T& item, const open_sum<T>& /*before*/, const T& inclusive) { item = inclusive; });
      }
      if (tile.has_ends) __syncthreads();
      for (std::size_t segment = tile.first_segment; segment < tile.last_segment; segment += shape::threads) {
        write(tile, segment, own.from.item, heads[block]);
      }
      if (tile.has_ends) __syncthreads();
    });
    if (thread_index() == 0) sums.tails[block] = tail;
  }

  __device__ void write(const summed_tile<T>& tile, std::size_t segment, std::size_t first_item,
                        segment_head<T>& head) const {
    const std::size_t begin = sums.path.segments.begin(segment);
    const std::size_t end = sums.path.segments.end(segment);
    if (end <= begin || end <= tile.first) return native::store(result, segment, start.value);
    T& sum = tile.items[end - 1 - tile.first];
    if (begin < first_item) return head.sum.set(sum);
    native::store(result, segment, sums.op(start.value, sum));
  }
};

/// Finishes the segments that cross blocks. Each warp adds the preceding tails to the head of one block of `job`.
template <class Job>
struct join_heads_job {
  using shape = tile_shape<tuning.threads, 1>;

  Job job;

  __device__ void operator()(std::size_t block) const {
    const std::size_t own = block * shape::warps + static_cast<std::size_t>(warp_index());
    if (own >= job.sums.path.blocks) return;
    const auto& head = job.heads[own];
    const auto before = job.sums.sum_of_tails(head.head_block, own);
    if (!before.is_open) return;
    native::store(job.result, head.segment,
                  job.sums.op(job.start.value, job.sums.op(before.sum.value, head.sum.value)));
  }
};

/// The first launch of a scan. It computes only each block's tail.
template <class T, class Sums>
struct sum_tails_job {
  using shape = typename Sums::shape;

  Sums sums;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    const path_interval own = sums.path.interval_of(block);
    const std::size_t begin = native::lesser(sums.path.segments.begin(own.to.segment), own.to.item);
    const path_point from{own.to.segment, native::larger(begin, own.from.item)};
    const slot<T> tail = sums.for_each_tile(from, own.to, {}, [](const summed_tile<T>& /*tile*/) {});
    if (thread_index() == 0) sums.tails[block] = tail;
  }
};

template <class Start, class Sums, class Output>
struct scan_segments_job {
  using T = typename Start::type;
  using shape = typename Sums::shape;

  Sums sums;
  Output result;
  Start start;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    const path_interval own = sums.path.interval_of(block);
    const open_sum<T> carry = warp_index() == 0 ? sums.sum_of_tails(own.head_block, block) : open_sum<T>();
    sums.for_each_tile(own.from, own.to, carry, [&](const summed_tile<T>& tile) {
      sums.template scan_own_items<true>(
          tile, [&](T& item, const open_sum<T>& before, const T& inclusive) { put(item, before, inclusive); });
      __syncthreads();
      native::store_tile<shape>(tile.items, tile.size, native::iterator_at(result, tile.first));
      __syncthreads();
    });
  }

  __device__ void put(T& item, [[maybe_unused]] const open_sum<T>& before, [[maybe_unused]] const T& inclusive) const {
    if constexpr (Start::has_value) {
      item = before.is_open ? sums.op(start.value, before.sum.value) : start.value;
    } else {
      item = inclusive;
    }
  }
};

// The grid is sized so that all its blocks are resident at once. If register use kept one out, it would run after the
// others and double the time.
template <class T>
inline constexpr int resident_segment_blocks_v = RAMJET_ON_NVIDIA && sizeof(T) <= 8
                                                     ? tuning.segment_blocks_per_processor
                                                     : 0;
template <class T, class Sums, class Output>
inline constexpr int resident_blocks_v<reduce_segments_job<T, Sums, Output>> = resident_segment_blocks_v<T>;
template <class T, class Sums>
inline constexpr int resident_blocks_v<sum_tails_job<T, Sums>> = resident_segment_blocks_v<T>;
template <class Start, class Sums, class Output>
inline constexpr int resident_blocks_v<scan_segments_job<Start, Sums, Output>> =
    resident_segment_blocks_v<typename Start::type>;

template <class T, class Input, class Offsets, class Op>
auto make_segment_sums(gpu_call& call, Input input, const segment_list<Offsets>& segments, const Op& op) {
  const std::size_t blocks = blocks_for_segments();
  return segment_sums<T, Input, Offsets, Op>{
      input, {segments, blocks, segment_shape<T>::items / 4}, op, call.scratch<slot<T>>(blocks)};
}

template <class Offsets, class Input, class Output, class T, class Op>
RAMJET_HOST_API void provide(provider /*native*/, primitive::segmented<primitive::reduce_into> /*primitive*/,
                             gpu_call& call, const segment_list<Offsets>& segments, Input input, Output result,
                             const from_value<T>& start, const Op& op) {
  auto sums = native::make_segment_sums<T>(call, input, segments, op);
  using job = reduce_segments_job<T, decltype(sums), Output>;
  const std::size_t blocks = sums.path.blocks;
  const job reduce{sums, result, start, call.scratch<segment_head<T>>(blocks)};
  native::launch(call, blocks, reduce);
  native::launch(call, (blocks - 1) / join_heads_job<job>::shape::warps + 1, join_heads_job<job>{reduce});
}

template <bool Exclusive, class Offsets, class Input, class Output, class Start, class Op>
RAMJET_HOST_API void provide(provider /*native*/, primitive::segmented<primitive::scan<Exclusive>> /*primitive*/,
                             gpu_call& call, const segment_list<Offsets>& segments, Input input, Output result,
                             const Start& start, const Op& op) {
  static_assert(Exclusive == Start::has_value);
  using T = typename Start::type;
  auto sums = native::make_segment_sums<T>(call, input, segments, op);
  native::launch(call, sums.path.blocks, sum_tails_job<T, decltype(sums)>{sums});
  native::launch(call, sums.path.blocks, scan_segments_job<Start, decltype(sums), Output>{sums, result, start});
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
