// lanes: parallel
#define THRUST_HOST_SYSTEM THRUST_HOST_SYSTEM_OMP
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_TBB

#include <omp.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>
#include <thrust/binary_search.h>
#include <thrust/execution_policy.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/remove.h>
#include <thrust/scan.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/unique.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <thread>

#include "testing/support/values.h"

namespace parallel_test {

using namespace support;
using ints = std::vector<int>;

/// Enough items for every primitive to split, into an odd number of chunks.
constexpr std::size_t many = 21 * thrust::detail::chunked::chunk_items + 5;

/// Runs `work` with this many threads in both systems, whatever the machine has.
void with_threads(int count, const std::function<void()>& work) {
  omp_set_num_threads(count);
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(count));
  tbb::task_arena(count).execute(work);
}

template <class Policy>
class Parallel : public testing::Test {};
using Policies = testing::Types<thrust::omp::par_t, thrust::tbb::par_t>;
TYPED_TEST_SUITE(Parallel, Policies, );

/// A number that counts its live objects, and tells `on_use` when it is copied or compared.
class tracked {
 public:
  static inline std::atomic<long> alive{0};
  static inline std::function<void()> on_use;

  explicit tracked(int number) : number_(number) { ++alive; }
  tracked(const tracked& other) : tracked(other.number()) {}
  ~tracked() { --alive; }

  tracked& operator=(const tracked& other) {  // NOLINT(bugprone-unhandled-self-assignment)
    number_ = other.number();
    return *this;
  }

  [[nodiscard]] int number() const {
    if (on_use) on_use();
    return number_;
  }

  bool operator==(const tracked& other) const { return number() == other.number_; }
  bool operator<(const tracked& other) const { return number() < other.number_; }
  tracked operator+(const tracked& other) const { return tracked(number() + other.number_); }

 private:
  int number_;
};

/// Counts the bytes that are out. It is not safe for two threads, as few users' allocators are.
struct counting_allocator {
  using value_type = char;

  std::size_t lent = 0;
  int calls = 0;
  int failing_call = -1;
  std::thread::id owner = std::this_thread::get_id();

  char* allocate(std::size_t bytes) {
    EXPECT_EQ(std::this_thread::get_id(), owner);
    if (calls++ == failing_call) throw std::bad_alloc();
    lent += bytes;
    return std::allocator<char>().allocate(bytes);
  }

  void deallocate(char* address, std::size_t bytes) {
    lent -= bytes;
    std::allocator<char>().deallocate(address, bytes);
  }
};

/// A call of each primitive, on sorted items with repeats.
template <class Policy>
struct primitive_calls {
  using iterator = std::vector<tracked>::iterator;
  using call = void (*)(const Policy&, iterator, iterator, iterator);

  static bool is_even(const tracked& item) { return item.number() % 2 == 0; }

#define CALL(name, ...)                                                                       \
  {                                                                                           \
#name, [](const Policy& policy, iterator first, iterator last,                            \
              [[maybe_unused]] iterator result) { thrust::name(policy, first, __VA_ARGS__); } \
  }

  static std::map<std::string, call> without_scratch() {
    return {CALL(for_each, last, is_even), CALL(transform, last, first, result, thrust::plus<>()),
            CALL(copy, last, result),      CALL(fill, last, *result),
            CALL(find, last, *result),     CALL(lower_bound, first + 9, first, last, thrust::make_discard_iterator())};
  }

  static std::map<std::string, call> with_scratch() {
    return {CALL(reduce, last, *result),
            CALL(inclusive_scan, last, result),
            CALL(inclusive_scan_by_key, last, first, result),
            CALL(reduce_by_key, last, first, thrust::make_discard_iterator(), result),
            CALL(remove_if, last, is_even),
            CALL(unique, last),
            CALL(sort, last),
            CALL(merge, first + many / 2, first + many / 2, last, result),
            CALL(set_union, first + many / 2, first + many / 4, last - many / 4, result)};
  }

