// lanes: hip
// The memory of a destroyed device_vector serves the next one, which changes neither waits, captures nor limits.
#include <thrust/device_free.h>
#include <thrust/device_malloc.h>
#include <thrust/device_malloc_allocator.h>
#include <thrust/system/hip/graph.h>
#include <thrust/system/hip/vector.h>

#include <algorithm>
#include <thread>

#include "testing/support/streams.h"

namespace vector_cache_test {

using namespace support;
using thrust::hip::graph;
using Bytes = thrust::device_vector<char>;

constexpr std::size_t mebibyte = 1 << 20;

/// The runtime's id of the allocation at `address`, or 0 if there is none.
unsigned long long id_at(void* address) {
  unsigned long long id = 0;
  if (hipPointerGetAttribute(&id, HIP_POINTER_ATTRIBUTE_BUFFER_ID, address) == hipSuccess) return id;
  static_cast<void>(hipGetLastError());
  return 0;
}

/// Tells whether the memory of a vector is still allocated, also after the vector is gone.
struct memory_watch {
  void* address;
  unsigned long long id;

  template <class Allocator>
  explicit memory_watch(const thrust::detail::vector_base<char, Allocator>& vector)
      : address(const_cast<char*>(vector.data().get())), id(id_at(address)) {}

  [[nodiscard]] bool is_allocated() const { return id_at(address) == id; }
};

/// Makes and destroys a vector.
memory_watch temporary(std::size_t bytes) { return memory_watch(Bytes(bytes, thrust::no_init)); }

class VectorCache : public on_a_stream {
 protected:
  VectorCache() {
    thrust::hip::release_scratch();
    thrust::hip::set_vector_cache_limit(limit);
  }

  ~VectorCache() override {
    thrust::hip::set_vector_cache_limit(thrust::hip::default_vector_cache_limit);
    thrust::hip::set_scratch_limit(thrust::hip::automatic_scratch_limit);
  }

