// The reduction. Each warp reduces a contiguous part of the input, and each block combines the sums of its warps. If
// there are several blocks, the last to start waits for their results and reduces them.
//
// The operands stay in order unless the operator is known to commute.
#pragma once

#include <thrust/system/hip/native/look_back.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// `second` if `is_second` is true, and otherwise `first`. It chooses word by word, because a choice between two
/// structs causes register spills on AMD GPUs.
template <class T>
__device__ slot<T> either(bool is_second, const slot<T>& first, const slot<T>& second) {
  words_of<T> chosen(first);
  const words_of<T> other(second);
  RAMJET_UNROLL
  for (int i = 0; i < words_of<T>::count; ++i) chosen.word[i] = is_second ? other.word[i] : chosen.word[i];
  return chosen.value();
}

/// Reduces `Rows` consecutive rows in order, to lane 0. Each lane has one part of each row, and `Rows` is a power of
/// two. In each step, two groups of lanes trade half of their rows, so all rows together take `Rows` + 4 shuffles.
template <int Rows, class T, class Op>
__device__ slot<T> reduce_rows(slot<T> (&parts)[Rows], const Op& op) {
  RAMJET_UNROLL
  for (int distance = 1; distance < Rows; distance *= 2) {
    const bool is_right = (lane_index() & distance) != 0;
    RAMJET_UNROLL
    for (int row = 0; row < Rows; row += 2 * distance) {
      const slot<T> traded = native::shuffle_value<from::partner, kernel_warp>(
          native::either(is_right, parts[row + distance], parts[row]), distance);
      slot<T> left = native::either(is_right, parts[row], traded);
      slot<T> right = native::either(is_right, traded, parts[row + distance]);
      parts[row].set(op(left.value, right.value));
    }
  }
  // Each lane now has the sum of its group of `Rows` lanes, in the row `lane % Rows`.
  slot<T> sum = parts[0];
  const auto add_later = [&](int distance, int lanes) {
    slot<T> right = native::shuffle_value<from::after, kernel_warp>(sum, distance);
    if (lane_index() + distance < lanes) sum.set(op(sum.value, right.value));
  };
  RAMJET_UNROLL_BY(is_large_v<T> ? 1 : 5)
  for (int distance = Rows; distance < warp_size; distance *= 2) add_later(distance, warp_size);
  RAMJET_UNROLL
  for (int distance = 1; distance < Rows; distance *= 2) add_later(distance, Rows);
  return sum;
}

/// A running sum that may still be empty, since the operator has no known identity.
template <class T>
struct partial_sum {
  slot<T> sum;
  bool started = false;

  template <class Op>
  __device__ void add(const T& value, const Op& op) {
    sum.set(started ? op(sum.value, value) : value);
    started = true;
  }
};

/// One block's reduction of a range, of which each warp takes `items_per_warp`.
template <class T, class Input, class Op>
struct block_reduction {
  using Item = value_t<Input>;
  using shape = register_shape<sizeof(T), 1, 1>;
  // If this is true, each lane accumulates its own sum until the end. Otherwise the warp reduces each row in order.
  static constexpr bool commutative = is_commutative_v<T, plain_function_t<Op>>;
  static constexpr bool vectorised = has_vector_access_v<Input, Item>;

  /// A warp reads its input in rows, in which each lane has this many consecutive items. It loads a batch of rows at a
  /// time, so that several loads are in flight.
  static constexpr int items_per_lane = vectorised ? item_vector<Item>::size : (commutative ? 1 : 4);
  static constexpr int rows_per_batch = sizeof(T) > large_item_bytes ? 1 : (commutative && !vectorised ? 8 : 4);
  static constexpr std::size_t row_items = warp_size * items_per_lane;

  const Input& input;
  std::size_t size;
  std::size_t items_per_warp;
  const Op& op;

  /// Returns the sum of block number `block` in thread 0.
  [[nodiscard]] RAMJET_USES_SHARED slot<T> sum_of(std::size_t block) const {
    const std::size_t block_first = block * shape::warps * items_per_warp;
    const std::size_t first =
        native::lesser(block_first + static_cast<std::size_t>(warp_index()) * items_per_warp, size);
    const std::size_t warps = (size - block_first + items_per_warp - 1) / items_per_warp;
    return native::reduce_warp_totals<shape::warps>(sum_in_warp(first, native::lesser(first + items_per_warp, size)),
                                                    static_cast<int>(native::lesser<std::size_t>(warps, shape::warps)),
                                                    op);
  }

