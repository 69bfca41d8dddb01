// A segmented scan whose sums cannot be copied as bytes. The other scans and the reductions of such sums are made of
// it.
//
// It is reduce-then-scan. Each thread sums one chunk of consecutive items into an object in temporary storage, those
// objects are scanned in the same way, and each thread then scans its chunk from the sum before it.
#pragma once

#include <thrust/system/hip/indirect/items.h>

namespace thrust::detail::indirect {

inline constexpr std::size_t chunk_items = 32;

constexpr std::size_t chunks_for(std::size_t size) { return (size + chunk_items - 1) / chunk_items; }

/// Items to scan. A head begins a new sum. With no `heads`, only the first item is one.
template <class Item>
struct scan_source {
  Item item;  // item(index, is_head) gives a sum of one item
  const bool* heads;
  std::size_t size;

  [[nodiscard]] __device__ bool is_head(std::size_t index) const {
    return index == 0 || (heads != nullptr && heads[index]);
  }

  [[nodiscard]] __device__ std::size_t end_of(std::size_t chunk) const {
    return native::lesser((chunk + 1) * chunk_items, size);
  }
};

/// Constructs the sum of a chunk's items from its last head on, and notes whether it has a head.
template <class T, class Item, class Op>
struct sum_chunk {
  scan_source<Item> source;
  Op op;
  T* sums;
  bool* has_head;

  __device__ void operator()(std::size_t chunk) const {
    std::size_t first = source.end_of(chunk) - 1;
    while (first > chunk * chunk_items && !source.is_head(first)) --first;
    has_head[chunk] = source.is_head(first);
    T sum = source.item(first, has_head[chunk]);
    for (std::size_t i = first + 1; i < source.end_of(chunk); ++i) sum = op(sum, source.item(i, false));
    detail::construct_in(sums + chunk, std::move(sum));
  }
};

/// Calls `emit(index, before, inclusive)` for each item of a chunk. `before` points to the sum without the item, and is
/// null for a head.
template <class T, class Item, class Op, class Emit>
struct scan_chunk {
  scan_source<Item> source;
  Op op;
  const T* carries;  // the inclusive scan of the chunks' sums
  Emit emit;

  __device__ void operator()(std::size_t chunk) const {
    const std::size_t first = chunk * chunk_items;
    T sum = step(first, chunk > 0 ? carries + (chunk - 1) : nullptr);
    for (std::size_t i = first + 1; i < source.end_of(chunk); ++i) sum = step(i, &sum);
  }

  __device__ T step(std::size_t index, const T* before) const {
    const bool is_head = source.is_head(index);
    T sum = source.item(index, is_head);
    if (!is_head) sum = op(*before, sum);
    emit(index, is_head ? nullptr : before, sum);
    return sum;
  }
};

/// The sums of chunks, as the items of the next level and as its output.
template <class T>
struct chunk_sums {
  T* sums;

  __device__ T operator()(std::size_t index, bool /*is_head*/) const { return sums[index]; }
  __device__ void operator()(std::size_t index, const T* /*before*/, const T& inclusive) const {
    sums[index] = inclusive;
  }
};

/// `sums` and `has_head` have room for the chunks of this level and of all above it.
template <class T, class Item, class Op, class Emit>
RAMJET_HOST_API void scan_level(gpu_call& call, const scan_source<Item>& source, const Op& op, const Emit& emit,
                                scratch_array<T>& sums, bool* has_head) {
  const std::size_t chunks = chunks_for(source.size);
  T* const carries = sums.end();
  if (chunks > 1) {
    native::for_each_index(call, chunks, sum_chunk<T, Item, Op>{source, op, carries, has_head});
    sums.add_constructed(chunks);
    const chunk_sums<T> level{carries};
    indirect::scan_level(call, scan_source<chunk_sums<T>>{level, has_head, chunks}, op, level, sums, has_head + chunks);
  }
  native::for_each_index(call, chunks, scan_chunk<T, Item, Op, Emit>{source, op, carries, emit});
}

/// Scans a range that is not empty. See scan_chunk for `emit`.
template <class T, class Item, class Op, class Emit>
RAMJET_HOST_API void scan_runs(gpu_call& call, const scan_source<Item>& source, const Op& op, const Emit& emit) {
  std::size_t room = 1;
  for (std::size_t level = chunks_for(source.size); level > 1; level = chunks_for(level)) room += level;
  scratch_array<T> sums(call, call.scratch<T>(room));
  indirect::scan_level(call, source, op, emit, sums, call.scratch<bool>(room));
  sums.destroy();
}

}  // namespace thrust::detail::indirect
