// Selection and stable partitioning through rocPRIM.
#pragma once

#include <thrust/system/hip/native/select.h>
#include <thrust/system/hip/rocprim/common.h>

#include <rocprim/device/device_partition.hpp>
#include <rocprim/device/device_select.hpp>

THRUST_NS_PREFIX
namespace thrust::detail::via_rocprim {

/// Turns `choose`, which returns the index of an item's output, into a predicate for output number `Way`.
template <int Way, class Choose>
struct goes_way {
  Choose choose;

  template <class T>
  __device__ bool operator()(T&& item) const {
    return choose(item) == Way;
  }
};

template <class Stencil, class Choose>
struct stencil_flag {
  Stencil stencil;
  Choose choose;

  __device__ bool operator()(std::size_t index) const { return choose(native::at(stencil, index)) == 0; }
};

struct goes_no_way {
  template <class T>
  __device__ bool operator()(const T& /*item*/) const {
    return false;
  }
};

template <class Input, class Stencil, class Choose, class Output>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::select /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, Stencil stencil, const Choose& choose, std::size_t* totals,
                             Output result, absent /*rejected*/) {
  const auto items = via_rocprim::as_input<value_t<Input>>(input);
  const auto output = via_rocprim::as_output<value_t<Input>>(result);
  via_rocprim::run_with_scratch(call, [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    if constexpr (is_present_v<Stencil>) {
      const auto flags = via_rocprim::computed_input<bool>(stencil_flag<Stencil, Choose>{stencil, choose});
      return ::rocprim::select(scratch, bytes, items, flags, output, totals, size, stream);
    } else {
      return ::rocprim::select(scratch, bytes, items, output, totals, size, goes_way<0, Choose>{choose}, stream);
    }
  });
}

template <class T, class Input, class First, class Second, class Third, class GoesFirst, class GoesSecond>
RAMJET_HOST_API void partition(gpu_call& call, Input input, std::size_t size, std::size_t* totals, First first,
                               Second second, Third third, const GoesFirst& goes_first, const GoesSecond& goes_second) {
  via_rocprim::run_with_scratch(call, [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    return ::rocprim::partition_three_way(scratch, bytes, via_rocprim::as_input<T>(input),
                                          via_rocprim::as_output<T>(first), via_rocprim::as_output<T>(second),
                                          via_rocprim::as_output<T>(third), totals, size, goes_first, goes_second,
                                          stream);
  });
}

/// rocPRIM's two-way partition reverses the rejected items, so this uses the three-way one with an empty middle part.
template <class Input, class Choose, class First, class Second, std::enable_if_t<is_present_v<Second>, int> = 0>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::select /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, absent /*stencil*/, const Choose& choose, std::size_t* totals,
                             First first, Second second) {
  via_rocprim::partition<value_t<Input>>(call, input, size, totals, first, absent(), second,
                                         goes_way<0, Choose>{choose}, goes_no_way());
}

template <class Input, class Choose, class First, class Second, class Third>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::select /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, absent /*stencil*/, const Choose& choose, std::size_t* totals,
                             First first, Second second, Third third) {
  via_rocprim::partition<value_t<Input>>(call, input, size, totals, first, second, third, goes_way<0, Choose>{choose},
                                         goes_way<1, Choose>{choose});
}

}  // namespace thrust::detail::via_rocprim
THRUST_NS_POSTFIX
