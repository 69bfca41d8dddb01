// The scan on the GPU.
#pragma once

#include <thrust/system/hip/run.h>
#include <thrust/system/sequential/scan.h>

#if RAMJET_CAN_LAUNCH

#include <thrust/system/hip/native/scan.h>
#if RAMJET_USE_ROCPRIM
#include <thrust/system/hip/rocprim/scan.h>
#endif

namespace thrust::detail::primitive {

template <bool Exclusive, class Provider, class Input, class Output, class Start, class Op>
RAMJET_HOST_API Output run_on_gpu(scan<Exclusive> primitive, gpu_call& call, Provider /*provider*/, Input first,
                                  Input last, Output result, const Start& start, const Op& op) {
  const std::size_t size = detail::size_of(first, last);
  if (size == 0) return result;
  provide(provider_for<Provider, rocprim_holds_v<typename Start::type>>(), primitive, call, detail::unwrap_input(first),
          size, detail::unwrap(result), start, op);
  return detail::advanced(result, size);
}

}  // namespace thrust::detail::primitive

#endif
