// thrust::hip::stream_pool, which keeps the GPU memory of one stream.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/system/hip/runtime/scratch_cache.h>

#if RAMJET_HAS_HIP

#include <cstddef>
#include <iterator>
#include <map>
#include <mutex>
#include <new>
#include <type_traits>
#include <utility>

namespace thrust::system::hip {

/// GPU memory for the work of one stream. A block that comes back goes out again at once, even with work pending on it,
/// since its next user queues behind that work. Once the pool is warm it neither allocates, frees nor waits. Apart from
/// what graphs hold, it keeps at most four times as much as has ever been in use at once.
///
/// It must outlive its allocations, and the graphs that use them. Any thread may call it.
class stream_pool {
 public:
  /// An empty pool on the current GPU, to which `stream` must belong.
  explicit stream_pool(hipStream_t stream) : stream_(stream) {
    const thrust::detail::named_call named("thrust::hip::stream_pool");
    thrust::detail::check(hipGetDevice(&device_), "finding the current GPU");
  }

  stream_pool(const stream_pool&) = delete;
  stream_pool& operator=(const stream_pool&) = delete;

  /// Frees all blocks, which waits for the GPU.
  ~stream_pool() {
    for (const auto& entry : blocks_) free_memory(entry.second);
  }

  /// The stream in whose order the memory must be used.
  [[nodiscard]] hipStream_t stream() const noexcept { return stream_; }

  /// Returns `bytes` of memory, aligned to 256, or null for none. Throws a std::bad_alloc if the GPU has no room even
  /// after `release`. Memory that is taken while the stream is captured stays with that graph until it is destroyed.
  [[nodiscard]] void* allocate(std::size_t bytes) {
    const thrust::detail::named_call named("thrust::hip::stream_pool::allocate");
    if (bytes == 0) return nullptr;
    const thrust::detail::stream_capture capture(stream_);
    const std::lock_guard<std::mutex> lock(mutex_);
    collect_ended_graphs();
    const std::size_t needed = thrust::detail::block_bytes_for(bytes, alignment);
    const std::size_t used = std::min(needed, bytes + (alignment - bytes % alignment) % alignment);
    const std::size_t peak = std::max(peak_bytes_, used_bytes_ + used);
    block* found = capture ? find_in_graph(needed, capture) : nullptr;
    if (found == nullptr) {
      const auto idle = find_or_add(needed, peak, static_cast<bool>(capture));
      found = idle->second;
      if (capture) hold(found, capture);
      found->idle_entry = idle_.extract(idle);
      found->taken_by = capture ? capture.id() + 1 : 0;
    }
    found->used_bytes = used;
    used_bytes_ += used;
    peak_bytes_ = peak;
    if (found->is_oversized()) oversized_bytes_ += found->bytes;
    return found->address;
  }

  /// Takes back what `allocate` returned, and does not wait. Any other address, null included, is ignored. Memory that
  /// comes back while the stream is captured stays with that graph too.
  void deallocate(void* address) noexcept {
    const thrust::detail::stream_capture capture(stream_);
    const std::lock_guard<std::mutex> lock(mutex_);
    const auto found = blocks_.find(address);
    if (found == blocks_.end() || !found->second.is_lent()) return;
    block& returned = found->second;
    if (capture && returned.taken_by != capture.id() + 1) {
      try {
        hold(&returned, capture);
      } catch (const std::exception&) {
        return;  // The graph may use the block, so it counts as lent until the pool ends.
      }
      returned.taken_by = 0;  // Each launch may read what it held, so nothing may take it.
    }
    if (returned.is_oversized()) oversized_bytes_ -= returned.bytes;
    used_bytes_ -= std::exchange(returned.used_bytes, 0);
    make_idle_if_free(returned);
  }

  /// Gives the driver back each block that neither an allocation nor a graph holds. That waits for the GPU.
  void release() noexcept {
    const std::lock_guard<std::mutex> lock(mutex_);
    collect_ended_graphs();
    free_idle_blocks(0);
  }

  /// How many bytes the pool has from the driver, in use or not.
  [[nodiscard]] std::size_t reserved_bytes() const noexcept {
    const std::lock_guard<std::mutex> lock(mutex_);
    return reserved_bytes_;
  }

 private:
  struct block;
  using size_table = std::multimap<std::size_t, block*>;

  struct block {
    void* address = nullptr;
    std::size_t bytes = 0;
    std::size_t used_bytes = 0;        // by its borrower, or 0
    int graphs = 0;                    // that hold it
    unsigned long long taken_by = 0;   // 1 more than the id of the capture whose later work may take it again, or 0
    size_table::node_type idle_entry;  // kept while it is not idle, so that giving it back allocates nothing

    [[nodiscard]] bool is_lent() const { return used_bytes > 0; }
    [[nodiscard]] bool is_oversized() const { return bytes / 2 > used_bytes + used_bytes / 16; }
  };

