// lanes: device
#define RAMJET_PROFILE_RANGES
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <thrust/count.h>
#include <thrust/execution_policy.h>

#include <string>
#include <vector>

namespace {

std::vector<std::string> marks;

int note_push(const char* name) {
  marks.emplace_back(name);
  return 0;
}

int note_pop() { return note_push("end"); }

}  // namespace

// In place of a profiler.
#if RAMJET_ON_NVIDIA
extern "C" int listen_to_nvtx(NvtxGetExportTableFunc_t table_of) {
  NvtxFunctionTable table = nullptr;
  unsigned size = 0;
  static_cast<const NvtxExportTableCallbacks*>(table_of(NVTX_ETID_CALLBACKS))
      ->GetModuleFunctionTable(NVTX_CB_MODULE_CORE, &table, &size);
  *table[NVTX_CBID_CORE_RangePushA] = reinterpret_cast<NvtxFunctionPointer>(note_push);
  *table[NVTX_CBID_CORE_RangePop] = reinterpret_cast<NvtxFunctionPointer>(note_pop);
  return 1;
}
const bool is_listening = (InitializeInjectionNvtx2_fnptr = listen_to_nvtx) != nullptr;
#else
extern "C" int roctxRangePushA(const char* message) { return note_push(message); }
extern "C" int roctxRangePop() { return note_pop(); }
#endif

namespace {

using testing::ElementsAre;

TEST(ProfileRanges, NameTheCallThatTheUserMadeAndNotItsParts) {
  const int items[] = {1, 0, 1};
  marks.clear();
  EXPECT_EQ(thrust::count(thrust::host, items, items + 3, 1), 2);
  EXPECT_THAT(marks, ElementsAre("thrust::count", "end"));
}

TEST(ProfileRanges, EndWhenTheCallThrows) {
  const int items[] = {1, 0, 1};
  marks.clear();
  EXPECT_THROW(thrust::count(thrust::host, items + 3, items, 1), std::invalid_argument);
  EXPECT_THAT(marks, ElementsAre("thrust::count", "end"));
}

}  // namespace