#undef CALL

  static std::map<std::string, call> all() {
    auto calls = with_scratch();
    calls.merge(without_scratch());
    return calls;
  }

  /// Makes the call with `on_use` set, and checks that it leaks no object, whether it throws or not.
  static void run(call algorithm, const Policy& policy, const std::function<void()>& on_use) {
    std::vector<tracked> items = made_from<tracked>(sorted(random_values<int>(many, 0, 999)));
    std::vector<tracked> results(many, tracked(-1));
    std::exception_ptr failure;
    tracked::on_use = on_use;
    try {
      algorithm(policy, items.begin(), items.end(), results.begin());
    } catch (...) {
      failure = std::current_exception();
    }
    tracked::on_use = nullptr;
    EXPECT_EQ(tracked::alive, static_cast<long>(2 * many));
    if (failure) std::rethrow_exception(failure);
  }
};

template <class Par>
using calls_on = primitive_calls<std::invoke_result_t<Par, counting_allocator&>>;

/// Notes which threads visit. From the `patience`th visit on, the first thread waits for a second, so that it cannot do
/// all the work before another has woken.
class meeting {
 public:
  explicit meeting(std::size_t patience) : patience_(patience) {}

  void visit() {
    std::unique_lock<std::mutex> lock(mutex_);
    if (threads_.insert(std::this_thread::get_id()).second) arrived_.notify_all();
    if (++visits_ == patience_) arrived_.wait_for(lock, std::chrono::seconds(20), [&] { return threads() > 1; });
  }

  [[nodiscard]] std::size_t threads() const { return threads_.size(); }

 private:
  std::size_t patience_;
  std::size_t visits_ = 0;
  std::set<std::thread::id> threads_;
  std::mutex mutex_;
  std::condition_variable arrived_;
};

TYPED_TEST(Parallel, RunsEveryPrimitiveOnSeveralThreads) {
  with_threads(3, [] {
    for (const auto& [name, call] : calls_on<TypeParam>::all()) {
      counting_allocator allocator;
      meeting place(many / 8);
      calls_on<TypeParam>::run(call, TypeParam()(allocator), [&] { place.visit(); });
      EXPECT_GT(place.threads(), 1U) << name;
    }
  });
}

TYPED_TEST(Parallel, PassesOnExceptionsFromAnyStageAndLeaksNothing) {
  with_threads(3, [] {
    for (const auto& [name, call] : calls_on<TypeParam>::all()) {
      counting_allocator allocator;
      std::atomic<long> total{0};
      calls_on<TypeParam>::run(call, TypeParam()(allocator), [&] { ++total; });
      for (long eighths = 0; eighths <= 8; ++eighths) {
        std::atomic<long> left{(total - 1) * eighths / 8};
        const auto fail_once = [&] {
          if (left-- == 0) throw std::domain_error("from the user's code");
        };
        EXPECT_THROW(calls_on<TypeParam>::run(call, TypeParam()(allocator), fail_once), std::domain_error) << name;
        EXPECT_EQ(allocator.lent, 0U) << name;
      }
    }
  });
}

TYPED_TEST(Parallel, TakesScratchFromTheAllocatorAndSurvivesEachRefusal) {
  with_threads(3, [] {
    for (const auto& [name, call] : calls_on<TypeParam>::with_scratch()) {
      counting_allocator generous;
      calls_on<TypeParam>::run(call, TypeParam()(generous), nullptr);
      EXPECT_GT(generous.calls, 0) << name;
      EXPECT_EQ(generous.lent, 0U) << name;
      for (int failing = 0; failing < generous.calls; ++failing) {
        counting_allocator allocator;
        allocator.failing_call = failing;
        EXPECT_THROW(calls_on<TypeParam>::run(call, TypeParam()(allocator), nullptr), std::bad_alloc) << name;
        EXPECT_EQ(allocator.lent, 0U) << name;
      }
    }
  });
}

const thrust::counting_iterator<int> numbers(0);

