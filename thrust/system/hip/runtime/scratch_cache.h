// Caches temporary storage and the memory of destroyed vectors, so that repeated calls need not allocate it again.
#pragma once

#include <thrust/system/hip/runtime/cached_blocks.h>
#include <thrust/system/hip/runtime/graph_blocks.h>

#if RAMJET_HAS_HIP

THRUST_NS_PREFIX
namespace thrust::detail {

inline void* allocate_gpu_memory(gpu_memory_kind kind, std::size_t bytes);

/// A thread-safe, stream-ordered cache of blocks of device and pinned memory. A block that is returned while work on it
/// is still queued is reused only after that work. A block that is taken during a capture belongs to that graph for as
/// long as the graph lives.
///
/// Freeing memory synchronises the whole device. `give_back` therefore does not shrink the cache; callers that may
/// synchronise call `trim` to bring it under its limit. Nothing is freed while the lock is held.
class __attribute__((abi_tag(RAMJET_VERSION_NAME))) scratch_cache {
 public:
  /// It is never destroyed, since destructors of static objects may still run algorithms.
  static scratch_cache& instance() {
    static auto* const cache = new scratch_cache;
    return *cache;
  }

  /// Returns a block of at least `bytes` for use on `stream`. Throws a std::bad_alloc if memory has run out.
  void* take(gpu_memory_kind kind, std::size_t bytes, hipStream_t stream) {
    return take(kind, bytes, stream_capture(stream));
  }

  void* take(gpu_memory_kind kind, std::size_t bytes, const stream_capture& capture) {
    block wanted{kind, bytes};
    check(hipGetDevice(&wanted.device), "finding the current GPU");
    std::size_t growth_bytes = 0;
    {
      const std::lock_guard<std::mutex> lock(mutex_);
      if (graphs_.has_ended()) collect_ended_graphs();
      block* const found = capture ? find_for_graph(wanted, capture) : find_for_stream(wanted, capture.stream());
      if (found != nullptr) return lend(found, capture);
      growth_bytes = growth_bytes_for(wanted);
      learn_memory_of(wanted.device);
    }
    allocate(wanted, growth_bytes);
    block* added = nullptr;
    try {
      const std::lock_guard<std::mutex> lock(mutex_);
      added = blocks_.add(wanted);
      return lend(added, capture);
    } catch (...) {
      if (added == nullptr) wanted.destroy();
      throw;
    }
  }

  /// Returns a block to the cache. `busy` says that work on `stream` may still be using it. The result is false if the
  /// address did not come from `take`.
  bool give_back(void* address, hipStream_t stream, bool busy) noexcept {
    block* broken = nullptr;
    {
      const std::lock_guard<std::mutex> lock(mutex_);
      block* const returned = blocks_.find_lent(address);
      if (returned == nullptr) return false;
      returned->lent = false;
      returned->capture_stream = stream;
      returned->capture_thread = this_thread_number();
      if (returned->in_graph) return true;
      returned->busy = busy;
      if (busy && (returned->is_lost() || returned->last_use.record(stream) != hipSuccess)) {
        clear_last_error();
        broken = blocks_.unlink(returned);
      } else {
        make_idle(returned);
      }
    }
    block::destroy_list(broken);
    return true;
  }

  /// The marker of a lent block, for a borrower that records it itself and then passes it to the overload below.
  stream_marker last_use_of(void* address) noexcept {
    const std::lock_guard<std::mutex> lock(mutex_);
    return blocks_.find_lent(address)->last_use;
  }

  void give_back(void* address, const stream_marker& last_use) noexcept {
    const std::lock_guard<std::mutex> lock(mutex_);
    block* const returned = blocks_.find_lent(address);
    returned->lent = false;
    returned->last_use = last_use;
    returned->busy = true;
    make_idle(returned);
  }

