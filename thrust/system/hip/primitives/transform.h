// Sends transform to a provider.
#pragma once

#include <thrust/system/hip/primitives/run.h>

#if RAMJET_CAN_LAUNCH

#include <thrust/system/hip/native/transform.h>
#if RAMJET_USE_ROCPRIM
#include <thrust/system/hip/rocprim/transform.h>
#endif

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

template <class Provider, class Input, class Output, class Op, class... Others>
RAMJET_HOST_API Output run_on_gpu(transform primitive, gpu_call& call, Provider provider, Input first, Input last,
                                  Output result, Op op, Others... others) {
  const std::size_t size = detail::size_of(first, last);
  if (size == 0) return result;
  const auto compute = native::make_by_index(op, detail::unwrap(first), detail::unwrap(others)...);
  const auto output = detail::unwrap(result);
  using T = call_result_t<const Op, raw_reference_t<iterator_reference_t<decltype(detail::unwrap(first))>>,
                          raw_reference_t<iterator_reference_t<decltype(detail::unwrap(others))>>...>;
  using route = routing::transform<
      T, native::must_store_immediately_v<remove_cvref_t<decltype(compute)>, T, remove_cvref_t<decltype(output)>>>;
  routing::send<route>(provider, size, primitive, call, type_tag<value_t<Input>>(), size, compute, output);
  return detail::advanced(result, size);
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

#endif
