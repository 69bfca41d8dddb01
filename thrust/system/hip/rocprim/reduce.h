// The reduction on rocPRIM, which needs a commutative operator.
#pragma once

#include <thrust/system/hip/rocprim/marked.h>

#include <rocprim/device/device_reduce.hpp>

namespace thrust::detail::via_rocprim {

/// At -O1, clang 22 crashes on rocPRIM's reduction for gfx1100 if `&&` or `||` reads its bools through references.
template <class Op>
struct on_copied_bools {
  Op op;
  THRUST_HOST_DEVICE bool operator()(bool left, bool right) const { return op(left, right); }
};

/// The sum of items `index`, `index + stride` and so on, up to `last`. Neighbouring threads make coalesced loads.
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

/// rocPRIM unrolls the loads of a thread's items and the operator between them, and 7 builds twenty kernels, with up to
/// 16 times the tuned number of items. For anything but the sum of an array of numbers, that can take clang's register
/// allocator a minute. Such reductions therefore give rocPRIM one item a thread, which is a strided_sum.
using one_item_a_thread = ::rocprim::reduce_config<256, 1, ::rocprim::block_reduce_algorithm::using_warp_reduce>;

/// How many strided sums a range is cut into.
inline std::size_t strided_sums_for(std::size_t size) {
  return std::min(size, std::size_t{256} * native::tuning.most_blocks);
}

template <class Config, class T, class Op, class Items, class Output, class Start>
RAMJET_HOST_API void reduce_items(gpu_call& call, Items items, std::size_t size, Output result, const Start& start,
                                  const Op& op) {
  const operands<T, Op> sums(op);
  using Combine = remove_cvref_t<decltype(sums.op())>;
  const std::conditional_t<std::is_same_v<T, bool> && guard_of_v<T, Op> == 0, on_copied_bools<Op>, Combine> combine{
      sums.op()};
  via_rocprim::run_with_scratch(call, [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    if constexpr (Start::has_value) {
      return ::rocprim::reduce<Config>(scratch, bytes, sums.input(items), sums.output(result), sums.start(start.value),
                                       size, combine, stream);
    } else {
      return ::rocprim::reduce<Config>(scratch, bytes, sums.input(items), sums.output(result), size, combine, stream);
    }
  });
}

template <class Input, class Output, class Start, class Op>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::reduce_into /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, Output result, const Start& start, const Op& op) {
  using T = typename Start::type;
  if constexpr (std::is_same_v<Input, const T*> && guard_of_v<T, Op> == 0) {
    via_rocprim::reduce_items<::rocprim::default_config, T>(call, input, size, result, start, op);
  } else {
    const std::size_t count = strided_sums_for(size);
    const auto sums = via_rocprim::computed<T>(strided_sum<T, item_as<T, Input>, Op>{{input}, size, count, op});
    via_rocprim::reduce_items<one_item_a_thread, T>(call, sums, count, result, start, op);
  }
}

template <class Input, class Start, class Op>
RAMJET_HOST_API void provide(provider rocprim, primitive::reduce /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, typename Start::type* sum, const Start& start, const Op& op) {
  via_rocprim::provide(rocprim, primitive::reduce_into(), call, input, size, sum, start, op);
}

}  // namespace thrust::detail::via_rocprim
