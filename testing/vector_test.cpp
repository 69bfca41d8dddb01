// lanes: device
#include <thrust/device_malloc_allocator.h>
#include <thrust/universal_vector.h>

#include <iterator>
#include <list>
#include <memory>
#include <sstream>
#include <string>

#include "testing/support/values.h"

namespace vector_test {

using namespace support;
using thrust::device_vector;
using thrust::host_vector;

#ifdef RAMJET_TEST_COMPILE_ONLY
using VectorTypes = testing::Types<device_vector<guarded>>;
#else
using VectorTypes =
    testing::Types<host_vector<int>, device_vector<int>, device_vector<guarded>, thrust::universal_vector<int>>;
#endif

template <class Vector>
class AnyVector : public testing::Test {};
TYPED_TEST_SUITE(AnyVector, VectorTypes, );

TYPED_TEST(AnyVector, ConstructsAsStdVectorDoes) {
  using T = typename TypeParam::value_type;
  const std::vector<T> values = made_from<T>({1, 2, 3});
  const std::list<T> list(values.begin(), values.end());
  EXPECT_TRUE(TypeParam().empty());
  EXPECT_TRUE(holds(TypeParam(2), {T(), T()}));
  EXPECT_TRUE(holds(TypeParam(2, T(7)), {T(7), T(7)}));
  EXPECT_TRUE(holds(TypeParam{T(1), T(2), T(3)}, values));
  EXPECT_TRUE(holds(TypeParam(list.begin(), list.end()), values));
  EXPECT_EQ(TypeParam(5, thrust::default_init).size(), 5U);

  TypeParam original = values;
  const TypeParam copy = original;
  const auto address = original.data();
  const TypeParam moved = std::move(original);
  EXPECT_TRUE(holds(copy, values));
  EXPECT_NE(copy.data(), address);
  EXPECT_EQ(moved.data(), address);
  EXPECT_TRUE(original.empty());  // NOLINT(bugprone-use-after-move)
}

TYPED_TEST(AnyVector, FollowsStdVectorThroughRandomChanges) {
  using T = typename TypeParam::value_type;
  TypeParam vector;
  std::vector<T> model;
  std::mt19937 engine(5);
  const auto up_to = [&](std::size_t most) { return static_cast<std::ptrdiff_t>(engine() % (most + 1)); };
  for (int step = 0; step < 400; ++step) {
    const T value(step);
    const std::ptrdiff_t at = up_to(model.size());
    const std::ptrdiff_t end = at + up_to(model.size() - static_cast<std::size_t>(at));
    const auto count = static_cast<std::size_t>(up_to(20));
    const std::vector<T> others = made_from<T>(random_values<int>(count, 0, 99));
    const auto change = [&, choice = up_to(13)](auto& v) -> std::ptrdiff_t {
      const auto index = [&](auto position) { return position - v.begin(); };
      switch (choice) {
        case 0:
          return v.push_back(value), 0;
        case 1:
          return v.emplace_back(step), 0;
        case 2:
          return index(v.insert(v.begin() + at, value));
        case 3:
          return index(v.insert(v.begin() + at, count, value));
        case 4:
          return index(v.insert(v.begin() + at, others.begin(), others.end()));
        case 5:
          return index(v.erase(v.begin() + at, v.begin() + end));
        case 6:
          return v.resize(count), 0;
        case 7:
          return v.resize(2 * count, value), 0;
        case 8:
          return v.assign(count, value), 0;
        case 9:
          return v = others, 0;
        case 10:
          return v.reserve(3 * count), 0;
        case 11:
          return v.shrink_to_fit(), 0;
        case 12:
          return index(v.emplace(v.begin() + at, step));
        default:
          return v.empty() ? 0 : (v.pop_back(), 0);
      }
    };
    ASSERT_EQ(change(vector), change(model)) << step;
    ASSERT_TRUE(holds(vector, model)) << step;
    ASSERT_GE(vector.capacity(), vector.size());
  }
}

TYPED_TEST(AnyVector, TakesItsOwnElementsAsArguments) {
  using T = typename TypeParam::value_type;
  TypeParam vector{T(1), T(2)};
  vector.push_back(vector[0]);
  vector.reserve(20);
  const auto address = vector.data();
  vector.insert(vector.begin(), 2, vector[1]);
  vector.insert(vector.begin() + 1, {T(8), T(9)});
  vector.erase(vector.begin());
  EXPECT_TRUE(holds(vector, made_from<T>({8, 9, 2, 1, 2, 1})));
  vector.assign(3, vector[1]);
  EXPECT_TRUE(holds(vector, made_from<T>({9, 9, 9})));
  vector.clear();
  EXPECT_EQ(vector.data(), address);
  EXPECT_EQ(vector.capacity(), 20U);
}

TYPED_TEST(AnyVector, ReadsWritesComparesAndSwaps) {
  using T = typename TypeParam::value_type;
  TypeParam vector(3);
  vector.front() = T(1);
  vector.at(1) = T(2);
  vector.back() = vector[0];
  const TypeParam& view = vector;
  EXPECT_EQ(T(view.at(1)), T(2));
  EXPECT_TRUE(same_items(to_host(view.crbegin() + 1, view.crend()), made_from<T>({2, 1})));

  TypeParam other{T(1), T(3)};
  EXPECT_TRUE(vector != other && vector < other && other > vector && vector <= vector && !(vector >= other));
  EXPECT_TRUE(vector == made_from<T>({1, 2, 1}) && made_from<T>({1, 2}) < vector);
  swap(vector, other);
  EXPECT_TRUE(holds(vector, made_from<T>({1, 3})));
  vector = std::move(other);
  EXPECT_TRUE(holds(vector, made_from<T>({1, 2, 1})));
}

TYPED_TEST(AnyVector, RefusesBadArgumentsAndStaysAsItWas) {
  using T = typename TypeParam::value_type;
  using testing::HasSubstr;
  using testing::ThrowsMessage;
  TypeParam vector{T(1), T(2)};
  const std::size_t too_many = vector.max_size() + 1;
  EXPECT_THAT([&] { vector.resize(too_many); },
              ThrowsMessage<std::length_error>(HasSubstr("resize: the size would pass max_size()")));
  EXPECT_THROW(vector.reserve(too_many), std::length_error);
  EXPECT_THROW(vector.assign(too_many, T(0)), std::length_error);
  EXPECT_THROW(vector.insert(vector.end(), ~std::size_t{0}, T(0)), std::length_error);
  EXPECT_THROW(static_cast<void>(vector.at(2)), std::out_of_range);
  EXPECT_THROW(vector.erase(vector.end()), std::out_of_range);
  EXPECT_THROW(vector.erase(vector.end(), vector.begin()), std::invalid_argument);
  EXPECT_THROW(vector.assign(vector.end(), vector.begin()), std::invalid_argument);
  EXPECT_THROW(TypeParam().pop_back(), std::out_of_range);
  EXPECT_TRUE(holds(vector, made_from<T>({1, 2})));
}

TEST(VectorConversions, CrossSystemsAndTypes) {
  const std::vector<int> values{1, 0, 3};
  const device_vector<float> floats = values;
  const host_vector<long long> longs = floats;
  device_vector<bool> flags;
  flags = longs;
  const thrust::universal_host_pinned_vector<double> pinned = floats;
  EXPECT_TRUE(holds(longs, {1, 0, 3}));
  EXPECT_TRUE(holds(flags, {true, false, true}));
  EXPECT_EQ(pinned.data().get()[2], 3.0);
  EXPECT_TRUE(holds(device_vector<bool>(std::vector<bool>{true, false}), {true, false}));
  EXPECT_TRUE(holds(device_vector<int>(2, 5), {5, 5}));
}

TEST(CopyAcrossSystems, TakesListsStreamsAndFancyIterators) {
  std::istringstream text("4 5 6");
  device_vector<int> items{std::istream_iterator<int>(text), std::istream_iterator<int>()};
  std::ostringstream printed;
  thrust::copy(items.rbegin(), items.rend(), std::ostream_iterator<int>(printed, " "));
  thrust::copy_n(thrust::device, items.begin(), 1, std::ostream_iterator<int>(printed));
  EXPECT_EQ(printed.str(), "6 5 4 4");

  const std::list<short> list{1, 2};
  EXPECT_EQ(thrust::copy(list.begin(), list.end(), items.rbegin()), items.rend() - 1);
  std::vector<int> back;
  thrust::copy_n(items.begin(), 3, std::back_inserter(back));
  EXPECT_EQ(back, (std::vector<int>{4, 2, 1}));
}

TEST(VectorInitialization, IsSkippedOnRequest) {
  device_vector<int> items{1, 2, 3};
  items.resize(1);
  items.resize(2, thrust::no_init);
  items.resize(3, thrust::default_init);
  EXPECT_TRUE(holds(items, {1, 2, 3}));
  EXPECT_EQ(host_vector<int>(4, thrust::no_init).size(), 4U);
}

/// Constructs every element as 42, whatever it is asked for.
struct insistent_allocator : thrust::device_malloc_allocator<int> {
  template <class>
  struct rebind {
    using other = insistent_allocator;
  };

