// lanes: device
// Values that own memory or point into themselves are copied, assigned and destroyed by their own members.
#include <thrust/adjacent_difference.h>
#include <thrust/binary_search.h>
#include <thrust/extrema.h>
#include <thrust/into.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/remove.h>
#include <thrust/scan.h>
#include <thrust/segmented.h>
#include <thrust/selection.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/unique.h>

#include <numeric>

#include "testing/support/values.h"

namespace owning_test {

using namespace support;
using Ints = std::vector<int>;

/// Keeps its number on the heap of whichever side constructs it. It allocates only for a number that is not 0, so that
/// the host can make an initial value for the GPU.
class on_heap {
 public:
  on_heap() = default;
  THRUST_HOST_DEVICE explicit on_heap(int number) : number_(number != 0 ? new int(number) : nullptr) {}
  THRUST_HOST_DEVICE on_heap(const on_heap& other) : on_heap(other.number()) {}
  THRUST_HOST_DEVICE ~on_heap() { delete number_; }

  THRUST_HOST_DEVICE on_heap& operator=(on_heap other) {
    thrust::swap(number_, other.number_);
    return *this;
  }

  [[nodiscard]] THRUST_HOST_DEVICE int number() const { return number_ != nullptr ? *number_ : 0; }

 private:
  int* number_ = nullptr;
};

/// Points at its own member. A copy of its bytes knows that it is one, and stays wrong.
class self_pointing {
 public:
  THRUST_HOST_DEVICE explicit self_pointing(int number = 0) : number_(number), own_(&number_) {}
  THRUST_HOST_DEVICE self_pointing(const self_pointing& other) : self_pointing(other.number()) {}
  ~self_pointing() = default;

  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment)
  THRUST_HOST_DEVICE self_pointing& operator=(const self_pointing& other) {
    number_ = other.number();
    return *this;
  }

  [[nodiscard]] THRUST_HOST_DEVICE int number() const { return own_ == &number_ ? number_ : -99999; }

 private:
  int number_;
  const int* own_;
};

struct number_of {
  THRUST_HOST_DEVICE int operator()(int number) const { return number; }
  THRUST_HOST_DEVICE int operator()(const on_heap& item) const { return item.number(); }
  THRUST_HOST_DEVICE int operator()(const self_pointing& item) const { return item.number(); }
};

/// Calls `Function` on the numbers of its arguments, and makes a `Result` of the answer.
template <class Function, class Result = bool>
struct on_numbers {
  template <class... Items>
  THRUST_HOST_DEVICE Result operator()(const Items&... items) const {
    return Result(Function()(number_of()(items)...));
  }
};

/// Counts the objects that kernels have made and not yet destroyed. Those of the host count nothing.
struct counted_on_gpu {
  int* live = nullptr;

  counted_on_gpu() = default;
  THRUST_HOST_DEVICE explicit counted_on_gpu(int* counter) : live(counter) { add(1); }
  THRUST_HOST_DEVICE counted_on_gpu(const counted_on_gpu& other) : counted_on_gpu(other.live) {}
  counted_on_gpu& operator=(const counted_on_gpu&) = default;
  THRUST_HOST_DEVICE ~counted_on_gpu() { add(-1); }

  THRUST_HOST_DEVICE void add(int change) const {
    if (thrust::detail::in_kernel()) *live += change;
  }
};

struct make_counted {
  int* counters;

  THRUST_HOST_DEVICE counted_on_gpu operator()(int index) const { return counted_on_gpu(counters + index); }
};

TEST(ACopyToTheHost, DestroysTheItemsThatItComputed) {
  thrust::device_vector<int> live(300);
  const auto first = thrust::make_transform_iterator(thrust::counting_iterator<int, thrust::device_system_tag>(0),
                                                     make_counted{live.data().get()});
  std::vector<counted_on_gpu> on_host(live.size());
  thrust::copy(first, first + 300, on_host.begin());
  EXPECT_EQ(on_host.back().live, live.data().get() + 299);
  EXPECT_TRUE(holds(live, Ints(300, 0)));
}

template <class T>
class Owning : public testing::Test {
 protected:
  using Items = thrust::device_vector<T>;

  static Items items_of(const Ints& numbers) {
    const thrust::device_vector<int> source = numbers;
    return Items(source.begin(), source.end());
  }