TYPED_TEST(Parallel, EndsWhereASerialLoopWould) {
  with_threads(3, [] {
    const auto is_5000 = [](int number) { return number > 5000 ? throw std::out_of_range("too far") : number == 5000; };
    EXPECT_EQ(*thrust::find_if(TypeParam(), numbers, numbers + many, is_5000), 5000);
    const auto fail_from_5000 = [](int number) {
      if (number >= 5000) throw std::domain_error(std::to_string(number));
    };
    EXPECT_THAT([&] { thrust::for_each(TypeParam(), numbers, numbers + many, fail_from_5000); },
                testing::ThrowsMessage<std::domain_error>(testing::StrEq("5000")));
  });
}

TYPED_TEST(Parallel, FindLooksAtNoMoreThanFourTimesWhatItMust) {
  std::atomic<int> looks{0};
  const auto is_far = [&](int number) { return ++looks, number >= 50000; };
  with_threads(3, [&] { EXPECT_EQ(*thrust::find_if(TypeParam(), numbers, numbers + 100000000, is_far), 50000); });
  EXPECT_LE(looks, 4 * 50000);
}

/// Remembers the first thread that calls it, and counts calls from any other.
struct loyal_less {
  std::atomic<int>* strangers;
  std::thread::id owner;

  loyal_less(std::atomic<int>& counter) : strangers(&counter) {}
  loyal_less(const loyal_less& other) : strangers(other.strangers) {}

  bool operator()(int left, int right = 50) {
    if (owner == std::thread::id()) owner = std::this_thread::get_id();
    if (owner != std::this_thread::get_id()) ++*strangers;
    return left < right;
  }
};

TYPED_TEST(Parallel, GivesEachThreadItsOwnFunctor) {
  std::atomic<int> strangers{0};
  with_threads(3, [&] {
    const loyal_less less(strangers);
    ints items = random_values<int>(many, 0, 99);
    ints results(2 * many);
    thrust::for_each(TypeParam(), items.begin(), items.end(), less);
    thrust::copy_if(TypeParam(), items.begin(), items.end(), results.begin(), less);
    thrust::unique_copy(TypeParam(), items.begin(), items.end(), results.begin(), less);
    thrust::sort(TypeParam(), items.begin(), items.end(), less);
    thrust::merge(TypeParam(), items.begin(), items.end(), items.begin(), items.end(), results.begin(), less);
  });
  EXPECT_EQ(strangers, 0);
}

TYPED_TEST(Parallel, StaysInTheCallingThreadForShortInputsListsAndBits) {
  with_threads(3, [] {
    meeting place(0);
    const auto odd = [&](int number) { return place.visit(), number % 2 != 0; };
    const ints values = random_values<int>(many, 0, 99);
    std::vector<bool> expected(many);
    std::transform(values.begin(), values.end(), expected.begin(), is_odd());

    std::vector<bool> bits(many);
    thrust::transform(TypeParam(), values.begin(), values.end(), bits.begin(), odd);
    EXPECT_EQ(bits, expected);
    thrust::transform(TypeParam(), values.rbegin(), values.rend(), bits.rbegin(), odd);
    EXPECT_EQ(bits, expected);
    const std::list<int> list(values.begin(), values.end());
    ints selected;
    thrust::copy_if(TypeParam(), values.begin(), values.end(), std::back_inserter(selected), odd);
    EXPECT_EQ(thrust::count_if(TypeParam(), list.begin(), list.end(), odd), std::count(bits.begin(), bits.end(), true));
    EXPECT_EQ(selected.size(), static_cast<std::size_t>(std::count(bits.begin(), bits.end(), true)));
    EXPECT_EQ(thrust::count_if(TypeParam(), numbers, numbers + 1000, odd), 500);
    EXPECT_EQ(place.threads(), 1U);
  });
}

TYPED_TEST(Parallel, SortsItemsThatOnlyMove) {
  const ints values = random_values<int>(many, 0, 9999);
  std::vector<std::unique_ptr<int>> items;
  items.reserve(many);
  for (const int value : values) items.push_back(std::make_unique<int>(value));
  with_threads(3, [&] {
    thrust::sort(TypeParam(), items.begin(), items.end(), [](const auto& a, const auto& b) { return *a < *b; });
  });
  ints result(many);
  std::transform(items.begin(), items.end(), result.begin(), [](const auto& item) { return *item; });
  EXPECT_TRUE(same_items(result, sorted(values)));
}

