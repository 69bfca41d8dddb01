// cub::DeviceMemcpy. detail/device_call.cuh describes the calling convention.
#pragma once

#include <cstdint>

#include "../detail/batched_copy.cuh"

CUB_NS_PREFIX
namespace cub {
namespace detail {

/// An item is 16 bytes of a buffer, or what is left at its end.
template <class Sources, class Targets, class Sizes>
struct copy_bytes {
  static constexpr std::size_t width = 16;

  Sources sources;
  Targets targets;
  Sizes sizes;

  [[nodiscard]] __device__ std::size_t items_in(std::size_t buffer) const {
    return (native::load<std::size_t>(sizes, buffer) + width - 1) / width;
  }

  __device__ void operator()(std::size_t buffer, std::size_t item) const {
    const auto* const from = static_cast<const char*>(native::load<const void*>(sources, buffer)) + item * width;
    auto* const to = static_cast<char*>(native::load<void*>(targets, buffer)) + item * width;
    const std::size_t count =
        native::lesser(native::load<std::size_t>(sizes, buffer) - item * width, std::size_t{width});
    if (count == width &&
        (reinterpret_cast<std::uintptr_t>(from) | reinterpret_cast<std::uintptr_t>(to)) % width == 0) {
      using vector = native::item_vector<char>;
      *reinterpret_cast<vector*>(to) = *reinterpret_cast<const vector*>(from);
    } else {
      for (std::size_t i = 0; i < count; ++i) to[i] = from[i];
    }
  }
};

}  // namespace detail

struct DeviceMemcpy {
  /// Copies `sizes[i]` bytes from the pointer `sources[i]` to the pointer `targets[i]`, for each i below `buffers`. The
  /// sources may overlap each other, but a target must overlap nothing.
  ///
  ///     cub::DeviceMemcpy::Batched(scratch, bytes, sources, targets, sizes, buffers);
  template <class Sources, class Targets, class Sizes>
  RAMJET_HOST_API static hipError_t Batched(void* scratch, std::size_t& bytes, Sources sources, Targets targets,
                                            Sizes sizes, std::int64_t buffers, hipStream_t stream = nullptr) {
    return detail::copy_batch<detail::copy_bytes>(scratch, bytes, sources, targets, sizes, buffers, stream);
  }
};

}  // namespace cub
CUB_NS_POSTFIX