  template <class Iterator>
  static testing::AssertionResult are(Iterator first, Iterator last, const Ints& expected) {
    thrust::device_vector<int> numbers(last - first);
    thrust::transform(first, last, numbers.begin(), number_of());
    return holds(numbers, expected);
  }

  static testing::AssertionResult are(Items& items, const Ints& expected) {
    return are(items.begin(), items.end(), expected);
  }

  static constexpr std::size_t size = 2100;
  const Ints numbers = random_values<int>(size, 1, 999);
  Items inputs = items_of(numbers);
  Items room = Items(2 * size);
  const on_numbers<by_tens> less{};
  const on_numbers<same_tens> equal{};
  const on_numbers<is_odd> odd{};
  const on_numbers<thrust::plus<int>, T> add{};
};

#ifdef RAMJET_TEST_COMPILE_ONLY
using OwningTypes = testing::Types<on_heap>;
#else
using OwningTypes = testing::Types<on_heap, self_pointing>;
#endif
TYPED_TEST_SUITE(Owning, OwningTypes, );

Ints stably_sorted(Ints numbers) {
  std::stable_sort(numbers.begin(), numbers.end(), by_tens());
  return numbers;
}

TYPED_TEST(Owning, KeysAndValuesAreSorted) {
  auto& items = this->inputs;
  const Ints expected = stably_sorted(this->numbers);
  auto values = items;
  auto carried = items;
  thrust::stable_sort_by_key(items.begin(), items.end(), values.begin(), this->less);
  EXPECT_TRUE(this->are(items, expected));
  EXPECT_TRUE(this->are(values, expected));

  thrust::device_vector<int> keys = this->numbers;
  thrust::sort_by_key(keys.begin(), keys.end(), carried.begin());
  EXPECT_TRUE(this->are(carried, sorted(this->numbers)));
}

TYPED_TEST(Owning, SegmentsAreSortedAndSummed) {
  auto& items = this->inputs;
  const Ints ends{3, 3, 40, 2000};
  const thrust::device_vector<int> offsets = ends;
  Ints totals;
  Ints before(this->size);
  Ints in_order = this->numbers;
  for (std::size_t i = 1; i < ends.size(); ++i) {
    const auto first = in_order.begin() + ends[i - 1];
    const auto last = in_order.begin() + ends[i];
    totals.push_back(std::accumulate(first, last, 0));
    std::exclusive_scan(first, last, before.begin() + ends[i - 1], 0);
    std::stable_sort(first, last, by_tens());
  }
  const auto out = this->room.begin();
  thrust::segmented_exclusive_scan(items.begin(), offsets.begin(), offsets.end(), out, TypeParam(), this->add);
  EXPECT_TRUE(this->are(out, out + this->size, before));
  EXPECT_TRUE(this->are(
      out, thrust::segmented_reduce(items.begin(), offsets.begin(), offsets.end(), out, TypeParam(), this->add),
      totals));
  thrust::segmented_sort(items.begin(), offsets.begin(), offsets.end(), this->less);
  EXPECT_TRUE(this->are(items, in_order));
}

TYPED_TEST(Owning, ItemsAreScannedAndReduced) {
  auto& items = this->inputs;
  const auto out = this->room.begin();
  const int total = std::accumulate(this->numbers.begin(), this->numbers.end(), 0);
  thrust::reduce_into(items.begin(), items.end(), out, TypeParam(), this->add);
  thrust::reduce_into(items.begin(), items.begin(), out + 1, TypeParam(), this->add);
  EXPECT_TRUE(this->are(out, out + 2, {total, 0}));
  // The host cannot follow a pointer into a GPU's heap.
  if constexpr (std::is_same_v<TypeParam, self_pointing>) {
    EXPECT_EQ(thrust::reduce(items.begin(), items.end(), TypeParam(5), this->add).number(), total + 5);
  }
  EXPECT_EQ(thrust::max_element(items.begin(), items.end(), this->less) - items.begin(),
            std::max_element(this->numbers.begin(), this->numbers.end(), by_tens()) - this->numbers.begin());

  Ints sums(this->size);
  std::exclusive_scan(this->numbers.begin(), this->numbers.end(), sums.begin(), 0);
  EXPECT_TRUE(this->are(out, thrust::exclusive_scan(items.begin(), items.end(), out, TypeParam(), this->add), sums));
  std::inclusive_scan(this->numbers.begin(), this->numbers.end(), sums.begin());
  thrust::inclusive_scan(items.begin(), items.end(), items.begin(), this->add);
  EXPECT_TRUE(this->are(items, sums));
  thrust::adjacent_difference(items.begin(), items.end(), items.begin(), on_numbers<thrust::minus<int>, TypeParam>());
  EXPECT_TRUE(this->are(items, this->numbers));
}

