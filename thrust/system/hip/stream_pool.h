// thrust::hip::stream_pool, a stream-ordered pool of GPU memory.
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

THRUST_NS_PREFIX
namespace thrust::system::hip {

/// A pool of GPU memory for the work of one stream. A deallocated block can be reused immediately, even with work
/// pending on it, since its next user queues behind that work. Once the pool has enough blocks, it neither allocates,
/// frees nor synchronises. Apart from what graphs hold, it keeps at most four times the peak amount in use.
///
/// The pool must outlive its allocations and the graphs that use them. It is thread-safe.
///
///     thrust::hip::stream_pool pool(stream);
///     thrust::hip::stream_vector<float> values(1000, pool);
class stream_pool {
 public:
  /// Creates an empty pool on the current GPU, to which `stream` must belong.
  explicit stream_pool(hipStream_t stream) : stream_(stream) {
    const thrust::detail::named_call named("thrust::hip::stream_pool");
    thrust::detail::check(hipGetDevice(&device_), "finding the current GPU");
  }

  stream_pool(const stream_pool&) = delete;
  stream_pool& operator=(const stream_pool&) = delete;

  /// Frees all blocks, which synchronises the device.
  ~stream_pool() {
    for (const auto& entry : blocks_) free_memory(entry.second);
  }

  /// The pool's stream. All use of the pool's memory must be ordered by it.
  [[nodiscard]] hipStream_t stream() const noexcept { return stream_; }

  /// Returns `bytes` bytes of memory, aligned to 256, or null if `bytes` is 0. Throws a std::bad_alloc if the GPU is
  /// out of memory even after `release`. Memory that is allocated during a capture of the stream stays reserved for
  /// that graph until the graph is destroyed.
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

  /// Takes back memory from `allocate`, without synchronising. Any other address, including null, is ignored. Memory
  /// that is deallocated during a capture of the stream also stays reserved for that graph.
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
        return;  // The graph may use the block, so it stays lent until the pool is destroyed.
      }
      returned.taken_by = 0;  // Every launch may read its contents, so the graph must not reuse it.
    }
    if (returned.is_oversized()) oversized_bytes_ -= returned.bytes;
    used_bytes_ -= std::exchange(returned.used_bytes, 0);
    make_idle_if_free(returned);
  }

  /// Frees each block that is neither allocated nor held by a graph. Freeing synchronises the device.
  void release() noexcept {
    const std::lock_guard<std::mutex> lock(mutex_);
    collect_ended_graphs();
    free_idle_blocks(0);
  }

  /// The number of bytes that the pool holds, whether they are in use or not.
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
    std::size_t used_bytes = 0;        // The size that its borrower asked for, or 0 if it is not lent.
    int graphs = 0;                    // The number of graphs that hold it.
    unsigned long long taken_by = 0;   // The id of the capture that may reuse it, plus 1, or 0 for none.
    size_table::node_type idle_entry;  // Its node of `idle_`, kept here so that deallocate never allocates.

    [[nodiscard]] bool is_lent() const { return used_bytes > 0; }
    [[nodiscard]] bool is_oversized() const { return bytes / 2 > used_bytes + used_bytes / 16; }
  };

  // As HIP and C++20, clang 15 crashes on a map of blocks unless it has already evaluated this.
  static_assert(!std::is_copy_assignable_v<std::pair<void* const, block>>);

  static constexpr std::size_t alignment = 256;
  static constexpr std::size_t max_multiple_of_peak = 4;

  block* find_in_graph(std::size_t bytes, const thrust::detail::stream_capture& capture) {
    for (block* const held : graphs_.of(capture)) {
      const bool fits = held->bytes >= bytes && held->bytes / 2 <= bytes;
      if (fits && !held->is_lent() && held->taken_by == capture.id() + 1) return held;
    }
    return nullptr;
  }

  /// Returns the smallest idle block that is large enough, unless it is more than twice the size, and otherwise
  /// allocates one. If that would take the pool over its bound, it accepts an oversized block or frees idle ones first.
  /// Nothing can be freed during a capture.
  size_table::iterator find_or_add(std::size_t bytes, std::size_t peak, bool is_captured) {
    const auto larger = idle_.lower_bound(bytes);
    if (larger != idle_.end() && larger->first / 2 <= bytes) return larger;

    // A growing vector gets twice the size of the block that it has outgrown, or it would soon need yet another.
    std::size_t new_bytes = larger == idle_.begin() ? bytes : std::max(bytes, 2 * std::prev(larger)->first);
    const std::size_t bound =
        std::min(peak, (~std::size_t{0} - held_bytes_) / max_multiple_of_peak) * max_multiple_of_peak + held_bytes_;
    if (!is_captured && reserved_bytes_ + new_bytes > bound) {
      if (larger != idle_.end() && oversized_bytes_ + larger->first <= peak + peak / 2) return larger;
      free_idle_blocks(bound - std::min(bound, new_bytes));
    }

    const thrust::detail::device_visit visit(device_);
    const thrust::detail::relaxed_capture_mode relaxed;
    size_table entry{{0, nullptr}};
    std::map<void*, block> added;
    block& created = added[nullptr];
    if (new_bytes > bytes) created.address = thrust::detail::try_to_allocate(device_memory, new_bytes);
    if (created.address == nullptr) created.address = allocate_memory(new_bytes = bytes);
    created.bytes = new_bytes;
    created.idle_entry = entry.extract(entry.begin());
    auto node = added.extract(added.begin());
    node.key() = node.mapped().address;
    reserved_bytes_ += new_bytes;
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
  std::map<void*, block> blocks_;  // All blocks, by address.
  size_table idle_;                // Those that are neither lent nor held by a graph, by size.
  thrust::detail::graph_blocks<block> graphs_;
  std::size_t reserved_bytes_ = 0;
  std::size_t used_bytes_ = 0;
  std::size_t peak_bytes_ = 0;
  std::size_t held_bytes_ = 0;       // In blocks that graphs hold.
  std::size_t oversized_bytes_ = 0;  // In blocks that are lent for less than half their size.
};

}  // namespace thrust::system::hip
THRUST_NS_POSTFIX

#endif