  template <class... Args>
  THRUST_HOST_DEVICE void construct(int* place, const Args&... /*ignored*/) {
    *place = 42;
  }
};

TEST(VectorInitialization, NeedsNoMovableElements) {
  struct pinned_down {
    pinned_down() : own(this) {}
    pinned_down(const pinned_down&) = delete;
    pinned_down& operator=(const pinned_down&) = delete;

    const pinned_down* own;
  };
  const host_vector<pinned_down> items(3);
  ASSERT_EQ(items.size(), 3U);
  for (const pinned_down& item : items) EXPECT_EQ(item.own, &item);
}

TEST(VectorAllocator, ConstructsTheElementsIfItWantsTo) {
  device_vector<int, insistent_allocator> items(1);
  items.resize(2, 7);
  const device_vector<int> source{1};
  items.insert(items.end(), source.begin(), source.end());
  EXPECT_TRUE(holds(items, {42, 42, 42}));
}

TEST(DeviceReference, ActsAsTheElement) {
  device_vector<int> items{6, 3, 1};
  thrust::device_reference<int> first = items[0];
  EXPECT_EQ(first++, 6);
  EXPECT_EQ(--first, 6);
  ((first += 4) *= 3) -= items[1];
  ((first /= 2) %= 7) <<= 2;
  (((first >>= 1) |= 1) &= 7) ^= 2;
  EXPECT_EQ(items[0], 7);
  swap(items[0], items[2]);
  std::ostringstream printed;
  printed << items[2];
  EXPECT_EQ(printed.str(), "7");
  items.push_back(2);
  std::sort(items.begin(), items.end());
  EXPECT_TRUE(holds(items, {1, 2, 3, 7}));
  EXPECT_EQ(thrust::raw_pointer_cast(&items[1]), items.data().get() + 1);
  EXPECT_EQ(&thrust::raw_reference_cast(items[1]), items.begin().base().get() + 1);
}

TEST(DevicePointer, ActsAsAPointer) {
  device_vector<int> items{1, 2, 3};
  const thrust::device_ptr<int> first = thrust::device_pointer_cast(items.data().get());
  thrust::device_ptr<const int> reader = 2 + first;
  EXPECT_EQ(reader-- - first, 2);
  EXPECT_TRUE(reader > first && reader != nullptr && !thrust::device_ptr<int>() && reader[-1] == 1);
  const thrust::device_ptr<void> untyped = first;
  EXPECT_EQ(thrust::static_pointer_cast<thrust::device_ptr<int>>(untyped), first);
  const thrust::device_ptr<int> typed = untyped;
  EXPECT_EQ(typed, first);
  EXPECT_EQ(thrust::reinterpret_pointer_cast<thrust::device_ptr<unsigned>>(first)[1], 2U);

  const thrust::pointer<int, thrust::device_system_tag> tagged = first;
  const thrust::reference<int, thrust::pointer<int, thrust::device_system_tag>> element = tagged[2];
  *first = element;
  using Reference = thrust::tagged_reference<int, thrust::device_system_tag>;
  thrust::pointer<int, thrust::device_system_tag, Reference>(first.get())[1] = *first;
  EXPECT_TRUE(holds(items, {3, 3, 3}));
}

namespace {

struct local_to_file {
  int number;
};

}  // namespace

TEST(DeviceVector, HoldsATypeWithoutLinkage) {
  const device_vector<local_to_file> items(2, local_to_file{7});
  EXPECT_EQ(to_host(items)[1].number, 7);
}

struct with_defaults {
  int first = 1;
  int second = 2;
};

// Each pass of a GPU compiler checks this, and all must choose the same kernel.
static_assert(thrust::detail::has_constant_default<with_defaults>::value);

TEST(DeviceVector, GivesMembersTheirDefaults) {
  const device_vector<with_defaults> items(3);
  EXPECT_EQ(to_host(items)[2].second, 2);
}

}  // namespace vector_test
