// Counts what a call asks of the emulator's runtime. No AMD GPU times the rocPRIM provider, so these counts stand in.
#pragma once

#include <ramjet/emulator.h>
#include <thrust/execution_policy.h>
#include <thrust/system/hip/primitives/routing.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

#include "testing/support/cases.h"

namespace support {

struct cost {
  std::size_t launches;
  std::size_t copies;  // Fills count too.
  std::size_t waits;
  std::size_t scratch_kib;  // The most that the call holds at once, rounded up.
};

class measuring_allocator {
 public:
  using value_type = char;

  char* allocate(std::size_t bytes) {
    void* address = nullptr;
    EXPECT_EQ(hipMalloc(&address, bytes), hipSuccess);
    held_ += bytes;
    peak_ = std::max(peak_, held_);
    return static_cast<char*>(address);
  }

  void deallocate(char* address, std::size_t bytes) {
    held_ -= bytes;
    EXPECT_EQ(hipFree(address), hipSuccess);
  }

  [[nodiscard]] std::size_t peak() const { return peak_; }

 private:
  std::size_t held_ = 0;
  std::size_t peak_ = 0;
};

using measuring_policy = decltype(thrust::hip::par(std::declval<measuring_allocator&>()));

/// The limits are the present counts with rocPRIM 5.3 and the emulator's tiles. Lower one when a call gets cheaper.
class costs_on_rocprim : public testing::Test {
 protected:
  void SetUp() override {
    namespace routing = thrust::detail::routing;
    if (routing::rocprim_version != routing::rocprim_of_rocm_5_3) GTEST_SKIP() << "the counts are those of rocPRIM 5.3";
  }

  /// `call` takes a policy.
  template <class Call>
  static void expect_at_most(const std::string& name, const cost& limit, const Call& call) {
    using ramjet::emulator::call_count;
    using ramjet::emulator::call_kind;
    measuring_allocator scratch;
    const cost before{call_count(call_kind::launch), call_count(call_kind::copy), call_count(call_kind::wait), 0};
    call(thrust::hip::par(scratch));
    const cost found{call_count(call_kind::launch) - before.launches, call_count(call_kind::copy) - before.copies,
                     call_count(call_kind::wait) - before.waits, (scratch.peak() + 1023) / 1024};
    EXPECT_TRUE(found.launches <= limit.launches && found.copies <= limit.copies && found.waits <= limit.waits &&
                found.scratch_kib <= limit.scratch_kib)
        << name << " costs {" << found.launches << ", " << found.copies << ", " << found.waits << ", "
        << found.scratch_kib << "}";
  }
};

}  // namespace support
