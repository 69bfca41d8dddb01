// Sends scan_by_key and reduce_by_key to a provider, or to indirect/ if the keys or sums cannot be copied as bytes.
#pragma once

#include <thrust/system/hip/primitives/run.h>

#if RAMJET_CAN_LAUNCH

#include <thrust/system/hip/indirect/sums.h>
#include <thrust/system/hip/native/by_key.h>
#if RAMJET_USE_ROCPRIM
#include <thrust/system/hip/rocprim/by_key.h>
#endif

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

template <class Provider, class Keys, class Values, class Output, class Start, class Equal, class Op>
RAMJET_HOST_API Output run_on_gpu([[maybe_unused]] scan_by_key primitive, gpu_call& call,
                                  [[maybe_unused]] Provider provider, Keys keys, Keys keys_last, Values values,
                                  Output result, const Start& start, const Equal& equal, const Op& op) {
  const std::size_t size = detail::size_of(keys, keys_last);
  if (size == 0) return result;
  using T = typename Start::type;
  if constexpr (indirect::is_needed_v<value_t<Keys>, T>) {
    const bool* const heads = indirect::head_flags(call, detail::unwrap_input(keys), size, equal);
    indirect::scan<Start::has_value>(call, detail::unwrap_input(values), size, heads, detail::unwrap(result), start,
                                     op);
  } else {
    routing::send<routing::scan_by_key<value_t<Keys>, T, Op>>(
        provider, size, primitive, call, detail::unwrap_input(keys), size, detail::unwrap_input(values),
        detail::unwrap(result), start, equal, op);
  }
  return detail::advanced(result, size);
}

/// Queues the reduction of a range that is not empty. A kernel stores the number of runs in `*runs`.
template <class Provider, class Keys, class Values, class KeysOutput, class ValuesOutput, class T, class Equal,
          class Op>
RAMJET_HOST_API void queue_reduce_by_key(gpu_call& call, [[maybe_unused]] Provider provider, Keys keys,
                                         std::size_t size, Values values, KeysOutput keys_result,
                                         ValuesOutput values_result, std::size_t* runs, from_first<T> start,
                                         const Equal& equal, const Op& op) {
  if constexpr (indirect::is_needed_v<value_t<Keys>, T>) {
    indirect::reduce_by_key(call, detail::unwrap_input(keys), size, detail::unwrap_input(values),
                            detail::unwrap_output(keys_result), detail::unwrap_output(values_result), runs, start,
                            equal, op);
  } else {
    routing::send<routing::reduce_by_key<value_t<Keys>, T, Op>>(
        provider, size, reduce_by_key(), call, detail::unwrap_input(keys), size, detail::unwrap_input(values),
        detail::unwrap_output(keys_result), detail::unwrap_output(values_result), runs, start, equal, op);
  }
}

template <class Provider, class Keys, class Values, class KeysOutput, class ValuesOutput, class T, class Equal,
          class Op>
RAMJET_HOST_API pair<KeysOutput, ValuesOutput> run_on_gpu(reduce_by_key /*primitive*/, gpu_call& call,
                                                          Provider provider, Keys keys, Keys keys_last, Values values,
                                                          KeysOutput keys_result, ValuesOutput values_result,
                                                          from_first<T> start, const Equal& equal, const Op& op) {
  const std::size_t size = detail::size_of(keys, keys_last);
  if (size == 0) return {keys_result, values_result};
  auto* const runs = call.result<std::size_t>();
  primitive::queue_reduce_by_key(call, provider, keys, size, values, keys_result, values_result, runs, start, equal,
                                 op);
  call.wait();
  return {detail::advanced(keys_result, *runs), detail::advanced(values_result, *runs)};
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

#endif
