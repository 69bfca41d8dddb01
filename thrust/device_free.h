// Frees raw memory on the device.
#pragma once

#include <thrust/device_ptr.h>
#include <thrust/memory.h>

THRUST_NS_PREFIX
namespace thrust {

/// Frees memory that device_malloc returned, and calls no destructor. `block` may be null.
inline void device_free(device_ptr<const void> block) {
  if (block) thrust::free(device_system_tag(), block);
}

}  // namespace thrust
THRUST_NS_POSTFIX
