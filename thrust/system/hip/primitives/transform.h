// Sends transform to the native kernel.
#pragma once

#include <thrust/system/hip/primitives/run.h>

#if RAMJET_CAN_LAUNCH

#include <thrust/system/hip/native/transform.h>

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

template <class Provider, class Input, class Output, class Op, class... Others>
RAMJET_HOST_API Output run_on_gpu(transform primitive, gpu_call& call, Provider /*provider*/, Input first, Input last,
                                  Output result, Op op, Others... others) {
  const std::size_t size = detail::size_of(first, last);
  if (size == 0) return result;
  provide(native::provider(), primitive, call, type_tag<value_t<Input>>(), size,
          native::make_by_index(op, detail::unwrap(first), detail::unwrap(others)...), detail::unwrap(result));
  return detail::advanced(result, size);
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

#endif
