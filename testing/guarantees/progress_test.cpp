// lanes: gpu
// The native kernels finish while other processes compete for the GPU. Emulators in two processes share nothing, so
// this runs only on a real one.
#include <thrust/sequence.h>
#include <thrust/sort.h>

#include <cstdio>
#include <filesystem>
#include <string>

#include "testing/support/values.h"

namespace progress_test {

using namespace support;

// More than a pipe holds, so the parent's write returns only once the child reads.
constexpr std::size_t roll_call_bytes = 1 << 20;

struct scrambled {
  THRUST_HOST_DEVICE unsigned operator()(unsigned index) const { return index * 2654435761U; }
};

TEST(Progress, DISABLED_SortsPairsOnceAllAreReady) {
  const std::size_t size = runs_fast() ? 10000000 : 20000;
  thrust::device_vector<unsigned> keys(size);
  thrust::device_vector<unsigned> values(size);
  std::string roll_call(roll_call_bytes + 1, ' ');
  ASSERT_EQ(std::fread(roll_call.data(), 1, roll_call.size(), stdin), roll_call.size());
  for (int round = runs_fast() ? 100 : 1; round > 0; --round) {
    thrust::sequence(exact_policy, values.begin(), values.end());
    thrust::transform(exact_policy, values.begin(), values.end(), keys.begin(), scrambled());
    thrust::sort_by_key(exact_policy, keys.begin(), keys.end(), values.begin());
    // No two indices have one key, so keys that rise and match their values are all there.
    ASSERT_TRUE(thrust::is_sorted(exact_policy, keys.begin(), keys.end(), thrust::less_equal<unsigned>()));
    thrust::transform(exact_policy, values.begin(), values.end(), values.begin(), scrambled());
    ASSERT_TRUE(keys == values);
  }
}

TEST(Progress, EightProcessesSortOnOneGpu) {
  const std::string command = "exec '" + std::filesystem::read_symlink("/proc/self/exe").string() +
                              "' --gtest_also_run_disabled_tests --gtest_brief --gtest_filter=*SortsPairs*";
  std::FILE* children[8];
  for (std::FILE*& child : children) {
    child = popen(command.c_str(), "w");
    ASSERT_NE(child, nullptr);
  }
  for (const std::string& message : {std::string(roll_call_bytes, ' '), std::string("!")}) {
    for (std::FILE* child : children) EXPECT_TRUE(std::fputs(message.c_str(), child) >= 0 && std::fflush(child) == 0);
  }
  for (std::FILE* child : children) EXPECT_EQ(pclose(child), 0);
}

}  // namespace progress_test