  /// Makes the cache the owner of an allocation, and returns whether it could. For a vector's memory it frees the
  /// oldest such blocks that no longer fit, which synchronises the device.
  RAMJET_COLD bool deposit(block_use use, const idle_allocation& memory) noexcept {
    block* unwanted = nullptr;
    try {
      const std::lock_guard<std::mutex> lock(mutex_);
      blocks_.add({gpu_memory_kind::device, memory.bytes, memory.address, memory.id, memory.device, use, memory.epoch});
      if (use == block_use::vector) unwanted = unlink_excess_vectors(memory.device);
      check_limit(memory.device);
    } catch (const std::bad_alloc&) {
      return false;
    }
    block::destroy_list(unwanted);
    return true;
  }

  /// Hands over the smallest deposited allocation of `min_bytes` to `max_bytes`, and forgets it. The result has a null
  /// address if there is none.
  RAMJET_COLD idle_allocation withdraw(block_use use, int device, std::size_t min_bytes,
                                       std::size_t max_bytes) noexcept {
    const std::lock_guard<std::mutex> lock(mutex_);
    for (;;) {
      block* best = nullptr;
      for (block* const b : blocks_.idle()) {
        const bool fits = b->is_for(use, device) && b->bytes >= min_bytes && b->bytes <= max_bytes;
        if (fits && (best == nullptr || b->bytes <= best->bytes)) best = b;
      }
      if (best == nullptr) return {};
      const idle_allocation found{best->address, best->bytes, device, best->id, best->epoch};
      blocks_.end_idle(best);
      delete blocks_.unlink(best);
      if (!found.id.is_lost(found.address)) return found;
    }
  }

  /// Whether the cache holds an allocation for this use.
  RAMJET_COLD bool holds(block_use use, int device) noexcept {
    const std::lock_guard<std::mutex> lock(mutex_);
    for (const block* const b : blocks_.idle()) {
      if (b->is_for(use, device) && !b->is_lost()) return true;
    }
    return false;
  }

  /// The most bytes that the cache keeps in all for `device`, which must be the current one.
  RAMJET_COLD std::size_t limit(int device) noexcept {
    const std::lock_guard<std::mutex> lock(mutex_);
    learn_memory_of(device);
    return limit_for(device);
  }

  /// The most bytes of vectors' memory that the cache keeps for each device, as far as `limit` allows.
  [[nodiscard]] std::size_t vector_limit() const noexcept { return __atomic_load_n(&vector_limit_, __ATOMIC_RELAXED); }

  void set_vector_limit(std::size_t bytes) noexcept {
    __atomic_store_n(&vector_limit_, bytes, __ATOMIC_RELAXED);
    block* unwanted = nullptr;
    {
      const std::lock_guard<std::mutex> lock(mutex_);
      unwanted = blocks_.unlink_idle_from_oldest([](const block& b) { return b.use != block_use::scratch; });
    }
    block::destroy_list(unwanted);
  }

  /// Frees idle blocks if the cache is over its limit. Freeing synchronises the device.
  void trim() noexcept {
    if (__atomic_load_n(&is_over_limit_, __ATOMIC_RELAXED) || graphs_.has_ended()) free_idle_blocks(false);
  }

  /// Frees every block that is neither lent nor held by a graph, and returns whether there was any.
  bool release() noexcept { return free_idle_blocks(true); }

  void set_limit(std::size_t bytes) noexcept {
    {
      const std::lock_guard<std::mutex> lock(mutex_);
      limit_ = bytes;
    }
    free_idle_blocks(false);
  }

  static constexpr std::size_t automatic = ~std::size_t{0};

  /// The emulator finds overruns and uses after free by allocation, so there each vector gets a new one.
  static constexpr std::size_t default_vector_limit = RAMJET_ON_EMULATOR ? 0 : std::size_t{128} << 20;

 private:
  using block = cached_block;

  static constexpr std::size_t automatic_limit_divisor = 32;
  static constexpr std::size_t max_idle_blocks = 64;  // For each device, of scratch and of vectors separately.
  static constexpr std::size_t smallest_block = 4096;
  static constexpr int known_devices = 256;  // Any further GPU counts as having the memory of one of these.

  [[nodiscard]] std::size_t limit_for(int device) const noexcept {
    return limit_ == automatic ? device_bytes_[device % known_devices] / automatic_limit_divisor : limit_;
  }

