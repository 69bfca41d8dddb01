// The block-level parts of a merge by merge path. Each thread finds the split at its first output, and merges serially
// from there.
#pragma once

#include <thrust/system/hip/native/tile/split_search.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// One thread merges `count` items, at most `MaxItems`, of two sorted sequences in shared memory. It starts at output
/// `start`, before which `i` items of `first` have been consumed, and returns how many have been consumed at the end.
///
/// It calls `deliver(step, source, key)` for each output. `source` indexes the two sequences as if they were
/// concatenated. If A and B are the same type, `second` must directly follow `first` in memory, with room for one more
/// item after it.
template <int MaxItems, class A, class B, class Less, class Deliver>
__device__ int serial_merge(A* first, int first_size, B* second, int second_size, int start, int i, int count,
                            const Less& less, Deliver deliver) {
  if (count == 0) return i;
  slot<A> a = reinterpret_cast<slot<A>*>(first)[i];
  slot<B> b = reinterpret_cast<slot<B>*>(second)[start - i];
  const int size = first_size + second_size;
  const auto take_next = [&](int step) {
    const int j = first_size + start + step - i;
    const bool from_second = j < size && (i == first_size || less(b.value, a.value));
    if constexpr (std::is_same_v<A, B>) {
      // One load and no branch, so the warp does not diverge.
      const int source = from_second ? j : i;
      deliver(step, source, from_second ? b : a);
      const slot<A> next = reinterpret_cast<slot<A>*>(first)[source + 1];
      a = from_second ? a : next;
      b = from_second ? next : b;
      i += from_second ? 0 : 1;
    } else if (from_second) {
      deliver(step, j, b);
      b = reinterpret_cast<slot<B>*>(second)[j + 1 - first_size];
    } else {
      deliver(step, i, a);
      a = reinterpret_cast<slot<A>*>(first)[++i];
    }
  };
  RAMJET_UNROLL
  for (int step = 0; step < MaxItems; ++step) {
    if (step < count) take_next(step);
  }
  return i;
}

/// A barrier of the whole block, or only of each warp.
__device__ inline void sync_mergers(bool within_warps) {
  if (within_warps) {
    kernel_warp::sync();
  } else {
    __syncthreads();
  }
}

/// Every thread of the block finds its split and runs serial_merge from it. A thread's outputs must follow those of the
/// previous thread, unless its `start` is 0. `within_warps` says that no merge spans two warps. The function ends with
/// sync_mergers, and may call `deliver` more than once for the same step.
///
/// Unless the comparator is `Trusted` to be a strict weak order, it may be inconsistent, as `<` is among NaNs. A
/// thread's split may then differ from where the previous thread stopped. Such threads merge again from that point
/// until all agree, which gives the result of a serial merge and so loses no item.
template <class Shape, bool Trusted, class A, class B, class Less, class Deliver>
RAMJET_USES_SHARED void merge_in_block(A* first, int first_size, B* second, int second_size, int start, int count,
                                       bool within_warps, const Less& less, Deliver deliver) {
  constexpr int max_items = Shape::items_per_thread;
  int split =
      count > 0 ? native::merge_path_search<thread_search>(first, first_size, second, second_size, start, less) : 0;
  if constexpr (Trusted) {
    native::serial_merge<max_items>(first, first_size, second, second_size, start, split, count, less, deliver);
    sync_mergers(within_warps);
  } else {
    __shared__ unsigned short ends[Shape::threads];
    __shared__ unsigned mismatches[Shape::warps];
    for (unsigned any_mismatch = 1; any_mismatch != 0;) {
      ends[thread_index()] = static_cast<unsigned short>(
          native::serial_merge<max_items>(first, first_size, second, second_size, start, split, count, less, deliver));
      sync_mergers(within_warps);
      const int tried = split;
      if (count > 0 && start > 0) split = ends[thread_index() - 1];
      any_mismatch = ballot(split != tried);
      if (lane_index() == 0 && !within_warps) mismatches[warp_index()] = any_mismatch;
      sync_mergers(within_warps);
      if (!within_warps) any_mismatch = ballot(lane_index() < Shape::warps && mismatches[lane_index()] != 0);
    }
  }
}

