// The reduction through rocPRIM, which needs a commutative operator.
#pragma once

#include <thrust/system/hip/rocprim/marked.h>

#include <rocprim/device/device_reduce.hpp>
#include <rocprim/device/device_segmented_reduce.hpp>

THRUST_NS_PREFIX
namespace thrust::detail::via_rocprim {

/// At -O1, clang 22 crashes on rocPRIM's reduction for gfx1100 if `&&` or `||` reads its bools through references.
template <class Op>
struct on_copied_bools {
  Op op;
  THRUST_HOST_DEVICE bool operator()(bool left, bool right) const { return op(left, right); }
};

/// Returns the sum of items `index`, `index + stride` and so on, below `last`. The loads are coalesced.
template <class T, class Load, class Op>
struct strided_sum {
  Load load;
  std::size_t last;
  std::size_t stride;
  Op op;

  __device__ T operator()(std::size_t index) const {
    T sum = load(index);
    RAMJET_UNROLL_BY(1)
    for (index += stride; index < last; index += stride) sum = op(sum, load(index));
    return sum;
  }
};

/// The offsets that divide `size` items into segments of `length`.
struct even_offsets {
  unsigned length;
  unsigned size;

  __device__ unsigned operator()(std::size_t index) const {
    return native::lesser(static_cast<unsigned>(index) * length, size);
  }
};

/// The reduction of anything but an array of numbers under a standard operator.
///
/// rocPRIM 7's `reduce` instantiates twenty kernels, which unroll the loads and the operator up to 16 times. With a
/// user's operator or iterator, that can take clang's register allocator a minute. Its `segmented_reduce` is one
/// kernel, so this class calls that twice: first each block reduces a segment of strided_sums, and then one block
/// reduces the blocks' sums.
template <class T, class Op>
class RAMJET_HOST_API segment_reducer {
 public:
  /// The object can then reduce any number of ranges of at most `max_items` each.
  segment_reducer(gpu_call& call, std::size_t max_items, const Op& op)
      : call_(call),
        op_(op),
        sums_(op),
        block_sums_(call.scratch<marked<T>>(strided_sums_for(max_items) / threads + 1)) {}

  /// Stores the sum of `start` and of `load(i)` for i in [first, last). With no items, `start` must have a value.
  template <class Load, class Output, class Start>
  void reduce(const Load& load, std::size_t first, std::size_t last, Output result,
              [[maybe_unused]] const Start& start) {
    const unsigned count = strided_sums_for(last - first);
    const unsigned blocks = (count + threads - 1) / threads;
    const auto items = via_rocprim::computed_input<T>(strided_sum<T, Load, Op>{load, last, count, op_}, first);
    if (blocks > 0) sum_segments(sums_.input(items), block_sums_, blocks, {threads, count}, sums_.no_start());
    if constexpr (Start::has_value) {
      sum_segments(block_sums_, sums_.output(result), 1, {blocks, blocks}, sums_.start(start.value));
    } else {
      sum_segments(block_sums_, sums_.output(result), 1, {blocks, blocks}, sums_.no_start());
    }
  }

 private:
  static constexpr unsigned threads = 256;
  using config = ::rocprim::reduce_config<threads, 1, ::rocprim::block_reduce_algorithm::using_warp_reduce>;

  static unsigned strided_sums_for(std::size_t size) {
    return static_cast<unsigned>(std::min(size, std::size_t{threads} * native::tuning.most_blocks));
  }

  template <class Input, class Output>
  void sum_segments(Input input, Output output, unsigned segments, even_offsets offsets, const marked<T>& init) {
    const auto begins = via_rocprim::computed_input<unsigned>(offsets);
    const auto invoke = [&](void* scratch, std::size_t& bytes) {
      return ::rocprim::segmented_reduce<config>(scratch, bytes, input, output, segments, begins, begins + 1,
                                                 sums_.op(), init, call_.queue());
    };
    std::size_t bytes = 0;
    check(invoke(nullptr, bytes), "asking rocPRIM for its scratch size");
    if (bytes >= scratch_bytes_) {
      scratch_bytes_ = bytes + 1;
      scratch_ = call_.scratch<char>(scratch_bytes_);
    }
    if (call_.is_dry_run()) return;
    detail::require_registered_kernels();
    check(invoke(scratch_, bytes), "launching rocPRIM's kernels");
  }

  gpu_call& call_;
  Op op_;
  operands<T, Op, true> sums_;
  marked<T>* block_sums_;
  void* scratch_ = nullptr;
  std::size_t scratch_bytes_ = 0;
};

/// The sum of an array of numbers under a standard operator.
template <class T, class Output, class Start, class Op>
RAMJET_HOST_API void reduce_array(gpu_call& call, const T* items, std::size_t size, Output result,
                                  [[maybe_unused]] const Start& start, const Op& op) {
  const std::conditional_t<std::is_same_v<T, bool>, on_copied_bools<Op>, Op> combine{op};
  const auto output = via_rocprim::as_output<T>(result);
  via_rocprim::run_with_scratch(call, [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    if constexpr (Start::has_value) {
      return ::rocprim::reduce(scratch, bytes, items, output, start.value, size, combine, stream);
    } else {
      return ::rocprim::reduce(scratch, bytes, items, output, size, combine, stream);
    }
  });
}

template <class Input, class Output, class Start, class Op>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::reduce_into /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, Output result, const Start& start, const Op& op) {
  using T = typename Start::type;
  if constexpr (std::is_same_v<Input, const T*> && takes_any_operands_v<T, plain_function_t<Op>>) {
    via_rocprim::reduce_array(call, input, size, result, start, op);
  } else {
    segment_reducer<T, Op>(call, size, op).reduce(native::item_as<T, Input>{input}, 0, size, result, start);
  }
}

template <class Input, class Start, class Op>
RAMJET_HOST_API void provide(provider rocprim, primitive::reduce /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, typename Start::type* sum, const Start& start, const Op& op) {
  via_rocprim::provide(rocprim, primitive::reduce_into(), call, input, size, sum, start, op);
}

}  // namespace thrust::detail::via_rocprim
THRUST_NS_POSTFIX
