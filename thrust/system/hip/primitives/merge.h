// Sends merges to a provider, and set operations to the native kernel.
#pragma once

#include <thrust/system/hip/primitives/run.h>

#if RAMJET_CAN_LAUNCH

#include <thrust/system/hip/indirect/merge.h>
#include <thrust/system/hip/native/merge.h>
#include <thrust/system/hip/native/set_operations.h>
#if RAMJET_USE_ROCPRIM
#include <thrust/system/hip/rocprim/merge.h>
#endif

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

/// Queues a set operation, which rocPRIM does not have. A kernel stores the length of the output in `*total`.
template <class Rule, class Keys1, class Values1, class Keys2, class Values2, class KeysOutput, class ValuesOutput,
          class Less>
RAMJET_HOST_API void queue_set_operation(gpu_call& call, Keys1 keys1, Values1 values1, std::size_t size1, Keys2 keys2,
                                         Values2 values2, std::size_t size2, KeysOutput keys_result,
                                         ValuesOutput values_result, const Less& less, std::size_t* total) {
  const auto keys = indirect::sides_of(detail::unwrap_input(keys1), detail::unwrap_input(keys2));
  const auto values = indirect::sides_of(detail::unwrap_input(values1), detail::unwrap_input(values2));
  constexpr bool trusted = is_trusted_merge_v<value_t<Keys1>, value_t<Keys2>, Less>;
  const auto inputs = native::make_merge_inputs<trusted, true>(call, keys.first(), values.first(), size1, keys.second(),
                                                               values.second(), size2, keys.order(less));
  native::launch_set_operation<Rule>(call, inputs, keys.output(detail::unwrap_output(keys_result)),
                                     values.output(detail::unwrap_output(values_result)), total);
}

template <class Provider, class Keys1, class Values1, class Keys2, class Values2, class KeysOutput, class ValuesOutput,
          class Less>
RAMJET_HOST_API void queue_merge(gpu_call& call, Provider provider, Keys1 keys1, Values1 values1, std::size_t size1,
                                 Keys2 keys2, Values2 values2, std::size_t size2, KeysOutput keys_result,
                                 ValuesOutput values_result, const Less& less) {
  using route = routing::merge<value_t<Keys1>, item_t<Values1>, value_t<Keys2>, item_t<Values2>, Less>;
  const auto keys = indirect::sides_of(detail::unwrap_input(keys1), detail::unwrap_input(keys2));
  const auto values = indirect::sides_of(detail::unwrap_input(values1), detail::unwrap_input(values2));
  routing::send<route>(provider, size1 + size2, merge<keep_all>(), call, keys.first(), values.first(), size1,
                       keys.second(), values.second(), size2, keys.output(detail::unwrap(keys_result)),
                       values.output(detail::unwrap(values_result)), keys.order(less));
}

template <class Rule, class Provider, class Keys1, class Values1, class Keys2, class Values2, class KeysOutput,
          class ValuesOutput, class Less>
RAMJET_HOST_API pair<KeysOutput, ValuesOutput> run_on_gpu(merge<Rule> /*primitive*/, gpu_call& call,
                                                          [[maybe_unused]] Provider provider, Keys1 keys,
                                                          Keys1 keys_last, Values1 values,
                                                          keyed_range<Keys2, Values2> second, KeysOutput keys_result,
                                                          ValuesOutput values_result, const Less& less) {
  const std::size_t size1 = detail::size_of(keys, keys_last);
  const std::size_t size2 = detail::size_of(second.first, second.last);
  std::size_t count = size1 + size2;
  if (count == 0) return {keys_result, values_result};
  if constexpr (Rule::keeps_all) {
    primitive::queue_merge(call, provider, keys, values, size1, second.first, second.values, size2, keys_result,
                           values_result, less);
  } else {
    auto* const total = call.result<std::size_t>();
    primitive::queue_set_operation<Rule>(call, keys, values, size1, second.first, second.values, size2, keys_result,
                                         values_result, less, total);
    call.wait();
    count = *total;
  }
  return {detail::advanced(keys_result, count), detail::advanced(values_result, count)};
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

#endif
