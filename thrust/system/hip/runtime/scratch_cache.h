// Caches temporary storage and the memory of destroyed vectors, so that repeated calls need not allocate it again.
#pragma once

#include <thrust/system/hip/runtime/allocation.h>
#include <thrust/system/hip/runtime/graph_blocks.h>
#include <thrust/system/hip/runtime/memory.h>
#include <thrust/system/hip/runtime/stream_marker.h>

#include <cstdint>

#if RAMJET_HAS_HIP

THRUST_NS_PREFIX
namespace thrust::detail {

inline void* allocate_gpu_memory(gpu_memory_kind kind, std::size_t bytes);

/// What a cached block is kept for. Blocks of different uses share the cache's limit, but never serve each other.
/// gpu_call::reusable_state explains the second, and vector_memory.h the last two.
enum class block_use { scratch, kernel_state, vector, token };

/// A whole allocation of device memory on which no work is pending.
struct idle_allocation {
  void* address = nullptr;
  std::size_t bytes = 0;
  int device = 0;
  allocation_id id = allocation_id();
};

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
      added = add(wanted);
      return lend(added, capture);
    } catch (...) {
      if (added == nullptr) destroy(wanted);
      throw;
    }
  }

  /// Returns a block to the cache. `busy` says that work on `stream` may still be using it. The result is false if the
  /// address did not come from `take`.
  bool give_back(void* address, hipStream_t stream, bool busy) noexcept {
    block* broken = nullptr;
    {
      const std::lock_guard<std::mutex> lock(mutex_);
      block* const returned = find_lent(address);
      if (returned == nullptr) return false;
      returned->lent = false;
      returned->capture_stream = stream;
      returned->capture_thread = this_thread_number();
      if (returned->in_graph) return true;
      returned->busy = busy;
      if (busy && (returned->id.is_lost(address) || returned->last_use.record(stream) != hipSuccess)) {
        clear_last_error();
        broken = unlink_block(returned, nullptr);
      } else {
        make_idle(returned);
      }
    }
    destroy_list(broken);
    return true;
  }

  /// The marker of a lent block, for a borrower that records it itself and then passes it to the overload below.
  stream_marker last_use_of(void* address) noexcept {
    const std::lock_guard<std::mutex> lock(mutex_);
    return find_lent(address)->last_use;
  }

  void give_back(void* address, const stream_marker& last_use) noexcept {
    const std::lock_guard<std::mutex> lock(mutex_);
    block* const returned = find_lent(address);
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
      add({gpu_memory_kind::device, memory.bytes, memory.address, memory.id, memory.device, use});
      if (use == block_use::vector) unwanted = unlink_excess_vectors(memory.device);
      check_limit(memory.device);
    } catch (const std::bad_alloc&) {
      return false;
    }
    destroy_list(unwanted);
    return true;
  }

  /// Hands over the smallest deposited allocation of `min_bytes` to `max_bytes`, and forgets it. The result has a null
  /// address if there is none.
  RAMJET_COLD idle_allocation withdraw(block_use use, int device, std::size_t min_bytes,
                                       std::size_t max_bytes) noexcept {
    const std::lock_guard<std::mutex> lock(mutex_);
    for (;;) {
      block* best = nullptr;
      for (block* const b : idle_) {
        const bool fits = b->is_for(use, device) && b->bytes >= min_bytes && b->bytes <= max_bytes;
        if (fits && (best == nullptr || b->bytes <= best->bytes)) best = b;
      }
      if (best == nullptr) return {};
      const idle_allocation found{best->address, best->bytes, device, best->id};
      erase(idle_, idle_.begin(), best);
      delete unlink_block(best, nullptr);
      if (!found.id.is_lost(found.address)) return found;
    }
  }

  /// Whether the cache holds an allocation for this use.
  RAMJET_COLD bool holds(block_use use, int device) noexcept {
    const std::lock_guard<std::mutex> lock(mutex_);
    for (const block* const b : idle_) {
      if (b->is_for(use, device) && !b->id.is_lost(b->address)) return true;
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
      unwanted = unlink_idle_if([](const block& b) { return b.use != block_use::scratch; });
    }
    destroy_list(unwanted);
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
  struct block {
    gpu_memory_kind kind;
    std::size_t bytes;
    void* address = nullptr;
    allocation_id id = allocation_id();
    int device = 0;
    block_use use = block_use::scratch;
    bool lent = false;
    bool busy = false;  // Work may use the block until `last_use` is reached.
    stream_marker last_use = stream_marker();
    bool in_graph = false;
    hipStream_t capture_stream = nullptr;   // The stream on which it was given back during a capture.
    unsigned long long capture_thread = 0;  // The thread that gave it back.
    block* next_to_free = nullptr;

    /// Pinned memory is not stream-ordered, because the host writes it without waiting for any stream.
    [[nodiscard]] bool is_ordered_by_stream() const { return kind == gpu_memory_kind::device; }
    [[nodiscard]] bool is_for(block_use purpose, int gpu) const { return use == purpose && device == gpu; }
    [[nodiscard]] bool is_like(const block& other) const {
      return kind == other.kind && is_for(other.use, other.device);
    }
    [[nodiscard]] bool serves(const block& wanted) const { return !lent && is_like(wanted) && bytes >= wanted.bytes; }
  };

  /// Orders blocks by address in a binary search.
  struct address_key {
    std::uintptr_t address;

    friend bool operator<(const block* b, address_key key) {
      return reinterpret_cast<std::uintptr_t>(b->address) < key.address;
    }
  };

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
    for (block* const b : idle_) {
      if (!b->serves(wanted) || (best != nullptr && best->bytes <= b->bytes) || b->id.is_lost(b->address)) continue;
      if ((b->is_ordered_by_stream() && b->last_use.is_on(stream)) || !is_still_busy(*b)) best = b;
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
    for (block* const b : idle_) {
      const bool fits = b->serves(wanted) && b->bytes / 2 <= std::max(wanted.bytes, smallest_block);
      if (fits && !b->id.is_lost(b->address) && !is_still_busy(*b)) return b;
    }
    return nullptr;
  }

  static bool is_still_busy(block& idle) noexcept {
    if (!idle.busy) return false;
    const relaxed_capture_mode relaxed;
    idle.busy = idle.last_use.query() != hipSuccess;
    return idle.busy;
  }

  /// Calls that never synchronise cannot free the blocks that they outgrow. Once those exceed the limit, each new block
  /// is at least 1.5 times as large as the previous one, so that all together take at most three times the last one's
  /// size.
  [[nodiscard]] std::size_t growth_bytes_for(const block& wanted) const noexcept {
    std::size_t outgrown = 0;
    for (const block* const b : idle_) {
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

  /// `blocks_` is sorted by address. After a device reset several blocks may have the same one, and the newest is
  /// first.
  std::vector<block*>::iterator position_of(const void* address) noexcept {
    return std::lower_bound(blocks_.begin(), blocks_.end(), address_key{reinterpret_cast<std::uintptr_t>(address)});
  }

  /// Removes `gone`, which is at `from` or after it.
  static void erase(std::vector<block*>& list, std::vector<block*>::iterator from, const block* gone) noexcept {
    while (*from != gone) ++from;
    list.erase(from);
  }

  block* find_lent(const void* address) noexcept {
    for (auto next = position_of(address); next != blocks_.end() && (*next)->address == address; ++next) {
      if ((*next)->lent) return *next;
    }
    return nullptr;
  }

  /// Adds an idle block. It reserves room in `idle_` for all blocks, so that give_back never allocates.
  RAMJET_COLD block* add(const block& allocated) {
    if (blocks_.size() == blocks_.capacity()) blocks_.reserve(2 * blocks_.size() + 8);
    idle_.reserve(blocks_.capacity());
    auto* const added = new block(allocated);
    blocks_.insert(position_of(added->address), added);
    idle_.push_back(added);
    return added;
  }

  void* lend(block* found, const stream_capture& capture) {
    if (!found->in_graph) {
      if (capture) graphs_.of(capture).push_back(found);
      found->in_graph = static_cast<bool>(capture);
      erase(idle_, idle_.begin(), found);
    }
    found->busy = false;
    found->lent = true;
    return found->address;
  }

  void make_idle(block* returned) noexcept {
    idle_.push_back(returned);
    check_limit(returned->device);
  }

  void check_limit(int device) noexcept {
    if (is_over_limit_) return;
    std::size_t bytes = 0;
    std::size_t count = 0;
    for (const block* const b : idle_) {
      bytes += b->device == device ? b->bytes : 0;
      count += b->is_for(block_use::scratch, device) ? 1 : 0;
    }
    __atomic_store_n(&is_over_limit_, bytes > limit_for(device) || count > max_idle_blocks, __ATOMIC_RELAXED);
  }

  RAMJET_COLD void collect_ended_graphs() noexcept {
    graphs_.collect_ended([this](block* released) {
      released->in_graph = false;
      if (!released->lent) make_idle(released);
    });
  }

  /// Removes a block from `blocks_`, and prepends it to the list `others` of blocks to free. The caller must remove it
  /// from `idle_`.
  RAMJET_COLD block* unlink_block(block* gone, block* others) noexcept {
    erase(blocks_, position_of(gone->address), gone);
    gone->next_to_free = others;
    return gone;
  }

  /// Removes the idle blocks for which `is_unwanted` is true, which sees the oldest first, and returns them as a list.
  template <class Predicate>
  block* unlink_idle_if(const Predicate& is_unwanted) noexcept {
    block* unwanted = nullptr;
    auto kept = idle_.begin();
    for (block* const b : idle_) {
      if (is_unwanted(*b)) {
        unwanted = unlink_block(b, unwanted);
      } else {
        *kept++ = b;
      }
    }
    idle_.erase(kept, idle_.end());
    return unwanted;
  }

  /// Removes the oldest blocks of vectors until the others fit the limit for vectors.
  RAMJET_COLD block* unlink_excess_vectors(int device) noexcept {
    std::size_t bytes = 0;
    std::size_t count = 0;
    for (const block* const b : idle_) {
      bytes += b->is_for(block_use::vector, device) ? b->bytes : 0;
      count += b->is_for(block_use::vector, device) ? 1 : 0;
    }
    return unlink_idle_if([&](const block& b) {
      if (!b.is_for(block_use::vector, device) || (bytes <= vector_limit() && count <= max_idle_blocks)) return false;
      bytes -= b.bytes;
      --count;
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
      auto kept = idle_.end();
      for (auto next = idle_.end(); next != idle_.begin();) {
        block* const b = *--next;
        if (all || !fits_beside(*b, kept) || b->id.is_lost(b->address)) {
          unwanted = unlink_block(b, unwanted);
        } else {
          *--kept = b;
        }
      }
      idle_.erase(idle_.begin(), kept);
      __atomic_store_n(&is_over_limit_, false, __ATOMIC_RELAXED);
    }
    const bool found_any = unwanted != nullptr;
    destroy_list(unwanted);
    return found_any;
  }

  /// Whether `candidate` fits in its device's limit together with the idle blocks from `kept` on.
  [[nodiscard]] bool fits_beside(const block& candidate, std::vector<block*>::const_iterator kept) const noexcept {
    std::size_t bytes = candidate.bytes;
    std::size_t count = 1;
    for (; kept != idle_.end(); ++kept) {
      bytes += (*kept)->device == candidate.device ? (*kept)->bytes : 0;
      count += (*kept)->is_for(candidate.use, candidate.device) ? 1 : 0;
    }
    return bytes <= limit_for(candidate.device) && count <= max_idle_blocks;
  }

  /// After a device reset, a block's memory and its marker have already been destroyed.
  RAMJET_COLD static void destroy(block& gone) noexcept {
    if (gone.id.is_lost(gone.address)) return;
    const relaxed_capture_mode relaxed;
    runtime_free(gone.kind, gone.address);
    gone.last_use.destroy();
  }

  static void destroy_list(block* first) noexcept {
    while (first != nullptr) {
      destroy(*first);
      delete std::exchange(first, first->next_to_free);
    }
  }

  std::mutex mutex_;
  std::vector<block*> blocks_;  // All blocks, sorted by address.
  std::vector<block*> idle_;    // Those that are neither lent nor held by a graph, in order of return.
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