  static constexpr std::size_t limit = 4 * mebibyte;
};

TEST_F(VectorCache, TheNextVectorGetsTheMemoryAndIsZeroed) {
  const memory_watch first(Bytes(100000, 'x'));
  Bytes second(100000);
  EXPECT_EQ(memory_watch(second).id, first.id);
  EXPECT_TRUE(holds(second, std::vector<char>(100000)));
  EXPECT_NE(temporary(100000).id, first.id);
  const memory_watch of_the_hip_system(thrust::hip::vector<char>(5000));
  EXPECT_TRUE(of_the_hip_system.is_allocated());
}

TEST_F(VectorCache, ABlockServesSimilarLengthsOnly) {
  const memory_watch first = temporary(1000000);
  EXPECT_EQ(temporary(1001000).id, first.id);
  EXPECT_EQ(temporary(950000).id, first.id);
  EXPECT_NE(temporary(1100000).id, first.id);
  EXPECT_NE(temporary(700000).id, first.id);
}

TEST_F(VectorCache, TheOldestBlocksGoWhenItIsFull) {
  std::vector<Bytes> vectors(6, Bytes(mebibyte));
  const std::vector<memory_watch> memories(vectors.begin(), vectors.end());
  for (Bytes& vector : vectors) vector = Bytes();
  for (std::size_t i = 0; i < 6; ++i) EXPECT_EQ(memories[i].is_allocated(), i >= 2) << i;
  EXPECT_FALSE(temporary(limit + 1).is_allocated());
  EXPECT_TRUE(memories[2].is_allocated());
}

TEST_F(VectorCache, FewOfManySmallVectorsStay) {
  std::vector<Bytes> vectors(300, Bytes(10));
  const std::vector<memory_watch> memories(vectors.begin(), vectors.end());
  vectors.clear();
  EXPECT_EQ(std::count_if(memories.begin(), memories.end(), [](const auto& one) { return one.is_allocated(); }), 64);
}

TEST_F(VectorCache, ItSharesTheLimitOfTemporaryStorage) {
  thrust::hip::set_scratch_limit(3 * mebibyte);
  EXPECT_FALSE(temporary(3 * mebibyte + 1).is_allocated());
  const memory_watch kept = temporary(2 * mebibyte);
  EXPECT_TRUE(kept.is_allocated());
  const auto buffer = thrust::get_temporary_buffer<char>(thrust::device, 2 * mebibyte);
  thrust::return_temporary_buffer(thrust::device, buffer.first, buffer.second);
  EXPECT_FALSE(kept.is_allocated());
}

TEST_F(VectorCache, ItCanBeEmptiedTurnedOffAndBypassed) {
  const memory_watch released = temporary(1000);
  thrust::hip::release_scratch();
  EXPECT_FALSE(released.is_allocated());
  const memory_watch uncached(thrust::device_vector<char, thrust::device_malloc_allocator<char>>(1000));
  EXPECT_FALSE(uncached.is_allocated());
  const memory_watch cached = temporary(1000);
  thrust::hip::set_vector_cache_limit(0);
  EXPECT_FALSE(cached.is_allocated());
  EXPECT_FALSE(temporary(1000).is_allocated());
}

TEST_F(VectorCache, ABlockThatWasNotRoundedUpServesNoLongerVector) {
  thrust::hip::set_vector_cache_limit(0);
  Bytes exact(1000000);
  const memory_watch memory(exact);
  thrust::hip::set_vector_cache_limit(limit);
  exact = Bytes();
  EXPECT_NE(temporary(1001000).id, memory.id);
  EXPECT_EQ(temporary(1000000).id, memory.id);
}

TEST_F(VectorCache, ItsMemoryMixesWithThatOfTheRuntime) {
  thrust::device_allocator<char> allocator;
  const memory_watch cached = temporary(5000);
  const thrust::device_ptr<char> reused = allocator.allocate(5000);
  EXPECT_EQ(id_at(reused.get()), cached.id);
  thrust::device_free(reused);
  EXPECT_FALSE(cached.is_allocated());
  allocator.deallocate(thrust::device_malloc<char>(5000), 5000);
  EXPECT_TRUE(holds(Bytes(5000, 'x'), std::vector<char>(5000, 'x')));
}

TEST_F(VectorCache, DestructionWaitsForEveryStream) {
  for (int round = 0; round < 3; ++round) {
    {
      Bytes used(mebibyte);
      for (int i = 0; i < (runs_fast() ? 2000 : 2); ++i) {
        ASSERT_EQ(hipMemsetAsync(used.data().get(), 1, mebibyte, stream), hipSuccess);
      }
    }
    EXPECT_EQ(hipStreamQuery(stream), hipSuccess);
  }
}

TEST_F(VectorCache, ConstructionInACaptureThrowsAndLosesNothing) {
  const memory_watch cached = temporary(1000);
  EXPECT_THAT([&] { graph(stream, [] { temporary(1000); }); },
              testing::ThrowsMessage<thrust::system_error>(testing::HasSubstr("a graph is being captured")));
  EXPECT_EQ(temporary(1000).id, cached.id);
}

TEST_F(VectorCache, DestructionInACaptureLeaksNothing) {
  for (const std::size_t bytes : {std::size_t{1000}, limit + 1}) {
    Bytes doomed(bytes);
    const memory_watch memory(doomed);
    EXPECT_THROW(graph(stream, [&] { doomed = Bytes(); }), thrust::system_error);
    thrust::hip::release_scratch();
    EXPECT_FALSE(memory.is_allocated());
  }
}

TEST_F(VectorCache, AnotherThreadsVectorsLeaveACaptureValid) {
  Bytes out(100);
  const graph recorded(stream, [&] {
    thrust::fill(policy, out.begin(), out.end(), 'x');
    std::thread([] { EXPECT_EQ(temporary(1000).id, temporary(1000).id); }).join();
  });
  recorded.launch();
  wait();
  EXPECT_TRUE(holds(out, std::vector<char>(100, 'x')));
}

TEST_F(VectorCache, ThreadsNeverShareABlock) {
  std::vector<std::thread> threads;
  for (const char own : {'a', 'b', 'c', 'd'}) {
    threads.emplace_back([own] {
      const std::vector<char> values(3000, own);
      for (int round = 0; round < 100; ++round) EXPECT_TRUE(holds(Bytes(values), values));
    });
  }
  for (std::thread& thread : threads) thread.join();
}

[[noreturn]] void exit_with_a_global_vector() {
  static Bytes global;
  thrust::hip::set_vector_cache_limit(mebibyte);
  const memory_watch cached = temporary(1000);
  global.resize(1000);
  std::exit(memory_watch(global).id == cached.id ? 0 : 1);
}

TEST(VectorCacheAtExit, TakesAGlobalVector) {
  EXPECT_EXIT(exit_with_a_global_vector(), testing::ExitedWithCode(0), "");
}

#if RAMJET_ON_EMULATOR

namespace emulator = ramjet::emulator;
using emulator::call_kind;

TEST(VectorCacheByDefault, IsOffOnTheEmulator) { EXPECT_FALSE(temporary(1000).is_allocated()); }

TEST_F(VectorCache, AWarmVectorMakesFewCallsHoweverManyAreAlive) {
  const auto calls_of_a_vector = [] {
    temporary(100000);
    const std::size_t before = emulator::call_count(call_kind::any);
    Bytes(100000, thrust::no_init).clear();
    return emulator::call_count(call_kind::any) - before;
  };
  EXPECT_EQ(calls_of_a_vector(), 14U);
  const std::vector<Bytes> others(500, Bytes(10));
  EXPECT_EQ(calls_of_a_vector(), 14U);
}

TEST_F(VectorCache, ItIsEmptiedWhenMemoryRunsOut) {
  const memory_watch before_a_vector = temporary(1000);
  emulator::fail_call(call_kind::allocation, 0, hipErrorOutOfMemory);
  temporary(limit + 1);
  EXPECT_FALSE(before_a_vector.is_allocated());
  const memory_watch before_scratch = temporary(1000);
  emulator::fail_call(call_kind::allocation, 0, hipErrorOutOfMemory);
  const auto buffer = thrust::get_temporary_buffer<char>(thrust::device, 100000);
  thrust::return_temporary_buffer(thrust::device, buffer.first, buffer.second);
  EXPECT_FALSE(before_scratch.is_allocated());
}

TEST_F(VectorCache, NoFailedAllocationLeaksOrSkipsTheWait) {
  const std::size_t allocations = emulator::live_allocations();
  for (const hipError_t error : {hipErrorOutOfMemory, hipErrorInvalidValue}) {
    bool reached = true;
    for (int skipped = 0; reached; ++skipped) {
      emulator::fail_call(call_kind::allocation, skipped, error);
      try {
        for (int round = 0; round < 2; ++round) {
          EXPECT_EQ(hipMemsetAsync(Bytes(1000, thrust::no_init).data().get(), 1, 1000, stream), hipSuccess);
          EXPECT_EQ(hipStreamQuery(stream), hipSuccess);
        }
      } catch (const thrust::system_error&) {
        EXPECT_NE(error, hipErrorOutOfMemory);
      }
      reached = !emulator::cancel_failure();
      thrust::hip::release_scratch();
      EXPECT_EQ(emulator::live_allocations(), allocations) << skipped;
    }
  }
}

TEST_F(VectorCache, EachDeviceHasItsOwnBlocks) {
  emulator::set_device_count(2);
  const memory_watch on_first = temporary(1000);
  ASSERT_EQ(hipSetDevice(1), hipSuccess);
  Bytes stranded(1000);
  const memory_watch on_second(stranded);
  EXPECT_NE(on_second.id, on_first.id);
  ASSERT_EQ(hipSetDevice(0), hipSuccess);
  stranded = Bytes();
  EXPECT_FALSE(on_second.is_allocated());
  EXPECT_EQ(temporary(1000).id, on_first.id);
  emulator::set_device_count(1);
}

TEST(VectorCacheAfterAReset, HandsOutNoStaleBlock) {
  thrust::hip::set_vector_cache_limit(mebibyte);
  for (int round = 0; round < 3; ++round) {
    EXPECT_TRUE(holds(Bytes(1000, 'x'), std::vector<char>(1000, 'x')));
    EXPECT_EQ(temporary(1000).id, temporary(1000).id);
    ASSERT_EQ(hipDeviceReset(), hipSuccess);
  }
  thrust::hip::set_vector_cache_limit(thrust::hip::default_vector_cache_limit);
  EXPECT_EQ(hipGetLastError(), hipSuccess);
}

#endif

}  // namespace vector_cache_test
