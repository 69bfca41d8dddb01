// thrust::mr::fancy_pointer_resource.
#pragma once

#include <thrust/detail/memory/retagging_resource.h>

THRUST_NS_PREFIX
namespace thrust::mr {

/// A memory resource that allocates from `Upstream`, and returns the memory as a `Pointer`, which is a fancy pointer to
/// void. Unless it is given a resource, it uses the global `Upstream`.
///
///     thrust::mr::fancy_pointer_resource<thrust::device_memory_resource, thrust::device_ptr<void>> resource;
///     thrust::device_ptr<void> block = resource.allocate(64);
///     resource.deallocate(block, 64);
template <class Upstream, class Pointer>
class fancy_pointer_resource final : public thrust::detail::retagging_resource<Upstream, Pointer> {
 public:
  using thrust::detail::retagging_resource<Upstream, Pointer>::retagging_resource;
};

}  // namespace thrust::mr
THRUST_NS_POSTFIX
