// The blocks of memory that scratch_cache owns, and the lists that it keeps them in.
#pragma once

#include <thrust/system/hip/runtime/allocation.h>
#include <thrust/system/hip/runtime/capture.h>
#include <thrust/system/hip/runtime/memory.h>
#include <thrust/system/hip/runtime/stream_marker.h>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#if RAMJET_HAS_HIP

THRUST_NS_PREFIX
namespace thrust::detail {

/// What a cached block is kept for. Blocks of different uses share the cache's limit, but never serve each other.
/// gpu_call::reusable_state explains the second, and vector_memory.h the last two.
enum class block_use { scratch, kernel_state, vector, token };

/// A whole allocation of device memory on which no work is pending.
struct idle_allocation {
  void* address = nullptr;
  std::size_t bytes = 0;
  int device = 0;
  allocation_id id = allocation_id();
  unsigned epoch = 0;  // For kernel state, the number of kernels that have used it since it was zeroed.
};

struct __attribute__((abi_tag(RAMJET_VERSION_NAME))) cached_block {
  gpu_memory_kind kind;
  std::size_t bytes;
  void* address = nullptr;
  allocation_id id = allocation_id();
  int device = 0;
  block_use use = block_use::scratch;
  unsigned epoch = 0;
  bool lent = false;
  bool busy = false;  // Work may use the block until `last_use` is reached.
  stream_marker last_use = stream_marker();
  bool in_graph = false;
  hipStream_t capture_stream = nullptr;   // The stream on which it was given back during a capture.
  unsigned long long capture_thread = 0;  // The thread that gave it back.
  cached_block* next_to_free = nullptr;

  /// Pinned memory is not stream-ordered, because the host writes it without waiting for any stream.
  [[nodiscard]] bool is_ordered_by_stream() const { return kind == gpu_memory_kind::device; }
  [[nodiscard]] bool is_for(block_use purpose, int gpu) const { return use == purpose && device == gpu; }
  [[nodiscard]] bool is_like(const cached_block& other) const {
    return kind == other.kind && is_for(other.use, other.device);
  }
  [[nodiscard]] bool serves(const cached_block& wanted) const {
    return !lent && is_like(wanted) && bytes >= wanted.bytes;
  }

  /// Whether a device reset has destroyed the block's memory and its marker.
  [[nodiscard]] bool is_lost() const noexcept { return id.is_lost(address); }

  bool is_still_busy() noexcept {
    if (!busy) return false;
    const relaxed_capture_mode relaxed;
    busy = last_use.query() != hipSuccess;
    return busy;
  }

  RAMJET_COLD void destroy() noexcept {
    if (is_lost()) return;
    const relaxed_capture_mode relaxed;
    runtime_free(kind, address);
    last_use.destroy();
  }

  /// Destroys and deletes the blocks that `next_to_free` links.
  static void destroy_list(cached_block* first) noexcept {
    while (first != nullptr) {
      first->destroy();
      delete std::exchange(first, first->next_to_free);
    }
  }
};

/// How much some blocks of one device take.
struct block_usage {
  std::size_t all_bytes = 0;  // Of every use.
  std::size_t bytes = 0;      // Of the use that was asked about.
  std::size_t count = 0;      // The same.
};

/// All blocks by address, and the idle ones in the order of their return. A block is idle if it is neither lent nor
/// held by a graph. The functions that unlink blocks return them as a list for cached_block::destroy_list, so that the
/// caller can free them after it has released its lock.
class __attribute__((abi_tag(RAMJET_VERSION_NAME))) block_lists {
  using list = std::vector<cached_block*>;

 public:
  [[nodiscard]] const list& idle() const noexcept { return idle_; }

  /// Adds an idle block. It reserves room for all blocks to be idle, so that make_idle never allocates.
  RAMJET_COLD cached_block* add(const cached_block& allocated) {
    if (all_.size() == all_.capacity()) all_.reserve(2 * all_.size() + 8);
    idle_.reserve(all_.capacity());
    auto* const added = new cached_block(allocated);
    all_.insert(position_of(added->address), added);
    idle_.push_back(added);
    return added;
  }

  void make_idle(cached_block* returned) noexcept { idle_.push_back(returned); }
  void end_idle(const cached_block* taken) noexcept { erase(idle_, idle_.begin(), taken); }

  cached_block* find_lent(const void* address) noexcept {
    for (auto next = position_of(address); next != all_.end() && (*next)->address == address; ++next) {
      if ((*next)->lent) return *next;
    }
    return nullptr;
  }

  [[nodiscard]] block_usage idle_usage(block_use use, int device) const noexcept {
    return usage_from(idle_.begin(), use, device);
  }

  /// Unlinks a block that is not idle, and prepends it to the list `others`.
  RAMJET_COLD cached_block* unlink(cached_block* gone, cached_block* others = nullptr) noexcept {
    erase(all_, position_of(gone->address), gone);
    gone->next_to_free = others;
    return gone;
  }

  /// Unlinks the idle blocks for which `is_unwanted(block)` is true.
  template <class Predicate>
  cached_block* unlink_idle_from_oldest(const Predicate& is_unwanted) noexcept {
    cached_block* unwanted = nullptr;
    auto kept = idle_.begin();
    for (cached_block* const block : idle_) {
      if (is_unwanted(*block)) {
        unwanted = unlink(block, unwanted);
      } else {
        *kept++ = block;
      }
    }
    idle_.erase(kept, idle_.end());
    return unwanted;
  }

  /// The same for `is_unwanted(block, newer)`, where `newer` is the usage of the blocks that have been kept so far.
  template <class Predicate>
  cached_block* unlink_idle_from_newest(const Predicate& is_unwanted) noexcept {
    cached_block* unwanted = nullptr;
    auto kept = idle_.end();
    for (auto next = idle_.end(); next != idle_.begin();) {
      cached_block* const block = *--next;
      if (is_unwanted(*block, usage_from(kept, block->use, block->device))) {
        unwanted = unlink(block, unwanted);
      } else {
        *--kept = block;
      }
    }
    idle_.erase(idle_.begin(), kept);
    return unwanted;
  }

 private:
  /// Orders blocks by address in a binary search.
  struct address_key {
    std::uintptr_t address;

    friend bool operator<(const cached_block* block, address_key key) {
      return reinterpret_cast<std::uintptr_t>(block->address) < key.address;
    }
  };

  /// After a device reset several blocks may have the same address, and the newest is first.
  list::iterator position_of(const void* address) noexcept {
    return std::lower_bound(all_.begin(), all_.end(), address_key{reinterpret_cast<std::uintptr_t>(address)});
  }

  /// Removes `gone`, which is at `from` or after it.
  static void erase(list& blocks, list::iterator from, const cached_block* gone) noexcept {
    while (*from != gone) ++from;
    blocks.erase(from);
  }

  [[nodiscard]] block_usage usage_from(list::const_iterator next, block_use use, int device) const noexcept {
    block_usage usage;
    for (; next != idle_.end(); ++next) {
      const cached_block& block = **next;
      usage.all_bytes += block.device == device ? block.bytes : 0;
      usage.bytes += block.is_for(use, device) ? block.bytes : 0;
      usage.count += block.is_for(use, device) ? 1 : 0;
    }
    return usage;
  }

  list all_;
  list idle_;
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

#endif
