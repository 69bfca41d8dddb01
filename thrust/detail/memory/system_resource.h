// The memory resource template for every kind of a system's memory.
#pragma once

#include <thrust/detail/memory/system_allocator.h>
#include <thrust/mr/memory_resource.h>

THRUST_NS_PREFIX
namespace thrust::detail {

constexpr bool is_power_of_two(std::size_t number) { return number != 0 && (number & (number - 1)) == 0; }

/// Rejects an invalid alignment or an impossible size, before any arithmetic on them can overflow.
inline void check_request(std::size_t bytes, std::size_t alignment) {
  if (!is_power_of_two(alignment)) fail<std::invalid_argument>("the alignment must be a power of two");
  if (bytes > static_cast<std::size_t>(PTRDIFF_MAX)) fail<system::detail::bad_alloc>("no memory is this large");
}

/// A memory resource that allocates one kind of `Memory`. `Pointer` is a tagged pointer to void.
template <class Pointer, class Memory>
class system_resource : public mr::memory_resource<Pointer> {
 public:
  [[nodiscard]] Pointer do_allocate(std::size_t bytes, std::size_t alignment = THRUST_MR_DEFAULT_ALIGNMENT) override {
    const named_call call("thrust::mr::memory_resource::allocate");
    check_request(bytes, alignment);
    return Pointer(Memory::allocate(bytes == 0 ? 1 : bytes, alignment));  // CUDA refuses 0 bytes of managed memory
  }

  void do_deallocate(Pointer block, std::size_t /*bytes*/,
                     std::size_t alignment = THRUST_MR_DEFAULT_ALIGNMENT) override {
    Memory::deallocate(thrust::raw_pointer_cast(block), alignment);
  }
};

template <class System>
using own_resource = system_resource<tagged_pointer<void, System>, typename memory_of<System>::own>;

template <class System>
using universal_resource_of = system_resource<shared_pointer<void, System>, typename memory_of<System>::universal>;

template <class System>
using pinned_resource_of = system_resource<shared_pointer<void, System>, typename memory_of<System>::pinned>;

}  // namespace thrust::detail
THRUST_NS_POSTFIX
