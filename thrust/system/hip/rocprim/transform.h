// transform through rocPRIM.
#pragma once

#include <thrust/system/hip/native/transform.h>
#include <thrust/system/hip/rocprim/common.h>

#include <rocprim/device/device_transform.hpp>

THRUST_NS_PREFIX
namespace thrust::detail::via_rocprim {

/// Declares the result type of `compute`, because nvcc does not let host code deduce it from a __device__ function.
template <class T, class Compute>
struct with_result_type {
  Compute compute;
  __device__ T operator()(std::size_t index) const { return compute(index); }
};

/// rocPRIM transforms indices and not items, because it would pass the functor copies of the items, and some functors
/// take their arguments' addresses.
template <class Item, class Op, class... Inputs, class Output>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::transform /*primitive*/, gpu_call& call,
                             type_tag<Item> /*item*/, std::size_t size, const native::by_index<Op, Inputs...>& compute,
                             Output result) {
  using T = call_result_t<const Op, raw_reference_t<iterator_reference_t<Inputs>>...>;
  if (call.is_dry_run()) return;
  const ::rocprim::counting_iterator<std::size_t> indices(0);
  detail::require_registered_kernels();
  check(::rocprim::transform(indices, via_rocprim::as_output<T>(result), size,
                             with_result_type<T, native::by_index<Op, Inputs...>>{compute}, call.queue()),
        "launching rocPRIM's kernels");
}

}  // namespace thrust::detail::via_rocprim
THRUST_NS_POSTFIX
