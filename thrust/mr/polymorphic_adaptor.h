// thrust::mr::polymorphic_adaptor_resource.
#pragma once

#include <thrust/detail/memory/retagging_resource.h>

THRUST_NS_PREFIX
namespace thrust::mr {

/// A memory resource that forwards to a resource of any type, so that containers of one type can use different
/// resources.
///
///     thrust::mr::new_delete_resource heap;
///     thrust::mr::polymorphic_adaptor_resource<> adaptor(&heap);
///     thrust::host_vector<int, thrust::mr::polymorphic_allocator<int, void*>> items(2, 7, &adaptor);
///     // items is {7, 7}
template <class Pointer = void*>
class polymorphic_adaptor_resource final : public memory_resource<Pointer> {
 public:
  /// Forwards to `upstream`, which must outlive the adaptor.
  polymorphic_adaptor_resource(memory_resource<Pointer>* upstream)
      : upstream_(thrust::detail::checked_resource(upstream)) {}

  /// Allocates from the upstream resource.
  [[nodiscard]] Pointer do_allocate(std::size_t bytes, std::size_t alignment = THRUST_MR_DEFAULT_ALIGNMENT) override {
    return upstream_->allocate(bytes, alignment);
  }

  /// Gives the block back to the upstream resource.
  void do_deallocate(Pointer block, std::size_t bytes, std::size_t alignment = THRUST_MR_DEFAULT_ALIGNMENT) override {
    upstream_->deallocate(block, bytes, alignment);
  }

  // `other` is the left operand, so that it is unwrapped too if it is an adaptor.
  /// Returns whether `other` equals the upstream resource.
  THRUST_HOST_DEVICE bool do_is_equal(const memory_resource<Pointer>& other) const noexcept override {
    return other == *upstream_;
  }

 private:
  memory_resource<Pointer>* upstream_;
};

}  // namespace thrust::mr
THRUST_NS_POSTFIX
