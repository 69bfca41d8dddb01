// Keeps scratch memory between calls, so that a warm call allocates nothing from the driver.
#pragma once

#include <thrust/system/hip/allocation.h>
#include <thrust/system/hip/capture.h>
#include <thrust/system/hip/stream_marker.h>

#if RAMJET_HAS_HIP

#include <algorithm>
#include <cstddef>
#include <mutex>
#include <vector>

namespace thrust::detail {

enum class gpu_memory_kind { device, managed, pinned };

inline hipError_t runtime_allocate(gpu_memory_kind kind, void** address, std::size_t bytes) noexcept {
  if (kind == gpu_memory_kind::device) return hipMalloc(address, bytes);
  if (kind == gpu_memory_kind::managed) return hipMallocManaged(address, bytes);
  return hipHostMalloc(address, bytes, hipHostMallocPortable | hipHostMallocMapped | hipHostMallocCoherent);
}

/// Waits for the device, as the runtime does. An error is dropped: it comes when the process is ending or the device
/// has failed, and the caller is a destructor.
inline void runtime_free(gpu_memory_kind kind, void* address) noexcept {
  if ((kind == gpu_memory_kind::pinned ? hipHostFree(address) : hipFree(address)) != hipSuccess) clear_last_error();
}

inline void* allocate_gpu_memory(gpu_memory_kind kind, std::size_t bytes);

/// Rounds up to a multiple of `step`, a power of two, and by up to a sixteenth, so that a slowly growing input does not
/// need a new block for each call.
inline std::size_t block_bytes_for(std::size_t bytes, std::size_t step) {
  while (step <= bytes / 32) step *= 2;
  return std::max(bytes, (std::max(bytes, step) + step - 1) / step * step);
}

/// Lends blocks of device and pinned memory to all threads. A block that was given back with work still queued on it
/// goes out again only behind that work. One that was lent during a capture belongs to that graph while it lives.
class __attribute__((abi_tag(RAMJET_VERSION_NAME))) scratch_cache {
 public:
  /// It is never destroyed, since destructors of static objects may still run algorithms.
  static scratch_cache& instance() {
    static auto* const cache = new scratch_cache;
    return *cache;
  }

  void* take(gpu_memory_kind kind, std::size_t bytes, hipStream_t stream) {
    return take(kind, bytes, stream_capture(stream));
  }

  void* take(gpu_memory_kind kind, std::size_t bytes, const stream_capture& capture) {
    block wanted{kind, bytes};
    check(hipGetDevice(&wanted.device), "finding the current GPU");
    if (void* const address = capture ? reuse_in_graph(wanted, capture) : reuse(wanted, capture.stream()))
      return address;

    wanted.claim = graph_claim(capture);
    wanted.captured = static_cast<bool>(capture);
    const relaxed_capture_mode relaxed;
    std::size_t free_bytes = 0;
    check(hipMemGetInfo(&free_bytes, &wanted.device_bytes), "asking for the GPU's memory");
    wanted.bytes = block_bytes_for(bytes, smallest_block);
    wanted.address = allocate_gpu_memory(kind, wanted.bytes);
    wanted.id = allocation_id(wanted.address);
    try {
      const std::lock_guard<std::mutex> lock(mutex_);
      forget_lost_blocks();
      blocks_.push_back(wanted);
    } catch (...) {
      runtime_free(kind, wanted.address);
      throw;
    }
    return wanted.address;
  }

  /// `busy` says that work on `stream` may still use the block. Returns false for an address that is not ours.
  bool give_back(void* address, hipStream_t stream, bool busy) noexcept {
    const std::lock_guard<std::mutex> lock(mutex_);
    const auto found = find_lent(address);
    if (found == blocks_.end()) return false;
    if (found->captured) {  // No work is queued, and nothing may be freed now.
      found->lent = false;
      found->stream = stream;
      found->thread = this_thread_number();
      return true;
    }
    found->busy = busy;
    if (busy && (found->id.is_lost(address) || found->last_use.record(stream) != hipSuccess)) {
      clear_last_error();
      destroy(*found);
      blocks_.erase(found);
    } else {
      make_idle(found);
    }
    return true;
  }

  /// The marker of a lent block, for a borrower that records it itself and passes it to `give_back`.
  stream_marker last_use_of(void* address) noexcept {
    const std::lock_guard<std::mutex> lock(mutex_);
    return find_lent(address)->last_use;
  }

  void give_back(void* address, const stream_marker& last_use) noexcept {
    const std::lock_guard<std::mutex> lock(mutex_);
    const auto found = find_lent(address);
    found->last_use = last_use;
    found->busy = true;
    make_idle(found);
  }

  /// Frees every block that is neither lent nor a graph's, and says whether there was one.
  bool release() noexcept {
    const std::lock_guard<std::mutex> lock(mutex_);
    const std::size_t before = blocks_.size();
    keep_at_most(every_device, 0);
    return blocks_.size() < before;
  }

  void set_limit(std::size_t bytes) noexcept {
    const std::lock_guard<std::mutex> lock(mutex_);
    limit_ = bytes;
    keep_at_most(every_device, bytes);
  }

  static constexpr std::size_t automatic = ~std::size_t{0};

 private:
  struct block {
    gpu_memory_kind kind;
    std::size_t bytes;
    void* address = nullptr;
    allocation_id id = allocation_id();
    int device = 0;
    std::size_t device_bytes = 0;
    bool lent = true;
    bool busy = false;  // until `last_use`
    stream_marker last_use = stream_marker();
    bool captured = false;  // whether it was last lent during a capture
    graph_claim claim = graph_claim();
    hipStream_t stream = nullptr;   // on which it was given back during the capture
    unsigned long long thread = 0;  // that did so

