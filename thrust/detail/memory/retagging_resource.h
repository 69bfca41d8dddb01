// The adaptor behind fancy_pointer_resource and device_ptr_memory_resource.
#pragma once

#include <thrust/detail/error/errors.h>
#include <thrust/detail/raw_pointer_cast.h>
#include <thrust/mr/validator.h>

THRUST_NS_PREFIX
namespace thrust::detail {

template <class Resource>
Resource* checked_resource(Resource* resource) {
  if (resource == nullptr) fail<std::invalid_argument>("the pointer to a memory resource is null");
  return resource;
}

/// A memory resource that allocates from `Upstream`, and returns the addresses as `Pointer`s.
template <class Upstream, class Pointer>
class retagging_resource : public mr::memory_resource<Pointer>, mr::validator<Upstream> {
 public:
  /// Adapts `upstream`, which must not be null and must outlive this object. The default is the global `Upstream`.
  retagging_resource() : upstream_(mr::get_global_resource<Upstream>()) {}
  retagging_resource(Upstream* upstream) : upstream_(detail::checked_resource(upstream)) {}

  /// Allocates from the upstream resource.
  [[nodiscard]] Pointer do_allocate(std::size_t bytes, std::size_t alignment = THRUST_MR_DEFAULT_ALIGNMENT) override {
    return thrust::static_pointer_cast<Pointer>(upstream_->allocate(bytes, alignment));
  }

  /// Returns the block to the upstream resource.
  void do_deallocate(Pointer block, std::size_t bytes, std::size_t alignment = THRUST_MR_DEFAULT_ALIGNMENT) override {
    upstream_->deallocate(thrust::static_pointer_cast<typename Upstream::pointer>(block), bytes, alignment);
  }

 private:
  Upstream* upstream_;
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX
