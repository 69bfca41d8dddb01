// The reduction on rocPRIM, which needs a commutative operator.
#pragma once

#include <thrust/system/hip/rocprim/common.h>

#include <rocprim/device/device_reduce.hpp>

namespace thrust::detail::via_rocprim {

template <class Input, class Output, class Start, class Op>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::reduce_into /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, Output result, const Start& start, const Op& op) {
  using T = typename Start::type;
  const auto items = via_rocprim::reader<T>(input);
  const auto output = via_rocprim::writer<T>(result);
  via_rocprim::run_with_scratch(call, [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    if constexpr (Start::has_value) {
      return ::rocprim::reduce(scratch, bytes, items, output, start.value, size, op, stream);
    } else {
      return ::rocprim::reduce(scratch, bytes, items, output, size, op, stream);
    }
  });
}

template <class Input, class Start, class Op>
RAMJET_HOST_API void provide(provider rocprim, primitive::reduce /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, typename Start::type* sum, const Start& start, const Op& op) {
  via_rocprim::provide(rocprim, primitive::reduce_into(), call, input, size, sum, start, op);
}

}  // namespace thrust::detail::via_rocprim
