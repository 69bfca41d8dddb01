// cub::DeviceSelect. detail/device_call.cuh describes the calling convention.
#pragma once

#include <cstdint>

#include "../detail/select.cuh"

CUB_NS_PREFIX
namespace cub {

/// Copies the selected items in order, and writes their number to `*count`. The output may equal the input, but must
/// not overlap it otherwise, and an overload without an output works in place.
///
///     cub::DeviceSelect::If(scratch, bytes, input, output, count, size, is_even());
struct DeviceSelect {
  /// Selects the items that satisfy the predicate.
  template <class Input, class Output, class Count, class Predicate, detail::if_iterator<Count> = 0>
  RAMJET_HOST_API static hipError_t If(void* scratch, std::size_t& bytes, Input input, Output output, Count count,
                                       std::int64_t size, Predicate predicate, hipStream_t stream = nullptr) {
    return FlaggedIf(scratch, bytes, input, detail::core::absent(), output, count, size, predicate, stream);
  }

  template <class Data, class Count, class Predicate>
  RAMJET_HOST_API static hipError_t If(void* scratch, std::size_t& bytes, Data data, Count count, std::int64_t size,
                                       Predicate predicate, hipStream_t stream = nullptr) {
    return If(scratch, bytes, data, data, count, size, predicate, stream);
  }

  /// Selects the items whose flags satisfy the predicate.
  template <class Input, class Flags, class Output, class Count, class Predicate, detail::if_iterator<Count> = 0>
  RAMJET_HOST_API static hipError_t FlaggedIf(void* scratch, std::size_t& bytes, Input input, Flags flags,
                                              Output output, Count count, std::int64_t size, Predicate predicate,
                                              hipStream_t stream = nullptr) {
    return detail::select(scratch, bytes, size, stream, input, flags, detail::make_selector(predicate), count, output,
                          detail::core::absent());
  }

  template <class Data, class Flags, class Count, class Predicate>
  RAMJET_HOST_API static hipError_t FlaggedIf(void* scratch, std::size_t& bytes, Data data, Flags flags, Count count,
                                              std::int64_t size, Predicate predicate, hipStream_t stream = nullptr) {
    return FlaggedIf(scratch, bytes, data, flags, data, count, size, predicate, stream);
  }

  /// Selects the items whose flags convert to true.
  template <class Input, class Flags, class Output, class Count, detail::if_iterator<Count> = 0>
  RAMJET_HOST_API static hipError_t Flagged(void* scratch, std::size_t& bytes, Input input, Flags flags, Output output,
                                            Count count, std::int64_t size, hipStream_t stream = nullptr) {
    return FlaggedIf(scratch, bytes, input, flags, output, count, size, detail::core::pass_through(), stream);
  }

  template <class Data, class Flags, class Count>
  RAMJET_HOST_API static hipError_t Flagged(void* scratch, std::size_t& bytes, Data data, Flags flags, Count count,
                                            std::int64_t size, hipStream_t stream = nullptr) {
    return Flagged(scratch, bytes, data, flags, data, count, size, stream);
  }

  /// Selects the first key of each run of equal keys, and its value.
  template <class Keys, class Values, class KeysOutput, class ValuesOutput, class Count, class Equal,
            std::enable_if_t<!std::is_convertible_v<Equal, hipStream_t> && !std::is_integral_v<Equal>, int> = 0>
  RAMJET_HOST_API static hipError_t UniqueByKey(void* scratch, std::size_t& bytes, Keys keys, Values values,
                                                KeysOutput keys_output, ValuesOutput values_output, Count count,
                                                std::int64_t size, Equal equal, hipStream_t stream = nullptr) {
    return detail::run_with_counts(
        scratch, bytes, size, stream, count, [&](detail::gpu_call& call, std::size_t items, std::size_t* totals) {
          detail::primitive::queue_unique(detail::primitive::unique{true}, call, detail::core::default_provider(), keys,
                                          items, values, keys_output, values_output,
                                          detail::core::operator_returning<bool>(equal), totals);
        });
  }

  template <class Keys, class Values, class KeysOutput, class ValuesOutput, class Count>
  RAMJET_HOST_API static hipError_t UniqueByKey(void* scratch, std::size_t& bytes, Keys keys, Values values,
                                                KeysOutput keys_output, ValuesOutput values_output, Count count,
                                                std::int64_t size, hipStream_t stream = nullptr) {
    return UniqueByKey(scratch, bytes, keys, values, keys_output, values_output, count, size, Equality(), stream);
  }

  template <class Input, class Output, class Count>
  RAMJET_HOST_API static hipError_t Unique(void* scratch, std::size_t& bytes, Input input, Output output, Count count,
                                           std::int64_t size, hipStream_t stream = nullptr) {
    return UniqueByKey(scratch, bytes, input, detail::core::absent(), output, detail::core::absent(), count, size,
                       stream);
  }
};

}  // namespace cub
CUB_NS_POSTFIX
