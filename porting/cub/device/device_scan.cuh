// cub::DeviceScan. detail/device_call.cuh describes the calling convention.
#pragma once

#include <thrust/system/primitives/by_key.h>
#include <thrust/system/primitives/scan.h>

#include <cstdint>

#include "../detail/device_call.cuh"

CUB_NS_PREFIX
namespace cub {

/// Prefix scans, for which the operator must be associative. The accumulator has the type that the operator returns for
/// `init` and an item. The output may equal the input, but must not overlap it otherwise, and an overload with one
/// range works in place. A scan by key restarts wherever adjacent keys differ.
///
///     std::size_t bytes = 0;
///     cub::DeviceScan::ExclusiveSum(nullptr, bytes, counts, offsets, size);
///     cudaMalloc(&scratch, bytes);
///     cub::DeviceScan::ExclusiveSum(scratch, bytes, counts, offsets, size);
struct DeviceScan {
  template <class Input, class Output, class Op, class Init, detail::if_iterator<Output> = 0>
  RAMJET_HOST_API static hipError_t ExclusiveScan(void* scratch, std::size_t& bytes, Input input, Output output, Op op,
                                                  Init init, std::int64_t size, hipStream_t stream = nullptr) {
    return scan_from<true>(scratch, bytes, input, output, op, init, size, stream);
  }

  template <class Data, class Op, class Init>
  RAMJET_HOST_API static hipError_t ExclusiveScan(void* scratch, std::size_t& bytes, Data data, Op op, Init init,
                                                  std::int64_t size, hipStream_t stream = nullptr) {
    return scan_from<true>(scratch, bytes, data, data, op, init, size, stream);
  }

  template <class Input, class Output, detail::if_iterator<Output> = 0>
  RAMJET_HOST_API static hipError_t ExclusiveSum(void* scratch, std::size_t& bytes, Input input, Output output,
                                                 std::int64_t size, hipStream_t stream = nullptr) {
    return scan_from<true>(scratch, bytes, input, output, Sum(), detail::value_t<Input>(), size, stream);
  }

  template <class Data>
  RAMJET_HOST_API static hipError_t ExclusiveSum(void* scratch, std::size_t& bytes, Data data, std::int64_t size,
                                                 hipStream_t stream = nullptr) {
    return ExclusiveSum(scratch, bytes, data, data, size, stream);
  }

  template <class Input, class Output, class Op, detail::if_iterator<Output> = 0>
  RAMJET_HOST_API static hipError_t InclusiveScan(void* scratch, std::size_t& bytes, Input input, Output output, Op op,
                                                  std::int64_t size, hipStream_t stream = nullptr) {
    using T = detail::accumulator_t<Op, detail::value_t<Input>, detail::value_t<Input>>;
    return detail::run_primitive(scratch, bytes, size, stream, detail::primitive::scan<false>(), input, output,
                                 detail::core::from_first<T>(), detail::core::operator_returning<T>(op));
  }

  template <class Data, class Op>
  RAMJET_HOST_API static hipError_t InclusiveScan(void* scratch, std::size_t& bytes, Data data, Op op,
                                                  std::int64_t size, hipStream_t stream = nullptr) {
    return InclusiveScan(scratch, bytes, data, data, op, size, stream);
  }

  template <class Input, class Output, class Op, class Init>
  RAMJET_HOST_API static hipError_t InclusiveScanInit(void* scratch, std::size_t& bytes, Input input, Output output,
                                                      Op op, Init init, std::int64_t size,
                                                      hipStream_t stream = nullptr) {
    return scan_from<false>(scratch, bytes, input, output, op, init, size, stream);
  }

  template <class Input, class Output, detail::if_iterator<Output> = 0>
  RAMJET_HOST_API static hipError_t InclusiveSum(void* scratch, std::size_t& bytes, Input input, Output output,
                                                 std::int64_t size, hipStream_t stream = nullptr) {
    return InclusiveScan(scratch, bytes, input, output, Sum(), size, stream);
  }

  template <class Data>
  RAMJET_HOST_API static hipError_t InclusiveSum(void* scratch, std::size_t& bytes, Data data, std::int64_t size,
                                                 hipStream_t stream = nullptr) {
    return InclusiveSum(scratch, bytes, data, data, size, stream);
  }

  template <class Keys, class Values, class Output, class Op, class Init, class Equal = Equality>
  RAMJET_HOST_API static hipError_t ExclusiveScanByKey(void* scratch, std::size_t& bytes, Keys keys, Values values,
                                                       Output output, Op op, Init init, std::int64_t size,
                                                       Equal equal = Equal(), hipStream_t stream = nullptr) {
    using T = detail::accumulator_t<Op, Init, detail::value_t<Values>>;
    return detail::run_primitive(scratch, bytes, size, stream, detail::primitive::scan_by_key(), keys, values, output,
                                 detail::core::from_value<T>(static_cast<T>(init)),
                                 detail::core::operator_returning<bool>(equal),
                                 detail::core::operator_returning<T>(op));
  }

  template <class Keys, class Values, class Output, class Equal = Equality>
  RAMJET_HOST_API static hipError_t ExclusiveSumByKey(void* scratch, std::size_t& bytes, Keys keys, Values values,
                                                      Output output, std::int64_t size, Equal equal = Equal(),
                                                      hipStream_t stream = nullptr) {
    return ExclusiveScanByKey(scratch, bytes, keys, values, output, Sum(), detail::value_t<Values>(), size, equal,
                              stream);
  }

  template <class Keys, class Values, class Output, class Op, class Equal = Equality>
  RAMJET_HOST_API static hipError_t InclusiveScanByKey(void* scratch, std::size_t& bytes, Keys keys, Values values,
                                                       Output output, Op op, std::int64_t size, Equal equal = Equal(),
                                                       hipStream_t stream = nullptr) {
    using T = detail::accumulator_t<Op, detail::value_t<Values>, detail::value_t<Values>>;
    return detail::run_primitive(scratch, bytes, size, stream, detail::primitive::scan_by_key(), keys, values, output,
                                 detail::core::from_first<T>(), detail::core::operator_returning<bool>(equal),
                                 detail::core::operator_returning<T>(op));
  }

  template <class Keys, class Values, class Output, class Equal = Equality>
  RAMJET_HOST_API static hipError_t InclusiveSumByKey(void* scratch, std::size_t& bytes, Keys keys, Values values,
                                                      Output output, std::int64_t size, Equal equal = Equal(),
                                                      hipStream_t stream = nullptr) {
    return InclusiveScanByKey(scratch, bytes, keys, values, output, Sum(), size, equal, stream);
  }

 private:
  template <bool Exclusive, class Input, class Output, class Op, class Init>
  RAMJET_HOST_API static hipError_t scan_from(void* scratch, std::size_t& bytes, Input input, Output output, Op op,
                                              Init init, std::int64_t size, hipStream_t stream) {
    using T = detail::accumulator_t<Op, Init, detail::value_t<Input>>;
    return detail::run_primitive(scratch, bytes, size, stream, detail::primitive::scan<Exclusive>(), input, output,
                                 detail::core::from_value<T>(static_cast<T>(init)),
                                 detail::core::operator_returning<T>(op));
  }
};

}  // namespace cub
CUB_NS_POSTFIX
