// cub::DispatchScan, which programs call to have 64-bit sizes.
#pragma once

#include <cstdint>

#include "../device_scan.cuh"

CUB_NS_PREFIX
namespace cub {

/// The scan is inclusive if `Init` is NullType, and otherwise exclusive.
template <class Input, class Output, class Op, class Init, class Offset>
struct DispatchScan {
  RAMJET_HOST_API static hipError_t Dispatch(void* scratch, std::size_t& bytes, Input input, Output output, Op op,
                                             [[maybe_unused]] Init init, Offset size, hipStream_t stream,
                                             bool /*debug_synchronous*/ = false) {
    if constexpr (std::is_same_v<Init, NullType>) {
      return DeviceScan::InclusiveScan(scratch, bytes, input, output, op, static_cast<std::int64_t>(size), stream);
    } else {
      return DeviceScan::ExclusiveScan(scratch, bytes, input, output, op, init, static_cast<std::int64_t>(size),
                                       stream);
    }
  }
};

}  // namespace cub
CUB_NS_POSTFIX
