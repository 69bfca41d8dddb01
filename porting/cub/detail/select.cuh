// The parts that DeviceSelect and DevicePartition share.
#pragma once

#include <thrust/system/primitives/select.h>

#include <cstdint>

#include "device_call.cuh"

CUB_NS_PREFIX
namespace cub::detail {

/// The `choose` function of primitive::select that picks output 0 if `predicate` holds, and otherwise output 1.
template <class Predicate>
auto make_selector(const Predicate& predicate) {
  return core::two_ways<decltype(core::operator_returning<bool>(predicate))>{core::operator_returning<bool>(predicate)};
}

/// Runs primitive::select, and stores the lengths of all outputs but the last in `counts`.
template <class Input, class Stencil, class Choose, class Counts, class... Outputs>
RAMJET_HOST_API hipError_t select(void* scratch, std::size_t& bytes, std::int64_t size, hipStream_t stream, Input input,
                                  Stencil stencil, const Choose& choose, Counts counts, Outputs... results) {
  return detail::run_with_counts<sizeof...(Outputs) - 1>(
      scratch, bytes, size, stream, counts, [&](gpu_call& call, std::size_t items, std::size_t* totals) {
        // CUB lets the output be the input, so the selection is always marked as in place.
        primitive::queue_select(primitive::select{true}, call, core::default_provider(), input, items, stencil, choose,
                                totals, results...);
      });
}

}  // namespace cub::detail
CUB_NS_POSTFIX
