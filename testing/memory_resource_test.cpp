// lanes: parallel
#include <gtest/gtest.h>
#include <thrust/host_vector.h>
#include <thrust/mr/disjoint_sync_pool.h>
#include <thrust/mr/disjoint_tls_pool.h>
#include <thrust/mr/fancy_pointer_resource.h>
#include <thrust/mr/host_memory_resource.h>
#include <thrust/mr/sync_pool.h>
#include <thrust/mr/tls_pool.h>
#include <thrust/system/cpp/vector.h>
#include <thrust/system/omp/vector.h>
#include <thrust/system/tbb/vector.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <random>
#include <thread>
#include <vector>

namespace memory_resource_test {

namespace mr = thrust::mr;

/// Checks that each block comes back once, as it was allocated. It refuses to hold more than `limit` bytes.
class tracking_resource final : public mr::new_delete_resource_base {
 public:
  ~tracking_resource() override { EXPECT_EQ(bytes_held, 0U); }

  void* do_allocate(std::size_t bytes, std::size_t alignment) override {
    if (bytes_held + bytes > limit) throw std::bad_alloc();
    void* const block = new_delete_resource_base::do_allocate(bytes, alignment);
    live_[block] = {bytes, alignment};
    bytes_held += bytes;
    requests.push_back(bytes);
    return block;
  }

  void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override {
    EXPECT_EQ(live_.at(block), std::make_pair(bytes, alignment));
    live_.erase(block);
    bytes_held -= bytes;
    new_delete_resource_base::do_deallocate(block, bytes, alignment);
  }

  std::size_t limit = std::size_t{1} << 40;
  std::size_t bytes_held = 0;
  std::vector<std::size_t> requests;

