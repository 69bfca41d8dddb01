// lanes: device
// Under the default policy, an operator sees only items and sums of items, so it may follow an index or a pointer.
#include <thrust/extrema.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/segmented.h>

#include <numeric>

#include "testing/support/cases.h"

namespace real_operands_test {

using namespace support;
using Ints = std::vector<int>;

/// Picks the row with the greater weight, or of two equal ones the lower. Rows are numbered from `first_row`, which
/// differs from call to call, so that a value which an earlier call has left behind is no row.
struct heavier {
  using is_commutative = void;

  const int* weights;
  int first_row;
  int rows;
  int* strays;  // The first is set by a value that is no row, and the second by a row.

  THRUST_HOST_DEVICE int weight_of(int row) const {
    const bool is_row = static_cast<unsigned>(row) - static_cast<unsigned>(first_row) < static_cast<unsigned>(rows);
    strays[is_row ? 1 : 0] = 1;
    return weights[is_row ? row - first_row : 0];
  }

  THRUST_HOST_DEVICE int operator()(int a, int b) const {
    const int gain = weight_of(b) - weight_of(a);
    return 2 * gain + (b < a ? 1 : 0) > 0 ? b : a;
  }
};

struct is_lighter {
  heavier rows;
  THRUST_HOST_DEVICE bool operator()(int a, int b) const { return rows.weight_of(a) < rows.weight_of(b); }
};

/// A row with padding bytes, which must not keep a real value from being taken for one.
struct padded_row {
  long long row;
  char unused;
};

struct to_padded {
  THRUST_HOST_DEVICE padded_row operator()(int row) const { return {row, 0}; }
};

struct heavier_padded {
  heavier rows;
  THRUST_HOST_DEVICE padded_row operator()(const padded_row& a, const padded_row& b) const {
    return {rows(static_cast<int>(a.row), static_cast<int>(b.row)), 0};
  }
};

class RealOperands : public testing::TestWithParam<int> {
 protected:
  RealOperands() { std::iota(rows.begin(), rows.end(), first_row); }
  void TearDown() override { EXPECT_EQ(strays[0], 0); }

  static int next_first_row() {
    static int row = 0;
    return row += 1 << 21;
  }

  const int size = GetParam();
  const int first_row = next_first_row();
  const Ints host_weights = random_values<int>(size, 0, 9999);
  const thrust::device_vector<int> weights = host_weights;
  thrust::device_vector<int> strays{0, 0};
  int host_strays[2] = {};
  const heavier op{weights.data().get(), first_row, size, strays.data().get()};
  const heavier host_op{host_weights.data(), first_row, size, host_strays};
  Ints rows = Ints(size);
  const thrust::counting_iterator<int> first{first_row};
  thrust::device_vector<int> out = thrust::device_vector<int>(size);
};

INSTANTIATE_TEST_SUITE_P(Lengths, RealOperands, testing::Values(1, 3, 300, 9001));

TEST_P(RealOperands, InScans) {
  Ints expected(size);
  std::inclusive_scan(rows.begin(), rows.end(), expected.begin(), host_op);
  thrust::inclusive_scan(first, first + size, out.begin(), op);
  EXPECT_TRUE(holds(out, expected));

  const auto padded = thrust::make_transform_iterator(first, to_padded());
  thrust::device_vector<padded_row> before(size);
  thrust::exclusive_scan(padded, padded + size, before.begin(), padded_row{first_row, 0}, heavier_padded{op});
  const std::vector<padded_row> found = to_host(before);
  for (int i = 1; i < size; ++i) ASSERT_EQ(found[i].row, expected[i - 1]) << i;
}

/// It is used for one call only, so that call is the first of its type, as the next one is of `fresh_row`.
struct fresh_weight {
  int value;

  THRUST_HOST_DEVICE fresh_weight operator+(const fresh_weight& other) const { return {value + other.value}; }
};

struct fresh_row {
  int row;
};

struct later_row {
  int* strays;

  THRUST_HOST_DEVICE fresh_row operator()(const fresh_row& a, const fresh_row& b) const {
    if (a.row != 0 || b.row != 0) *strays = 1;
    return b;
  }
};

TEST(RealOperandsOfAnotherType, AreNotTakenFromTemporaryStorage) {
  thrust::device_vector<fresh_weight> weights(60000, fresh_weight{1});
  thrust::device_vector<fresh_row> rows(9000, fresh_row{0});
  thrust::device_vector<int> strays{0};
  thrust::inclusive_scan(weights.begin(), weights.end(), weights.begin());
  thrust::inclusive_scan(rows.begin(), rows.end(), rows.begin(), later_row{strays.data().get()});
  EXPECT_EQ(strays[0], 0);
}

TEST_P(RealOperands, InReductions) {
  const int heaviest = std::accumulate(rows.begin(), rows.end(), first_row, host_op);
  EXPECT_EQ(thrust::reduce(first, first + size, first_row, op), heaviest);
  EXPECT_EQ(*thrust::max_element(first, first + size, is_lighter{op}), heaviest);
}

TEST_P(RealOperands, ByKey) {
  const Ints keys = runs_of(size, 40);
  const thrust::device_vector<int> device_keys = keys;
  Ints sums = rows;
  Ints totals;
  for (int i = 0; i < size; ++i) {
    if (i > 0 && keys[i] == keys[i - 1]) sums[i] = host_op(sums[i - 1], sums[i]);
    if (i + 1 == size || keys[i] != keys[i + 1]) totals.push_back(sums[i]);
  }
  const thrust::equal_to<int> equal;
  thrust::inclusive_scan_by_key(device_keys.begin(), device_keys.end(), first, out.begin(), equal, op);
  EXPECT_TRUE(holds(out, sums));
  const auto ends = thrust::reduce_by_key(device_keys.begin(), device_keys.end(), first,
                                          thrust::make_discard_iterator(), out.begin(), equal, op);
  EXPECT_TRUE(holds(out, ends.second, totals));
}

/// Segments of 300 items are those that rocPRIM takes.
TEST_P(RealOperands, InSegments) {
  Ints offsets{0};
  Ints sums(size);
  Ints totals;
  while (offsets.back() < size) {
    const int begin = offsets.back();
    offsets.push_back(std::min(begin + 300, size));
    std::inclusive_scan(rows.begin() + begin, rows.begin() + offsets.back(), sums.begin() + begin, host_op);
    totals.push_back(host_op(first_row, sums[offsets.back() - 1]));
  }
  const thrust::device_vector<int> device_offsets = offsets;
  thrust::segmented_inclusive_scan(first, device_offsets.begin(), device_offsets.end(), out.begin(), op);
  EXPECT_TRUE(holds(out, sums));
  EXPECT_TRUE(holds(
      out, thrust::segmented_reduce(first, device_offsets.begin(), device_offsets.end(), out.begin(), first_row, op),
      totals));
}

}  // namespace real_operands_test
