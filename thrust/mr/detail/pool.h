// The implementation of all four pool resources. It never reads or writes the memory that it pools, so that may be GPU
// memory.
#pragma once

#include <thrust/mr/allocator.h>
#include <thrust/mr/new.h>
#include <thrust/mr/pool_options.h>

#include <algorithm>
#include <cstdint>
#include <list>
#include <map>
#include <mutex>
#include <vector>

THRUST_NS_PREFIX
namespace thrust::detail {

struct no_mutex {
  void lock() {}
  void unlock() {}
};

/// Pools the memory of `Upstream`. It allocates slabs, which pool_options calls chunks, and cuts each into blocks of
/// one size.
///
/// Its records are in memory from `Bookkeeper`, which the host must be able to access. Every record is allocated
/// together with the memory that it describes, so that deallocating cannot fail.
template <class Upstream, class Bookkeeper, class Mutex>
class pool : public mr::memory_resource<typename Upstream::pointer>, mr::validator2<Upstream, Bookkeeper> {
 public:
  using pointer = typename Upstream::pointer;

  /// Returns the options that the constructors use by default.
  static mr::pool_options get_default_options() { return {}; }

  /// Pools `upstream`, and keeps the records in `bookkeeper`. Both must outlive the pool. Throws std::invalid_argument
  /// unless `options.validate()` holds.
  pool(Upstream* upstream, Bookkeeper* bookkeeper, mr::pool_options options = {})
      : upstream_(detail::checked_resource(upstream)), record_resource_(bookkeeper), options_(options) {
    if (!options.validate()) fail<std::invalid_argument>("these pool_options fail their validate()");
    for (std::size_t size = options.smallest_block_size; size != 0 && size <= options.largest_block_size; size *= 2) {
      buckets_.emplace_back(size, &record_resource_);
    }
  }

  /// Uses the global instances of `Upstream` and `Bookkeeper`.
  pool(mr::pool_options options = {})
      : pool(mr::get_global_resource<Upstream>(), mr::get_global_resource<Bookkeeper>(), options) {}

  pool(const pool&) = delete;
  pool& operator=(const pool&) = delete;
  ~pool() override { release(); }

  /// Returns all memory to the upstream resource, including blocks that are still in use.
  void release() {
    const std::lock_guard<Mutex> lock(mutex_);
    for (bucket& blocks : buckets_) {
      for (const allocation& slab : blocks.slabs) deallocate_upstream(slab);
      blocks = bucket(blocks.size, &record_resource_);
    }
    deallocate_all(oversized_in_use_);
    deallocate_all(oversized_cache_);
  }

  /// Returns to the upstream resource each slab that has no block in use, and each cached oversized allocation.
  void squeeze() {
    const std::lock_guard<Mutex> lock(mutex_);
    deallocate_unused();
  }

  /// Allocates a block. If the upstream resource throws std::bad_alloc, the pool frees what squeeze() would, and tries
  /// once more.
  [[nodiscard]] pointer do_allocate(std::size_t bytes, std::size_t alignment = THRUST_MR_DEFAULT_ALIGNMENT) override {
    const named_call call("thrust::mr::memory_resource::allocate");
    check_request(bytes, alignment);
    const std::lock_guard<Mutex> lock(mutex_);
    try {
      return allocate_block(bytes, alignment);
    } catch (const std::bad_alloc&) {
      deallocate_unused();
      return allocate_block(bytes, alignment);
    }
  }

  /// Returns a block to the pool for reuse.
  void do_deallocate(pointer block, std::size_t bytes, std::size_t alignment = THRUST_MR_DEFAULT_ALIGNMENT) override {
    const std::lock_guard<Mutex> lock(mutex_);
    if (!is_oversized(bytes, alignment)) {
      bucket& blocks = bucket_for(bytes);
      if (blocks.free_blocks.size() < blocks.count) blocks.free_blocks.push_back(block);
    } else if (auto record = oversized_in_use_.extract(address_of(block))) {
      record.key() = record.mapped().bytes;
      oversized_cache_.insert(std::move(record));
      if (!options_.cache_oversized) deallocate_all(oversized_cache_);
    }
  }

 private:
  using record_resource = retagging_resource<Bookkeeper, void*>;

  template <class T>
  using record_allocator = mr::allocator<T, record_resource>;

  struct allocation {
    pointer start;
    std::size_t bytes;
    std::size_t alignment;
  };

  using allocations = std::multimap<std::uintptr_t, allocation, std::less<>,
                                    record_allocator<std::pair<const std::uintptr_t, allocation>>>;

  /// The slabs and the free list of one block size. `count` is the number of blocks in all its slabs.
  struct bucket {
    bucket(std::size_t block_size, record_resource* records) : size(block_size), slabs(records), free_blocks(records) {}

    std::size_t size;
    std::size_t count = 0;
    std::list<allocation, record_allocator<allocation>> slabs;
    std::vector<pointer, record_allocator<pointer>> free_blocks;  // Its capacity is at least `count`.
  };

  static std::uintptr_t address_of(pointer block) {
    return reinterpret_cast<std::uintptr_t>(thrust::raw_pointer_cast(block));
  }