  /// Returns the sum of items [first, last) in lane 0.
  __device__ slot<T> sum_in_warp(std::size_t first, std::size_t last) const {
    const int lanes =
        static_cast<int>(native::lesser<std::size_t>((last - first + items_per_lane - 1) / items_per_lane, warp_size));
    partial_sum<T> total;
    if constexpr (vectorised) {
      if (is_vector_aligned(input)) first = add_batches<true>(total, first, last);
    }
    first = add_batches<false>(total, first, last);
    RAMJET_UNROLL_BY(1)
    for (; first < last; first += row_items) {
      const int row_size = static_cast<int>(native::lesser(last - first, std::size_t{row_items}));
      const int own = lane_index() * items_per_lane;
      partial_sum<T> part;
      for (int i = 0; i < valid_count(row_size, own, items_per_lane); ++i)
        part.add(native::load<T>(native::iterator_at(input, first), own + i), op);
      add_row(total, part.sum, (row_size + items_per_lane - 1) / items_per_lane);
    }
    return commutative ? native::reduce_in_warp(total.sum, lanes, op) : total.sum;
  }

  /// Adds as many whole batches of [first, last) as there are to `total`, and returns the index after them.
  template <bool Vectorised>
  __device__ std::size_t add_batches(partial_sum<T>& total, std::size_t first, std::size_t last) const {
    RAMJET_UNROLL_BY(1)
    for (; last - first >= rows_per_batch * row_items; first += rows_per_batch * row_items) {
      const Input own = native::iterator_at(input, first + threadIdx.x % warp_size * items_per_lane);
      slot<T> parts[rows_per_batch];
      RAMJET_UNROLL
      for (int row = 0; row < rows_per_batch; ++row) {
        if constexpr (Vectorised) {
          const item_vector<Item> items = reinterpret_cast<const item_vector<Item>*>(own)[row * warp_size];
          parts[row] = sum_lane_items(&items.item[0], 0);
        } else {
          parts[row] = sum_lane_items(own, row * warp_size * items_per_lane);
        }
      }
      if constexpr (commutative) {
        RAMJET_UNROLL
        for (const slot<T>& part : parts) total.add(part.value, op);
      } else {
        const slot<T> batch = native::reduce_rows(parts, op);
        if (lane_index() == 0) total.add(batch.value, op);
      }
    }
    return first;
  }

  template <class Iterator>
  __device__ slot<T> sum_lane_items(const Iterator& items, int first) const {
    slot<T> sum(native::load<T>(items, first));
    RAMJET_UNROLL
    for (int i = 1; i < items_per_lane; ++i) sum.set(op(sum.value, native::load<T>(items, first + i)));
    return sum;
  }

  __device__ void add_row(partial_sum<T>& total, const slot<T>& part, int lanes) const {
    if constexpr (commutative) {
      if (lane_index() < lanes) total.add(part.value, op);
    } else {
      const slot<T> row = native::reduce_in_warp(part, lanes, op);
      if (lane_index() == 0) total.add(row.value, op);
    }
  }
};

template <class T, class Input, class Output, class Op>
struct reduce_job {
  using of_input = block_reduction<T, Input, Op>;
  using shape = typename of_input::shape;

