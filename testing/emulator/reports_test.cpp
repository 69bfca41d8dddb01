// lanes: emulator
// Each report of docs/debugging.md, from a planted bug, beside the right program that must pass.
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <csignal>
#include <iostream>
#include <rocprim/functional.hpp>
#include <string>
#include <thread>
#include <vector>

#include "support.h"

extern "C" [[gnu::weak]] void __ubsan_get_current_report_data();

namespace reports_test {
namespace {

namespace emulator = ramjet::emulator;
using emulator_test::device_array;
using ints = std::vector<int>;
using ReportDeathTest = emulator_test::fixture;
using RightProgram = emulator_test::fixture;

#ifdef __SANITIZE_ADDRESS__
constexpr bool sanitized = true;
#else
constexpr bool sanitized = false;
#endif

/// Thread (3, 1, 0) of block (2, 0, 0) runs the body, and no other does.
template <class Body>
__global__ void one_thread(Body body) {
  if (blockIdx.x == 2 && threadIdx.x == 3 && threadIdx.y == 1) body();
  __syncthreads();
}

template <class Body>
void run(Body body, std::size_t shared_bytes = 0) {
  hipLaunchKernelGGL(one_thread, 4, dim3(5, 2), shared_bytes, nullptr, body);
  EXPECT_HIP(hipDeviceSynchronize());
}

const std::string in_block = " in kernel one_thread, block \\(2, 0, 0\\)";
const std::string in_thread = in_block + ", thread \\(3, 1, 0\\): ";

/// Addresses differ from process to process, so the dying one prints the address that its report must name.
template <class T>
T* announced(T* address) {
  std::cerr << "expect " << const_cast<const void*>(static_cast<const volatile void*>(address)) << '\n';
  return address;
}

/// Matches a report in which the announced address stands between two patterns.
class names_address {
 public:
  using is_gtest_matcher = void;

  names_address(std::string before, std::string after) : before_(std::move(before)), after_(std::move(after)) {}

  bool MatchAndExplain(const std::string& output, std::ostream* /*explanation*/) const {
    const std::size_t start = output.find("expect ") + 7;
    const std::string pattern = before_ + "address " + output.substr(start, output.find('\n', start) - start) + after_;
    return testing::Matcher<const std::string&>(testing::ContainsRegex("ramjet emulator: " + pattern)).Matches(output);
  }
  void DescribeTo(std::ostream* out) const { *out << "reports " << before_ << "address ..." << after_; }
  void DescribeNegationTo(std::ostream* out) const { *out << "makes no such report"; }