/// Gathers from the concatenation of `first` and `second`. For each i below `size`, in a striped arrangement, it loads
/// item `source_of(i)` and calls `put_first(i, item)` or `put_second(i, item)`, according to the range that it came
/// from. All loads are issued before the first put, so that they are in flight together.
template <class Shape, class First, class Second, class SourceOf, class PutFirst, class PutSecond>
__device__ void gather_from_two(const First& first, int first_size, const Second& second, int size, SourceOf source_of,
                                PutFirst put_first, PutSecond put_second) {
  using A = value_t<First>;
  using B = value_t<Second>;
  constexpr bool same_type = std::is_same_v<A, B>;
  slot<A> from_first[Shape::items_per_thread];
  slot<B> second_items[same_type ? 1 : Shape::items_per_thread];
  slot<B>* const from_second = same_type ? reinterpret_cast<slot<B>*>(from_first) : second_items;
  RAMJET_UNROLL
  for (int row = 0; row < Shape::items_per_thread; ++row) {
    const int i = row * Shape::threads + thread_index();
    if (i >= size) continue;
    const int source = source_of(i);
    if (source < first_size) {
      from_first[row].set(native::load<A>(first, source));
    } else {
      from_second[row].set(native::load<B>(second, source - first_size));
    }
  }
  RAMJET_UNROLL
  for (int row = 0; row < Shape::items_per_thread; ++row) {
    const int i = row * Shape::threads + thread_index();
    if (i >= size) continue;
    if (source_of(i) < first_size) {
      put_first(i, from_first[row].value);
    } else {
      put_second(i, from_second[row].value);
    }
  }
}

/// Loads one tile of a merge into shared memory and merges it. The keys stay where they were loaded, and `source(i)`
/// tells which of them is output i. With `KeysOnly`, which needs A and B to be the same type, the keys themselves are
/// put in merged order at `first()`.
template <class Shape, class A, class B, bool KeysOnly, bool Trusted>
class merged_tile {
 public:
  struct storage {
    struct alignas(A) alignas(B) either {
      unsigned char bytes[sizeof(A) > sizeof(B) ? sizeof(A) : sizeof(B)];
    };
    shared_array<either, Shape::items + 3> keys;
    unsigned short sources[KeysOnly ? 1 : Shape::items];
  };

  /// Only starts to load the keys, for a caller that merges nothing. `size` is the number of items to load from both
  /// inputs together. Every thread of the block must call it.
  template <class First, class Second>
  RAMJET_USES_SHARED merged_tile(storage& shared, const First& first, int first_size, const Second& second, int size)
      : first_(reinterpret_cast<A*>(shared.keys.bytes)),
        second_(reinterpret_cast<B*>(shared.keys.bytes) +
                (sizeof(A) == sizeof(B) ? first_size
                                        : (first_size * int{sizeof(A)} + int{sizeof(B)} - 1) / int{sizeof(B)})),
        sources_(shared.sources),
        first_size_(first_size) {
    if constexpr (can_copy_async_v<First, A> && can_copy_async_v<Second, A>) {
      start_copying(first, first_size, first_);
      start_copying(second, size - first_size, first_ + first_size);
    } else {
      native::gather_from_two<Shape>(
          first, first_size, second, size, [](int i) { return i; },
          [&](int i, const A& key) { detail::construct_in(first_ + i, key); },
          [&](int i, const B& key) { detail::construct_in(second_ + (i - first_size), key); });
    }
  }

  /// Loads and merges them.
  template <class First, class Second, class Less>
  RAMJET_USES_SHARED merged_tile(storage& shared, const First& first, int first_size, const Second& second, int size,
                                 const Less& less)
      : merged_tile(shared, first, first_size, second, size) {
    finish_loading();
    const int start = thread_index() * Shape::items_per_thread;
    const int count = valid_count(size, start, Shape::items_per_thread);
    if constexpr (KeysOnly) {
      slot<A> keys[Shape::items_per_thread];
      native::merge_in_block<Shape, Trusted>(first_, first_size, second_, size - first_size, start, count, false, less,
                                             [&](int step, int /*source*/, const slot<A>& key) { keys[step] = key; });
      RAMJET_UNROLL
      for (int step = 0; step < Shape::items_per_thread; ++step) {
        if (step < count) reinterpret_cast<slot<A>*>(first_)[start + step] = keys[step];
      }
      __syncthreads();
    } else {
      native::merge_in_block<Shape, Trusted>(first_, first_size, second_, size - first_size, start, count, false, less,
                                             [&](int step, int source, const auto& /*key*/) {
                                               sources_[start + step] = static_cast<unsigned short>(source);
                                             });
    }
  }

  /// The index of output `i` in the concatenation of first() and second().
  [[nodiscard]] __device__ int source(int i) const { return sources_[i]; }
  [[nodiscard]] __device__ int first_size() const { return first_size_; }
  [[nodiscard]] __device__ A* first() const { return first_; }
  [[nodiscard]] __device__ B* second() const { return second_; }

  template <class Output, class Index>
  __device__ void store_key(int source, const Output& result, Index position) const {
    if (std::is_same_v<A, B> || source < first_size_) {
      native::store(result, position, first_[source]);
    } else {
      native::store(result, position, second_[source - first_size_]);
    }
  }

 private:
  __device__ static void start_copying(const A* keys, int size, A* shared) {
    const int own = thread_index();
    native::start_async_strided_copy<Shape::threads, Shape::items>(shared + own, keys + own, size - own);
  }

  A* first_;
  B* second_;
  unsigned short* sources_;
  int first_size_;
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