TYPED_TEST(Parallel, AgreesWithStdOnRandomInputs) {
  std::mt19937 engine(7);
  const TypeParam par;
  for (int round = 0; round < 12; ++round) {
    const std::size_t size = engine() % (2 * many);
    const long long largest = 1LL << (engine() % 16);
    SCOPED_TRACE(testing::Message() << size << " items within " << largest);
    with_threads(2 + round % 3, [&] {
      ints items = random_values<int>(size, -largest, largest);
      ints expected(2 * size);
      ints results(2 * size);
      const auto agree = [&](ints::iterator end, ints::iterator expected_end) {
        return same_items(ints(results.begin(), end), ints(expected.begin(), expected_end));
      };
      EXPECT_TRUE(agree(thrust::exclusive_scan(par, items.begin(), items.end(), results.begin(), 3),
                        std::exclusive_scan(items.begin(), items.end(), expected.begin(), 3)));
      EXPECT_TRUE(agree(thrust::unique_copy(par, items.begin(), items.end(), results.begin()),
                        std::unique_copy(items.begin(), items.end(), expected.begin())));

      ints others = items;
      thrust::stable_partition(par, items.begin(), items.end(), is_odd());
      std::stable_partition(others.begin(), others.end(), is_odd());
      EXPECT_TRUE(same_items(items, others));
      thrust::stable_sort(par, items.begin(), items.end(), by_tens());
      std::stable_sort(others.begin(), others.end(), by_tens());
      EXPECT_TRUE(same_items(items, others));

      others = random_values<int>(engine() % (size + 1), -largest, largest, 2);
      const ints in_order = sorted(others);
      thrust::sort(par, others.begin(), others.end());
      EXPECT_TRUE(same_items(others, in_order));
      EXPECT_TRUE(agree(thrust::set_symmetric_difference(par, items.begin(), items.end(), others.begin(), others.end(),
                                                         results.begin(), by_tens()),
                        std::set_symmetric_difference(items.begin(), items.end(), others.begin(), others.end(),
                                                      expected.begin(), by_tens())));
    });
  }
}

TEST(ParallelSums, HaveTheSameBitsOnAnyThreadsOfEitherSystem) {
  std::vector<float> values(many);
  for (std::size_t i = 0; i < many; ++i) values[i] = 1.0F / static_cast<float>(1 + i % 97);
  std::set<float> sums;
  for (const int count : {1, 2, 5}) {
    with_threads(count, [&] {
      sums.insert(thrust::reduce(thrust::omp::par, values.begin(), values.end()));
      sums.insert(thrust::reduce(thrust::tbb::par, values.begin(), values.end()));
    });
  }
  EXPECT_THAT(sums, testing::ElementsAre(testing::FloatNear(std::accumulate(values.begin(), values.end(), 0.0F), 1)));
}

TEST(ParallelCalls, FinishInATaskGroupThatIsCancelled) {
  int sum = 0;
  tbb::task_group group;
  group.run_and_wait([&] {
    group.cancel();
    sum = thrust::reduce(thrust::tbb::par, numbers, numbers + 10000);
  });
  EXPECT_EQ(sum, 49995000);
}

TEST(SystemMacros, ChooseWhereEachVectorsAlgorithmsRun) {
  with_threads(3, [] {
    const auto omp_team = [](int /*item*/) { return omp_get_num_threads(); };
    thrust::host_vector<int> on_host(many);
    thrust::transform(on_host.begin(), on_host.end(), on_host.begin(), omp_team);
    EXPECT_TRUE(holds(on_host, ints(many, 3)));

    meeting place(1);
    thrust::device_vector<int> on_device(many);
    thrust::transform(on_device.begin(), on_device.end(), on_device.begin(),
                      [&](int item) { return place.visit(), omp_team(item); });
    EXPECT_TRUE(holds(on_device, ints(many, 1)));
    EXPECT_GT(place.threads(), 1U);
  });
}

}  // namespace parallel_test