TYPED_TEST(Owning, RunsAreScannedAndReduced) {
  Ints key_numbers = runs_of(this->size, 50);
  for (int& key : key_numbers) key = 10 * key + 1;
  Ints sums = this->numbers;
  Ints run_keys;
  Ints totals;
  for (std::size_t i = 0; i < this->size; ++i) {
    if (i > 0 && key_numbers[i] == key_numbers[i - 1]) sums[i] += sums[i - 1];
    if (i + 1 < this->size && key_numbers[i] == key_numbers[i + 1]) continue;
    run_keys.push_back(key_numbers[i]);
    totals.push_back(sums[i]);
  }
  auto keys = this->items_of(key_numbers);
  const auto first = this->room.begin();
  const auto second = first + this->size;
  const auto ends =
      thrust::reduce_by_key(keys.begin(), keys.end(), this->inputs.begin(), first, second, this->equal, this->add);
  EXPECT_TRUE(this->are(first, ends.first, run_keys));
  EXPECT_TRUE(this->are(second, ends.second, totals));
  thrust::inclusive_scan_by_key(keys.begin(), keys.end(), this->inputs.begin(), keys.begin(), this->equal, this->add);
  EXPECT_TRUE(this->are(keys, sums));
}

TYPED_TEST(Owning, ItemsAreSelected) {
  auto& items = this->inputs;
  const auto out = this->room.begin();
  Ints expected = this->numbers;
  const auto even = std::stable_partition(expected.begin(), expected.end(), is_odd());
  EXPECT_TRUE(
      this->are(out, thrust::copy_if(items.begin(), items.end(), out, this->odd), Ints(expected.begin(), even)));
  thrust::stable_partition(items.begin(), items.end(), this->odd);
  EXPECT_TRUE(this->are(items, expected));

  expected = stably_sorted(this->numbers);
  items = this->items_of(expected);
  expected.erase(std::unique(expected.begin(), expected.end(), same_tens()), expected.end());
  EXPECT_TRUE(this->are(items.begin(), thrust::unique(items.begin(), items.end(), this->equal), expected));
}

TYPED_TEST(Owning, RangesAreMergedAndSearched) {
  const Ints left = stably_sorted(this->numbers);
  const Ints right = stably_sorted(random_values<int>(700, 300, 1200));
  auto first = this->items_of(left);
  auto second = this->items_of(right);
  const auto out = this->room.begin();
  Ints expected;
  std::merge(left.begin(), left.end(), right.begin(), right.end(), std::back_inserter(expected), by_tens());
  auto values = this->room;
  const auto ends = thrust::merge_by_key(first.begin(), first.end(), second.begin(), second.end(), first.begin(),
                                         second.begin(), out, values.begin(), this->less);
  EXPECT_TRUE(this->are(out, ends.first, expected));
  EXPECT_TRUE(this->are(values.begin(), ends.second, expected));

  expected.clear();
  std::set_union(left.begin(), left.end(), right.begin(), right.end(), std::back_inserter(expected), by_tens());
  EXPECT_TRUE(this->are(
      out, thrust::set_union(first.begin(), first.end(), second.begin(), second.end(), out, this->less), expected));

  thrust::device_vector<int> places(right.size());
  thrust::lower_bound(first.begin(), first.end(), second.begin(), second.end(), places.begin(), this->less);
  EXPECT_EQ(places[9], std::lower_bound(left.begin(), left.end(), right[9], by_tens()) - left.begin());
  thrust::partial_sort(this->inputs.begin(), this->inputs.begin() + 50, this->inputs.end(),
                       on_numbers<thrust::less<int>>());
  const Ints least = sorted(this->numbers);
  EXPECT_TRUE(this->are(this->inputs.begin(), this->inputs.begin() + 50, Ints(least.begin(), least.begin() + 50)));
}

}  // namespace owning_test
