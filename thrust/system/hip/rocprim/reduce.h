// The reduction on rocPRIM, which needs a commutative operator.
#pragma once

#include <thrust/system/hip/rocprim/common.h>

#include <rocprim/device/device_reduce.hpp>
#include <rocprim/rocprim_version.hpp>

namespace thrust::detail::via_rocprim {

/// At -O1, clang 22 crashes on rocPRIM's reduction for gfx1100 if `&&` or `||` reads its bools through references.
template <class Op>
struct on_copied_bools {
  Op op;
  THRUST_HOST_DEVICE bool operator()(bool left, bool right) const { return op(left, right); }
};

/// rocPRIM tunes by the size of the sum, and 7 also builds kernels with 16 times the tuned items a thread, all
/// unrolled. That suits the addition of numbers. For a class, whose operator is longer and has branches, it can take
/// clang's register allocator half a minute, so such sums get 64 bytes a thread.
template <class T>
using reduce_config = std::conditional_t<std::is_class_v<T> && (ROCPRIM_VERSION_MAJOR >= 4),
                                         ::rocprim::reduce_config<256, native::clamped(64 / sizeof(T), 1, 4),
                                                                  ::rocprim::block_reduce_algorithm::using_warp_reduce>,
                                         ::rocprim::default_config>;

template <class Input, class Output, class Start, class Op>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::reduce_into /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, Output result, const Start& start, const Op& op) {
  using T = typename Start::type;
  const auto items = via_rocprim::reader<T>(input);
  const auto output = via_rocprim::writer<T>(result);
  const std::conditional_t<std::is_same_v<T, bool>, on_copied_bools<Op>, Op> combine{op};
  via_rocprim::run_with_scratch(call, [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    if constexpr (Start::has_value) {
      return ::rocprim::reduce<reduce_config<T>>(scratch, bytes, items, output, start.value, size, combine, stream);
    } else {
      return ::rocprim::reduce<reduce_config<T>>(scratch, bytes, items, output, size, combine, stream);
    }
  });
}

template <class Input, class Start, class Op>
RAMJET_HOST_API void provide(provider rocprim, primitive::reduce /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, typename Start::type* sum, const Start& start, const Op& op) {
  via_rocprim::provide(rocprim, primitive::reduce_into(), call, input, size, sum, start, op);
}

}  // namespace thrust::detail::via_rocprim
