// Selection, stable partitioning and unique through rocPRIM.
#pragma once

#include <thrust/system/hip/native/select.h>
#include <thrust/system/hip/rocprim/packed.h>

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
    auto&& value = via_rocprim::unpacked(item);
    return choose(value) == Way;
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
  const auto items = via_rocprim::packed_input<value_t<Input>>(input);
  const auto output = via_rocprim::packed_output<value_t<Input>>(result);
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
    return ::rocprim::partition_three_way(scratch, bytes, via_rocprim::packed_input<T>(input),
                                          via_rocprim::packed_output<T>(first), via_rocprim::packed_output<T>(second),
                                          via_rocprim::packed_output<T>(third), totals, size, goes_first, goes_second,
                                          stream);
  });
}

/// rocPRIM's `partition` reverses the rejected items, so this uses the three-way form with an empty middle part.
template <class Input, class Choose, class First, class Second, std::enable_if_t<is_present_v<Second>, int> = 0>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::select /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, absent /*stencil*/, const Choose& choose, std::size_t* totals,
                             First first, Second second) {
  via_rocprim::partition<value_t<Input>>(call, input, size, totals, first, absent(), second,
                                         goes_way<0, Choose>{choose}, goes_no_way());
}

template <class Input, class Stencil, class Choose, class First, class Second>
RAMJET_HOST_API void provide(provider /*rocprim*/, two_way_partition /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, Stencil stencil, const Choose& choose, std::size_t* totals, First first,
                             Second second) {
  // A qualified name would be an error with a rocPRIM that lacks the function, even if it is never called.
  using namespace ::rocprim;
  const auto items = via_rocprim::packed_input<value_t<Input>>(input);
  const auto selected = via_rocprim::packed_output<value_t<Input>>(first);
  const auto rejected = via_rocprim::packed_output<value_t<Input>>(second);
  via_rocprim::run_with_scratch(call, [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    if constexpr (is_present_v<Stencil>) {
      const auto flags = via_rocprim::computed_input<bool>(stencil_flag<Stencil, Choose>{stencil, choose});
      return partition_two_way(scratch, bytes, items, flags, selected, rejected, totals, size, stream);
    } else {
      return partition_two_way(scratch, bytes, items, selected, rejected, totals, size, goes_way<0, Choose>{choose},
                               stream);
    }
  });
}

template <class Input, class Choose, class First, class Second, class Third>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::select /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, absent /*stencil*/, const Choose& choose, std::size_t* totals,
                             First first, Second second, Third third) {
  via_rocprim::partition<value_t<Input>>(call, input, size, totals, first, second, third, goes_way<0, Choose>{choose},
                                         goes_way<1, Choose>{choose});
}

/// rocPRIM passes its keys as constants, which a user's predicate need not accept.
template <class Key, class Equal>
struct equal_copies {
  Equal equal;

  __device__ bool operator()(const packed_t<Key>& previous, const packed_t<Key>& next) const {
    Key left = via_rocprim::unpacked(previous);
    Key right = via_rocprim::unpacked(next);
    return equal(left, right);
  }
};

/// A tile reads the last key of the previous tile. In place, an earlier tile overwrites that key only if nothing has
/// been dropped so far, and then with the same value.
template <class Keys, class KeysOutput, class Equal>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::unique /*primitive*/, gpu_call& call, Keys keys,
                             std::size_t size, absent /*values*/, KeysOutput keys_result, absent /*values_result*/,
                             const Equal& equal, std::size_t* totals) {
  using Key = value_t<Keys>;
  const auto input = via_rocprim::packed_input<Key>(keys);
  const auto output = via_rocprim::packed_output<Key>(keys_result);
  const equal_copies<Key, Equal> are_equal{equal};
  via_rocprim::run_with_scratch(call, [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    return ::rocprim::unique(scratch, bytes, input, output, totals, size, are_equal, stream);
  });
}

}  // namespace thrust::detail::via_rocprim
THRUST_NS_POSTFIX
