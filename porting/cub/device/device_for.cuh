// cub::DeviceFor. detail/device_call.cuh describes the calling convention.
#pragma once

#include <thrust/system/primitives/for_each.h>

#include <cstdint>
#include <utility>

#include "../detail/device_call.cuh"

CUB_NS_PREFIX
namespace cub {
namespace detail {

/// Calls `function(index, coordinates...)`, where the last coordinate varies fastest.
template <class Index, class Function, std::size_t... Axes>
struct with_coordinates {
  Function function;
  std::size_t lengths[sizeof...(Axes) + 1];
  std::size_t strides[sizeof...(Axes) + 1];

  __device__ void operator()(std::size_t index) const {
    function(static_cast<Index>(index), static_cast<Index>(index / strides[Axes] % lengths[Axes])...);
  }
};

template <class Extents, class Function, std::size_t... Axes>
RAMJET_HOST_API hipError_t for_each_in_extents(void* scratch, std::size_t& bytes, const Extents& extents,
                                               const Function& function, hipStream_t stream,
                                               std::index_sequence<Axes...> /*axes*/) {
  with_coordinates<typename Extents::index_type, Function, Axes...> visit{
      function, {static_cast<std::size_t>(extents.extent(Axes))...}, {}};
  std::size_t size = 1;
  for (std::size_t axis = sizeof...(Axes); axis > 0; --axis) {
    visit.strides[axis - 1] = size;
    size *= visit.lengths[axis - 1];
  }
  return detail::run_two_phase(scratch, bytes, static_cast<std::int64_t>(size), stream,
                               [&](gpu_call& call, std::size_t count) { native::for_each_index(call, count, visit); });
}

}  // namespace detail

/// Calls a function for each item or index, in no particular order. No temporary storage is needed, so each function
/// also has a form without `scratch` and `bytes`.
///
///     cub::DeviceFor::ForEachN(items, size, square_in_place());
struct DeviceFor {
  template <class Input, class Function>
  RAMJET_HOST_API static hipError_t ForEachN(void* scratch, std::size_t& bytes, Input first, std::int64_t size,
                                             Function function, hipStream_t stream = nullptr) {
    return detail::run_primitive(scratch, bytes, size, stream, detail::primitive::for_each(), first,
                                 detail::core::operator_returning<void>(function));
  }

  template <class Input, class Function>
  RAMJET_HOST_API static hipError_t ForEach(void* scratch, std::size_t& bytes, Input first, Input last,
                                            Function function, hipStream_t stream = nullptr) {
    return ForEachN(scratch, bytes, first, last - first, function, stream);
  }

  /// The Copy forms are for a function that does not need the item's address.
  template <class Input, class Function>
  RAMJET_HOST_API static hipError_t ForEachCopyN(void* scratch, std::size_t& bytes, Input first, std::int64_t size,
                                                 Function function, hipStream_t stream = nullptr) {
    return ForEachN(scratch, bytes, first, size, function, stream);
  }

  template <class Input, class Function>
  RAMJET_HOST_API static hipError_t ForEachCopy(void* scratch, std::size_t& bytes, Input first, Input last,
                                                Function function, hipStream_t stream = nullptr) {
    return ForEach(scratch, bytes, first, last, function, stream);
  }

  /// Calls `function(i)` for each i below `size`, which has the type of `size`.
  template <class Size, class Function>
  RAMJET_HOST_API static hipError_t Bulk(void* scratch, std::size_t& bytes, Size size, Function function,
                                         hipStream_t stream = nullptr) {
    return ForEachN(scratch, bytes, thrust::counting_iterator<Size>(0), static_cast<std::int64_t>(size), function,
                    stream);
  }

  /// Calls `function(i, coordinates...)` for each point of something like `std::extents`, where i is its row-major
  /// index.
  template <class Extents, class Function>
  RAMJET_HOST_API static hipError_t ForEachInExtents(void* scratch, std::size_t& bytes, const Extents& extents,
                                                     Function function, hipStream_t stream = nullptr) {
    return detail::for_each_in_extents(scratch, bytes, extents, detail::core::operator_returning<void>(function),
                                       stream, std::make_index_sequence<Extents::rank()>());
  }

  template <class Input, class Function>
  RAMJET_HOST_API static hipError_t ForEachN(Input first, std::int64_t size, Function function,
                                             hipStream_t stream = nullptr) {
    detail::no_storage none;
    return ForEachN(&none, none.bytes, first, size, function, stream);
  }

  template <class Input, class Function>
  RAMJET_HOST_API static hipError_t ForEach(Input first, Input last, Function function, hipStream_t stream = nullptr) {
    return ForEachN(first, last - first, function, stream);
  }

  template <class Input, class Function>
  RAMJET_HOST_API static hipError_t ForEachCopyN(Input first, std::int64_t size, Function function,
                                                 hipStream_t stream = nullptr) {
    return ForEachN(first, size, function, stream);
  }

  template <class Input, class Function>
  RAMJET_HOST_API static hipError_t ForEachCopy(Input first, Input last, Function function,
                                                hipStream_t stream = nullptr) {
    return ForEach(first, last, function, stream);
  }

  template <class Size, class Function>
  RAMJET_HOST_API static hipError_t Bulk(Size size, Function function, hipStream_t stream = nullptr) {
    detail::no_storage none;
    return Bulk(&none, none.bytes, size, function, stream);
  }

  template <class Extents, class Function>
  RAMJET_HOST_API static hipError_t ForEachInExtents(const Extents& extents, Function function,
                                                     hipStream_t stream = nullptr) {
    detail::no_storage none;
    return ForEachInExtents(&none, none.bytes, extents, function, stream);
  }
};

}  // namespace cub
CUB_NS_POSTFIX
