// Fills on the GPU. A fill with plain bytes can be done without a kernel, so any compiler can build it.
#pragma once

#include <thrust/detail/config/light_std.h>
#include <thrust/detail/functor/element_functions.h>
#include <thrust/system/hip/primitives/for_each.h>

#if RAMJET_CAN_LAUNCH
#include <thrust/system/hip/native/fill.h>
#endif

#if RAMJET_HAS_HIP

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

/// Fills without a kernel: it uploads the first items, and then doubles the filled part by copies on the device. It
/// does not synchronise.
inline void fill_by_copies(gpu_call& call, void* items, std::size_t size, const void* item, std::size_t item_bytes) {
  constexpr std::size_t uploaded_bytes = 4096;
  const std::size_t uploaded = std::min(std::max<std::size_t>(uploaded_bytes / item_bytes, 1), size);
  auto* const staged = call.pinned<unsigned char>(uploaded * item_bytes);
  for (std::size_t i = 0; i < uploaded; ++i) memcpy(staged + i * item_bytes, item, item_bytes);
  call.copy_bytes(items, staged, uploaded * item_bytes, hipMemcpyDefault);
  for (std::size_t done = uploaded; done < size; done *= 2) {
    call.copy_bytes(static_cast<char*>(items) + done * item_bytes, items, std::min(done, size - done) * item_bytes,
                    hipMemcpyDefault);
  }
}

/// Sets `size` items to the bytes of `value`, where `size` is not 0. It falls back on fill_by_copies if no kernel can
/// be launched, as in a global constructor that runs before HIP has registered the kernels.
template <class T>
RAMJET_HOST_API void fill_plain_items(gpu_call& call, T* items, std::size_t size, const T& value) {
  const auto* const bytes = reinterpret_cast<const unsigned char*>(thrust::addressof(value));
  [[maybe_unused]] const bool is_uniform = std::equal(bytes + 1, bytes + sizeof(T), bytes);
#if RAMJET_CAN_LAUNCH
  constexpr bool fits_pattern = 16 % sizeof(T) == 0;
  if (detail::kernels_are_registered()) {
    if constexpr (!fits_pattern) {
      if (!is_uniform)
        return provide(native::provider(), transform(), call, type_tag<T>(), size, always<T>{value}, items);
    }
    return native::fill_bytes(call, items, size * sizeof(T), bytes, is_uniform ? 1 : sizeof(T));
  }
#elif RAMJET_ON_NVIDIA
  if (is_uniform) return check(hipMemsetAsync(items, bytes[0], size * sizeof(T), call.queue()), "filling memory");
#endif
  primitive::fill_by_copies(call, items, size, bytes, sizeof(T));
}

template <class Provider, class Iterator, class Value>
RAMJET_HOST_API Iterator run_on_gpu(fill /*primitive*/, gpu_call& call, [[maybe_unused]] Provider provider,
                                    Iterator first, Iterator last, const Value& value) {
  using T = value_t<Iterator>;
  constexpr bool as_bytes = is_contiguous_iterator_v<Iterator> && std::is_trivially_copyable_v<T> &&
                            (std::is_same_v<Value, T> || (std::is_arithmetic_v<Value> && std::is_arithmetic_v<T>));
  const std::size_t size = detail::size_of(first, last);
  if (size == 0) return last;
  if constexpr (as_bytes) {
    primitive::fill_plain_items(call, detail::unwrap(first), size, static_cast<T>(value));
  } else {
    run_on_gpu(for_each(), call, provider, first, last,
               detail::bind_second(returning<void>(hip::tag(), assign_element()), value));
  }
  return last;
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

#endif