 private:
  std::map<void*, std::pair<std::size_t, std::size_t>> live_;
};

using pool = mr::unsynchronized_pool_resource<tracking_resource>;
using disjoint_pool = mr::disjoint_unsynchronized_pool_resource<tracking_resource, tracking_resource>;
using sizes = std::vector<std::size_t>;
constexpr std::size_t mebibyte = std::size_t{1} << 20;

bool is_aligned(const void* block, std::size_t alignment) {
  return reinterpret_cast<std::uintptr_t>(block) % alignment == 0;
}

/// Allocates and frees at random. Each block holds its own byte, which an overlapping block would overwrite.
void churn(mr::memory_resource<>& resource, unsigned seed) {
  struct block {
    unsigned char* start;
    std::size_t bytes, alignment;
    unsigned char mark;
  };
  std::mt19937 random(seed);
  std::vector<block> blocks;
  for (int step = 0; step < 3000 || !blocks.empty(); ++step) {
    if (step < 3000 && (blocks.empty() || random() % 5 < 3)) {
      block added{nullptr, random() % (std::size_t{1} << random() % 13), std::size_t{1} << random() % 7,
                  static_cast<unsigned char>(random())};
      added.start = static_cast<unsigned char*>(resource.allocate(added.bytes, added.alignment));
      ASSERT_TRUE(is_aligned(added.start, added.alignment));
      std::memset(added.start, added.mark, added.bytes);
      blocks.push_back(added);
    } else {
      std::swap(blocks[random() % blocks.size()], blocks.back());
      const block gone = blocks.back();
      blocks.pop_back();
      ASSERT_EQ(static_cast<std::size_t>(std::count(gone.start, gone.start + gone.bytes, gone.mark)), gone.bytes);
      resource.deallocate(gone.start, gone.bytes, gone.alignment);
    }
  }
}

TEST(Resource, NewDeleteAlignsAndRefusesBadRequests) {
  mr::new_delete_resource heap;
  churn(heap, 1);
  void* const block = heap.allocate(1);
  EXPECT_TRUE(is_aligned(block, THRUST_MR_DEFAULT_ALIGNMENT));
  heap.deallocate(block, 1);
  EXPECT_THROW(static_cast<void>(heap.allocate(8, 24)), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(heap.allocate(SIZE_MAX)), std::bad_alloc);
}

TEST(Resource, EqualsItselfAndItsAdaptorsOnly) {
  tracking_resource one;
  tracking_resource other;
  mr::polymorphic_adaptor_resource<> first(&one);
  mr::polymorphic_adaptor_resource<> second(&one);
  mr::polymorphic_adaptor_resource<> third(&other);
  EXPECT_TRUE(one == one && one != other && first == one && first == second && first != third);

  const mr::polymorphic_allocator<int, void*> allocator(&first);
  EXPECT_TRUE((allocator == mr::polymorphic_allocator<char, void*>(&second)));
  EXPECT_TRUE((allocator != mr::polymorphic_allocator<int, void*>(&third)));
  const std::vector<int, mr::polymorphic_allocator<int, void*>> values(5, allocator);
  EXPECT_EQ(one.requests, sizes{5 * sizeof(int)});
}

TEST(Resource, FancyPointersCarryTheirSystem) {
  tracking_resource upstream;
  using fancy = mr::fancy_pointer_resource<tracking_resource, thrust::cpp::pointer<void>>;
  fancy resource(&upstream);
  const thrust::cpp::vector<int, mr::allocator<int, fancy>> values(3, 7, &resource);
  static_assert(std::is_same_v<decltype(values.data()), thrust::cpp::pointer<const int>>);
  EXPECT_EQ(values[2], 7);
  EXPECT_EQ(upstream.bytes_held, 3 * sizeof(int));
  EXPECT_THROW(fancy(nullptr), std::invalid_argument);
}

TEST(Allocator, FollowsItsContentsAndRefusesHugeCounts) {
  tracking_resource one;
  tracking_resource other;
  using allocator = mr::allocator<int, tracking_resource>;
  thrust::host_vector<int, allocator> left(2, 1, allocator(&one));
  thrust::host_vector<int, allocator> right(3, 2, allocator(&other));
  left.swap(right);
  EXPECT_EQ(left.get_allocator().resource(), &other);
  EXPECT_THROW(static_cast<void>(allocator(&one).allocate(SIZE_MAX / 4 + 2)), std::bad_alloc);

  using stateless = mr::stateless_resource_allocator<int, thrust::host_memory_resource>;
  EXPECT_EQ(stateless::rebind<char>::other(stateless()).resource(),
            mr::get_global_resource<thrust::host_memory_resource>());
  EXPECT_EQ((thrust::host_vector<int, stateless>(4, 9)[3]), 9);
}

TEST(Pool, BlocksNeverOverlapAndAWarmPoolAsksForNothing) {
  tracking_resource upstream;
  mr::pool_options options = pool::get_default_options();
  options.largest_block_size = 1024;
  pool blocks(&upstream, options);
  churn(blocks, 2);
  const std::size_t cold = upstream.requests.size();
  EXPECT_LT(cold, 500U);
  for (const std::size_t bytes : {1U, 100U, 1024U, 2000U}) blocks.deallocate(blocks.allocate(bytes), bytes);
  EXPECT_EQ(upstream.requests.size(), cold);
  blocks.squeeze();
  EXPECT_EQ(upstream.bytes_held, 0U);
  churn(blocks, 3);
}

TEST(Pool, ChunksGrowWithinTheirLimitsAndReleaseFreesAll) {
  tracking_resource upstream;
  mr::pool_options options;
  options.max_blocks_per_chunk = 64;
  pool blocks(&upstream, options);
  for (int i = 0; i < 192; ++i) static_cast<void>(blocks.allocate(100));
  static_cast<void>(blocks.allocate(1));
  static_cast<void>(blocks.allocate(mebibyte + 1));
  EXPECT_EQ(upstream.requests, (sizes{2048, 2048, 4096, 8192, 8192, 1024, mebibyte + 1}));
  blocks.release();
  EXPECT_EQ(upstream.bytes_held, 0U);
  churn(blocks, 4);
}

TEST(Pool, ReusesAnOversizedBlockOnlyWithinTheCutoffs) {
  tracking_resource upstream;
  mr::pool_options options;
  options.largest_block_size = 64;
  pool blocks(&upstream, options);
  const auto visit = [&](std::size_t bytes, std::size_t alignment) {
    void* const block = blocks.allocate(bytes, alignment);
    blocks.deallocate(block, bytes, alignment);
    return block;
  };
  void* const cached = visit(1600, 256);
  EXPECT_EQ(visit(101, 32), cached);
  EXPECT_NE(visit(100, 32), cached);
  EXPECT_NE(visit(1600, 16), cached);
  EXPECT_NE(visit(1600, 512), cached);

  tracking_resource direct;
  options.cache_oversized = false;
  pool uncached(&direct, options);
  uncached.deallocate(uncached.allocate(1600), 1600);
  EXPECT_EQ(direct.bytes_held, 0U);
}

TEST(Pool, GivesBackWhatIsUnusedBeforeItRunsOut) {
  tracking_resource upstream;
  upstream.limit = 20 * mebibyte;
  pool blocks(&upstream);
  static_cast<void>(blocks.allocate(1));
  blocks.deallocate(blocks.allocate(mebibyte), mebibyte);
  blocks.deallocate(blocks.allocate(2 * mebibyte), 2 * mebibyte);
  static_cast<void>(blocks.allocate(19 * mebibyte));
  EXPECT_EQ(upstream.bytes_held, 19 * mebibyte + 1024);
  EXPECT_THROW(static_cast<void>(blocks.allocate(2 * mebibyte)), std::bad_alloc);
}

TEST(Pool, LeaksNothingWhenItsBookkeeperRunsOut) {
  tracking_resource upstream;
  tracking_resource bookkeeper;
  disjoint_pool blocks(&upstream, &bookkeeper);
  void* const small = blocks.allocate(8);
  void* const large = blocks.allocate(2 * mebibyte);
  const std::size_t held = upstream.bytes_held;
  bookkeeper.limit = 0;
  EXPECT_THROW(static_cast<void>(blocks.allocate(100)), std::bad_alloc);
  EXPECT_THROW(static_cast<void>(blocks.allocate(3 * mebibyte)), std::bad_alloc);
  EXPECT_EQ(upstream.bytes_held, held);
  blocks.deallocate(small, 8);
  blocks.deallocate(large, 2 * mebibyte);
  EXPECT_EQ(blocks.allocate(2 * mebibyte), large);
}

TEST(Pool, RefusesOptionsThatContradictEachOther) {
  using options = mr::pool_options;
  EXPECT_TRUE(options().validate());
  const std::pair<std::size_t options::*, std::size_t> faults[] = {{&options::alignment, 0},
                                                                   {&options::alignment, 32},
                                                                   {&options::smallest_block_size, 48},
                                                                   {&options::largest_block_size, 8},
                                                                   {&options::largest_block_size, std::size_t{1} << 62},
                                                                   {&options::max_blocks_per_chunk, 32},
                                                                   {&options::min_blocks_per_chunk, 2048},
                                                                   {&options::min_bytes_per_chunk, SIZE_MAX}};
  for (const auto& [member, value] : faults) {
    options bad;
    bad.*member = value;
    EXPECT_FALSE(bad.validate()) << value;
    EXPECT_THROW(pool{bad}, std::invalid_argument) << value;
  }
}

TEST(Pool, SynchronizedOnesServeManyThreads) {
  tracking_resource upstream;
  mr::synchronized_pool_resource<tracking_resource> plain(&upstream);
  mr::disjoint_synchronized_pool_resource<mr::new_delete_resource, thrust::host_memory_resource> disjoint;
  std::vector<std::thread> threads;
  threads.reserve(4);
  for (unsigned seed = 0; seed < 4; ++seed) {
    threads.emplace_back([&, seed] {
      churn(plain, seed);
      churn(disjoint, seed);
    });
  }
  for (std::thread& thread : threads) thread.join();
  plain.squeeze();
  EXPECT_EQ(upstream.bytes_held, 0U);
}

TEST(Pool, EachThreadHasItsOwnUntilItEnds) {
  for (int round = 0; round < 2; ++round) {
    tracking_resource upstream;
    std::thread([&] {
      EXPECT_THROW(mr::tls_pool<tracking_resource>(), std::invalid_argument);
      pool& plain = mr::tls_pool(&upstream);
      EXPECT_EQ(&mr::tls_pool<tracking_resource>(), &plain);
      static_cast<void>(plain.allocate(8));
      EXPECT_EQ(upstream.bytes_held, 1024U);
      disjoint_pool& disjoint = mr::tls_disjoint_pool(&upstream, &upstream);
      EXPECT_EQ((&mr::tls_disjoint_pool<tracking_resource, tracking_resource>()), &disjoint);
    }).join();
    EXPECT_EQ(upstream.bytes_held, 0U);
  }
}

template <class Tag, class Resource, class Pointer, class Vector>
void check_kind_of_memory() {
  static_assert(std::is_same_v<typename Vector::pointer, Pointer>);
  static_assert(std::is_same_v<thrust::iterator_system_t<Pointer>, Tag>);
  const Vector values(3, 5);
  Resource resource;
  const Pointer copy(resource.allocate(3 * sizeof(int)));
  thrust::copy(values.begin(), values.end(), copy);
  EXPECT_EQ(copy[2], 5);
  resource.deallocate(copy, 3 * sizeof(int));
}

#define TEST_HOST_SYSTEM(name)                                                                                        \
  TEST(HostSystem, name##NamesItsMemory) {                                                                            \
    namespace own = thrust::name;                                                                                     \
    check_kind_of_memory<own::tag, own::memory_resource, own::pointer<int>, own::vector<int, own::allocator<int>>>(); \
    check_kind_of_memory<own::tag, own::universal_memory_resource, own::universal_pointer<int>,                       \
                         own::universal_vector<int, own::universal_allocator<int>>>();                                \
    check_kind_of_memory<own::tag, own::universal_host_pinned_memory_resource,                                        \
                         own::universal_host_pinned_pointer<int>, own::universal_host_pinned_vector<int>>();          \
    const own::pointer<int> block = own::malloc<int>(2);                                                              \
    const own::reference<int> second = block[1];                                                                      \
    second = 8;                                                                                                       \
    EXPECT_EQ(block.get()[1], 8);                                                                                     \
    own::free(block);                                                                                                 \
    own::free(own::malloc(16));                                                                                       \
  }
TEST_HOST_SYSTEM(cpp)
TEST_HOST_SYSTEM(omp)
TEST_HOST_SYSTEM(tbb)

}  // namespace memory_resource_test
