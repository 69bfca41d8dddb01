// lanes: device
// A functor's result may refer to its argument, also where that is a converted or a computed item.
#include <thrust/adjacent_difference.h>
#include <thrust/extrema.h>
#include <thrust/functional.h>
#include <thrust/gather.h>
#include <thrust/inner_product.h>
#include <thrust/logical.h>
#include <thrust/ranges/views.h>
#include <thrust/tabulate.h>
#include <thrust/transform_reduce.h>
#include <thrust/unique.h>
#include <thrust/zip_function.h>

#include <numeric>

#include "testing/awkward/trials.h"

namespace results_test {

using support::holds;
using thrust::device_vector;

struct same_number {
  THRUST_HOST_DEVICE const long long& operator()(const long long& number) const { return number; }
};

struct smaller {
  THRUST_HOST_DEVICE const long long& operator()(const long long& a, const long long& b) const { return b < a ? b : a; }
};

// GCC does not know that the emulator's test for being in a kernel keeps its answer, and so sees a dangling pointer.
#if !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

/// An expression template of one node.
struct lazy_sum {
  const long long* left;
  const long long* right;

  THRUST_HOST_DEVICE operator long long() const { return *left + *right; }
};

struct add_lazily {
  THRUST_HOST_DEVICE lazy_sum operator()(const long long& a, const long long& b) const { return {&a, &b}; }
  THRUST_HOST_DEVICE lazy_sum operator()(const long long& a) const { return {&a, &a}; }
};

/// Its result refers to its own state too.
struct add_offset {
  long long offset;

  THRUST_HOST_DEVICE lazy_sum operator()(const long long& a) const { return {&a, &offset}; }
};

struct above_fifty {
  THRUST_HOST_DEVICE bool operator()(int number) const { return number > 50; }
};

/// A converted argument that spoils its value when it is destroyed, so that a late read shows without a sanitizer.
struct mortal {
  volatile long long value;

  THRUST_HOST_DEVICE mortal(long long number) : value(number) {}
  THRUST_HOST_DEVICE ~mortal() { value = -1000; }
};

struct lazy_double {
  const mortal* argument;

