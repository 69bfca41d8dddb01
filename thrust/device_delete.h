// Deletes objects on the device.
#pragma once

#include <thrust/detail/memory_algorithms.h>
#include <thrust/device_free.h>

THRUST_NS_PREFIX
namespace thrust {

/// Destroys `count` objects on the device and frees their memory. `first` must be null, or come from device_new with
/// the same count.
///
///     thrust::device_ptr<int> objects = thrust::device_new<int>(3);
///     thrust::device_delete(objects, 3);
template <class T>
RAMJET_HOST_API void device_delete(device_ptr<T> first, std::size_t count = 1) {
  if (first) thrust::destroy_n(device_ptr<std::remove_cv_t<T>>(const_cast<std::remove_cv_t<T>*>(first.get())), count);
  thrust::device_free(first);
}

}  // namespace thrust
THRUST_NS_POSTFIX
