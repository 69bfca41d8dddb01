// The scans and reductions, also by key and by segment, whose sums or keys cannot be copied as bytes.
#pragma once

#include <thrust/detail/primitive/segments.h>
#include <thrust/detail/vocabulary/value_argument.h>
#include <thrust/system/hip/indirect/scan.h>
#include <thrust/system/hip/native/scan.h>

THRUST_NS_PREFIX
namespace thrust::detail::indirect {

/// The initial value as a kernel's argument.
template <class T>
struct start_on_gpu {
  static constexpr bool has_value = true;
  value_argument_t<T> value;

  [[nodiscard]] __device__ auto read() const { return detail::read_argument(value); }
};

/// Returns `start` in the form that the kernels of this file take.
template <class Start>
auto as_argument(const Start& start) {
  if constexpr (Start::has_value) {
    return start_on_gpu<typename Start::type>{start.value};
  } else {
    return start;
  }
}

/// Loads an item as a T. For a head, it also adds the initial value if there is one.
template <class T, class Input, class Start, class Op>
struct item_as_sum {
  Input input;
  Start start;
  Op op;

  __device__ T operator()(std::size_t index, [[maybe_unused]] bool is_head) const {
    T item = native::load<T>(input, index);
    if constexpr (Start::has_value) {
      if (is_head) item = op(*start.read(), item);
    }
    return item;
  }
};

template <class T, class Input, class Start, class Op, class Deliver>
RAMJET_HOST_API void scan_items(gpu_call& call, Input input, std::size_t size, const bool* heads, const Start& start,
                                const Op& op, const Deliver& deliver) {
  using Item = item_as_sum<T, Input, Start, Op>;
  indirect::scan_runs<T>(call, scan_source<Item>{{input, start, op}, heads, size}, op, deliver);
}

template <bool Exclusive, class Output, class Start>
struct store_scanned {
  Output result;
  Start start;

  template <class T>
  __device__ void operator()(std::size_t index, [[maybe_unused]] const T* before,
                             [[maybe_unused]] const T& inclusive) const {
    if constexpr (Exclusive) {
      native::store(result, index, before != nullptr ? *before : *start.read());
    } else {
      native::store(result, index, inclusive);
    }
  }
};

/// A plain scan if `heads` is null, and otherwise a scan by key.
template <bool Exclusive, class Input, class Output, class Start, class Op>
RAMJET_HOST_API void scan(gpu_call& call, Input input, std::size_t size, const bool* heads, Output result,
                          const Start& start, const Op& op) {
  auto on_gpu = indirect::as_argument(start);
  using Store = store_scanned<Exclusive, Output, decltype(on_gpu)>;
  indirect::scan_items<typename Start::type>(call, input, size, heads, on_gpu, op, Store{result, on_gpu});
}

/// Stores the sum of all items. With `Construct`, `result` points to uninitialised memory.
template <bool Construct, class Output>
struct store_total {
  Output result;
  std::size_t size;

  template <class T>
  __device__ void operator()(std::size_t index, const T* /*before*/, const T& inclusive) const {
    if (index + 1 < size) return;
    if constexpr (Construct) {
      detail::construct_in(result, inclusive);
    } else {
      native::store(result, 0, inclusive);
    }
  }
};

template <class Output, class Start>
struct store_start {
  Output result;
  Start start;