  [[nodiscard]] bool is_oversized(std::size_t bytes, std::size_t alignment) const {
    return bytes > options_.largest_block_size || alignment > options_.alignment;
  }

  bucket& bucket_for(std::size_t bytes) {
    return *std::partition_point(buckets_.begin(), buckets_.end(), [&](const bucket& b) { return b.size < bytes; });
  }

  pointer allocate_block(std::size_t bytes, std::size_t alignment) {
    if (is_oversized(bytes, alignment)) {
      return allocate_oversized(std::max(bytes, options_.smallest_block_size), std::max(alignment, options_.alignment));
    }
    bucket& blocks = bucket_for(bytes);
    if (blocks.free_blocks.empty()) add_slab(blocks);
    const pointer block = blocks.free_blocks.back();
    blocks.free_blocks.pop_back();
    return block;
  }

  /// Adds a slab that doubles the bucket's number of blocks, within the limits of the options.
  void add_slab(bucket& blocks) {
    const std::size_t max_count = std::min(options_.max_blocks_per_chunk, options_.max_bytes_per_chunk / blocks.size);
    const std::size_t count =
        std::max<std::size_t>(1, std::min(max_count, std::max(blocks.count, options_.fewest_blocks(blocks.size))));
    blocks.free_blocks.reserve(blocks.count + count);
    decltype(blocks.slabs) added(1, allocation{pointer(), count * blocks.size, options_.alignment}, &record_resource_);
    added.front().start = upstream_->allocate(count * blocks.size, options_.alignment);

    const auto start = static_cast<rebind_pointer_t<pointer, char>>(added.front().start);
    for (std::size_t i = count; i-- > 0;) {
      blocks.free_blocks.push_back(static_cast<pointer>(start + static_cast<std::ptrdiff_t>(i * blocks.size)));
    }
    blocks.slabs.splice(blocks.slabs.end(), added);
    blocks.count += count;
  }

  pointer allocate_oversized(std::size_t bytes, std::size_t alignment) {
    auto record = extract_cached(bytes, alignment);
    if (!record) {
      record = oversized_cache_.extract(oversized_cache_.emplace(bytes, allocation{pointer(), bytes, alignment}));
      record.mapped().start = upstream_->allocate(bytes, alignment);
    }
    record.key() = address_of(record.mapped().start);
    return oversized_in_use_.insert(std::move(record))->second.start;
  }

  /// Removes from the cache and returns the smallest oversized allocation that may serve the request. The node is empty
  /// if there is none.
  typename allocations::node_type extract_cached(std::size_t bytes, std::size_t alignment) {
    for (auto next = oversized_cache_.lower_bound(bytes); next != oversized_cache_.end(); ++next) {
      const allocation& found = next->second;
      if (found.bytes / bytes >= options_.cached_size_cutoff_factor) break;
      if (found.alignment >= alignment && found.alignment / alignment < options_.cached_alignment_cutoff_factor) {
        return oversized_cache_.extract(next);
      }
    }
    return {};
  }

  void deallocate_upstream(const allocation& memory) {
    upstream_->deallocate(memory.start, memory.bytes, memory.alignment);
  }

  void deallocate_all(allocations& records) {
    for (const auto& record : records) deallocate_upstream(record.second);
    records.clear();
  }

  void deallocate_unused() {
    deallocate_all(oversized_cache_);
    const auto before = [](pointer left, pointer right) { return address_of(left) < address_of(right); };
    for (bucket& blocks : buckets_) {
      std::sort(blocks.free_blocks.begin(), blocks.free_blocks.end(), before);
      blocks.slabs.remove_if([&](const allocation& slab) {
        const auto first = std::lower_bound(blocks.free_blocks.begin(), blocks.free_blocks.end(), slab.start, before);
        const auto last = std::partition_point(first, blocks.free_blocks.end(), [&](pointer block) {
          return address_of(block) - address_of(slab.start) < slab.bytes;
        });
        if (static_cast<std::size_t>(last - first) < slab.bytes / blocks.size) return false;
        blocks.free_blocks.erase(first, last);
        blocks.count -= slab.bytes / blocks.size;
        deallocate_upstream(slab);
        return true;
      });
    }
  }

  Upstream* upstream_;
  record_resource record_resource_;
  mr::pool_options options_;
  Mutex mutex_;
  std::vector<bucket, record_allocator<bucket>> buckets_{record_allocator<bucket>(&record_resource_)};
  allocations oversized_in_use_{typename allocations::allocator_type(&record_resource_)};  // keyed by address
  allocations oversized_cache_{typename allocations::allocator_type(&record_resource_)};   // keyed by size
};

/// A pool that keeps its records on the host's heap.
template <class Upstream, class Mutex>
class plain_pool : public pool<Upstream, mr::new_delete_resource, Mutex> {
  using base = pool<Upstream, mr::new_delete_resource, Mutex>;

 public:
  /// Pools `upstream`, which must outlive the pool. Without that argument, it pools the global instance of `Upstream`.
  plain_pool(Upstream* upstream, mr::pool_options options = {})
      : base(upstream, mr::get_global_resource<mr::new_delete_resource>(), options) {}
  plain_pool(mr::pool_options options = {}) : base(options) {}
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX
