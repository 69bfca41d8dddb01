// The reduction on the GPU.
#pragma once

#include <thrust/system/hip/run.h>
#include <thrust/system/sequential/reduce.h>

#if RAMJET_CAN_LAUNCH

#include <thrust/system/hip/indirect/sums.h>
#include <thrust/system/hip/known_functors.h>
#include <thrust/system/hip/native/reduce.h>
#if RAMJET_USE_ROCPRIM
#include <thrust/system/hip/rocprim/reduce.h>
#endif

namespace thrust::detail::primitive {

/// rocPRIM reorders the items, which an operator may forbid by `using is_commutative = std::false_type`.
template <class Provider, class T, class Op>
using reducer_for = provider_for<Provider, rocprim_sums_v<T, Op> && !refuses_to_commute_v<plain_function_t<Op>>>;

template <class Provider, class Input, class Start, class Op>
RAMJET_HOST_API typename Start::type run_on_gpu([[maybe_unused]] reduce primitive, gpu_call& call,
                                                Provider /*provider*/, Input first, Input last, const Start& start,
                                                const Op& op) {
  using T = typename Start::type;
  const std::size_t size = detail::size_of(first, last);
  if constexpr (Start::has_value) {
    if (size == 0) return start.value;
  }
  if constexpr (indirect::is_needed_v<T>) {
    return indirect::reduce(call, detail::unwrap_input(first), size, start, op);
  } else {
    T* const sum = call.result<T>();
    provide(reducer_for<Provider, T, Op>(), primitive, call, detail::unwrap_input(first), size, sum, start, op);
    call.wait();
    return *sum;
  }
}

template <class Provider, class Input, class Output, class Start, class Op>
RAMJET_HOST_API Output run_on_gpu([[maybe_unused]] reduce_into primitive, gpu_call& call, Provider /*provider*/,
                                  Input first, Input last, Output result, const Start& start, const Op& op) {
  using T = typename Start::type;
  const std::size_t size = detail::size_of(first, last);
  if constexpr (indirect::is_needed_v<T>) {
    indirect::reduce_into<false>(call, detail::unwrap_input(first), size, detail::unwrap(result), start, op);
  } else {
    detail::queue_safely<guard_of_v<T, Op>>(call, reducer_for<Provider, T, Op>(), [&](auto chosen) {
      provide(chosen, primitive, call, detail::unwrap_input(first), size, detail::unwrap(result), start, op);
    });
  }
  return result;
}

}  // namespace thrust::detail::primitive

#endif
