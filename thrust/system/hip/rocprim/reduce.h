// The reduction on rocPRIM, which needs a commutative operator.
#pragma once

#include <thrust/system/hip/rocprim/common.h>

#include <rocprim/device/device_reduce.hpp>

namespace thrust::detail::via_rocprim {

/// At -O1, clang 22 crashes on rocPRIM's reduction for gfx1100 if `&&` or `||` reads its bools through references.
template <class Op>
struct on_copied_bools {
  Op op;
  THRUST_HOST_DEVICE bool operator()(bool left, bool right) const { return op(left, right); }
};

template <class Input, class Output, class Start, class Op>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::reduce_into /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, Output result, const Start& start, const Op& op) {
  using T = typename Start::type;
  const auto items = via_rocprim::reader<T>(input);
  const auto output = via_rocprim::writer<T>(result);
  const std::conditional_t<std::is_same_v<T, bool>, on_copied_bools<Op>, Op> combine{op};
  via_rocprim::run_with_scratch(call, [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    if constexpr (Start::has_value) {
      return ::rocprim::reduce(scratch, bytes, items, output, start.value, size, combine, stream);
    } else {
      return ::rocprim::reduce(scratch, bytes, items, output, size, combine, stream);
    }
  });
}

template <class Input, class Start, class Op>
RAMJET_HOST_API void provide(provider rocprim, primitive::reduce /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, typename Start::type* sum, const Start& start, const Op& op) {
  via_rocprim::provide(rocprim, primitive::reduce_into(), call, input, size, sum, start, op);
}

}  // namespace thrust::detail::via_rocprim
