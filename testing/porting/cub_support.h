// What the tests of CUB's names share. They use only CUB's and Thrust's public interface, so that with -DREAL_CUB they
// also build against NVIDIA's, which shows that their expectations are right.
#pragma once

#include <gtest/gtest.h>
#include <thrust/device_vector.h>
#include <thrust/functional.h>

#include <cub/cub.cuh>
#include <random>
#include <vector>

namespace support {

template <class T>
class on_device {
 public:
  explicit on_device(const std::vector<T>& items) : items_(items.begin(), items.end()) {}
  explicit on_device(std::size_t size) : items_(size + 1) {}

  T* get() { return thrust::raw_pointer_cast(items_.data()); }

  [[nodiscard]] std::vector<T> front(std::size_t count) const {
    std::vector<T> copy(count);
    thrust::copy_n(items_.begin(), count, copy.data());
    return copy;
  }

  [[nodiscard]] T first() const { return front(1)[0]; }

 private:
  thrust::device_vector<T> items_;
};

/// Asks `call(scratch, bytes)` for its scratch size, and runs it on exactly that, at an odd address.
template <class Call>
void in_two_steps(Call call) {
  std::size_t bytes = 0;
  ASSERT_EQ(call(nullptr, bytes), cudaSuccess);
  ASSERT_GT(bytes, 0U);
  on_device<char> scratch(std::vector<char>(bytes + 2, 'x'));
  ASSERT_EQ(call(scratch.get() + 1, bytes), cudaSuccess);
  const std::vector<char> after = scratch.front(bytes + 2);
  EXPECT_EQ(after.front(), 'x');
  EXPECT_EQ(after.back(), 'x');
}

#define RUN(function, ...) \
  in_two_steps([&](void* scratch, std::size_t& bytes) { return cub::function(scratch, bytes, __VA_ARGS__); })

#if RAMJET_ON_EMULATOR
/// Checks that `calls(scratch, bytes, stream)` neither waits nor allocates, and then waits for the stream.
template <class Calls>
void expect_only_queues(Calls calls) {
  using namespace ramjet::emulator;
  on_device<char> scratch(100000);
  cudaStream_t stream = nullptr;
  ASSERT_EQ(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), cudaSuccess);
  const std::size_t before = call_count(call_kind::wait) + call_count(call_kind::allocation);
  calls(scratch.get(), 100000, stream);
  EXPECT_EQ(call_count(call_kind::wait) + call_count(call_kind::allocation), before);
  ASSERT_EQ(cudaStreamSynchronize(stream), cudaSuccess);
  EXPECT_EQ(cudaStreamDestroy(stream), cudaSuccess);
}
#endif

template <class T>
std::vector<T> numbers(std::size_t count, int low, int high) {
  std::mt19937 engine(static_cast<unsigned>(count) + static_cast<unsigned>(high));
  std::vector<T> items(count);
  for (T& item : items) {
    const int number = low + static_cast<int>(engine() % static_cast<unsigned>(high - low + 1));
    item = static_cast<T>(number);
  }
  return items;
}

/// Joins the digits of two numbers, modulo 2^32. The high half is the power of 3 that the low half's digits make up.
struct join {
  __host__ __device__ unsigned long long operator()(unsigned long long a, unsigned long long b) const {
    const auto scale = static_cast<unsigned>(b >> 32);
    return static_cast<unsigned long long>(static_cast<unsigned>(a >> 32) * scale) << 32 |
           (static_cast<unsigned>(a) * scale + static_cast<unsigned>(b));
  }
};

inline std::vector<unsigned long long> digits(std::size_t count) {
  auto items = numbers<unsigned long long>(count, 0, 2);
  for (auto& item : items) item |= 3ULL << 32;
  return items;
}

}  // namespace support
