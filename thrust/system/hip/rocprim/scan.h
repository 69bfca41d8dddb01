// The scans through rocPRIM.
#pragma once

#include <thrust/system/hip/rocprim/marked.h>

#include <rocprim/device/device_scan.hpp>

THRUST_NS_PREFIX
namespace thrust::detail::via_rocprim {

/// Folds the initial value into the first item, because rocPRIM 5.3's inclusive scan takes no initial value.
template <class T, class Input, class Op>
struct input_with_start {
  Input input;
  T start;
  Op op;

  __device__ T operator()(std::size_t index) const {
    const T item = native::load<T>(input, index);
    return index == 0 ? op(start, item) : item;
  }
};

template <bool Exclusive, class Input, class Output, class Start, class Op>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::scan<Exclusive> /*primitive*/, gpu_call& call,
                             Input input, std::size_t size, Output result, const Start& start, const Op& op) {
  using T = typename Start::type;
  const operands<T, Op> sums(op);
  const auto output = sums.output(result);
  via_rocprim::run_with_scratch(call, [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    if constexpr (Exclusive) {
      return ::rocprim::exclusive_scan(scratch, bytes, sums.input(via_rocprim::as_input<T>(input)), output,
                                       sums.start(start.value), size, sums.op(), stream);
    } else if constexpr (Start::has_value) {
      const auto items = via_rocprim::computed_input<T>(input_with_start<T, Input, Op>{input, start.value, op});
      return ::rocprim::inclusive_scan(scratch, bytes, sums.input(items), output, size, sums.op(), stream);
    } else {
      return ::rocprim::inclusive_scan(scratch, bytes, sums.input(via_rocprim::as_input<T>(input)), output, size,
                                       sums.op(), stream);
    }
  });
}

}  // namespace thrust::detail::via_rocprim
THRUST_NS_POSTFIX