  Input input;
  std::size_t size;
  std::size_t items_per_warp;
  Op op;
  bool has_start;
  slot<T> start;
  T* total;       // Uninitialised storage for the sum, or null.
  Output result;  // Receives the sum if `total` is null.
  int blocks = 1;
  kernel_state state{};  // It has an entry for each block.

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    __shared__ bool is_last;
    const bool draws = blocks > 1 && thread_index() == 0;
    const std::size_t ticket = draws ? state.draw_ticket() : 0;
    slot<T> sum = of_input{input, size, items_per_warp, op}.sum_of(block);
    if (blocks > 1) {
      if (draws) {
        state.publish(block, sum);
        is_last = ticket + 1 == static_cast<std::size_t>(blocks);
        if (is_last) state.reset_tickets();
      }
      __syncthreads();
      if (!is_last) return;
      sum = sum_of_blocks();
    }
    if (thread_index() != 0) return;
    if (has_start) sum.set(size == 0 ? start.value : op(start.value, sum.value));
    if (total != nullptr) {
      detail::construct_in(total, sum.value);
    } else {
      native::store(result, 0, sum.value);
    }
  }

  /// Returns the sum of all blocks' sums in thread 0. Each thread waits for consecutive ones, two at a time.
  [[nodiscard]] RAMJET_USES_SHARED slot<T> sum_of_blocks() const {
    const int per_thread = (blocks - 1) / shape::threads + 1;
    const int last = native::lesser((thread_index() + 1) * per_thread, blocks);
    partial_sum<T> own;
    RAMJET_UNROLL_BY(1)
    for (int i = thread_index() * per_thread; i < (thread_index() + 1) * per_thread; i += 2) {
      published_sum<T> first(state, static_cast<std::size_t>(i), i < last);
      published_sum<T> second(state, static_cast<std::size_t>(i) + 1, i + 1 < last);
      const slot<T> sums[] = {first.wait(), second.wait()};
      if (i < last) own.add(sums[0].value, op);
      if (i + 1 < last) own.add(sums[1].value, op);
    }
    const int threads = (blocks - 1) / per_thread + 1;
    const slot<T> in_warp =
        native::reduce_in_warp(own.sum, valid_count(threads, warp_index() * warp_size, warp_size), op);
    return native::reduce_warp_totals<shape::warps>(in_warp, warps_for(threads, warp_size), op);
  }
};

/// The largest grid for a reduction, where `rows` is the input's length divided by the block size. Combining the sums
/// of lanes and blocks costs as much as adding many items, so a larger grid must still leave each thread many items.
inline std::size_t reduce_blocks(std::size_t rows) {
  constexpr auto enough = static_cast<std::size_t>(tuning.enough_reduce_blocks);
  return std::clamp<std::size_t>(rows / 256, std::clamp(rows / 32, enough, 2 * enough), tuning.most_blocks);
}

/// Constructs the sum in the uninitialised storage at `sum`, or, if `sum` is null, assigns it to `*result`.
template <class Input, class Output, class Start, class Op>
RAMJET_HOST_API void reduce_into(gpu_call& call, Input input, std::size_t size, typename Start::type* sum,
                                 Output result, [[maybe_unused]] const Start& start, const Op& op) {
  using T = typename Start::type;
  using job = reduce_job<T, Input, Output, Op>;
  constexpr std::size_t warps = job::shape::warps;
  constexpr std::size_t row_items = job::of_input::row_items;
  constexpr std::size_t batch = job::of_input::rows_per_batch * row_items;
  const auto rounded_share = [&](std::size_t parts, std::size_t unit) {
    return std::max<std::size_t>((size + parts * unit - 1) / (parts * unit), 1) * unit;
  };
  job reduction{input, size, rounded_share(warps, row_items), op, Start::has_value, {}, sum, result};
  if constexpr (Start::has_value) reduction.start.set(start.value);
  if (size > 2 * warps * batch) {
    reduction.items_per_warp = rounded_share(reduce_blocks(size / job::shape::threads) * warps, batch);
    reduction.blocks = static_cast<int>((size - 1) / (warps * reduction.items_per_warp) + 1);
    const std::size_t max_blocks = std::min<std::size_t>(size / (warps * batch) + 1, tuning.most_blocks);
    reduction.state =
        native::make_kernel_state(call, kernel_state::words_for<T>(static_cast<std::size_t>(reduction.blocks)),
                                  kernel_state::words_for<T>(max_blocks));
  }
  native::launch(call, static_cast<std::size_t>(reduction.blocks), reduction);
}

template <class Input, class Start, class Op>
RAMJET_HOST_API void provide(provider /*native*/, primitive::reduce /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, typename Start::type* sum, const Start& start, const Op& op) {
  native::reduce_into(call, input, size, sum, absent(), start, op);
}

template <class Input, class Output, class Start, class Op>
RAMJET_HOST_API void provide(provider /*native*/, primitive::reduce_into /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, Output result, const Start& start, const Op& op) {
  native::reduce_into(call, input, size, nullptr, result, start, op);
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
