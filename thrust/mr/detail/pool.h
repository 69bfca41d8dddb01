// The pool behind all four pool resources. It never touches the memory that it hands out, so that may be a GPU's.
#pragma once

#include <thrust/mr/allocator.h>
#include <thrust/mr/new.h>
#include <thrust/mr/pool_options.h>

#include <algorithm>
#include <list>
#include <map>
#include <mutex>
#include <vector>

namespace thrust::detail {

struct no_mutex {
  void lock() {}
  void unlock() {}
};

/// Pools the memory of `Upstream`, and keeps its records in that of `Bookkeeper`, which the host must be able to use.
/// Each record gets its room when memory is allocated, so that deallocating cannot fail.
template <class Upstream, class Bookkeeper, class Mutex>
class pool : public mr::memory_resource<typename Upstream::pointer>, mr::validator2<Upstream, Bookkeeper> {
 public:
  using pointer = typename Upstream::pointer;

  /// The options that the constructors default to.
  static mr::pool_options get_default_options() { return {}; }

  /// Both resources must outlive the pool. Throws std::invalid_argument unless `options.validate()`.
  pool(Upstream* upstream, Bookkeeper* bookkeeper, mr::pool_options options = {})
      : upstream_(detail::checked_resource(upstream)), books_(bookkeeper), options_(options) {
    if (!options.validate()) fail<std::invalid_argument>("these pool_options fail their validate()");
    for (std::size_t size = options.smallest_block_size; size != 0 && size <= options.largest_block_size; size *= 2) {
      buckets_.emplace_back(size, &books_);
    }
  }

  /// Uses the global resources.
  pool(mr::pool_options options = {})
      : pool(mr::get_global_resource<Upstream>(), mr::get_global_resource<Bookkeeper>(), options) {}

  pool(const pool&) = delete;
  pool& operator=(const pool&) = delete;
  ~pool() override { release(); }

  /// Gives all memory back to upstream, also that which is still in use.
  void release() {
    const std::lock_guard<Mutex> lock(mutex_);
    for (bucket& blocks : buckets_) {
      for (const allocation& chunk : blocks.chunks) give_back(chunk);
      blocks = bucket(blocks.size, &books_);
    }
    give_back_all(lent_);
    give_back_all(cached_);
  }

  /// Gives back each chunk and oversized allocation of which nothing is in use.
  void squeeze() {
    const std::lock_guard<Mutex> lock(mutex_);
    give_back_unused();
  }

  /// If upstream has no room, it squeezes the pool and asks once more.
  [[nodiscard]] pointer do_allocate(std::size_t bytes, std::size_t alignment = THRUST_MR_DEFAULT_ALIGNMENT) override {
    const named_call call("thrust::mr::memory_resource::allocate");
    check_request(bytes, alignment);
    const std::lock_guard<Mutex> lock(mutex_);
    try {
      return take(bytes, alignment);
    } catch (const std::bad_alloc&) {
      give_back_unused();
      return take(bytes, alignment);
    }
  }

  /// Takes a block back for later use.
  void do_deallocate(pointer block, std::size_t bytes, std::size_t alignment = THRUST_MR_DEFAULT_ALIGNMENT) override {
    const std::lock_guard<Mutex> lock(mutex_);
    if (!is_oversized(bytes, alignment)) {
      bucket& blocks = bucket_for(bytes);
      if (blocks.idle.size() < blocks.count) blocks.idle.push_back(block);
    } else if (auto record = lent_.extract(address_of(block))) {
      record.key() = record.mapped().bytes;
      cached_.insert(std::move(record));
      if (!options_.cache_oversized) give_back_all(cached_);
    }
  }

 private:
  using books = retagging_resource<Bookkeeper, void*>;

  template <class T>
  using in_books = mr::allocator<T, books>;

  struct allocation {
    pointer start;
    std::size_t bytes;
    std::size_t alignment;
  };

  using allocations =
      std::multimap<std::uintptr_t, allocation, std::less<>, in_books<std::pair<const std::uintptr_t, allocation>>>;

  /// The blocks of one size.
  struct bucket {
    bucket(std::size_t block_size, books* records) : size(block_size), chunks(records), idle(records) {}

    std::size_t size;
    std::size_t count = 0;
    std::list<allocation, in_books<allocation>> chunks;
    std::vector<pointer, in_books<pointer>> idle;  // with capacity for `count`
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