  /// Asks the runtime once for the total memory of `device`, which must be the current one. If that fails, the
  /// automatic limit stays 0 until the next attempt.
  RAMJET_COLD void learn_memory_of(int device) noexcept {
    std::size_t& total_bytes = device_bytes_[device % known_devices];
    if (total_bytes != 0) return;
    const relaxed_capture_mode relaxed;
    std::size_t free_bytes = 0;
    if (hipMemGetInfo(&free_bytes, &total_bytes) != hipSuccess) clear_last_error();
  }

  /// The smallest idle block that is large enough, and that either has no pending work or has it on `stream`.
  block* find_for_stream(const block& wanted, hipStream_t stream) {
    block* best = nullptr;
    for (block* const b : blocks_.idle()) {
      if (!b->serves(wanted) || (best != nullptr && best->bytes <= b->bytes) || b->is_lost()) continue;
      if ((b->is_ordered_by_stream() && b->last_use.is_on(stream)) || !b->is_still_busy()) best = b;
    }
    if (best != nullptr && best->busy) check(best->last_use.order_before(stream), "waiting for scratch memory");
    return best;
  }

  /// The calls that one thread captures on one stream run in order, so they can share a block. Any other block must
  /// have no pending work, since a graph cannot wait for that, and must be about the right size, since the graph keeps
  /// it.
  RAMJET_COLD block* find_for_graph(const block& wanted, const stream_capture& capture) {
    for (block* const b : graphs_.of(capture)) {
      const bool follows = b->capture_stream == capture.stream() && b->capture_thread == this_thread_number();
      if (b->serves(wanted) && b->is_ordered_by_stream() && follows) return b;
    }
    for (block* const b : blocks_.idle()) {
      const bool fits = b->serves(wanted) && b->bytes / 2 <= std::max(wanted.bytes, smallest_block);
      if (fits && !b->is_lost() && !b->is_still_busy()) return b;
    }
    return nullptr;
  }

  /// Calls that never synchronise cannot free the blocks that they outgrow. Once those exceed the limit, each new block
  /// is at least 1.5 times as large as the previous one, so that all together take at most three times the last one's
  /// size.
  [[nodiscard]] std::size_t growth_bytes_for(const block& wanted) const noexcept {
    std::size_t outgrown = 0;
    for (const block* const b : blocks_.idle()) {
      if (is_over_limit_ && b->is_like(wanted) && b->bytes < wanted.bytes) outgrown = std::max(outgrown, b->bytes);
    }
    return outgrown + outgrown / 2;
  }

  RAMJET_COLD static void allocate(block& wanted, std::size_t growth_bytes) {
    const relaxed_capture_mode relaxed;
    wanted.bytes = block_bytes_for(wanted.bytes, smallest_block);
    if (growth_bytes > wanted.bytes) wanted.address = try_to_allocate(wanted.kind, growth_bytes);
    if (wanted.address != nullptr) {
      wanted.bytes = growth_bytes;
    } else {
      wanted.address = allocate_gpu_memory(wanted.kind, wanted.bytes);
    }
    wanted.id = allocation_id(wanted.address);
  }

  void* lend(block* found, const stream_capture& capture) {
    if (!found->in_graph) {
      if (capture) graphs_.of(capture).push_back(found);
      found->in_graph = static_cast<bool>(capture);
      blocks_.end_idle(found);
    }
    found->busy = false;
    found->lent = true;
    return found->address;
  }

  void make_idle(block* returned) noexcept {
    blocks_.make_idle(returned);
    check_limit(returned->device);
  }

  void check_limit(int device) noexcept {
    if (is_over_limit_) return;
    const block_usage idle = blocks_.idle_usage(block_use::scratch, device);
    __atomic_store_n(&is_over_limit_, idle.all_bytes > limit_for(device) || idle.count > max_idle_blocks,
                     __ATOMIC_RELAXED);
  }

  RAMJET_COLD void collect_ended_graphs() noexcept {
    graphs_.collect_ended([this](block* released) {
      released->in_graph = false;
      if (!released->lent) make_idle(released);
    });
  }

