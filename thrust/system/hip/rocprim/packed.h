// Lets rocPRIM move values that are aligned beyond 8, such as complex<double> and float4. It aligns its shared memory
// to 8 at most, so it is given their bytes as 64-bit words.
#pragma once

#include <thrust/system/hip/rocprim/common.h>

#include <cstdint>

THRUST_NS_PREFIX
namespace thrust::detail::via_rocprim {

template <class T>
struct packed {
  std::uint64_t word[sizeof(T) / sizeof(std::uint64_t)];

  [[nodiscard]] __device__ T value() const {
    slot<T> item;
    memcpy(static_cast<void*>(&item), word, sizeof(T));
    return item.value;
  }
};

template <class T>
inline constexpr bool needs_packing_v = alignof(T) > alignof(std::uint64_t);

/// The type in which rocPRIM holds a T.
template <class T>
using packed_t = std::conditional_t<needs_packing_v<T>, packed<T>, T>;

/// Returns the value that a packed item holds, and a reference to any other item.
template <class Item>
__device__ decltype(auto) unpacked(Item& item) {
  if constexpr (is_instance_v<std::remove_const_t<Item>, packed>) {
    return item.value();
  } else {
    return item;
  }
}

template <class T, class Input>
struct load_packed {
  Input items;

  __device__ packed<T> operator()(std::size_t index) const {
    const slot<T> item(native::load<T>(items, index));
    packed<T> bytes;
    memcpy(bytes.word, &item, sizeof(T));
    return bytes;
  }
};

template <class T, class Output>
struct store_unpacked {
  Output items;

  __device__ void operator()(std::ptrdiff_t index, const packed<T>& item) const {
    native::store(items, index, item.value());
  }
};

/// Like as_input, but presents the items as packed_t<T>.
template <class T, class Input>
auto packed_input(const Input& items) {
  if constexpr (needs_packing_v<T>) {
    return via_rocprim::computed_input<packed<T>>(load_packed<T, Input>{items});
  } else {
    return via_rocprim::as_input<T>(items);
  }
}

/// Like as_output, but takes the items as packed_t<T>.
template <class T, class Output>
auto packed_output(const Output& items) {
  if constexpr (needs_packing_v<T>) {
    return callback_output<packed<T>, store_unpacked<T, Output>>{{items}};
  } else {
    return via_rocprim::as_output<T>(items);
  }
}

}  // namespace thrust::detail::via_rocprim
THRUST_NS_POSTFIX
