// The reduction on the GPU.
#pragma once

#include <thrust/system/hip/run.h>
#include <thrust/system/sequential/reduce.h>

#if RAMJET_CAN_LAUNCH

#include <thrust/system/hip/native/reduce.h>
#if RAMJET_USE_ROCPRIM
#include <thrust/system/hip/rocprim/reduce.h>
#endif

namespace thrust::detail::primitive {

template <class Provider, class Input, class Start, class Op>
RAMJET_HOST_API typename Start::type run_on_gpu(reduce primitive, gpu_call& call, Provider /*provider*/, Input first,
                                                Input last, const Start& start, const Op& op) {
  using T = typename Start::type;
  const std::size_t size = detail::size_of(first, last);
  if constexpr (Start::has_value) {
    if (size == 0) return start.value;
  }
  T* const sum = call.result<T>();
  provide(provider_for<Provider, rocprim_holds_v<T>>(), primitive, call, detail::unwrap_input(first), size, sum, start,
          op);
  call.wait();
  return *sum;
}

template <class Provider, class Input, class Output, class Start, class Op>
RAMJET_HOST_API Output run_on_gpu(reduce_into primitive, gpu_call& call, Provider /*provider*/, Input first, Input last,
                                  Output result, const Start& start, const Op& op) {
  provide(provider_for<Provider, rocprim_holds_v<typename Start::type>>(), primitive, call, detail::unwrap_input(first),
          detail::size_of(first, last), detail::unwrap(result), start, op);
  return result;
}

}  // namespace thrust::detail::primitive

#endif
