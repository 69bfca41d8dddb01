// The kinds of memory that each system has, and the allocator template for all of them.
#pragma once

#include <thrust/detail/raw_pointer_cast.h>
#include <thrust/system/hip/runtime/vector_memory.h>

#include <cstddef>
#include <cstdint>
#include <new>

THRUST_NS_PREFIX
namespace thrust::detail {

struct host_memory {
  static void* allocate(std::size_t bytes, std::size_t alignment) {
    void* const address = ::operator new(bytes, std::align_val_t(alignment), std::nothrow);
    if (address != nullptr) return address;
    throw system::detail::bad_alloc(error_message("the host is out of memory for " + std::to_string(bytes) + " bytes"));
  }

  static void deallocate(void* address, std::size_t alignment) noexcept {
    ::operator delete(address, std::align_val_t(alignment));
  }
};

#if RAMJET_HAS_HIP

inline void check_gpu_alignment(std::size_t alignment) {
  constexpr std::size_t runtime_alignment = 256;
  if (alignment > runtime_alignment) fail<system::detail::bad_alloc>("GPU memory is aligned to at most 256 bytes");
}

template <gpu_memory_kind Kind>
struct gpu_memory {
  static void* allocate(std::size_t bytes, std::size_t alignment) {
    check_gpu_alignment(alignment);
    return allocate_gpu_memory(Kind, bytes);
  }

  /// Freeing synchronises the device anyway, so this also frees the temporary storage that exceeds the cache's limit.
  static void deallocate(void* address, std::size_t /*alignment*/) noexcept {
    runtime_free(Kind, address);
    scratch_cache::instance().trim();
  }
};

/// Device memory that passes through the cache. Under THRUST_DEBUG it does not, so that each allocation has its exact
/// size and is really freed, which the GPU and compute-sanitizer need to report a bad access.
struct cached_device_memory {
  using uncached = gpu_memory<gpu_memory_kind::device>;

  RAMJET_ABI_TAG_DEBUG static bool is_on() noexcept {
    return !RAMJET_DEBUG && scratch_cache::instance().vector_limit() != 0;
  }

  RAMJET_ABI_TAG_DEBUG static void* allocate(std::size_t bytes, std::size_t alignment) {
    check_gpu_alignment(alignment);
    void* const address = is_on() ? take_vector_memory(bytes) : nullptr;
    return address != nullptr ? address : uncached::allocate(bytes, alignment);
  }

  RAMJET_ABI_TAG_DEBUG static void deallocate(void* address, std::size_t alignment) noexcept {
    if (!is_on() || !keep_vector_memory(address)) uncached::deallocate(address, alignment);
  }
};

#endif

/// The kinds of memory of the system with this tag. `own` is its default, and `cached` is the same memory for vectors,
/// which may be kept for reuse. `universal` is also accessible to the host (managed memory on a GPU), and `pinned` is
/// host memory that the system can access.
template <class System, bool = is_gpu_system_v<System>>
struct memory_of {
  using own = host_memory;
  using cached = host_memory;
  using universal = host_memory;
  using pinned = host_memory;
};

#if RAMJET_HAS_HIP

template <class System>
struct memory_of<System, true> {
  using own = gpu_memory<gpu_memory_kind::device>;
  using cached = cached_device_memory;
  using universal = gpu_memory<gpu_memory_kind::managed>;
  using pinned = gpu_memory<gpu_memory_kind::pinned>;
};

#endif

/// A pointer to memory that both the host and `System` can access, so it dereferences to a real reference.
template <class T, class System>
using shared_pointer = pointer<T, System, std::add_lvalue_reference_t<T>>;

template <class T, class System>
using tagged_pointer = pointer<T, System, tagged_reference<T, System>>;

/// A stateless allocator of one kind of `Memory`, whose pointer type is `Pointer`.
template <class Pointer, class Memory>
class system_allocator {
 public:
  using value_type = typename Pointer::value_type;
  using pointer = Pointer;
  using const_pointer = rebind_pointer_t<Pointer, const value_type>;
  using void_pointer = rebind_pointer_t<Pointer, void>;
  using const_void_pointer = rebind_pointer_t<Pointer, const void>;
  using reference = typename pointer::reference;
  using const_reference = typename const_pointer::reference;
  using size_type = std::size_t;
  using difference_type = std::ptrdiff_t;
  using system_type = iterator_system_t<Pointer>;
  using is_always_equal = true_type;

  template <class Other>
  struct rebind {
    using other = system_allocator<rebind_pointer_t<Pointer, Other>, Memory>;
  };

  /// The allocator has no state.
  system_allocator() = default;

  template <class OtherPointer>
  THRUST_HOST_DEVICE constexpr system_allocator(const system_allocator<OtherPointer, Memory>& /*other*/) noexcept {}

  /// Allocates uninitialised memory for `count` elements. Throws a std::bad_alloc if that fails.
  [[nodiscard]] RAMJET_ABI_TAG_DEBUG pointer allocate(size_type count, const_void_pointer /*hint*/ = nullptr) {
    const named_call call("thrust::allocator::allocate");
    if (count > max_size()) fail<system::detail::bad_alloc>("the count is past max_size()");
    if (count == 0) return nullptr;
    return pointer(static_cast<value_type*>(Memory::allocate(count * sizeof(value_type), alignof(value_type))));
  }

  /// Frees memory that `allocate` returned.
  RAMJET_ABI_TAG_DEBUG void deallocate(pointer address, size_type /*count*/) noexcept {
    if (address) Memory::deallocate(address.get(), alignof(value_type));
  }

  /// Returns the largest count that `allocate` accepts.
  [[nodiscard]] THRUST_HOST_DEVICE constexpr size_type max_size() const noexcept {
    return static_cast<size_type>(PTRDIFF_MAX) / sizeof(value_type);
  }

  /// Returns the pointer to `element`.
  THRUST_HOST_DEVICE pointer address(reference element) const { return pointer(&element); }

  /// Always true.
  template <class OtherPointer>
  THRUST_HOST_DEVICE constexpr bool operator==(const system_allocator<OtherPointer, Memory>& /*other*/) const noexcept {
    return true;
  }

  /// Always false.
  template <class OtherPointer>
  THRUST_HOST_DEVICE constexpr bool operator!=(const system_allocator<OtherPointer, Memory>& /*other*/) const noexcept {
    return false;
  }
};

template <class T, class System>
using default_allocator_of = system_allocator<tagged_pointer<T, System>, typename memory_of<System>::cached>;

template <class T, class System>
using universal_allocator_of = system_allocator<shared_pointer<T, System>, typename memory_of<System>::universal>;

template <class T, class System>
using pinned_allocator_of = system_allocator<shared_pointer<T, System>, typename memory_of<System>::pinned>;

}  // namespace thrust::detail
THRUST_NS_POSTFIX
