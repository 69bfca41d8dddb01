// cub::DeviceCopy. detail/device_call.cuh describes the calling convention.
#pragma once

#include <cstdint>

#include "../detail/batched_copy.cuh"

CUB_NS_PREFIX
namespace cub {
namespace detail {

template <class Sources, class Targets, class Sizes>
struct copy_items {
  Sources sources;
  Targets targets;
  Sizes sizes;

  [[nodiscard]] __device__ std::size_t items_in(std::size_t range) const {
    return native::load<std::size_t>(sizes, range);
  }

  __device__ void operator()(std::size_t range, std::size_t item) const {
    using Source = value_t<Sources>;
    native::store(native::load<value_t<Targets>>(targets, range), item,
                  native::load<value_t<Source>>(native::load<Source>(sources, range), item));
  }
};

}  // namespace detail

struct DeviceCopy {
  /// Copies `sizes[i]` items from the iterator `sources[i]` to the iterator `targets[i]`, for each i below `ranges`.
  /// The sources may overlap each other, but a target must overlap nothing.
  ///
  ///     cub::DeviceCopy::Batched(scratch, bytes, sources, targets, sizes, ranges);
  template <class Sources, class Targets, class Sizes>
  RAMJET_HOST_API static hipError_t Batched(void* scratch, std::size_t& bytes, Sources sources, Targets targets,
                                            Sizes sizes, std::int64_t ranges, hipStream_t stream = nullptr) {
    return detail::copy_batch<detail::copy_items>(scratch, bytes, sources, targets, sizes, ranges, stream);
  }
};

}  // namespace cub
CUB_NS_POSTFIX