  THRUST_HOST_DEVICE operator long long() const { return 2 * argument->value; }
};

struct double_lazily {
  THRUST_HOST_DEVICE lazy_double operator()(const mortal& number) const { return {&number}; }
};

struct is_positive {
  THRUST_HOST_DEVICE bool operator()(long long number) const { return number > 0; }
};

TEST(ALazyItem, IsEvaluatedInTimeByDownloadsConditionalGathersAndSearches) {
  for (const auto& trial : awkward::trials()) {
    SCOPED_TRACE(trial.seed);
    const device_vector<int> items(trial.numbers);
    const auto doubled = trial.table<long long>([&](auto i) { return 2 * trial.numbers[i]; });
    const auto first = thrust::make_transform_iterator(items.begin(), double_lazily());
    const auto last = first + trial.length();

    EXPECT_EQ(thrust::host_vector<long long>(first, last), doubled);
    std::vector<long long> on_host;
    thrust::copy(first, last, std::back_inserter(on_host));
    EXPECT_EQ(on_host, doubled);

    device_vector<long long> out(trial.size());
    const thrust::counting_iterator<int> indices(0);
    thrust::gather_if(indices, indices + trial.length(), items.begin(), first, out.begin());
    EXPECT_TRUE(holds(out, doubled));
    EXPECT_TRUE(thrust::all_of(first, last, is_positive()));
  }
}

TEST(AReferenceToAConvertedItem, IsReadWhileThatIsAlive) {
  for (const auto& trial : awkward::trials()) {
    SCOPED_TRACE(trial.seed);
    const auto& numbers = trial.numbers;
    const device_vector<int> items(numbers);
    const auto widened = trial.table<long long>([&](auto i) { return numbers[i]; });
    device_vector<long long> out(trial.size());

    thrust::transform(items.begin(), items.end(), out.begin(), same_number());
    EXPECT_TRUE(holds(out, widened));
    const auto pairs = thrust::make_zip_iterator(items.begin(), items.rbegin());
    thrust::transform(pairs, pairs + trial.length(), out.begin(), thrust::make_zip_function(smaller()));
    EXPECT_TRUE(holds(out, trial.table<long long>([&](auto i) { return std::min(numbers[i], numbers.rbegin()[i]); })));
    EXPECT_EQ(thrust::transform_reduce(items.begin(), items.end(), same_number(), 100LL, smaller()),
              *std::min_element(numbers.begin(), numbers.end()));
    const auto through = thrust::make_transform_iterator(numbers.data(), same_number());
    EXPECT_TRUE(support::same_items(std::vector<long long>(through, through + trial.length()), widened));
  }
}

TEST(ALazyResult, IsStoredWhileItsArgumentsAreAlive) {
  for (const auto& trial : awkward::trials()) {
    SCOPED_TRACE(trial.seed);
    const auto& numbers = trial.numbers;
    const device_vector<int> items(numbers);
    device_vector<long long> out(trial.size());

    thrust::tabulate(out.begin(), out.end(), add_offset{trial.seed});
    EXPECT_TRUE(holds(out, trial.table<long long>([&](auto i) { return i + trial.seed; })));
    thrust::transform(awkward::own_policy(), items.begin(), items.end(), out.begin(), add_offset{7});
    EXPECT_TRUE(holds(out, trial.table<long long>([&](auto i) { return numbers[i] + 7; })));
    thrust::transform_if(items.begin(), items.end(), out.begin(), add_lazily(), above_fifty());
    EXPECT_TRUE(
        holds(out, trial.table<long long>([&](auto i) { return numbers[i] + (numbers[i] > 50 ? numbers[i] : 7); })));
    thrust::adjacent_difference(items.begin(), items.end(), out.begin(), add_lazily());
    EXPECT_TRUE(holds(out, trial.table<long long>([&](auto i) { return numbers[i] + (i > 0 ? numbers[i - 1] : 0); })));
    const auto pairs = thrust::make_zip_iterator(items.begin(), items.rbegin());
    thrust::transform(pairs, pairs + trial.length(), out.begin(), thrust::make_zip_function(add_lazily()));
    EXPECT_TRUE(holds(out, trial.table<long long>([&](auto i) { return numbers[i] + numbers.rbegin()[i]; })));
    EXPECT_EQ(thrust::inner_product(items.begin(), items.end(), items.begin(), 0LL, thrust::plus<>(), add_lazily()),
              2 * std::accumulate(numbers.begin(), numbers.end(), 0LL));
  }
}

TEST(TheLazyItemsOfATransformIterator, AreEvaluatedWhileTheirArgumentsAreAlive) {
  for (const auto& trial : awkward::trials()) {
    SCOPED_TRACE(trial.seed);
    const device_vector<int> items(trial.numbers);
    const auto expected = trial.table<long long>([&](auto i) { return trial.numbers[i] + 3; });
    const auto lazy = items | thrust::views::transform(add_offset{3});
    device_vector<long long> out(trial.size());

    thrust::copy(lazy.begin(), lazy.end(), out.begin());
    EXPECT_TRUE(holds(out, expected));
    EXPECT_TRUE(holds(lazy | thrust::views::transform(same_number()), expected));
    EXPECT_TRUE(
        holds(lazy | thrust::views::reverse | thrust::views::stride(1) | thrust::views::transform(same_number()),
              std::vector<long long>(expected.rbegin(), expected.rend())));
    thrust::transform(items.begin(), items.end(), lazy.begin(), out.begin(), thrust::minus<long long>());
    EXPECT_TRUE(holds(out, std::vector<long long>(trial.size(), -3)));
    thrust::copy(awkward::own_policy(), lazy.begin(), lazy.end(), out.begin());
    EXPECT_TRUE(holds(out, expected));
    EXPECT_EQ(thrust::reduce(lazy.begin(), lazy.end(), 0LL), std::accumulate(expected.begin(), expected.end(), 0LL));
  }
}

// Such an item outlives the iterator's temporaries, so an algorithm may keep it.
TEST(ALazyItemThatRefersToAnElement, IsKeptAndCompared) {
  for (const auto& trial : awkward::trials()) {
    SCOPED_TRACE(trial.seed);
    const auto& numbers = trial.numbers;
    const device_vector<long long> items(trial.table<long long>([&](auto i) { return numbers[i]; }));
    const auto first = thrust::make_transform_iterator(items.begin(), add_lazily());
    const auto last = first + trial.length();
    EXPECT_EQ(thrust::max_element(first, last) - first,
              std::max_element(numbers.begin(), numbers.end()) - numbers.begin());

    auto expected = trial.table<long long>([&](auto i) { return 2 * numbers[i]; });
    expected.erase(std::unique(expected.begin(), expected.end()), expected.end());
    device_vector<long long> out(trial.size());
    EXPECT_TRUE(holds(out, thrust::unique_copy(first, last, out.begin()), expected));
  }
}

struct level {
  int value;

  THRUST_HOST_DEVICE level operator-() const { return {-value}; }
  THRUST_HOST_DEVICE const level& operator|(const level& other) const { return value < other.value ? other : *this; }
};

TEST(APlaceholderExpression, ReturnsNoReferenceToAnIntermediateValue) {
  using namespace thrust::placeholders;
  EXPECT_EQ((-_1 | _2)(level{-8}, level{5}).value, 8);
}

}  // namespace results_test
