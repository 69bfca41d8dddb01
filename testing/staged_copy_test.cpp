// lanes: hip
// Long copies between pageable memory and the GPU, which several threads stage through pinned buffers.
#include <sched.h>
#include <thrust/copy.h>
#include <thrust/system/hip/graph.h>
#include <thrust/system/hip/stream_vector.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <thread>

#include "testing/support/streams.h"

#if RAMJET_STAGES_COPIES

namespace staged_copy_test {

using namespace support;
namespace fs = std::filesystem;
using Ints = std::vector<int>;

constexpr thrust::detail::staging_tuning tuning;

/// The number of ints that goes round the ring of buffers twice, and ends within a piece.
constexpr std::size_t size = std::max(tuning.min_bytes, 9 * tuning.buffer_bytes) / sizeof(int) + 1001;

Ints counting_from(int first, std::size_t count = size) {
  Ints values(count);
  std::iota(values.begin(), values.end(), first);
  return values;
}

class StagedCopy : public on_a_stream {
 protected:
  void SetUp() override {
    if (thrust::detail::usable_cores() < 2) GTEST_SKIP() << "Staging needs two cores.";
    thrust::detail::count_stageable_bytes(tuning.bytes_before_pinning);
    thrust::hip::release_scratch();
  }

  void TearDown() override { thrust::hip::set_scratch_limit(thrust::hip::automatic_scratch_limit); }

  const thrust::hip::par_t blocking = thrust::hip::par.on(stream);
  const Ints values = counting_from(1);
  thrust::device_vector<int> items = thrust::device_vector<int>(size, thrust::no_init);
};

TEST_F(StagedCopy, EveryByteArrivesAndNoOtherChanges) {
  const std::size_t whole = (tuning.min_bytes / tuning.buffer_bytes + 1) * tuning.buffer_bytes;
  const auto* const source = reinterpret_cast<const char*>(values.data()) + 3;
  for (const std::size_t bytes : {tuning.min_bytes, whole - 1, whole, whole + 1, size * sizeof(int) - 3}) {
    std::vector<char> expected(bytes + 2, 'x');
    thrust::device_vector<char> on_gpu = expected;
    std::copy_n(source, bytes, expected.begin() + 1);
    thrust::copy_n(source, bytes, on_gpu.begin() + 1);
    std::vector<char> plain(bytes + 2);
    ASSERT_EQ(hipMemcpy(plain.data(), on_gpu.data().get(), bytes + 2, hipMemcpyDefault), hipSuccess);
    EXPECT_TRUE(plain == expected) << bytes;
    std::vector<char> staged(bytes + 2, 'x');
    thrust::copy_n(on_gpu.begin() + 1, bytes, staged.begin() + 1);
    EXPECT_TRUE(staged == expected) << bytes;
  }
}

TEST_F(StagedCopy, ItFollowsEarlierWorkAndIsDoneWhenTheCallReturns) {
  thrust::fill(policy, items.begin(), items.end(), 0);
  Ints source = values;
  thrust::copy(blocking, source.begin(), source.end(), items.begin());
  source.assign(size, -1);
  EXPECT_TRUE(holds(items, values));
  thrust::fill(policy, items.begin(), items.end(), 0);
  thrust::copy(blocking, items.begin(), items.end(), source.begin());
  EXPECT_TRUE(source == Ints(size, 0));
}

TEST_F(StagedCopy, ItReadsTheSourceAfterAHostFunctionHasWrittenIt) {
  Ints source(size);
  const auto write = [](void* target) { *static_cast<int*>(target) = 7; };
  ASSERT_EQ(hipLaunchHostFunc(stream, write, source.data()), hipSuccess);
  thrust::copy(blocking, source.begin(), source.end(), items.begin());
  EXPECT_EQ(items[0], 7);
}

TEST_F(StagedCopy, ACaptureRefusesItAndStaysValid) {
  EXPECT_NO_THROW(thrust::hip::graph(stream, [&] {
    EXPECT_THAT([&] { thrust::copy(blocking, values.begin(), values.end(), items.begin()); },
                testing::ThrowsMessage<thrust::system_error>(testing::HasSubstr("this call waits for the GPU")));
  }));
}

TEST_F(StagedCopy, AStreamVectorUploadsOnItsStream) {
  thrust::hip::stream_pool pool(stream);
  thrust::hip::stream_vector<int> on_stream(size, 0, pool);
  on_stream = values;
  EXPECT_TRUE(holds(on_stream, values));
}

TEST_F(StagedCopy, SeveralThreadsCopyAtOnce) {
  std::vector<std::thread> threads;
  for (const int first : {10, 20, 30}) {
    threads.emplace_back([own = counting_from(first)] { EXPECT_TRUE(holds(thrust::device_vector<int>(own), own)); });
  }
  for (std::thread& thread : threads) thread.join();
}

/// A tree of cgroups in a temporary folder.
class CgroupQuota : public testing::Test {
 protected:
  CgroupQuota() { EXPECT_NE(mkdtemp(root_.data()), nullptr); }
  ~CgroupQuota() override { fs::remove_all(root_); }