  // As HIP and C++20, clang 15 crashes on a map of blocks unless it has already evaluated this.
  static_assert(!std::is_copy_assignable_v<std::pair<void* const, block>>);

  static constexpr std::size_t alignment = 256;
  static constexpr std::size_t most_times_peak = 4;

  block* find_in_graph(std::size_t bytes, const thrust::detail::stream_capture& capture) {
    for (block* const held : graphs_.of(capture)) {
      const bool fits = held->bytes >= bytes && held->bytes / 2 <= bytes;
      if (fits && !held->is_lent() && held->taken_by == capture.id() + 1) return held;
    }
    return nullptr;
  }

  /// The smallest idle block that serves, unless it is more than twice as large. If a new block would take the pool
  /// over its bound, a larger one serves too, or else idle blocks are freed. A capture cannot free any.
  size_table::iterator find_or_add(std::size_t bytes, std::size_t peak, bool is_captured) {
    const auto larger = idle_.lower_bound(bytes);
    if (larger != idle_.end() && larger->first / 2 <= bytes) return larger;

    // A vector that has outgrown its block gets one of twice the size, or it would soon need yet another.
    std::size_t roomy = larger == idle_.begin() ? bytes : std::max(bytes, 2 * std::prev(larger)->first);
    const std::size_t bound =
        std::min(peak, (~std::size_t{0} - held_bytes_) / most_times_peak) * most_times_peak + held_bytes_;
    if (!is_captured && reserved_bytes_ + roomy > bound) {
      if (larger != idle_.end() && oversized_bytes_ + larger->first <= peak + peak / 2) return larger;
      free_idle_blocks(bound - std::min(bound, roomy));
    }

    const thrust::detail::device_visit visit(device_);
    const thrust::detail::relaxed_capture_mode relaxed;
    size_table entry{{0, nullptr}};
    std::map<void*, block> added;
    block& created = added[nullptr];
    if (roomy > bytes) created.address = thrust::detail::try_to_allocate(device_memory, roomy);
    if (created.address == nullptr) created.address = allocate_memory(roomy = bytes);
    created.bytes = roomy;
    created.idle_entry = entry.extract(entry.begin());
    auto node = added.extract(added.begin());
    node.key() = node.mapped().address;
    reserved_bytes_ += roomy;
    return make_idle(blocks_.insert(std::move(node)).position->second);
  }

  void* allocate_memory(std::size_t bytes) {
    try {
      return thrust::detail::allocate_gpu_memory(device_memory, bytes);
    } catch (const std::bad_alloc&) {
      if (idle_.empty()) throw;
      free_idle_blocks(0);
    }
    return thrust::detail::allocate_gpu_memory(device_memory, bytes);
  }

  void hold(block* held, const thrust::detail::stream_capture& capture) {
    graphs_.of(capture).push_back(held);
    if (held->graphs++ == 0) held_bytes_ += held->bytes;
  }

  void collect_ended_graphs() noexcept {
    graphs_.collect_ended([this](block* held) {
      if (--held->graphs == 0) held_bytes_ -= held->bytes;
      make_idle_if_free(*held);
    });
  }

  void make_idle_if_free(block& returned) noexcept {
    if (!returned.is_lent() && returned.graphs == 0) make_idle(returned);
  }

  size_table::iterator make_idle(block& returned) noexcept {
    returned.idle_entry.key() = returned.bytes;
    returned.idle_entry.mapped() = &returned;
    return idle_.insert(std::move(returned.idle_entry));
  }

  static void free_memory(const block& freed) noexcept {
    const thrust::detail::relaxed_capture_mode relaxed;
    thrust::detail::runtime_free(device_memory, freed.address);
  }

  /// Frees idle blocks, the smallest first, until the pool has no more than `bytes`.
  void free_idle_blocks(std::size_t bytes) noexcept {
    while (reserved_bytes_ > bytes && !idle_.empty()) {
      const auto freed = blocks_.extract(idle_.extract(idle_.begin()).mapped()->address);
      free_memory(freed.mapped());
      reserved_bytes_ -= freed.mapped().bytes;
    }
  }

  static constexpr auto device_memory = thrust::detail::gpu_memory_kind::device;

  hipStream_t stream_;
  int device_ = 0;
  mutable std::mutex mutex_;
  std::map<void*, block> blocks_;  // all of them, by address
  size_table idle_;                // those that are neither lent nor a graph's
  thrust::detail::graph_blocks<block> graphs_;
  std::size_t reserved_bytes_ = 0;
  std::size_t used_bytes_ = 0;
  std::size_t peak_bytes_ = 0;
  std::size_t held_bytes_ = 0;       // by graphs
  std::size_t oversized_bytes_ = 0;  // lent for less than half their size
};

}  // namespace thrust::system::hip

#endif
