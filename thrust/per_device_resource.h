// Memory resources with one instance for each GPU.
#pragma once

#include <thrust/mr/allocator.h>
#include <thrust/system/primitives/default_systems.h>

#include <map>
#include <mutex>

THRUST_NS_PREFIX
namespace thrust {
namespace detail::generic {

template <class Resource, class Derived>
Resource* get_per_device_resource(execution_policy<Derived>& /*policy*/) {
  return mr::get_global_resource<Resource>();
}

#if RAMJET_HAS_HIP

/// This function is not a template on the policy, so that all policies find the same resource.
template <class Resource>
Resource* resource_of_current_gpu() {
  static std::mutex mutex;
  // The map is never destroyed: at exit, a pool in it would be destroyed after the global upstream resource that it
  // frees its memory to.
  static auto* const resources = new std::map<int, Resource>;
  int gpu = 0;
  check(hipGetDevice(&gpu), "finding the current GPU");
  const std::lock_guard<std::mutex> lock(mutex);
  return &(*resources)[gpu];
}

template <class Resource, class Derived>
Resource* get_per_device_resource(system::hip::execution_policy<Derived>& /*policy*/) {
  return generic::resource_of_current_gpu<Resource>();
}

#endif

}  // namespace detail::generic

/// Returns the current GPU's instance of `Resource`, which is default-constructed on first use. On a host system it
/// returns the global instance.
///
///     auto* resource = thrust::get_per_device_resource<thrust::device_memory_resource>(thrust::device);
///     resource->deallocate(resource->allocate(64), 64);
template <class Resource, class Derived>
Resource* get_per_device_resource(const detail::execution_policy_base<Derived>& policy) {
  const detail::named_call named("thrust::get_per_device_resource");
  using detail::generic::get_per_device_resource;
  return get_per_device_resource<Resource>(detail::policy_of(policy));
}

/// An allocator that uses the `Resource` of the GPU that was current when the allocator was constructed.
template <class T, class Resource, class Policy>
class per_device_allocator : public mr::allocator<T, Resource> {
 public:
  template <class Other>
  struct rebind {
    using other = per_device_allocator<Other, Resource, Policy>;
  };

  /// Uses the resource of the current GPU, or that of another allocator.
  per_device_allocator() : mr::allocator<T, Resource>(thrust::get_per_device_resource<Resource>(Policy())) {}

  template <class Other>
  THRUST_HOST_DEVICE per_device_allocator(const per_device_allocator<Other, Resource, Policy>& other)
      : mr::allocator<T, Resource>(other) {}
};

}  // namespace thrust
THRUST_NS_POSTFIX
