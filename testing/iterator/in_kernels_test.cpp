// lanes: device
// The vocabulary types in device code, with no flag that lets kernels call the standard library's constexpr functions.
#include <thrust/distance.h>
#include <thrust/functional.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/offset_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/reverse_iterator.h>
#include <thrust/iterator/strided_iterator.h>
#include <thrust/iterator/tabulate_output_iterator.h>
#include <thrust/iterator/transform_input_output_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/limits.h>
#include <thrust/optional.h>
#include <thrust/zip_function.h>

#include <gtest/gtest.h>

#include <array>
#include <functional>
#include <list>
#include <string>
#include <vector>

namespace in_kernels {

using namespace thrust::placeholders;
using ints = std::vector<int>;

#if RAMJET_CAN_LAUNCH
template <class Body>
__global__ void call(Body body, int* items) {
  body(items);
}
#endif

/// `items` after one GPU thread, or else the host, has called `body` on them.
template <class Body>
ints after(ints items, Body body) {
#if RAMJET_CAN_LAUNCH
  const std::size_t bytes = items.size() * sizeof(int);
  void* memory = nullptr;
  EXPECT_EQ(hipMalloc(&memory, bytes), hipSuccess);
  EXPECT_EQ(hipMemcpy(memory, items.data(), bytes, hipMemcpyHostToDevice), hipSuccess);
  hipLaunchKernelGGL(call<Body>, 1, 1, 0, nullptr, body, static_cast<int*>(memory));
  EXPECT_EQ(hipMemcpy(items.data(), memory, bytes, hipMemcpyDeviceToHost), hipSuccess);
  EXPECT_EQ(hipFree(memory), hipSuccess);
#else
  body(items.data());
#endif
  return items;
}

/// Copies as the algorithms' kernels do, with their checks, none of which may object to device code.
template <class Input, class Output>
__device__ void copy_checked(Input input, int count, Output output) {
  thrust::detail::check_iterators(input, output);
  RAMJET_CHECK_STORE(*output, *input);
  for (const Input last = thrust::next(input, count); input != last; ++input, ++output) *output = *input;
}

template <class Input>
struct read_three {
  Input input;
  __device__ void operator()(int* items) const { copy_checked(input, 3, items); }
};

template <class Input>
ints first_three(Input input) {
  return after(ints(3), read_three<Input>{input});
}

TEST(InKernels, IteratorsMadeOnTheHostAreRead) {
  const auto count = thrust::make_counting_iterator(1);
  const auto pairs =
      thrust::make_zip_iterator(thrust::make_strided_iterator(count, 10), thrust::make_reverse_iterator(count));
  EXPECT_EQ(first_three(thrust::make_transform_iterator(pairs, thrust::make_zip_function(std::plus<int>()))),
            (ints{1, 10, 19}));
  EXPECT_EQ(first_three(thrust::make_transform_iterator(count, thrust::not_fn(_1 % 2 == 0))), (ints{1, 0, 1}));
  EXPECT_EQ(first_three(thrust::make_permutation_iterator(
                count, thrust::offset_iterator(count, thrust::make_constant_iterator(4)))),
            (ints{6, 7, 8}));
}

struct write_through_proxies {
  __device__ void operator()(int* items) const {
    const auto count = thrust::make_counting_iterator(1);
    const auto output = thrust::make_zip_iterator(
        thrust::make_transform_output_iterator(items, std::negate<int>()), thrust::make_discard_iterator(),
        thrust::make_tabulate_output_iterator([items](std::ptrdiff_t index, int item) { items[3 - index] = item; }),
        thrust::make_transform_input_output_iterator(items + 4, _1 / 10, _1 * 10));
    copy_checked(thrust::make_zip_iterator(count, count, count, count), 2, output);
  }
};

TEST(InKernels, OutputIteratorsAreWritten) {
  EXPECT_EQ(after(ints(6), write_through_proxies()), (ints{-1, -2, 2, 1, 10, 20}));
}

struct order_rows {
  __device__ void operator()(int* items) const {
    const auto rows = thrust::make_zip_iterator(items, items + 2);
    const thrust::greater<thrust::tuple<int, int>> comes_after;
    RAMJET_CHECK_CALL(comes_after, rows[0], rows[1]);
    if (comes_after(rows[0], rows[1])) swap(rows[0], rows[1]);

    using holder = thrust::tuple<std::array<int, 1>>;
    static_assert(sizeof(holder) == sizeof(int));
    swap(*reinterpret_cast<holder*>(items + 4), *reinterpret_cast<holder*>(items + 5));
  }
};

TEST(InKernels, TuplesCompareAndSwap) { EXPECT_EQ(after({5, 5, 9, 8, 1, 2}, order_rows()), (ints{5, 5, 8, 9, 2, 1})); }

struct use_values {
  __device__ void operator()(int* items) const {
    const auto [low, high] =
        thrust::make_pair(thrust::numeric_limits<short>::lowest(), thrust::maximum<>()(items[0], 3));
    thrust::tie(items[0], items[1]) = thrust::make_tuple(low, high);

    thrust::optional<int> maybe = thrust::nullopt;
    items[2] = maybe.value_or(7);
    maybe = thrust::optional<int>(thrust::in_place, 4);
    items[3] = maybe.map(_1 * _1).value();

    const auto adding = [](int addend) {
      return thrust::make_transform_iterator(thrust::make_counting_iterator(0),
                                             [addend](int item) { return item + addend; });
    };
    auto iterator = adding(1);
    iterator = adding(20) + 2;
    items[4] = *iterator + static_cast<int>(thrust::distance(adding(0), iterator));
  }
};

TEST(InKernels, PairsOptionalsLimitsAndLambdasWork) {
  EXPECT_EQ(after(ints(5), use_values()), (ints{-32768, 3, 7, 16, 24}));
}

struct with_suffix {
  const char* suffix;
  std::string operator()(const std::string& word) const { return word + suffix; }
};

// The GPU compilers build this too, and must not warn.
TEST(InKernels, HostOnlyTypesStillWorkOnTheHost) {
  std::list<std::string> words{"a", "b"};
  std::vector<std::string> results(2);
  auto input = thrust::make_zip_iterator(
      thrust::make_transform_iterator(thrust::make_reverse_iterator(words.end()), with_suffix{"?"}),
      thrust::make_constant_iterator(std::string("c")));
  input = thrust::next(input);
  *thrust::make_zip_iterator(thrust::make_transform_output_iterator(results.begin(), with_suffix{"!"}),
                             results.rbegin()) = *input;
  EXPECT_EQ(results, (std::vector<std::string>{"a?!", "c"}));

  thrust::tuple<std::string, thrust::pair<std::string, int>> left;
  decltype(left) right = thrust::make_tuple("x", thrust::make_pair(std::string("y"), 1));
  swap(left, right);
  EXPECT_TRUE(right < left);
  thrust::optional<std::string> word = (_1 + std::string("z"))(thrust::get<0>(left));
  EXPECT_EQ(word.take(), "xz");
}

#ifdef __CUDACC_EXTENDED_LAMBDA__
struct round_up {
  __device__ int operator()(double item) const { return static_cast<int>(item + 0.5); }
};

ints halves_of_device_lambdas() {
  const auto tripled =
      thrust::make_transform_iterator(thrust::make_counting_iterator(1), [] __device__(int item) { return 3 * item; });
  const auto halved =
      thrust::make_transform_iterator(tripled, [] __device__(int item) -> double { return item / 2.0; });
  return first_three(thrust::make_transform_iterator(halved, round_up()));
}

TEST(InKernels, DeviceOnlyLambdasThatReturnIntOrNameTheirTypeWork) {
  EXPECT_EQ(halves_of_device_lambdas(), (ints{2, 3, 5}));
}
#endif

}  // namespace in_kernels