  void write(const std::string& name, const char* text) const {
    fs::create_directories((fs::path(root_) / name).parent_path());
    std::ofstream(fs::path(root_) / name) << text;
  }

  int cores_for(const char* membership) const {
    write("membership", membership);
    return thrust::detail::cores_in_quota((root_ + "/membership").c_str(), root_.c_str());
  }

 private:
  std::string root_ = testing::TempDir() + "cgroupsXXXXXX";
};

TEST_F(CgroupQuota, TheSmallestOfAllAncestorsCounts) {
  write("jobs/cpu.max", "350000 100000\n");
  write("jobs/wide/cpu.max", "max 100000\n");
  write("jobs/narrow/cpu.max", "50000 100000\n");
  EXPECT_EQ(cores_for("0::/jobs/wide\n"), 3);
  EXPECT_EQ(cores_for("0::/jobs/narrow\n"), 1);
  EXPECT_EQ(cores_for("0::/\nnonsense\n"), thrust::detail::unlimited_cores);
  write("cpu.max", "200000 100000\n");
  EXPECT_EQ(cores_for("0::/\n"), 2);
}

TEST_F(CgroupQuota, AContainerOfVersionOneHasItAtTheRoot) {
  const char* const membership = "5:memory:/docker/abc\n4:cpu,cpuacct:/docker/abc\n0::/\n";
  write("cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  write("cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
  EXPECT_EQ(cores_for(membership), thrust::detail::unlimited_cores);
  write("cpu,cpuacct/cpu.cfs_quota_us", "400000\n");
  EXPECT_EQ(cores_for(membership), 4);
}

#if RAMJET_ON_EMULATOR

namespace emulator = ramjet::emulator;
using emulator::call_kind;

/// A staged copy makes one transfer for each buffer's worth, and a plain copy makes one in all.
constexpr std::size_t chunks = size * sizeof(int) / tuning.buffer_bytes + 1;

template <class Action>
std::size_t transfers_of(const Action& action) {
  const std::size_t before = emulator::call_count(call_kind::copy);
  action();
  return emulator::call_count(call_kind::copy) - before;
}

TEST_F(StagedCopy, VectorsAndConvertingCopiesUseIt) {
  EXPECT_EQ(transfers_of([&] { items = values; }), chunks);
  EXPECT_EQ(transfers_of([&] { const thrust::device_vector<int> made(values.begin(), values.end()); }), chunks);
  EXPECT_EQ(transfers_of([&] { const thrust::host_vector<int> made = items; }), chunks);
  Ints reversed(size);
  EXPECT_EQ(transfers_of([&] { thrust::copy(items.begin(), items.end(), reversed.rbegin()); }), chunks);
  EXPECT_TRUE(std::equal(values.begin(), values.end(), reversed.rbegin()));
  EXPECT_EQ(transfers_of([&] { thrust::copy_n(values.begin(), tuning.min_bytes / sizeof(int) - 1, items.begin()); }),
            1U);
}

TEST_F(StagedCopy, AnExplicitPolicyUsesItOnlyIfItSynchronises) {
  Ints back(size);
  EXPECT_EQ(transfers_of([&] { thrust::copy(blocking, values.begin(), values.end(), items.begin()); }), chunks);
  EXPECT_EQ(transfers_of([&] { thrust::copy(blocking, items.begin(), items.end(), back.begin()); }), chunks);
  EXPECT_EQ(transfers_of([&] { thrust::copy(policy, values.begin(), values.end(), items.begin()); }), 1U);
  EXPECT_TRUE(back == values);
}

TEST_F(StagedCopy, PinnedRegisteredAndManagedMemoryIsCopiedDirectly) {
  const auto expect_direct = [&](int* host) {
    EXPECT_EQ(transfers_of([&] { thrust::copy_n(host, size, items.begin()); }), 1U);
    EXPECT_EQ(transfers_of([&] { thrust::copy_n(items.begin(), size, host); }), 1U);
  };
  int* memory = nullptr;
  ASSERT_EQ(hipHostMalloc(&memory, size * sizeof(int)), hipSuccess);
  expect_direct(memory);
  EXPECT_EQ(hipHostFree(memory), hipSuccess);
  ASSERT_EQ(hipMallocManaged(&memory, size * sizeof(int)), hipSuccess);
  expect_direct(memory);
  EXPECT_EQ(transfers_of([&] { thrust::copy(values.begin(), values.end(), thrust::device_ptr<int>(memory)); }), 1U);
  EXPECT_EQ(hipFree(memory), hipSuccess);
  Ints registered(size);
  ASSERT_EQ(hipHostRegister(registered.data(), size * sizeof(int), 0), hipSuccess);
  expect_direct(registered.data());
  EXPECT_EQ(hipHostUnregister(registered.data()), hipSuccess);
}

TEST_F(StagedCopy, TheBuffersAreCachedWithinTheLimit) {
  const std::size_t allocations = emulator::live_allocations();
  for (int round = 0; round < 2; ++round) items = values;
  EXPECT_EQ(emulator::live_allocations(), allocations + 1);
  thrust::hip::set_scratch_limit(tuning.buffer_bytes);
  EXPECT_EQ(transfers_of([&] { items = values; }), 1U);
  EXPECT_EQ(emulator::live_allocations(), allocations);
}

TEST_F(StagedCopy, OneCoreMakesAPlainCopy) {
  std::thread([&] {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    ASSERT_EQ(sched_setaffinity(0, sizeof(one), &one), 0);
    EXPECT_EQ(transfers_of([&] { items = values; }), 1U);
  }).join();
  EXPECT_TRUE(holds(items, values));
}

TEST_F(StagedCopy, WithoutThreadsItIsAPlainCopy) {
  pthread_attr_t usual;
  pthread_attr_t impossible;
  ASSERT_EQ(pthread_getattr_default_np(&usual), 0);
  ASSERT_EQ(pthread_attr_init(&impossible), 0);
  ASSERT_EQ(pthread_attr_setstacksize(&impossible, std::size_t{1} << 60), 0);
  ASSERT_EQ(pthread_setattr_default_np(&impossible), 0);
  EXPECT_EQ(transfers_of([&] { items = values; }), 1U);
  EXPECT_TRUE(holds(items, values));
  ASSERT_EQ(pthread_setattr_default_np(&usual), 0);
  pthread_attr_destroy(&usual);
  pthread_attr_destroy(&impossible);
}

TEST_F(StagedCopy, ARangePastItsAllocationIsRefusedBeforeAnyWrite) {
  items = values;
  const Ints longer(size + 1);
  EXPECT_THROW(thrust::copy(longer.begin(), longer.end(), items.data()), thrust::system_error);
  EXPECT_TRUE(holds(items, values));
}

TEST_F(StagedCopy, OnlyAFailedWaitThrowsAndNoFailureLeaks) {
  const std::size_t allocations = emulator::live_allocations();
  int first = 0;
  for (const bool uploads : {true, false}) {
    for (const call_kind kind : {call_kind::allocation, call_kind::copy, call_kind::wait, call_kind::any}) {
      bool reached = true;
      for (int skipped = 0; reached; ++skipped) {
        const Ints expected = counting_from(++first);
        Ints downloaded(size);
        if (!uploads) items = expected;
        thrust::hip::release_scratch();
        ASSERT_EQ(emulator::live_allocations(), allocations);
        // An invalid value from a query would mean that the memory is gone.
        emulator::fail_call(kind, skipped, kind == call_kind::allocation ? hipErrorOutOfMemory : hipErrorUnknown);
        bool threw = false;
        try {
          if (uploads) items = expected;
          if (!uploads) thrust::copy(items.begin(), items.end(), downloaded.begin());
        } catch (const thrust::system_error&) {
          threw = true;
        }
        reached = !emulator::cancel_failure();
        EXPECT_TRUE(kind == call_kind::any || threw == (reached && kind == call_kind::wait)) << skipped;
        EXPECT_TRUE(threw || (uploads ? to_host(items) : downloaded) == expected) << skipped;
      }
    }
  }
  // One of the failed calls was to restore the thread's capture mode, which later tests rely on.
  hipStreamCaptureMode mode = hipStreamCaptureModeGlobal;
  ASSERT_EQ(hipThreadExchangeStreamCaptureMode(&mode), hipSuccess);
  EXPECT_EQ(transfers_of([&] { items = values; }), chunks);
}

#endif

}  // namespace staged_copy_test

#else

// On AMD the runtime makes the copy.
TEST(LongCopy, ArrivesBothWays) {
  std::vector<int> values(3000000);
  std::iota(values.begin(), values.end(), 1);
  EXPECT_TRUE(support::holds(thrust::device_vector<int>(values), values));
}

#endif
