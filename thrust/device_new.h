// Creates objects on the device.
#pragma once

#include <thrust/device_free.h>
#include <thrust/device_malloc.h>
#include <thrust/uninitialized_fill.h>

THRUST_NS_PREFIX
namespace thrust {

/// Constructs `count` copies of `value`, or of `T()`, in the uninitialised device memory at `place`, and returns a
/// pointer to the first. Throws std::invalid_argument if `place` is null and `count` is not 0.
template <class T>
RAMJET_HOST_API device_ptr<T> device_new(device_ptr<void> place, const T& value, std::size_t count = 1) {
  const detail::named_call named("thrust::device_new");
  if (!place && count > 0) detail::fail<std::invalid_argument>("the place is a null pointer");
  const device_ptr<std::remove_cv_t<T>> first(place);
  thrust::uninitialized_fill_n(first, count, value);
  return first;
}

template <class T>
RAMJET_HOST_API device_ptr<T> device_new(device_ptr<void> place, std::size_t count = 1) {
  return thrust::device_new<T>(place, T(), count);
}

namespace detail {

/// Allocates and constructs `count` copies of `value`. If a constructor throws, the memory is freed.
template <class T>
RAMJET_HOST_API device_ptr<T> new_copies(const T& value, std::size_t count) {
  const device_ptr<void> place = thrust::device_malloc<std::remove_cv_t<T>>(count);
  try {
    return thrust::device_new<T>(place, value, count);
  } catch (...) {
    thrust::device_free(place);
    throw;
  }
}

}  // namespace detail

/// Allocates device memory for `count` copies of `T()`, and constructs them. device_delete must delete them.
///
///     thrust::device_ptr<int> objects = thrust::device_new<int>(3);  // objects[2] is 0
///     thrust::device_delete(objects, 3);
template <class T>
RAMJET_HOST_API device_ptr<T> device_new(std::size_t count = 1) {
  const detail::named_call named("thrust::device_new");
  return detail::new_copies<T>(T(), count);
}

}  // namespace thrust
THRUST_NS_POSTFIX
