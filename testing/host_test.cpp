// lanes: host
// What only the host has: iterators without random access, types that own memory, and exceptions.
#include <thrust/adjacent_difference.h>
#include <thrust/binary_search.h>
#include <thrust/partition.h>
#include <thrust/ranges.h>
#include <thrust/remove.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/unique.h>
#include <thrust/universal_vector.h>

#include <forward_list>
#include <iterator>
#include <list>
#include <memory>
#include <sstream>
#include <string>
#include <vector>

#include "testing/support/values.h"

namespace host_test {

using namespace support;
using testing::ElementsAre;
using thrust::host_vector;

TEST(ForwardIterators, ServeTheAlgorithmsThatAllowThem) {
  std::forward_list<int> list(6);
  thrust::sequence(list.begin(), list.end(), 1);
  thrust::inclusive_scan(list.begin(), list.end(), list.begin());
  EXPECT_THAT(list, ElementsAre(1, 3, 6, 10, 15, 21));
  EXPECT_TRUE(thrust::is_sorted(list.begin(), list.end()));
  EXPECT_EQ(*thrust::lower_bound(list.begin(), list.end(), 7), 10);
  EXPECT_EQ(*thrust::max_element(list.begin(), list.end()), 21);
  EXPECT_EQ(thrust::unique_count(list.begin(), list.end(), same_tens()), 3);
  thrust::stable_partition(list.begin(), list.end(), is_odd());
  EXPECT_THAT(list, ElementsAre(1, 3, 15, 21, 6, 10));
  thrust::replace_if(list.begin(), list.end(), is_odd(), 0);
  EXPECT_EQ(std::distance(list.begin(), thrust::unique(list.begin(), list.end())), 3);
  std::list<int> other{0, 6, 7};
  EXPECT_EQ(*thrust::mismatch(list.begin(), list.end(), other.begin(), other.end()).second, 7);
  thrust::reverse(other.begin(), other.end());
  EXPECT_THAT(other, ElementsAre(7, 6, 0));
}

TEST(SinglePassIterators, AreReadOnceAndWrittenOnce) {
  using from = std::istream_iterator<int>;
  std::vector<int> out;
  const auto to = std::back_inserter(out);
  std::istringstream text;
  const auto numbers = [&] { return from(text = std::istringstream("1 1 2 3")); };
  thrust::exclusive_scan(numbers(), from(), to);
  thrust::copy_if(numbers(), from(), to, is_odd());
  thrust::unique_copy(numbers(), from(), to);
  EXPECT_THAT(out, ElementsAre(0, 1, 2, 4, 1, 1, 3, 1, 2, 3));
  out.clear();
  thrust::adjacent_difference(numbers(), from(), to);
  thrust::replace_copy(numbers(), from(), to, 1, 9);
  thrust::fill_n(to, 1, 5);
  thrust::copy_n(numbers(), 2, to);
  EXPECT_THAT(out, ElementsAre(1, 0, 1, 1, 9, 9, 2, 3, 5, 1, 1));
  EXPECT_EQ(*from(text), 2);
  EXPECT_EQ(thrust::count(numbers(), from(), 1), 2);
}

TEST(SerialGenerate, CallsOneGeneratorInOrder) {
  host_vector<int> items(3);
  thrust::generate(items.begin(), items.end(), [next = 0]() mutable { return next++; });
  EXPECT_THAT(items, ElementsAre(0, 1, 2));
}

TEST(Strings, AreSortedScannedAndFilled) {
  host_vector<std::string> words;
  for (const int number : random_values<int>(100, 0, 99))
    words.push_back(std::string(20, '.') + std::to_string(number));
  const std::vector<std::string> expected = sorted(to_host(words));
  thrust::sort(words.begin(), words.end());
  EXPECT_TRUE(holds(words, expected));
  words.resize(3);
  thrust::fill(words.begin(), words.end(), "ab");
  thrust::inclusive_scan(words.begin(), words.end(), words.begin());
  EXPECT_THAT(words, ElementsAre("ab", "abab", "ababab"));
}

TEST(MoveOnlyElements, LiveInAHostVectorAndSort) {
  host_vector<std::unique_ptr<int>> owners(1);
  owners[0] = std::make_unique<int>(5);
  for (const int number : {3, 9, 1}) owners.insert(owners.begin(), std::make_unique<int>(number));
  owners.erase(owners.begin() + 1);
  thrust::sort(owners.begin(), owners.end(), [](const auto& a, const auto& b) { return *a < *b; });
  EXPECT_THAT(owners, ElementsAre(testing::Pointee(1), testing::Pointee(3), testing::Pointee(5)));
}

/// Counts its objects, and throws from the copy or comparison that `fuse` counts down to.
struct fragile {
  static inline int alive = 0;
  static inline int fuse = -1;

