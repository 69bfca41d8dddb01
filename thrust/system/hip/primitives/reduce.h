// Sends reductions to a provider, or to indirect/ if the sums cannot be copied as bytes.
#pragma once

#include <thrust/system/hip/primitives/run.h>

#if RAMJET_CAN_LAUNCH

#include <thrust/system/hip/indirect/sums.h>
#include <thrust/system/hip/native/reduce.h>
#if RAMJET_USE_ROCPRIM
#include <thrust/system/hip/rocprim/reduce.h>
#endif

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

template <class Provider, class Input, class Start, class Op>
RAMJET_HOST_API typename Start::type run_on_gpu([[maybe_unused]] reduce primitive, gpu_call& call,
                                                [[maybe_unused]] Provider provider, Input first, Input last,
                                                const Start& start, const Op& op) {
  using T = typename Start::type;
  const std::size_t size = detail::size_of(first, last);
  if constexpr (Start::has_value) {
    if (size == 0) return start.value;
  }
  if constexpr (indirect::is_needed_v<T>) {
    return indirect::reduce(call, detail::unwrap_input(first), size, start, op);
  } else {
    T* const sum = call.result<T>();
    // A call that synchronises is never captured, so the route's hazard does not apply.
    routing::send<routing::route<routing::reduce<T, Op>::rocprim_can>>(
        provider, size, primitive, call, detail::unwrap_input(first), size, sum, start, op);
    call.wait();
    return *sum;
  }
}

template <class Provider, class Input, class Output, class Start, class Op>
RAMJET_HOST_API Output run_on_gpu([[maybe_unused]] reduce_into primitive, gpu_call& call,
                                  [[maybe_unused]] Provider provider, Input first, Input last, Output result,
                                  const Start& start, const Op& op) {
  using T = typename Start::type;
  const std::size_t size = detail::size_of(first, last);
  if constexpr (indirect::is_needed_v<T>) {
    indirect::reduce_into<false>(call, detail::unwrap_input(first), size, detail::unwrap(result), start, op);
  } else {
    routing::send<routing::reduce<T, Op>>(provider, size, primitive, call, detail::unwrap_input(first), size,
                                          detail::unwrap(result), start, op);
  }
  return result;
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

#endif