    [[nodiscard]] bool is_idle() const { return !lent && !claim.holds(); }

    /// The host writes pinned memory without waiting for any stream.
    [[nodiscard]] bool is_ordered_by_stream() const { return kind == gpu_memory_kind::device; }

    [[nodiscard]] bool serves(const block& wanted) const {
      return !lent && kind == wanted.kind && device == wanted.device && bytes >= wanted.bytes;
    }
  };

  static constexpr int every_device = -1;
  static constexpr std::size_t automatic_share = 32;
  static constexpr std::size_t most_idle_blocks = 64;
  static constexpr std::size_t smallest_block = 4096;

  std::vector<block>::iterator find_lent(void* address) noexcept {
    return std::find_if(blocks_.begin(), blocks_.end(), [&](block& b) { return b.lent && b.address == address; });
  }

  void make_idle(std::vector<block>::iterator returned) noexcept {
    returned->lent = false;
    std::rotate(returned, returned + 1, blocks_.end());
    const block& last = blocks_.back();
    keep_at_most(last.device, limit_ == automatic ? last.device_bytes / automatic_share : limit_);
  }

  void* reuse(const block& wanted, hipStream_t stream) {
    const std::lock_guard<std::mutex> lock(mutex_);
    block* best = nullptr;
    for (block& b : blocks_) {
      if (!b.serves(wanted) || b.claim.holds()) continue;
      if ((best != nullptr && best->bytes <= b.bytes) || b.id.is_lost(b.address)) continue;
      const bool follows_in_stream = b.is_ordered_by_stream() && b.last_use.is_on(stream);
      if (b.busy && !follows_in_stream) {
        const relaxed_capture_mode relaxed;
        b.busy = b.last_use.query() != hipSuccess;
      }
      if (!b.busy || follows_in_stream) best = &b;
    }
    if (best == nullptr) return nullptr;
    if (best->busy) check(best->last_use.order_before(stream), "waiting for scratch memory");
    best->busy = false;
    best->lent = true;
    best->captured = false;
    return best->address;
  }

  /// The calls of one thread on one stream follow one another in the graph, so they share. Any other block must have no
  /// work pending, which a graph could not wait for, and must be of about the right size, since the graph keeps it.
  void* reuse_in_graph(const block& wanted, const stream_capture& capture) {
    const std::lock_guard<std::mutex> lock(mutex_);
    auto found = std::find_if(blocks_.begin(), blocks_.end(), [&](const block& b) {
      return b.serves(wanted) && b.is_ordered_by_stream() && b.claim.is_for(capture) && b.stream == capture.stream() &&
             b.thread == this_thread_number();
    });
    if (found == blocks_.end()) {
      found = std::find_if(blocks_.begin(), blocks_.end(), [&](const block& b) {
        return b.serves(wanted) && b.is_idle() && !b.busy && b.bytes / 2 <= std::max(wanted.bytes, smallest_block) &&
               !b.id.is_lost(b.address);
      });
      if (found == blocks_.end()) return nullptr;
      found->claim = graph_claim(capture);
    }
    found->lent = true;
    found->captured = true;
    return found->address;
  }

  /// After a reset, their memory and their markers are gone.
  void forget_lost_blocks() noexcept {
    const auto is_lost = [](const block& b) { return !b.lent && b.id.is_lost(b.address); };
    blocks_.erase(std::remove_if(blocks_.begin(), blocks_.end(), is_lost), blocks_.end());
  }

  static void destroy(block& b) noexcept {
    if (b.id.is_lost(b.address)) return;
    const relaxed_capture_mode relaxed;
    runtime_free(b.kind, b.address);
    b.last_use.destroy();
  }

  /// Keeps the idle blocks that came back last and fit.
  void keep_at_most(int device, std::size_t bytes) noexcept {
    std::size_t kept = 0;
    for (std::size_t i = blocks_.size(); i-- > 0;) {
      block& b = blocks_[i];
      if (!b.is_idle() || (device != every_device && b.device != device)) continue;
      if (b.bytes <= bytes && kept < most_idle_blocks) {
        bytes -= b.bytes;
        ++kept;
      } else {
        destroy(b);
        blocks_.erase(blocks_.begin() + static_cast<std::ptrdiff_t>(i));
      }
    }
  }

  std::mutex mutex_;
  std::vector<block> blocks_;  // the idle ones in the order in which they came back
  std::size_t limit_ = automatic;
};

/// Allocates from the driver. It empties the cache before it reports that memory has run out.
inline void* allocate_gpu_memory(gpu_memory_kind kind, std::size_t bytes) {
  void* address = nullptr;
  hipError_t status = runtime_allocate(kind, &address, bytes);
  if (status == hipErrorOutOfMemory && scratch_cache::instance().release()) {
    clear_last_error();
    status = runtime_allocate(kind, &address, bytes);
  }
  if (status == hipErrorOutOfMemory) {
    clear_last_error();
    throw system::detail::bad_alloc(error_message("the GPU is out of memory for " + std::to_string(bytes) + " bytes"));
  }
  check(status, "allocating memory");
  return address;
}

}  // namespace thrust::detail

namespace thrust::system::hip {

/// Gives the driver back the scratch memory that is kept between calls.
inline void release_scratch() noexcept { thrust::detail::scratch_cache::instance().release(); }

/// The default limit of kept scratch memory: a 32nd of the GPU's.
inline constexpr std::size_t automatic_scratch_limit = thrust::detail::scratch_cache::automatic;

/// Sets how many bytes of scratch memory are kept for each GPU between calls. Calls still get all that they need.
inline void set_scratch_limit(std::size_t bytes) noexcept {
  thrust::detail::scratch_cache::instance().set_limit(bytes);
}

}  // namespace thrust::system::hip

#endif
