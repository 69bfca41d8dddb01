// A device_vector whose memory and work are ordered by one stream, and its allocator.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/device_vector.h>
#include <thrust/system/hip/stream_pool.h>

#if RAMJET_HAS_HIP

THRUST_NS_PREFIX
namespace thrust::system::hip {

/// An allocator on a stream_pool, which must outlive it. A vector with this allocator queues its fills and copies on
/// the pool's stream, and synchronises only to copy from the host. It can also provide the temporary storage of a
/// policy on that stream.
///
///     thrust::hip::stream_allocator<char> allocator(pool);
///     thrust::sort(thrust::hip::par_nosync(allocator).on(pool.stream()), keys.begin(), keys.end());
template <class T>
class stream_allocator {
 public:
  using value_type = T;
  using pointer = device_ptr<T>;
  using const_pointer = device_ptr<const T>;
  using size_type = std::size_t;
  using difference_type = std::ptrdiff_t;
  using propagate_on_container_move_assignment = std::true_type;
  using propagate_on_container_swap = std::true_type;

  /// This is implicit, so that a pool can be passed where a vector takes its allocator.
  stream_allocator(stream_pool& pool) noexcept : pool_(&pool) {}

  /// Uses the same pool as `other`.
  template <class Other>
  stream_allocator(const stream_allocator<Other>& other) noexcept : pool_(&other.pool()) {}

  /// Allocates uninitialised memory for `count` elements. Throws a std::bad_alloc if the GPU is out of memory.
  [[nodiscard]] pointer allocate(size_type count) {
    static_assert(alignof(T) <= 256, "GPU memory is aligned to at most 256 bytes");
    const thrust::detail::named_call named("thrust::hip::stream_allocator::allocate");
    if (count > max_size()) thrust::detail::fail<thrust::system::detail::bad_alloc>("the count is past max_size()");
    return pointer(static_cast<T*>(pool_->allocate(count * sizeof(T))));
  }

  /// Returns the memory to the pool, without waiting for work that uses it.
  void deallocate(pointer address, size_type /*count*/) noexcept { pool_->deallocate(address.get()); }

  /// The largest count that `allocate` may be asked for.
  [[nodiscard]] size_type max_size() const noexcept { return static_cast<size_type>(PTRDIFF_MAX) / sizeof(T); }

  /// The pool that it allocates from.
  [[nodiscard]] stream_pool& pool() const noexcept { return *pool_; }

  /// The policy with which a vector fills and copies its elements: `par_nosync` on the pool's stream.
  [[nodiscard]] par_nosync_t vector_policy() const noexcept { return {pool_->stream()}; }

  /// Whether the two allocators use the same pool.
  template <class Other>
  bool operator==(const stream_allocator<Other>& other) const noexcept {
    return pool_ == &other.pool();
  }

  /// Whether the two allocators use different pools.
  template <class Other>
  bool operator!=(const stream_allocator<Other>& other) const noexcept {
    return !(*this == other);
  }

 private:
  stream_pool* pool_;
};

/// A device_vector on a stream_pool, as in `stream_vector<int> items(1000, pool)`.
template <class T>
using stream_vector = device_vector<T, stream_allocator<T>>;

}  // namespace thrust::system::hip
THRUST_NS_POSTFIX

#endif
