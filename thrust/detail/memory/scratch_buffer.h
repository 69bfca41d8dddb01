// Temporary storage that an algorithm gets from its policy.
#pragma once

#include <thrust/detail/memory/policy_memory.h>

#include <cstdint>

THRUST_NS_PREFIX
namespace thrust::detail {

/// A block from get_temporary_buffer. It is over-allocated and used through `aligned`, since a user's allocator need
/// not align it.
struct scratch_block {
  char* address = nullptr;
  std::ptrdiff_t bytes = 0;

  [[nodiscard]] THRUST_HOST_DEVICE void* aligned(std::size_t alignment) const {
    return address + (alignment - reinterpret_cast<std::uintptr_t>(address) % alignment) % alignment;
  }
};

/// Returns the size of a block that holds `count` items of `item_bytes` each at this alignment, wherever it starts.
THRUST_HOST_DEVICE inline std::size_t scratch_bytes(std::size_t count, std::size_t item_bytes, std::size_t alignment) {
  if (count > (static_cast<std::size_t>(PTRDIFF_MAX) - alignment) / item_bytes) {
    fail<system::detail::bad_alloc>("no memory is large enough for its scratch");
  }
  return count * item_bytes + alignment - 1;
}

RAMJET_ANY_CALLEE
template <class Policy>
THRUST_HOST_DEVICE void return_scratch(Policy& policy, scratch_block block) {
  using generic::get_temporary_buffer;
  using generic::return_temporary_buffer;
  using pointer_type = decltype(get_temporary_buffer<char>(policy, block.bytes).first);
  if (block.address != nullptr) return_temporary_buffer(policy, pointer_type(block.address), block.bytes);
}

RAMJET_ANY_CALLEE
template <class Policy>
THRUST_HOST_DEVICE scratch_block borrow_scratch(Policy& policy, std::size_t bytes) {
  using generic::get_temporary_buffer;
  const auto buffer = get_temporary_buffer<char>(policy, static_cast<std::ptrdiff_t>(bytes));
  const scratch_block block{thrust::raw_pointer_cast(buffer.first), static_cast<std::ptrdiff_t>(buffer.second)};
  if (block.address == nullptr || block.bytes < static_cast<std::ptrdiff_t>(bytes)) {
    detail::return_scratch(policy, block);
    fail<system::detail::bad_alloc>("the policy's allocator has no memory for its scratch");
  }
  return block;
}

/// Owns uninitialised temporary storage for `count` objects on the policy's system. It neither constructs nor destroys
/// them; temporary_array does.
template <class T, class Policy>
class scratch_buffer {
  /// 16 bytes allow a kernel's widest vectorised load.
  static constexpr std::size_t alignment = alignof(T) > 16 ? alignof(T) : 16;

 public:
  THRUST_HOST_DEVICE scratch_buffer(Policy& policy, std::size_t count) : policy_(policy) {
    if (count > 0) block_ = detail::borrow_scratch(policy, scratch_bytes(count, sizeof(T), alignment));
  }

  THRUST_HOST_DEVICE ~scratch_buffer() { detail::return_scratch(policy_, block_); }

  scratch_buffer(const scratch_buffer&) = delete;
  scratch_buffer& operator=(const scratch_buffer&) = delete;

  [[nodiscard]] THRUST_HOST_DEVICE T* get() const { return static_cast<T*>(block_.aligned(alignment)); }
  [[nodiscard]] THRUST_HOST_DEVICE Policy& policy() const { return policy_; }

 private:
  Policy& policy_;
  scratch_block block_;
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX
