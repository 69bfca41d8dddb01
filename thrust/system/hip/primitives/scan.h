// Sends scans to a provider, or to indirect/ if the sums cannot be copied as bytes.
#pragma once

#include <thrust/system/hip/primitives/run.h>

#if RAMJET_CAN_LAUNCH

#include <thrust/system/hip/indirect/sums.h>
#include <thrust/system/hip/native/scan.h>
#if RAMJET_USE_ROCPRIM
#include <thrust/system/hip/rocprim/scan.h>
#endif

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

template <bool Exclusive, class Provider, class Input, class Output, class Start, class Op>
RAMJET_HOST_API Output run_on_gpu([[maybe_unused]] scan<Exclusive> primitive, gpu_call& call,
                                  [[maybe_unused]] Provider provider, Input first, Input last, Output result,
                                  const Start& start, const Op& op) {
  const std::size_t size = detail::size_of(first, last);
  if (size == 0) return result;
  using T = typename Start::type;
  if constexpr (indirect::is_needed_v<T>) {
    indirect::scan<Exclusive>(call, detail::unwrap_input(first), size, nullptr, detail::unwrap(result), start, op);
  } else {
    routing::send<routing::scan<T, Op>>(provider, size, primitive, call, detail::unwrap_input(first), size,
                                        detail::unwrap(result), start, op);
  }
  return detail::advanced(result, size);
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

#endif
