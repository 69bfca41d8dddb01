// Vectors whose elements both the host and the device can access directly. Algorithms on them run on the device.
#pragma once

#include <thrust/detail/vector/comparison.h>
#include <thrust/execution_policy.h>
#include <thrust/universal_allocator.h>

THRUST_NS_PREFIX
namespace thrust {

/// A vector in managed memory. Indexing returns a plain `T&`, so the host must not access an element while a kernel may
/// be writing it.
///
///     thrust::universal_vector<int> items{4, 9, 1};
///     thrust::sort(items.begin(), items.end());  // items[0] is 1
template <class T, class Allocator = universal_allocator<T>>
using universal_vector = detail::vector_base<T, Allocator>;

/// A universal_vector in pinned host memory.
template <class T>
using universal_host_pinned_vector = universal_vector<T, universal_host_pinned_allocator<T>>;

}  // namespace thrust
THRUST_NS_POSTFIX

#ifndef RAMJET_NO_CUSTOMARY_INCLUDES
#include <thrust/device_vector.h>
#endif
