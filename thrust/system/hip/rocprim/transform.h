// transform on rocPRIM.
#pragma once

#include <thrust/system/hip/rocprim/common.h>

#include <rocprim/device/device_transform.hpp>

namespace thrust::detail::via_rocprim {

/// Lets the host ask for the result type of a __device__ call.
RAMJET_ANY_CALLEE
template <class Compute>
THRUST_HOST_DEVICE auto first_of(const Compute& compute) {
  return compute(std::size_t{0});
}

/// rocPRIM is given indices, since it would hand the functor copies of the items, and functors take their addresses.
template <class Item, class Compute, class Output>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::transform primitive, gpu_call& call, type_tag<Item> item,
                             std::size_t size, Compute compute, Output result) {
  using T = decltype(via_rocprim::first_of(compute));
  if constexpr (rocprim_holds_v<T>) {
    check(::rocprim::transform(::rocprim::counting_iterator<std::size_t>(0), via_rocprim::writer<T>(result), size,
                               compute, call.queue()),
          "launching rocPRIM's kernels");
  } else {
    provide(native::provider(), primitive, call, item, size, compute, result);
  }
}

}  // namespace thrust::detail::via_rocprim
