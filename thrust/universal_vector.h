// Vectors whose elements both the host and the device use in place. Algorithms on them run on the device.
#pragma once

#include <thrust/detail/vector/comparison.h>
#include <thrust/execution_policy.h>
#include <thrust/universal_allocator.h>

namespace thrust {

template <class T, class Allocator = universal_allocator<T>>
using universal_vector = detail::vector_base<T, Allocator>;

template <class T>
using universal_host_pinned_vector = universal_vector<T, universal_host_pinned_allocator<T>>;

}  // namespace thrust
