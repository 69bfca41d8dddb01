// scan_by_key and reduce_by_key through rocPRIM.
#pragma once

#include <thrust/system/hip/common/gpu_arrays.h>
#include <thrust/system/hip/native/transform.h>
#include <thrust/system/hip/rocprim/scan.h>  // rocPRIM 5.3's scan by key uses its scan without including it

#include <rocprim/device/device_reduce_by_key.hpp>
#include <rocprim/device/device_scan_by_key.hpp>

THRUST_NS_PREFIX
namespace thrust::detail::via_rocprim {

/// Reads a key from `copy`, or from `keys` if there is no copy. One instantiation of rocPRIM's scan thus serves both.
template <class Keys>
struct original_or_copy {
  Keys keys;
  const value_t<Keys>* copy;

  __device__ value_t<Keys> operator()(std::size_t index) const {
    return copy != nullptr ? copy[index] : native::load<value_t<Keys>>(keys, index);
  }
};

/// Returns the keys as a range that `result` does not overwrite, and copies them only if that is necessary. rocPRIM
/// reads a key of a neighbouring tile after that tile may have written its results.
template <class Keys, class Output>
RAMJET_HOST_API auto unaliased_keys(gpu_call& call, Keys keys, std::size_t size, const Output& result) {
  using Key = value_t<Keys>;
  Key* const copy = detail::may_overwrite(gpu_arrays(), keys, result, size) ? call.scratch<Key>(size) : nullptr;
  if constexpr (std::is_pointer_v<Keys>) {
    if (copy != nullptr) call.copy_bytes(copy, keys, size * sizeof(Key), hipMemcpyDefault);
    return copy != nullptr ? copy : keys;
  } else {
    if (copy != nullptr) {
      provide(native::provider(), primitive::transform(), call, type_tag<Key>(), size, native::item_as<Key, Keys>{keys},
              copy);
    }
    return via_rocprim::computed_input<Key>(original_or_copy<Keys>{keys, copy});
  }
}

template <class Keys, class Values, class Output, class Start, class Equal, class Op>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::scan_by_key /*primitive*/, gpu_call& call, Keys keys,
                             std::size_t size, Values values, Output result, const Start& start, const Equal& equal,
                             const Op& op) {
  using T = typename Start::type;
  const auto safe_keys = via_rocprim::unaliased_keys(call, keys, size, result);
  const operands<T, Op> sums(op);
  const auto input = sums.input(via_rocprim::as_input<T>(values));
  const auto output = sums.output(result);
  via_rocprim::run_with_scratch(call, [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    if constexpr (Start::has_value) {
      return ::rocprim::exclusive_scan_by_key(scratch, bytes, safe_keys, input, output, sums.start(start.value), size,
                                              sums.op(), equal, stream);
    } else {
      return ::rocprim::inclusive_scan_by_key(scratch, bytes, safe_keys, input, output, size, sums.op(), equal, stream);
    }
  });
}

template <class Keys, class Values, class KeysOutput, class ValuesOutput, class T, class Equal, class Op>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::reduce_by_key /*primitive*/, gpu_call& call, Keys keys,
                             std::size_t size, Values values, KeysOutput keys_result, ValuesOutput values_result,
                             std::size_t* run_count, from_first<T> /*start*/, const Equal& equal, const Op& op) {
  using Key = value_t<Keys>;
  const operands<T, Op> sums(op);
  via_rocprim::run_with_scratch(call, [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    return ::rocprim::reduce_by_key(scratch, bytes, via_rocprim::as_input<Key>(keys),
                                    sums.input(via_rocprim::as_input<T>(values)), static_cast<unsigned>(size),
                                    via_rocprim::as_output<Key>(keys_result), sums.output(values_result), run_count,
                                    sums.op(), equal, stream);
  });
}

}  // namespace thrust::detail::via_rocprim
THRUST_NS_POSTFIX
