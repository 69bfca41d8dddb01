// lanes: hip
// Complex numbers, random numbers and shuffles in kernels, against the same code on the host.
#include <thrust/complex.h>
#include <thrust/device_ptr.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/shuffle_iterator.h>
#include <thrust/random.h>
#include <thrust/shuffle.h>

#include <gtest/gtest.h>

#include <cmath>
#include <complex>
#include <cstdint>
#include <limits>
#include <random>
#include <vector>

namespace numerics_in_kernels {

constexpr unsigned thread_count = 32;

/// What one thread has computed.
template <class T>
struct record {
  T items[32];
  int size;

  template <class... Items>
  THRUST_HOST_DEVICE void add(Items... added) {
    ((items[size++] = static_cast<T>(added)), ...);
  }
};

template <class T, class Body>
__global__ void run(Body body, record<T>* records) {
  body(threadIdx.x, records[threadIdx.x]);
}

/// Calls `compare(in_kernel, on_host)` on each item that `body` records.
template <class T, class Body, class Compare>
void compare_with_host(Body body, Compare compare) {
  std::vector<record<T>> records(thread_count);
  const std::size_t bytes = thread_count * sizeof(record<T>);
  void* memory = nullptr;
  ASSERT_EQ(hipMalloc(&memory, bytes), hipSuccess);
  ASSERT_EQ(hipMemset(memory, 0, bytes), hipSuccess);
  const auto kernel = run<T, Body>;
  hipLaunchKernelGGL(kernel, 1, thread_count, 0, nullptr, body, static_cast<record<T>*>(memory));
  ASSERT_EQ(hipMemcpy(records.data(), memory, bytes, hipMemcpyDeviceToHost), hipSuccess);
  ASSERT_EQ(hipFree(memory), hipSuccess);
  for (unsigned thread = 0; thread < thread_count; ++thread) {
    record<T> wanted{};
    body(thread, wanted);
    ASSERT_EQ(records[thread].size, wanted.size);
    for (int item = 0; item < wanted.size; ++item) {
      SCOPED_TRACE(testing::Message() << "thread " << thread << ", item " << item);
      compare(records[thread].items[item], wanted.items[item]);
    }
  }
}

template <class T>
struct complex_functions {
  std::complex<T> step;

  THRUST_HOST_DEVICE void operator()(unsigned thread, record<thrust::complex<T>>& out) const {
    thrust::complex<T> z = step;
    z *= thread;
    z -= thrust::complex<float>(1.5F, 2);
    out.add(abs(z), arg(z), norm(z), conj(z), proj(z), thrust::polar(T(2), z.real()), 1 / z, z / T(3) + z * z,
            z != step);
    out.add(sqrt(z), exp(z), log(z), log10(z), pow(z, 3), pow(z, T(0.5)), pow(z, z), pow(2, z));
    out.add(sin(z), cos(z), tan(z), sinh(z), cosh(z), tanh(z), asin(z), acos(z), atan(z), asinh(z), acosh(z), atanh(z));
  }
};

template <class T>
void expect_complex_functions_agree() {
  compare_with_host<thrust::complex<T>>(complex_functions<T>{{T(0.11), T(0.13)}}, [](auto actual, auto wanted) {
    EXPECT_LE(abs(actual - wanted), 256 * std::numeric_limits<T>::epsilon() * (1 + abs(wanted)));
  });
}

TEST(NumericsInKernels, ComplexFunctionsAgreeWithTheHost) {
  expect_complex_functions_agree<float>();
  expect_complex_functions_agree<double>();
}

struct random_integers {
  template <class Engine>
  static THRUST_HOST_DEVICE void draw(unsigned thread, record<std::uint64_t>& out) {
    Engine engine;
    engine.seed(1000 + thread);
    engine.discard(thread);
    out.add(engine != Engine());
    out.add(engine());
    out.add(thrust::uniform_int_distribution<int>(-9, 99)(engine));
    out.add(thrust::uniform_int_distribution<std::uint64_t>()(engine));
    out.add(thrust::make_shuffle_iterator(1000, engine)[thread]);
  }

  THRUST_HOST_DEVICE void operator()(unsigned thread, record<std::uint64_t>& out) const {
    draw<thrust::minstd_rand>(thread, out);
    draw<thrust::ranlux48>(thread, out);
    draw<thrust::taus88>(thread, out);
    int items[] = {1, 2, 3, 4, 5};
    thrust::shuffle(items, items + 5, thrust::minstd_rand(thread));
    for (const int item : items) out.add(item);
  }
};

TEST(NumericsInKernels, RandomIntegersEqualThoseOfTheHost) {
  compare_with_host<std::uint64_t>(random_integers(), [](auto actual, auto wanted) { EXPECT_EQ(actual, wanted); });
}

struct random_reals {
  THRUST_HOST_DEVICE void operator()(unsigned thread, record<double>& out) const {
    thrust::default_random_engine engine;
    engine.discard(1000 * thread + 1);
    out.add(thrust::uniform_real_distribution<float>(-1, 2)(engine));
    out.add(thrust::normal_distribution<float>()(engine));
    out.add(thrust::normal_distribution<double>(5, 2)(engine));
  }
};

TEST(NumericsInKernels, RandomRealsAgreeWithTheHost) {
  compare_with_host<double>(random_reals(), [](double actual, double wanted) { EXPECT_NEAR(actual, wanted, 1e-5); });
}

TEST(NumericsInKernels, ShufflesGiveTheOrderOfTheHost) {
  constexpr int size = 5000;
  void* memory = nullptr;
  ASSERT_EQ(hipMalloc(&memory, size * sizeof(int)), hipSuccess);
  const auto shuffle_twice = [](auto first) {
    std::mt19937 engine(7);
    const thrust::counting_iterator<int> numbers(0);
    thrust::shuffle_copy(numbers, numbers + size, first, engine);
    thrust::shuffle(first, first + size, engine);
  };
  std::vector<int> wanted(size);
  shuffle_twice(wanted.data());
  shuffle_twice(thrust::device_ptr<int>(static_cast<int*>(memory)));

  std::vector<int> actual(size);
  ASSERT_EQ(hipMemcpy(actual.data(), memory, size * sizeof(int), hipMemcpyDeviceToHost), hipSuccess);
  ASSERT_EQ(hipFree(memory), hipSuccess);
  EXPECT_EQ(actual, wanted);
}

}  // namespace numerics_in_kernels
