// A segmented scan of sums that cannot be copied as bytes. sums.h builds the other scans and the reductions on it.
//
// It is a reduce-then-scan. Each thread reduces its consecutive items into an object in temporary storage, and those
// objects are scanned recursively. Each thread then scans its items again, starting from its exclusive prefix.
#pragma once

#include <thrust/system/hip/indirect/items.h>

THRUST_NS_PREFIX
namespace thrust::detail::indirect {

inline constexpr std::size_t items_per_thread = 32;

constexpr std::size_t threads_for(std::size_t size) { return (size + items_per_thread - 1) / items_per_thread; }

/// The input of one level. A head is an item that starts a new segment. If `heads` is null, only item 0 is a head.
template <class Item>
struct scan_source {
  Item item;  // `item(index, is_head)` returns that item as a sum.
  const bool* heads;
  std::size_t size;

  [[nodiscard]] __device__ bool is_head(std::size_t index) const {
    return index == 0 || (heads != nullptr && heads[index]);
  }

  [[nodiscard]] __device__ std::size_t end_of(std::size_t thread) const {
    return native::lesser((thread + 1) * items_per_thread, size);
  }
};

/// Constructs the sum of a thread's items from its last head on, and records whether it has a head.
template <class T, class Item, class Op>
struct reduce_thread_items {
  scan_source<Item> source;
  Op op;
  T* sums;
  bool* has_head;

  __device__ void operator()(std::size_t thread) const {
    std::size_t first = source.end_of(thread) - 1;
    while (first > thread * items_per_thread && !source.is_head(first)) --first;
    has_head[thread] = source.is_head(first);
    T sum = source.item(first, has_head[thread]);
    for (std::size_t i = first + 1; i < source.end_of(thread); ++i) sum = op(sum, source.item(i, false));
    detail::construct_in(sums + thread, std::move(sum));
  }
};

/// Calls `deliver(index, before, inclusive)` for each of a thread's items. `before` points to the exclusive prefix, and
/// is null for a head.
template <class T, class Item, class Op, class Deliver>
struct scan_thread_items {
  scan_source<Item> source;
  Op op;
  const T* carries;  // The inclusive scan of the threads' sums.
  Deliver deliver;

  __device__ void operator()(std::size_t thread) const {
    const std::size_t first = thread * items_per_thread;
    T sum = step(first, thread > 0 ? carries + (thread - 1) : nullptr);
    for (std::size_t i = first + 1; i < source.end_of(thread); ++i) sum = step(i, &sum);
  }

  __device__ T step(std::size_t index, const T* before) const {
    const bool is_head = source.is_head(index);
    T sum = source.item(index, is_head);
    if (!is_head) sum = op(*before, sum);
    deliver(index, is_head ? nullptr : before, sum);
    return sum;
  }
};

/// The threads' sums, which are both the input and the output of the next level.
template <class T>
struct thread_sums {
  T* sums;

  __device__ T operator()(std::size_t index, bool /*is_head*/) const { return sums[index]; }
  __device__ void operator()(std::size_t index, const T* /*before*/, const T& inclusive) const {
    sums[index] = inclusive;
  }
};

/// `sums` and `has_head` must have one entry for each thread of this level and of all levels above it.
template <class T, class Item, class Op, class Deliver>
RAMJET_HOST_API void scan_level(gpu_call& call, const scan_source<Item>& source, const Op& op, const Deliver& deliver,
                                scratch_array<T>& sums, bool* has_head) {
  const std::size_t threads = threads_for(source.size);
  T* const carries = sums.end();
  if (threads > 1) {
    native::for_each_index(call, threads, reduce_thread_items<T, Item, Op>{source, op, carries, has_head});
    sums.add_constructed(threads);
    const thread_sums<T> level{carries};
    indirect::scan_level(call, scan_source<thread_sums<T>>{level, has_head, threads}, op, level, sums,
                         has_head + threads);
  }
  native::for_each_index(call, threads, scan_thread_items<T, Item, Op, Deliver>{source, op, carries, deliver});
}

/// Scans a range that is not empty. scan_thread_items describes `deliver`.
template <class T, class Item, class Op, class Deliver>
RAMJET_HOST_API void scan_runs(gpu_call& call, const scan_source<Item>& source, const Op& op, const Deliver& deliver) {
  std::size_t capacity = 1;
  for (std::size_t level = threads_for(source.size); level > 1; level = threads_for(level)) capacity += level;
  scratch_array<T> sums(call, call.scratch<T>(capacity));
  indirect::scan_level(call, source, op, deliver, sums, call.scratch<bool>(capacity));
  sums.destroy();
}

}  // namespace thrust::detail::indirect
THRUST_NS_POSTFIX
