// The scan and the reduction by key on the GPU.
#pragma once

#include <thrust/system/hip/run.h>
#include <thrust/system/sequential/reduce.h>
#include <thrust/system/sequential/scan.h>

#if RAMJET_CAN_LAUNCH

#include <thrust/system/hip/native/by_key.h>
#if RAMJET_USE_ROCPRIM
#include <thrust/system/hip/rocprim/by_key.h>
#endif

namespace thrust::detail::primitive {

template <class Provider, class Keys, class Values, class Output, class Start, class Equal, class Op>
RAMJET_HOST_API Output run_on_gpu(scan_by_key primitive, gpu_call& call, Provider /*provider*/, Keys keys,
                                  Keys keys_last, Values values, Output result, const Start& start, const Equal& equal,
                                  const Op& op) {
  const std::size_t size = detail::size_of(keys, keys_last);
  if (size == 0) return result;
  provide(provider_for<Provider, rocprim_holds_v<value_t<Keys>, typename Start::type>>(), primitive, call,
          detail::unwrap_input(keys), size, detail::unwrap_input(values), detail::unwrap(result), start, equal, op);
  return detail::advanced(result, size);
}

template <class Provider, class Keys, class Values, class KeysOutput, class ValuesOutput, class T, class Equal,
          class Op>
RAMJET_HOST_API pair<KeysOutput, ValuesOutput> run_on_gpu(reduce_by_key primitive, gpu_call& call,
                                                          Provider /*provider*/, Keys keys, Keys keys_last,
                                                          Values values, KeysOutput keys_result,
                                                          ValuesOutput values_result, from_first<T> start,
                                                          const Equal& equal, const Op& op) {
  const std::size_t size = detail::size_of(keys, keys_last);
  if (size == 0) return {keys_result, values_result};
  auto* const runs = call.result<std::size_t>();
  detail::provide_within_32_bits(provider_for<Provider, rocprim_holds_v<value_t<Keys>, T>>(), size, primitive, call,
                                 detail::unwrap_input(keys), size, detail::unwrap_input(values),
                                 detail::unwrap(keys_result), detail::unwrap(values_result), runs, start, equal, op);
  call.wait();
  return {detail::advanced(keys_result, *runs), detail::advanced(values_result, *runs)};
}

}  // namespace thrust::detail::primitive

#endif