  /// Removes the oldest blocks of vectors until the others fit the limit for vectors.
  RAMJET_COLD block* unlink_excess_vectors(int device) noexcept {
    block_usage left = blocks_.idle_usage(block_use::vector, device);
    return blocks_.unlink_idle_from_oldest([&](const block& b) {
      const bool all_fit = left.bytes <= vector_limit() && left.count <= max_idle_blocks;
      if (all_fit || !b.is_for(block_use::vector, device)) return false;
      left.bytes -= b.bytes;
      --left.count;
      return true;
    });
  }

  /// Frees all idle blocks if `all` is true. Otherwise each device keeps the most recently returned ones that fit its
  /// limit.
  bool free_idle_blocks(bool all) noexcept {
    block* unwanted = nullptr;
    {
      const std::lock_guard<std::mutex> lock(mutex_);
      if (graphs_.has_ended()) collect_ended_graphs();
      unwanted = blocks_.unlink_idle_from_newest([&](const block& b, const block_usage& newer) {
        const bool fits = newer.all_bytes + b.bytes <= limit_for(b.device) && newer.count < max_idle_blocks;
        return all || !fits || b.is_lost();
      });
      __atomic_store_n(&is_over_limit_, false, __ATOMIC_RELAXED);
    }
    const bool found_any = unwanted != nullptr;
    block::destroy_list(unwanted);
    return found_any;
  }

  std::mutex mutex_;
  block_lists blocks_;
  graph_blocks<block> graphs_;
  std::size_t device_bytes_[known_devices] = {};  // The total memory of each GPU, or 0 until it is known.
  std::size_t limit_ = automatic;
  std::size_t vector_limit_ = default_vector_limit;
  bool is_over_limit_ = false;
};

[[noreturn]] RAMJET_COLD inline void throw_out_of_memory(std::size_t bytes) {
  clear_last_error();
  throw system::detail::bad_alloc(error_message("the GPU is out of memory for " + std::to_string(bytes) + " bytes"));
}

/// Allocates from the driver. If memory has run out, it empties the cache and tries again before it throws.
inline void* allocate_gpu_memory(gpu_memory_kind kind, std::size_t bytes) {
  void* address = nullptr;
  hipError_t status = runtime_allocate(kind, &address, bytes);
  if (status == hipErrorOutOfMemory && scratch_cache::instance().release()) {
    clear_last_error();
    status = runtime_allocate(kind, &address, bytes);
  }
  if (status == hipErrorOutOfMemory) throw_out_of_memory(bytes);
  check(status, "allocating memory");
  return address;
}

}  // namespace thrust::detail

namespace thrust::system::hip {

/// Frees the temporary storage that is cached between calls, except what live graphs hold, and the cached memory of
/// destroyed vectors. It synchronises the device if there is any. Any thread may call it.
inline void release_scratch() noexcept { thrust::detail::scratch_cache::instance().release(); }

/// The default limit of set_scratch_limit, which stands for 1/32 of the GPU's memory.
inline constexpr std::size_t automatic_scratch_limit = thrust::detail::scratch_cache::automatic;

/// Sets how many bytes are cached for each GPU between calls, and frees any excess. Temporary storage and the memory of
/// destroyed vectors both count. A call still gets all that it needs. If a call that does not synchronise leaves the
/// cache over the limit, the next call that may synchronise frees the excess.
///
///     thrust::hip::set_scratch_limit(std::size_t{256} << 20);
inline void set_scratch_limit(std::size_t bytes) noexcept {
  thrust::detail::scratch_cache::instance().set_limit(bytes);
}

/// The default limit of set_vector_cache_limit: 128 MiB on a GPU, and 0 on the emulator.
inline constexpr std::size_t default_vector_cache_limit = thrust::detail::scratch_cache::default_vector_limit;

/// Sets how many bytes of destroyed vectors' memory are cached for each GPU, within the limit of set_scratch_limit. It
/// frees what is cached of that memory now. Any thread may call it, also while vectors exist.
///
///     thrust::hip::set_vector_cache_limit(0);  // each device_vector calls hipMalloc and hipFree
inline void set_vector_cache_limit(std::size_t bytes) noexcept {
  thrust::detail::scratch_cache::instance().set_vector_limit(bytes);
}

}  // namespace thrust::system::hip
THRUST_NS_POSTFIX

#endif