  __device__ void operator()(std::size_t index) const { native::store(result, index, *start.read()); }
};

template <bool Construct, class Input, class Output, class Start, class Op>
RAMJET_HOST_API void reduce_into(gpu_call& call, Input input, std::size_t size, Output result, const Start& start,
                                 const Op& op) {
  auto on_gpu = indirect::as_argument(start);
  if constexpr (Start::has_value && !Construct) {
    using Store = store_start<Output, decltype(on_gpu)>;
    if (size == 0) return native::for_each_index(call, 1, Store{result, on_gpu});
  }
  indirect::scan_items<typename Start::type>(call, input, size, nullptr, on_gpu, op,
                                             store_total<Construct, Output>{result, size});
}

/// Returns the sum of a range that is not empty. The GPU constructs the sum in pinned memory, the host copies it, and
/// the GPU destroys it.
template <class Input, class Start, class Op>
RAMJET_HOST_API typename Start::type reduce(gpu_call& call, Input input, std::size_t size, const Start& start,
                                            const Op& op) {
  using T = typename Start::type;
  scratch_array<T> total(call, call.result<T>());
  indirect::reduce_into<true>(call, input, size, total.data(), start, op);
  total.add_constructed(1);
  call.wait();
  T sum = *total.data();
  total.destroy();
  call.wait();
  return sum;
}

template <class Keys, class KeysOutput, class ValuesOutput>
struct store_run {
  Keys keys;
  std::size_t size;
  const std::size_t* runs_so_far;
  KeysOutput keys_result;
  ValuesOutput values_result;
  std::size_t* run_count;

  template <class T>
  __device__ void operator()(std::size_t index, const T* before, const T& inclusive) const {
    const std::size_t runs = runs_so_far[index];
    if (before == nullptr) indirect::copy_item(keys, index, keys_result, runs - 1);
    if (index + 1 == size) *run_count = runs;
    if (index + 1 == size || runs_so_far[index + 1] != runs) native::store(values_result, runs - 1, inclusive);
  }
};

template <class Keys, class Values, class KeysOutput, class ValuesOutput, class T, class Equal, class Op>
RAMJET_HOST_API void reduce_by_key(gpu_call& call, Keys keys, std::size_t size, Values values, KeysOutput keys_result,
                                   ValuesOutput values_result, std::size_t* run_count, from_first<T> start,
                                   const Equal& equal, const Op& op) {
  const bool* const heads = indirect::head_flags(call, keys, size, equal);
  auto* const runs_so_far = call.scratch<std::size_t>(size);
  provide(native::provider(), primitive::scan<false>(), call, heads, size, runs_so_far, from_first<std::size_t>(),
          plus<std::size_t>());
  indirect::scan_items<T>(
      call, values, size, heads, start, op,
      store_run<Keys, KeysOutput, ValuesOutput>{keys, size, runs_so_far, keys_result, values_result, run_count});
}

/// Reduces or scans one whole segment in one thread, since the host does not know how many items there are. A segment
/// with invalid offsets is treated as empty.
template <class Each, class T, class Offsets, class Input, class Output, class Start, class Op>
struct sum_segment {
  segment_list<Offsets> segments;
  item_as_sum<T, Input, Start, Op> item;
  Output result;

  __device__ void operator()(std::size_t segment) const {
    constexpr bool reduces = std::is_same_v<Each, primitive::reduce_into>;
    const std::size_t first = segments.begin(segment);
    const std::size_t last = segments.end(segment);
    const std::size_t end = segments.begin(segments.count);
    if (first >= last || first < segments.begin(0) || last > end || static_cast<std::ptrdiff_t>(end) < 0) {
      if constexpr (reduces) native::store(result, segment, *item.start.read());
      return;
    }
    const store_scanned<std::is_same_v<Each, primitive::scan<true>>, Output, Start> store{result, item.start};
    T sum = item(first, true);
    if constexpr (!reduces) store(first, static_cast<const T*>(nullptr), sum);
    for (std::size_t i = first + 1; i < last; ++i) {
      T next = item.op(sum, item(i, false));
      if constexpr (!reduces) store(i, &sum, next);
      sum = std::move(next);
    }
    if constexpr (reduces) native::store(result, segment, sum);
  }
};

template <class Each, class Offsets, class Input, class Output, class Start, class Op>
RAMJET_HOST_API void sum_segments(gpu_call& call, const segment_list<Offsets>& segments, Input input, Output result,
                                  const Start& start, const Op& op) {
  auto on_gpu = indirect::as_argument(start);
  using Sum = sum_segment<Each, typename Start::type, Offsets, Input, Output, decltype(on_gpu), Op>;
  native::for_each_index(call, segments.count, Sum{segments, {input, on_gpu, op}, result});
}

}  // namespace thrust::detail::indirect
THRUST_NS_POSTFIX