 private:
  std::string before_;
  std::string after_;
};

void write_at(int* address) {
  run([target = announced(address)] { *target = 1; });
}

void read_at(const volatile int* address) {
  run([source = announced(address)] { static_cast<void>(+*source); });
}

void read_on_host(const volatile int* address) { static_cast<void>(+*announced(address)); }

int value_read_from(const int* address) {
  const device_array<int> result(1);
  run([address, target = result.data()] { *target = *address; });
  return result.read()[0];
}

TEST_F(ReportDeathTest, AccessBeyondThePagesOfAnAllocation) {
  const device_array<int> items(ints(1024, 7));
  EXPECT_EQ(value_read_from(items.data()) + value_read_from(items.data() + 1023), 14);
  const std::string report = "access out of bounds" + in_thread;
  EXPECT_DEATH(read_at(items.data() + 1024),
               names_address(report,
                             " is 0 bytes past the end of the 4096-byte allocation at 0x[0-9a-f]+ \\(device 0\\)."
                             "\n  The launch is at .*reports_test.cpp:[0-9]+, and the seed is"));
  EXPECT_DEATH(write_at(items.data() + 3024), names_address(report, " is 8000 bytes past the end"));
  EXPECT_DEATH(read_at(items.data() - 1), names_address(report, " is 4 bytes before the 4096-byte"));
  EXPECT_DEATH(read_at(items.data() + (1 << 29)), names_address("invalid access" + in_thread, " is [0-9]+ bytes past"));
}

TEST_F(ReportDeathTest, WriteJustOutsideAnAllocation) {
  const device_array<int> items(3);
  run([data = items.data()] { data[0] = data[2] = 1; });
  EXPECT_EQ(items.read(), (ints{1, 0, 1}));
  const std::string report = "(write|access) out of bounds" + in_thread;
  EXPECT_DEATH(write_at(items.data() + 3), names_address(report, " is 0 bytes past the end of the 12-byte"));
  EXPECT_DEATH(write_at(items.data() - 1), names_address(report, " is 4 bytes before the 12-byte"));
  EXPECT_DEATH(write_at(items.data() + 9),
               names_address(sanitized ? report : "write out of bounds in kernel one_thread: ", " is 24 bytes past"));
}

/// Thread 3 writes past the last of its eight allocations between two barriers.
__global__ void overrun_last(std::array<int*, 8> arrays) {
  __syncthreads();
  if (threadIdx.x == 3) arrays[7][3] = 1;
  __syncthreads();
}

TEST_F(ReportDeathTest, WriteJustOutsideTheEighthAllocationNamesTheThread) {
  std::array<int*, 8> arrays{};
  for (int*& array : arrays) EXPECT_HIP(hipMalloc(&array, 3 * sizeof(int)));
  const auto launch = [&] {
    hipLaunchKernelGGL(overrun_last, 1, 10, 0, nullptr, arrays);
    return hipDeviceSynchronize();
  };
  EXPECT_DEATH(launch(), "out of bounds in kernel overrun_last, block \\(0, 0, 0\\), thread \\(3, 0, 0\\)");
  for (int* array : arrays) EXPECT_HIP(hipFree(array));
}

TEST_F(ReportDeathTest, CopyFromOneMarginToAnother) {
  const device_array<int> from(3);
  const device_array<int> to(3);
  EXPECT_DEATH(run([source = from.data(), target = to.data()] { target[3] = source[3]; }), "out of bounds" + in_thread);
}

TEST_F(ReportDeathTest, HostWriteJustOutsidePinnedMemory) {
  int* pinned = nullptr;
  EXPECT_HIP(hipHostMalloc(&pinned, sizeof(int)));
  pinned[0] = 1;
  const auto report = [](const char* when) {
    return names_address(sanitized ? "access out of bounds in host code: " : std::string("write out of bounds ") + when,
                         " is 0 bytes past the end of the 4-byte");
  };
  EXPECT_DEATH((*announced(pinned + 1) = 1, hipHostFree(pinned)), report("before its allocation was freed: "));
  EXPECT_DEATH((*announced(pinned + 1) = 1, value_read_from(pinned)), report("before kernel one_thread started: "));
  EXPECT_HIP(hipHostFree(pinned));
}

TEST_F(ReportDeathTest, ReadJustPastTheEndWithTightBounds) {
  emulator::set_tight_bounds(true);
  const device_array<int> items(ints{1, 2, 3});
  emulator::set_tight_bounds(false);
  EXPECT_EQ(value_read_from(items.data() + 2), 3);
  EXPECT_DEATH(read_at(items.data() + 3), names_address("access out of bounds" + in_thread, " is 0 bytes past"));
}

#ifdef __SANITIZE_ADDRESS__
TEST_F(ReportDeathTest, SanitizerSeesAReadInTheMarginAndItsReportGainsTheThread) {
  const device_array<int> items(3);
  EXPECT_DEATH(read_at(items.data() + 3),
               names_address("access out of bounds" + in_thread, " is 0 bytes past the end of the 12-byte"));
  EXPECT_DEATH(read_at(items.data() + 3), "AddressSanitizer: use-after-poison");
}
#endif

TEST_F(ReportDeathTest, UndefinedBehaviourIsFatalExceptInRocprim) {
  if (&__ubsan_get_current_report_data == nullptr) GTEST_SKIP() << "needs UndefinedBehaviorSanitizer";
  const device_array<int> number(ints{INT_MAX});
  EXPECT_DEATH(run([data = number.data()] { ++*data; }), "reports_test.cpp:.*signed integer overflow");
  run([data = number.data()] { *data = rocprim::plus<int>()(*data, 1); });
  EXPECT_EQ(number.read(), ints{INT_MIN});
}

TEST_F(ReportDeathTest, UseAfterFree) {
  int* items = nullptr;
  EXPECT_HIP(hipMallocAsync(&items, 400, nullptr));
  hipLaunchKernelGGL(one_thread, 4, dim3(5, 2), 0, nullptr, [items] { items[2] = 1; });
  EXPECT_HIP(hipFreeAsync(items, nullptr));
  EXPECT_HIP(hipDeviceSynchronize());
  const device_array<int> successor(100);
  const char* place = " is 8 bytes into the freed 400-byte allocation";
  EXPECT_DEATH(read_at(items + 2), names_address("use after free" + in_thread, place));
  EXPECT_DEATH(read_on_host(items + 2), names_address("use after free in host code: ", place));
}

TEST_F(ReportDeathTest, WildPointerInAKernel) {
  EXPECT_DEATH(write_at(reinterpret_cast<int*>(16)), names_address("invalid access" + in_thread, " is in no alloc"));
  int** fresh = nullptr;
  EXPECT_HIP(hipMalloc(&fresh, sizeof(int*)));
  EXPECT_DEATH(run([fresh] { **reinterpret_cast<char**>(fresh) = 1; }), "invalid access" + in_thread);
  EXPECT_HIP(hipFree(fresh));
}

[[gnu::noinline]] int recurse(int depth) {
  const volatile int kept = depth;
  return depth == 0 ? 0 : recurse(depth - 1) + kept;
}

TEST_F(ReportDeathTest, StackOverflow) {
  const device_array<int> sum(1);
  run([target = sum.data()] { *target = recurse(100); });
  EXPECT_EQ(sum.read(), ints{5050});
  EXPECT_DEATH(run([target = sum.data()] { *target = recurse(60'000); }), "stack overflow" + in_thread + "address 0x");
}

TEST_F(ReportDeathTest, PageableHostMemory) {
  ints heap{1, 2};
  int stack = 3;
  const std::string report = "access to pageable host memory" + in_thread;
  EXPECT_DEATH(read_at(&heap[1]), names_address(report, " is not device, managed, pinned or registered memory"));
  EXPECT_DEATH(write_at(&stack), names_address(report, " is not"));
  EXPECT_DEATH(run([&stack] { stack = 4; }), report);
}

__device__ int device_variable = 6;

TEST_F(RightProgram, ReadsRegisteredManagedAndGlobalMemory) {
  ints heap{1, 2};
  int* managed = nullptr;
  EXPECT_HIP(hipHostRegister(heap.data(), 2 * sizeof(int), hipHostRegisterDefault));
  EXPECT_HIP(hipMallocManaged(&managed, sizeof(int)));
  run([managed, end = heap.data() + 2, global = &device_variable] { *managed = end[-1] + *global; });
  EXPECT_EQ(*managed, 8);
  EXPECT_HIP(hipFree(managed));
  EXPECT_HIP(hipHostUnregister(heap.data()));
}

TEST_F(RightProgram, CarriesAHostPointerWithoutFollowingItAndActsOnce) {
  int stack = 0;
  auto* shared = static_cast<int*>(mmap(nullptr, 4096, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  EXPECT_HIP(hipHostRegister(shared, 4096, hipHostRegisterDefault));
  const device_array<int*> stored(1);
  testing::internal::CaptureStderr();
  run([target = stored.data(), carried = &stack, shared] {
    std::fprintf(stderr, "once");
    *target = carried;
    ++*shared;
  });
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "once");
  EXPECT_EQ(stored.read()[0], &stack);
  EXPECT_EQ(*shared, 1);
  EXPECT_HIP(hipHostUnregister(shared));
  munmap(shared, 4096);
}

template <int Term, class T>
__global__ void add_constant(T* target) {
  *target += Term;
}

int forks = 0;

// The constant makes g++ capture a stack address in the lambda that calls the kernel by name. It is no argument.
template <int Term>
void launch_with_a_local_constant(int* target) {
  constexpr int term = Term;
  hipLaunchKernelGGL(add_constant<term>, 1, 1, 0, nullptr, target);
}

TEST_F(RightProgram, IsTriedInAForkOnlyIfAnArgumentPointsToPageableMemory) {
  ASSERT_EQ(pthread_atfork([] { ++forks; }, nullptr, nullptr), 0);
  const device_array<int> sum(1);
  launch_with_a_local_constant<2>(sum.data());
  EXPECT_EQ(sum.read(), ints{2});
  EXPECT_EQ(forks, 0);
  const ints heap{1};
  run([target = sum.data(), carried = heap.data()] { *target = carried != nullptr ? 3 : 0; });
  EXPECT_EQ(sum.read(), ints{3});
  EXPECT_EQ(forks, 1);
}

/// Copies ranges that start and end inside pages, in both directions and within one allocation.
void check_partial_copies(int* on_device) {
  const ints sevens(1500, 7);
  EXPECT_HIP(hipMemcpy(on_device + 1000, sevens.data(), 1500 * sizeof(int), hipMemcpyHostToDevice));
  EXPECT_HIP(hipMemcpy(on_device + 2500, on_device + 1000, 1500 * sizeof(int), hipMemcpyDeviceToDevice));
  EXPECT_HIP(hipMemset2D(on_device + 1000, 2999 * sizeof(int), 0, sizeof(int), 2));
  ints expected(3000, 7);
  expected.front() = expected.back() = 0;
  ints copied(3000);
  EXPECT_HIP(hipMemcpy(copied.data(), on_device + 1000, 3000 * sizeof(int), hipMemcpyDeviceToHost));
  EXPECT_EQ(copied, expected);
}

/// Checks the reports that hide a device's memory from the host and from other devices.
void check_hidden_memory() {
  emulator::set_device_count(2);
  const device_array<int> items(ints{1, 2});
  const char* place = " is 4 bytes into the 8-byte allocation at 0x[0-9a-f]+ \\(device 0\\)";
  const names_address on_host("access to device memory in host code: ", place);
  EXPECT_EQ(value_read_from(items.data() + 1), 2);
  EXPECT_DEATH(read_on_host(items.data() + 1), on_host);
  EXPECT_DEATH(std::thread(read_on_host, items.data() + 1).join(), on_host);
  const auto read_in_stream = [](void* data) { read_on_host(static_cast<int*>(data)); };
  EXPECT_DEATH((hipLaunchHostFunc(nullptr, read_in_stream, items.data() + 1), hipDeviceSynchronize()), on_host);

  const device_array<int> pages(5000);
  check_partial_copies(pages.data());
  for (const int copied : {1000, 3999}) {
    EXPECT_DEATH(read_on_host(pages.data() + copied), "access to device memory in host code");
  }

  EXPECT_HIP(hipSetDevice(1));
  EXPECT_HIP(hipDeviceEnablePeerAccess(0, 0));
  EXPECT_EQ(value_read_from(items.data() + 1), 2);
  EXPECT_HIP(hipDeviceDisablePeerAccess(0));
  EXPECT_DEATH(read_at(items.data() + 1),
               names_address("access to another device without peer access" + in_thread, place));
  EXPECT_HIP(hipSetDevice(0));
}

TEST_F(ReportDeathTest, DeviceMemoryOnTheHostOrOnAnotherDevice) { check_hidden_memory(); }

// Each death test starts a new process and runs this test alone, so there the runtime finds no key left.
TEST_F(ReportDeathTest, DeviceMemoryIsHiddenWithoutProtectionKeysToo) {
  std::vector<int> keys;
  for (int key = 0; (key = pkey_alloc(0, PKEY_DISABLE_ACCESS)) >= 0;) keys.push_back(key);
  check_hidden_memory();
  for (const int key : keys) pkey_free(key);
}

__global__ void wait_apart(int split) {
  if (static_cast<int>(threadIdx.x) != split) {
    __syncthreads();
  } else {
    __syncthreads_or(1);
  }
}

void run_apart(int split) {
  emulator::set_seed(0);
  hipLaunchKernelGGL(wait_apart, 1, 100, 0, nullptr, split);
  EXPECT_HIP(hipDeviceSynchronize());
}

TEST_F(ReportDeathTest, DifferentBarriers) {
  run_apart(-1);
  EXPECT_DEATH(run_apart(70),
               "different barriers in kernel wait_apart, block \\(0, 0, 0\\), thread \\(70, 0, 0\\): it waits at "
               ".*reports_test.cpp:[0-9]+, but thread \\(0, 0, 0\\) waits at .*reports_test.cpp:[0-9]+");
}

TEST_F(RightProgram, ForALaxerGpuPassesWithTheSwitchOff) {
  emulator::set_strict(false);
  const device_array<int> items(ints{5});
  EXPECT_EQ(*items.data(), 5);
  EXPECT_EQ(value_read_from(ints{6}.data()), 6);
  run_apart(70);
  emulator::set_strict(true);
}

std::string refusal_of(dim3 grid, dim3 block, std::size_t shared_bytes) {
  testing::internal::CaptureStderr();
  hipLaunchKernelGGL(wait_apart, grid, block, shared_bytes, nullptr, -1);
  const hipError_t error = hipGetLastError();
  const std::string output = testing::internal::GetCapturedStderr();
  EXPECT_EQ(error == hipSuccess, output.empty());
  return output.substr(0, output.find('\n'));
}

TEST_F(RightProgram, IsToldWhichLimitALaunchPassed) {
  const std::string start = "ramjet emulator: refused launch of kernel wait_apart with grid ";
  EXPECT_EQ(refusal_of(2, {32, 33}, 0), start + "(2, 1, 1), block (32, 33, 1) and 0 bytes of dynamic shared memory: " +
                                            "a block has at most 1024 threads.");
  const auto limit = [](const std::string& line) { return line.substr(line.rfind(": ") + 2); };
  EXPECT_EQ(limit(refusal_of(0, 1, 0)), "no size may be 0.");
  EXPECT_EQ(limit(refusal_of(1U << 24, 256, 0)), "a dimension has fewer than 2^31 blocks and 2^32 threads.");
  EXPECT_EQ(limit(refusal_of(1, 1, 65537)), "a block has at most 65536 shared bytes.");
  EXPECT_EQ(refusal_of(1, 1024, 65536), "");
  EXPECT_HIP(hipDeviceSynchronize());
}

__global__ void use_shared_memory() {
  __shared__ volatile char first[40'000];
  __shared__ volatile char second[20'000];
  first[0] = 1;
  second[0] = first[0];
  first[1] = second[0];
}

TEST_F(ReportDeathTest, StaticAndDynamicSharedMemoryTogetherPassTheLimit) {
  const auto launch = [](std::size_t dynamic_bytes) {
    hipLaunchKernelGGL(use_shared_memory, 1, 1, dynamic_bytes, nullptr);
    return hipDeviceSynchronize();
  };
  EXPECT_DEATH(
      launch(5537),
      "too much shared memory in kernel use_shared_memory, block \\(0, 0, 0\\): 60000 static and 5537 dynamic");
  EXPECT_HIP(launch(5536));
}

TEST_F(ReportDeathTest, WritePastDynamicSharedMemory) {
  const auto write_second_word = [] {
    HIP_DYNAMIC_SHARED(int, words)
    words[1] = 1;
  };
  run(write_second_word, 8);
  EXPECT_DEATH(run(write_second_word, 4),
               sanitized ? "invalid access" + in_thread
                         : "write out of bounds" + in_block + ": address 0x.* is 0 bytes past the end of the 4 bytes");
}

TEST_F(ReportDeathTest, OtherFaultsGoUnreportedToTheEarlierHandler) {
  const auto fault_after_first_allocation = [] {
    std::signal(SIGSEGV, [](int) { _exit(42); });
    const device_array<int> items(1);
    *static_cast<volatile int*>(mmap(nullptr, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) = 1;
  };
  EXPECT_EXIT(fault_after_first_allocation(), testing::ExitedWithCode(42), "^$");
}

TEST_F(RightProgram, HoldsMoreAllocationsThanTheProcessHasMappings) {
  std::vector<int*> cells(70'000);
  for (int*& cell : cells) ASSERT_EQ(hipMalloc(&cell, sizeof(int)), hipSuccess);
  for (std::size_t i = 0; i < cells.size(); i += 2) ASSERT_EQ(hipFree(cells[i]), hipSuccess);
  EXPECT_EQ(value_read_from(cells.back()), static_cast<int>(0xCDCDCDCD));
  for (std::size_t i = 1; i < cells.size(); i += 2) ASSERT_EQ(hipFree(cells[i]), hipSuccess);
}

}  // namespace
}  // namespace reports_test
