// Sends adjacent_difference to the native kernel.
#pragma once

#include <thrust/system/hip/primitives/run.h>

#if RAMJET_CAN_LAUNCH

#include <thrust/system/hip/native/adjacent_difference.h>

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

template <class Provider, class Input, class Output, class Op>
RAMJET_HOST_API Output run_on_gpu(adjacent_difference primitive, gpu_call& call, Provider /*provider*/, Input first,
                                  Input last, Output result, const Op& op) {
  const std::size_t size = detail::size_of(first, last);
  provide(native::provider(), primitive, call, detail::unwrap(first), size, detail::unwrap(result), op);
  return detail::advanced(result, size);
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

#endif