  pointer take(std::size_t bytes, std::size_t alignment) {
    if (is_oversized(bytes, alignment)) {
      return take_oversized(std::max(bytes, options_.smallest_block_size), std::max(alignment, options_.alignment));
    }
    bucket& blocks = bucket_for(bytes);
    if (blocks.idle.empty()) add_chunk(blocks);
    const pointer block = blocks.idle.back();
    blocks.idle.pop_back();
    return block;
  }

  /// Doubles the number of blocks, within the limits of a chunk.
  void add_chunk(bucket& blocks) {
    const std::size_t most = std::min(options_.max_blocks_per_chunk, options_.max_bytes_per_chunk / blocks.size);
    const std::size_t count =
        std::max<std::size_t>(1, std::min(most, std::max(blocks.count, options_.fewest_blocks(blocks.size))));
    blocks.idle.reserve(blocks.count + count);
    decltype(blocks.chunks) added(1, allocation{pointer(), count * blocks.size, options_.alignment}, &books_);
    added.front().start = upstream_->allocate(count * blocks.size, options_.alignment);

    const auto start = static_cast<rebind_pointer_t<pointer, char>>(added.front().start);
    for (std::size_t i = count; i-- > 0;) {
      blocks.idle.push_back(static_cast<pointer>(start + static_cast<std::ptrdiff_t>(i * blocks.size)));
    }
    blocks.chunks.splice(blocks.chunks.end(), added);
    blocks.count += count;
  }

  pointer take_oversized(std::size_t bytes, std::size_t alignment) {
    auto record = extract_cached(bytes, alignment);
    if (!record) {
      record = cached_.extract(cached_.emplace(bytes, allocation{pointer(), bytes, alignment}));
      record.mapped().start = upstream_->allocate(bytes, alignment);
    }
    record.key() = address_of(record.mapped().start);
    return lent_.insert(std::move(record))->second.start;
  }

  /// The smallest cached allocation that may serve the request, if there is one.
  typename allocations::node_type extract_cached(std::size_t bytes, std::size_t alignment) {
    for (auto next = cached_.lower_bound(bytes); next != cached_.end(); ++next) {
      const allocation& found = next->second;
      if (found.bytes / bytes >= options_.cached_size_cutoff_factor) break;
      if (found.alignment >= alignment && found.alignment / alignment < options_.cached_alignment_cutoff_factor) {
        return cached_.extract(next);
      }
    }
    return {};
  }

  void give_back(const allocation& memory) { upstream_->deallocate(memory.start, memory.bytes, memory.alignment); }

  void give_back_all(allocations& records) {
    for (const auto& record : records) give_back(record.second);
    records.clear();
  }

  void give_back_unused() {
    give_back_all(cached_);
    const auto before = [](pointer left, pointer right) { return address_of(left) < address_of(right); };
    for (bucket& blocks : buckets_) {
      std::sort(blocks.idle.begin(), blocks.idle.end(), before);
      blocks.chunks.remove_if([&](const allocation& chunk) {
        const auto first = std::lower_bound(blocks.idle.begin(), blocks.idle.end(), chunk.start, before);
        const auto last = std::partition_point(first, blocks.idle.end(), [&](pointer block) {
          return address_of(block) - address_of(chunk.start) < chunk.bytes;
        });
        if (static_cast<std::size_t>(last - first) < chunk.bytes / blocks.size) return false;
        blocks.idle.erase(first, last);
        blocks.count -= chunk.bytes / blocks.size;
        give_back(chunk);
        return true;
      });
    }
  }

  Upstream* upstream_;
  books books_;
  mr::pool_options options_;
  Mutex mutex_;
  std::vector<bucket, in_books<bucket>> buckets_{in_books<bucket>(&books_)};
  allocations lent_{typename allocations::allocator_type(&books_)};    // oversized, by address
  allocations cached_{typename allocations::allocator_type(&books_)};  // oversized, by size
};

/// A pool whose records are on the host's heap.
template <class Upstream, class Mutex>
class plain_pool : public pool<Upstream, mr::new_delete_resource, Mutex> {
  using base = pool<Upstream, mr::new_delete_resource, Mutex>;

 public:
  /// Pools `upstream`, which must outlive it, or else the global resource.
  plain_pool(Upstream* upstream, mr::pool_options options = {})
      : base(upstream, mr::get_global_resource<mr::new_delete_resource>(), options) {}
  plain_pool(mr::pool_options options = {}) : base(options) {}
};

}  // namespace thrust::detail
