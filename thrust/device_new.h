// Creates objects on the device.
#pragma once

#include <thrust/device_free.h>
#include <thrust/device_malloc.h>
#include <thrust/uninitialized_fill.h>

namespace thrust {

/// Constructs `count` copies of `value`, or of `T()`, in the raw memory at `place`.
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

/// Allocates and constructs, or leaves nothing behind.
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

/// Allocates `count` copies of `T()`, to be deleted with device_delete.
template <class T>
RAMJET_HOST_API device_ptr<T> device_new(std::size_t count = 1) {
  const detail::named_call named("thrust::device_new");
  return detail::new_copies<T>(T(), count);
}

}  // namespace thrust