  static void burn() {
    if (fuse-- == 0) throw std::runtime_error("planned");
  }

  explicit fragile(int initial = 0) : number(initial) { ++alive; }
  fragile(const fragile& other) : number((burn(), other.number)) { ++alive; }
  fragile& operator=(const fragile& other) = default;
  ~fragile() { --alive; }

  bool operator<(const fragile& other) const { return burn(), number < other.number; }
  bool operator==(const fragile& other) const { return number == other.number; }

  int number;
};

/// Lets each step of `action` throw in turn, and returns how many there were.
template <class Action>
int fail_each_step(Action action, bool keeps_values) {
  const std::vector<fragile> values = made_from<fragile>(random_values<int>(40, 0, 99));
  for (int step = 0;; ++step) {
    host_vector<fragile> items = values;
    const int before = fragile::alive;
    fragile::fuse = step;
    try {
      action(items);
      fragile::fuse = -1;
      return step;
    } catch (const std::runtime_error&) {
      EXPECT_EQ(fragile::alive, before) << step;
      EXPECT_TRUE(!keeps_values || holds(items, values)) << step;
    }
  }
}

TEST(Exceptions, ReachTheCallerAndLeakNothing) {
  using Items = host_vector<fragile>;
  EXPECT_GT(fail_each_step([](Items& items) { items.resize(50, fragile(1)); }, true), 40);
  EXPECT_GT(fail_each_step([](Items& items) { items.push_back(items[0]); }, true), 40);
  EXPECT_GT(fail_each_step([](Items& items) { items = Items(items); }, true), 39);
  EXPECT_GT(fail_each_step([](Items& items) { thrust::sort(items.begin(), items.end()); }, false), 100);
  const auto small = [](const fragile& item) { return item < fragile(50); };
  EXPECT_GT(fail_each_step([&](Items& items) { thrust::stable_partition(items.begin(), items.end(), small); }, false),
            79);
}

/// An allocator that stays with its vector, and equals only its copies.
template <class T>
struct counting_allocator {
  using value_type = T;

  int* blocks;

  T* allocate(std::size_t count) { return ++*blocks, std::allocator<T>().allocate(count); }
  void deallocate(T* address, std::size_t count) { --*blocks, std::allocator<T>().deallocate(address, count); }
  bool operator==(const counting_allocator& other) const { return blocks == other.blocks; }
};

TEST(StatefulAllocators, FreeOnlyWhatTheyAllocated) {
  int first_blocks = 0;
  int second_blocks = 0;
  {
    host_vector<int, counting_allocator<int>> first(3, 7, {&first_blocks});
    host_vector<int, counting_allocator<int>> second(counting_allocator<int>{&second_blocks});
    EXPECT_THROW(first.swap(second), std::runtime_error);
    second = std::move(first);
    EXPECT_THAT(second, ElementsAre(7, 7, 7));
    EXPECT_EQ(second_blocks, 1);
  }
  EXPECT_EQ(first_blocks, 0);
  EXPECT_EQ(second_blocks, 0);
}

TEST(UnqualifiedCalls, AreNotAmbiguous) {
  using namespace thrust;
  host_vector<int> items{3, 1, 2};
  device_vector<int> copied(3);
  sort(items.begin(), items.end());
  copy(items.begin(), items.end(), copied.begin());
  EXPECT_EQ(reduce(copied.begin(), copied.end()), 6);
  EXPECT_EQ(distance(copied.begin(), find(device, copied.begin(), copied.end(), 2)), 1);
}

// With -Wextra, g++ 13 compiles this only if it is told that these references do not dangle.
TEST(References, OutliveTheTemporaryThatGaveThem) {
  thrust::universal_vector<int> items{1, 2, 3};
  thrust::device_vector<int> wrapped{4};
  const int& by_pointer = items.data()[0];
  const int& by_iterator = items.begin()[1];
  const int& by_view = thrust::ranges::subrange(items)[2];
  const int& unwrapped = thrust::raw_reference_cast(wrapped[0]);
  EXPECT_THAT((std::vector{&by_pointer, &by_iterator, &by_view}), ElementsAre(&items[0], &items[1], &items[2]));
  EXPECT_EQ(&unwrapped, wrapped.data().get());
}

}  // namespace host_test
