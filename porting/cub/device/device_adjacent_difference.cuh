// cub::DeviceAdjacentDifference. detail/device_call.cuh describes the calling convention.
#pragma once

#include <thrust/system/primitives/copy.h>

#include <cstdint>

#include "../detail/device_call.cuh"

CUB_NS_PREFIX
namespace cub {
namespace detail {

/// `Step` is -1 for the neighbour on the left, and 1 for that on the right.
template <int Step, class Input, class Output, class Op>
struct store_difference {
  Input input;
  Output output;
  std::int64_t size;
  Op op;

  __device__ void operator()(std::size_t index) const {
    using T = value_t<Input>;
    const std::int64_t neighbour = static_cast<std::int64_t>(index) + Step;
    T item = native::load<T>(input, index);
    if (neighbour < 0 || neighbour == size) return native::store(output, index, item);
    T other = native::load<T>(input, neighbour);
    native::store(output, index, op(item, other));
  }
};

template <int Step, bool InPlace, class Input, class Output, class Op>
RAMJET_HOST_API hipError_t subtract(void* scratch, std::size_t& bytes, Input input, Output output, std::int64_t size,
                                    const Op& user_op, hipStream_t stream) {
  auto op = core::operator_returning<core::deduced>(user_op);
  return detail::run_two_phase(scratch, bytes, size, stream, [&](gpu_call& call, std::size_t count) {
    const auto queue = [&](auto items) {
      using Store = store_difference<Step, decltype(items), decltype(core::unwrap(output)), decltype(op)>;
      native::for_each_index(call, count, Store{items, core::unwrap(output), size, op});
    };
    if constexpr (InPlace) {
      auto* const copy = call.scratch<value_t<Input>>(count);
      primitive::construct_on_gpu(call, native::provider(), input, count, copy);
      queue(core::unwrap_input(copy));
    } else {
      queue(core::unwrap_input(input));
    }
  });
}

}  // namespace detail

/// Gives `op(item, neighbour)` for each item, and the item itself at the end that has no such neighbour. The Copy forms
/// write to an output that must not overlap the input, and the others work in place.
///
///     cub::DeviceAdjacentDifference::SubtractLeftCopy(scratch, bytes, offsets, lengths, size);
struct DeviceAdjacentDifference {
  template <class Input, class Output, class Op = Difference>
  RAMJET_HOST_API static hipError_t SubtractLeftCopy(void* scratch, std::size_t& bytes, Input input, Output output,
                                                     std::int64_t size, Op op = {}, hipStream_t stream = nullptr) {
    return detail::subtract<-1, false>(scratch, bytes, input, output, size, op, stream);
  }

  template <class Input, class Output, class Op = Difference>
  RAMJET_HOST_API static hipError_t SubtractRightCopy(void* scratch, std::size_t& bytes, Input input, Output output,
                                                      std::int64_t size, Op op = {}, hipStream_t stream = nullptr) {
    return detail::subtract<1, false>(scratch, bytes, input, output, size, op, stream);
  }

  template <class Data, class Op = Difference>
  RAMJET_HOST_API static hipError_t SubtractLeft(void* scratch, std::size_t& bytes, Data data, std::int64_t size,
                                                 Op op = {}, hipStream_t stream = nullptr) {
    return detail::subtract<-1, true>(scratch, bytes, data, data, size, op, stream);
  }

  template <class Data, class Op = Difference>
  RAMJET_HOST_API static hipError_t SubtractRight(void* scratch, std::size_t& bytes, Data data, std::int64_t size,
                                                  Op op = {}, hipStream_t stream = nullptr) {
    return detail::subtract<1, true>(scratch, bytes, data, data, size, op, stream);
  }
};

}  // namespace cub
CUB_NS_POSTFIX
