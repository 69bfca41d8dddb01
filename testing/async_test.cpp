// lanes: device
#include <gtest/gtest.h>
#include <thrust/async/copy.h>
#include <thrust/async/for_each.h>
#include <thrust/async/reduce.h>
#include <thrust/async/scan.h>
#include <thrust/async/sort.h>
#include <thrust/async/transform.h>
#include <thrust/device_vector.h>
#include <thrust/event.h>
#include <thrust/host_vector.h>
#include <thrust/system/cuda/future.h>

#include <list>
#include <vector>

namespace async_test {

namespace async = thrust::async;
using thrust::device;
using thrust::event_errc;
using device_ints = thrust::device_vector<int>;
using ints = std::vector<int>;

static_assert(std::is_same_v<thrust::event<thrust::device_system_tag>, thrust::cuda::event>);
static_assert(std::is_same_v<thrust::future<thrust::device_system_tag, int>, thrust::hip::future<int>>);

struct twice {
  THRUST_HOST_DEVICE void operator()(int& item) const { item *= 2; }
};

template <class Action>
thrust::error_code error_of(Action action) {
  try {
    static_cast<void>(action());
  } catch (const thrust::event_error& error) {
    return error.code();
  }
  return {};
}

TEST(Async, EachAlgorithmFollowsTheOneBefore) {
  const ints input{3, 1, 2};
  device_ints a(3);
  device_ints b(3);
  ints output(3);
  thrust::device_event done = async::copy(input.begin(), input.end(), a.begin());
  done = async::for_each(device.after(done), a.begin(), a.end(), twice());                            // 6 2 4
  done = async::transform(device.after(done), a.begin(), a.end(), b.begin(), thrust::negate<int>());  // -6 -2 -4
  done = async::sort(device.after(done), b.begin(), b.end());                                         // -6 -4 -2
  done = async::inclusive_scan(device.after(done), b.begin(), b.end(), a.begin());                    // -6 -10 -12
  done = async::stable_sort(device.after(done), a.begin(), a.end());                                  // -12 -10 -6
  done = async::exclusive_scan(device.after(done), a.begin(), a.end(), b.begin(), 100);               // 100 88 78
  done = async::reduce_into(device.after(done), a.begin(), a.end(), b.begin() + 1);                   // 100 -28 78
  done = async::copy(device.after(done), b.begin(), b.end(), a.begin());
  done = async::copy(device.after(done), thrust::host, a.begin(), a.end(), output.begin());
  done.wait();
  EXPECT_TRUE(done.ready());
  EXPECT_EQ(output, (ints{100, -28, 78}));
}

TEST(Async, IteratorsChooseTheSystem) {
  device_ints a{3, 1, 2};
  async::sort(a.begin(), a.end()).wait();
  async::transform(a.begin(), a.end(), a.begin(), thrust::negate<int>()).wait();
  async::inclusive_scan(a.begin(), a.end(), a.begin()).wait();
  EXPECT_EQ(a, (ints{-1, -3, -6}));
  EXPECT_EQ(async::reduce(a.begin(), a.end()).get(), -10);
  EXPECT_EQ(async::reduce(a.begin(), a.begin(), 7).get(), 7);

  ints on_host{4, 5};
  auto product = async::reduce(on_host.begin(), on_host.end(), 0.5, thrust::multiplies<double>());
  static_assert(std::is_same_v<decltype(product), thrust::device_future<double>>);
  EXPECT_TRUE(product.ready());
  EXPECT_EQ(product.get(), 10.0);
}

TEST(Async, CopiesAnyRangeAcross) {
  const std::list<short> input{1, 2, 3};
  device_ints a(3);
  std::vector<double> output(3);
  auto done = async::copy(thrust::host, device, input.begin(), input.end(), a.begin());
  done = async::for_each(device.after(done), a.begin(), a.end(), twice());
  done = async::copy(device, thrust::host.after(done), a.begin(), a.end(), output.begin());
  done.wait();
  EXPECT_EQ(output, (std::vector<double>{2, 4, 6}));
}

TEST(Future, GivesItsValueUntilItIsExtracted) {
  const device_ints a(5000, 2);
  thrust::device_future<int> sum = async::reduce(device, a.begin(), a.end(), 1);
  EXPECT_TRUE(sum.valid_content());
  EXPECT_EQ(sum.get(), 10001);
  EXPECT_EQ(*sum.raw_data(), 10001);
  EXPECT_EQ(sum.extract(), 10001);
  EXPECT_FALSE(sum.valid_stream() || sum.valid_content() || sum.ready());
  EXPECT_EQ(error_of([&] { return sum.get(); }), event_errc::no_content);
  EXPECT_EQ(error_of([&] { sum.wait(); }), event_errc::no_state);

  thrust::device_unique_eager_future<int> fresh(thrust::new_stream);
  EXPECT_EQ(error_of([&] { return fresh.get(); }), event_errc::no_content);
  thrust::device_unique_eager_event event(std::move(fresh));
  event.wait();
  EXPECT_TRUE(event.ready());
}

TEST(Future, AReadyOneHoldsItsValue) {
  thrust::hip::ready_future<int> future(4);
  EXPECT_TRUE(future.ready() && thrust::hip::ready_event(future).ready());
  EXPECT_EQ(future.get() + *future.data(), 8);
  EXPECT_EQ(future.extract(), 4);
}

TEST(WhenAll, TakesItsArgumentsAndKeepsWhatTheyOwn) {
  device_ints a(100, 1);
  device_ints b(100, 2);
  auto first = async::for_each(a.begin(), a.end(), twice());
  auto second = async::reduce(b.begin(), b.end());
  const int* const sum = second.raw_data();
  auto owner = std::make_unique<std::shared_ptr<int>>(std::make_shared<int>());
  const std::weak_ptr<int> owned = *owner;

  auto both = thrust::when_all(first, second, thrust::hip::ready_event(), std::move(owner));
  EXPECT_FALSE(first.valid_stream() || second.valid_stream());
  both.wait();
  EXPECT_EQ(a[99] + *sum, 202);
  EXPECT_FALSE(owned.expired());
  both = thrust::device_event();
  EXPECT_TRUE(owned.expired());
}

TEST(Dependencies, AnEmptyOneIsRefusedAndTheOthersStay) {
  device_ints a(3, 1);
  thrust::device_event empty;
  thrust::device_event valid(thrust::new_stream);
  EXPECT_EQ(error_of([&] { return thrust::when_all(valid, empty); }), event_errc::no_state);
  EXPECT_TRUE(valid.valid_stream());

  auto dependencies = std::make_tuple(std::move(valid));
  const auto policy = device.after(dependencies);
  async::for_each(policy, a.begin(), a.end(), twice()).wait();
  EXPECT_EQ(error_of([&] { return async::for_each(policy, a.begin(), a.end(), twice()); }), event_errc::no_state);
  async::for_each(policy.rebind_after(), a.begin(), a.end(), twice()).wait();
  EXPECT_EQ(a[0], 4);

  const thrust::event_error error(event_errc::no_state);
  EXPECT_EQ(&error.code().category(), &thrust::event_category());
  EXPECT_EQ(error.what(), thrust::event_error_category().message(error.code().value()));
}

struct own_policy : thrust::device_execution_policy<own_policy> {
  int calls = 0;
};

template <class Iterator, class Function>
Iterator for_each(own_policy& policy, Iterator /*first*/, Iterator last, Function /*function*/) {
  ++policy.calls;
  return last;
}

TEST(Async, FindsTheOverloadsOfAUsersPolicy) {
  device_ints a(3);
  own_policy policy;
  async::for_each(policy, a.begin(), a.end(), twice()).wait();
  EXPECT_EQ(policy.calls, 1);
}

TEST(Async, NamesItselfInAnError) {
  device_ints a(3);
  try {
    static_cast<void>(async::sort(a.end(), a.begin()));
    FAIL();
  } catch (const std::invalid_argument& error) {
    EXPECT_EQ(std::string(error.what()).find("thrust::async::sort: "), 0U) << error.what();
  }
}

}  // namespace async_test
