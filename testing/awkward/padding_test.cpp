// lanes: hip
// A new vector is zeroed, whatever the padding bytes of the value that it is filled from.
#include <gtest/gtest.h>
#include <thrust/device_vector.h>

#include <vector>

namespace {

struct padded {
  char tag;
  double number;
};

struct long_and_padded {
  char tag;
  double number;
  char tail;
};

__attribute__((noinline)) void litter_stack(unsigned char pattern) {
  volatile unsigned char litter[1 << 14];
  for (volatile unsigned char& byte : litter) byte = pattern;
}

template <class T>
__attribute__((noinline)) std::vector<T> new_items(std::size_t size) {
  const thrust::device_vector<T> items(size);
  std::vector<T> on_host(size);
  thrust::copy(items.begin(), items.end(), on_host.begin());
  return on_host;
}

TEST(ANewVector, HoldsZerosOfAPaddedType) {
  for (const std::size_t size : {1, 7, 1000}) {
    const auto pattern = static_cast<unsigned char>(size + 64);
    litter_stack(pattern);
    for (const padded& item : new_items<padded>(size)) ASSERT_TRUE(item.tag == 0 && item.number == 0);
    litter_stack(pattern);
    for (const auto& item : new_items<long_and_padded>(size))
      ASSERT_TRUE(item.tag == 0 && item.number == 0 && item.tail == 0);
#if RAMJET_ON_EMULATOR  // A GPU has no long double.
    litter_stack(pattern);
    for (const long double item : new_items<long double>(size)) ASSERT_EQ(item, 0);
#endif
  }
}

}  // namespace
