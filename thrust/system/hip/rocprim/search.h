// find_first and the batched binary searches through rocPRIM.
#pragma once

#include <thrust/system/hip/rocprim/reduce.h>

#include <rocprim/device/device_binary_search.hpp>

THRUST_NS_PREFIX
namespace thrust::detail::via_rocprim {

template <class Input, class Predicate>
struct index_if_match {
  Input input;
  std::size_t none;
  Predicate predicate;

  __device__ std::size_t operator()(std::size_t index) const {
    return native::satisfies(predicate, input, index) ? index : none;
  }
};

/// rocPRIM 5.3 has no early exit. This takes the minimum matching index over successive parts of the input, each eight
/// times as long as the last, until one has a match.
template <class Input, class Predicate>
RAMJET_HOST_API std::size_t provide(provider /*rocprim*/, primitive::find_first /*primitive*/, gpu_call& call,
                                    Input input, std::size_t size, const Predicate& predicate) {
  auto* const position = call.result<std::size_t>();
  segment_reducer<std::size_t, ::rocprim::minimum<std::size_t>> earliest(call, size, {});
  for (std::size_t first = 0, count = std::size_t{1} << 20; first < size; first += count, count *= 8) {
    earliest.reduce(index_if_match<Input, Predicate>{input, size, predicate}, first, std::min(first + count, size),
                    position, from_first<std::size_t>());
    call.wait();
    if (*position < size) break;
  }
  return *position;
}

template <search_for Answer, class Input, class Needles, class Output, class Less>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::search<Answer> /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, Needles needles, std::size_t needle_count, Output result,
                             const Less& less) {
  const auto items = via_rocprim::as_input<value_t<Input>>(input);
  const auto wanted = via_rocprim::as_input<value_t<Needles>>(needles);
  const auto output =
      via_rocprim::as_output<std::conditional_t<Answer == search_for::presence, bool, std::ptrdiff_t>>(result);
  via_rocprim::run_with_scratch(call, [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    if constexpr (Answer == search_for::lower_bound) {
      return ::rocprim::lower_bound(scratch, bytes, items, wanted, output, size, needle_count, less, stream);
    } else if constexpr (Answer == search_for::upper_bound) {
      return ::rocprim::upper_bound(scratch, bytes, items, wanted, output, size, needle_count, less, stream);
    } else {
      return ::rocprim::binary_search(scratch, bytes, items, wanted, output, size, needle_count, less, stream);
    }
  });
}

}  // namespace thrust::detail::via_rocprim
THRUST_NS_POSTFIX
