// lanes: device
// A value that points into itself still does so after it has been passed to an algorithm's kernel.
#include <thrust/binary_search.h>
#include <thrust/count.h>
#include <thrust/fill.h>
#include <thrust/find.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/padded_iterator.h>
#include <thrust/replace.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>

#include "testing/support/cases.h"

namespace value_arguments_test {

using support::holds;
using Ints = std::vector<int>;

/// Keeps a number as a small vector would: in its own buffer, between two pointers. A copy of its bytes stays wrong.
class buffered {
 public:
  THRUST_HOST_DEVICE explicit buffered(int number = 0) : first_(buffer_), last_(buffer_ + 2), buffer_{number, 0} {}
  THRUST_HOST_DEVICE buffered(const buffered& other) : buffered(other.number()) {}
  THRUST_HOST_DEVICE ~buffered() { first_ = nullptr; }

  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment)
  THRUST_HOST_DEVICE buffered& operator=(const buffered& other) {
    buffer_[0] = other.number();
    return *this;
  }

  [[nodiscard]] THRUST_HOST_DEVICE int number() const {
    return first_ == buffer_ && last_ == buffer_ + 2 ? *first_ : -9999;
  }

  THRUST_HOST_DEVICE bool operator==(const buffered& other) const { return number() == other.number(); }
  THRUST_HOST_DEVICE bool operator<(const buffered& other) const { return number() < other.number(); }
  THRUST_HOST_DEVICE buffered operator+(const buffered& other) const { return buffered(number() + other.number()); }
  THRUST_HOST_DEVICE buffered operator*(std::size_t factor) const {
    return buffered(number() * static_cast<int>(factor));
  }

 private:
  int* first_;
  int* last_;
  int buffer_[2];
};

struct number_of {
  THRUST_HOST_DEVICE int operator()(const buffered& item) const { return item.number(); }
};

class ASelfPointingArgument : public testing::Test {
 protected:
  [[nodiscard]] testing::AssertionResult items_are(const Ints& expected) {
    thrust::device_vector<int> found(items.size());
    thrust::transform(items.begin(), items.end(), found.begin(), number_of());
    return holds(found, expected);
  }

  const thrust::device_vector<int> numbers{1, 3, 3, 8};
  thrust::device_vector<buffered> items{numbers.begin(), numbers.end()};
};

TEST_F(ASelfPointingArgument, FillsARange) {
  thrust::fill(items.begin(), items.begin() + 2, buffered(5));
  items.resize(6, buffered(7));
  EXPECT_TRUE(items_are({5, 5, 3, 8, 7, 7}));
  thrust::sequence(items.begin(), items.end(), buffered(10), buffered(2));
  EXPECT_TRUE(items_are({10, 12, 14, 16, 18, 20}));
}

TEST_F(ASelfPointingArgument, IsRepeatedByAnIterator) {
  const auto nines = thrust::make_constant_iterator(buffered(9));
  thrust::copy(nines, nines + 2, items.begin());
  EXPECT_TRUE(items_are({9, 9, 3, 8}));
  const thrust::device_vector<buffered> source = items;
  const auto padded = thrust::make_padded_iterator(source.begin(), numbers.begin(), buffered(4));
  thrust::copy(padded, padded + 3, items.begin());
  EXPECT_TRUE(items_are({9, 4, 4, 8}));
}

TEST_F(ASelfPointingArgument, IsSearchedFor) {
  EXPECT_EQ(thrust::find(items.begin(), items.end(), buffered(8)) - items.begin(), 3);
  EXPECT_EQ(thrust::count(items.begin(), items.end(), buffered(3)), 2);
  EXPECT_EQ(thrust::upper_bound(items.begin(), items.end(), buffered(3)) - items.begin(), 3);
}

TEST_F(ASelfPointingArgument, ReplacesItems) {
  thrust::replace(items.begin(), items.end(), buffered(3), buffered(4));
  EXPECT_TRUE(items_are({1, 4, 4, 8}));
  const thrust::device_vector<buffered> source = items;
  thrust::replace_copy(source.begin(), source.end(), items.begin(), buffered(8), buffered(2));
  EXPECT_TRUE(items_are({1, 4, 4, 2}));
}

#if RAMJET_DEVICE_IS_GPU

TEST_F(ASelfPointingArgument, StartsAScanThatOutlivesIt) {
  thrust::exclusive_scan(thrust::hip::par_nosync, items.begin(), items.end(), items.begin(), buffered(100));
  EXPECT_TRUE(items_are({100, 101, 104, 107}));
}

#endif

}  // namespace value_arguments_test
