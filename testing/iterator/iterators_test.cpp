// lanes: host
#include <thrust/advance.h>
#include <thrust/device_ptr.h>
#include <thrust/device_reference.h>
#include <thrust/distance.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/iterator_adaptor.h>
#include <thrust/iterator/iterator_facade.h>
#include <thrust/iterator/offset_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/retag.h>
#include <thrust/iterator/reverse_iterator.h>
#include <thrust/iterator/strided_iterator.h>
#include <thrust/iterator/tabulate_output_iterator.h>
#include <thrust/iterator/transform_input_output_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/iterator/zip_iterator.h>

#include <gtest/gtest.h>

#include <algorithm>
#include <climits>
#include <cstdint>
#include <list>
#include <string>
#include <vector>

namespace iterators_test {

using namespace thrust::placeholders;
using std::is_same_v;
using thrust::iterator_reference_t;
using thrust::iterator_system_t;
using thrust::make_counting_iterator;
using thrust::make_transform_iterator;
using thrust::make_zip_iterator;
using thrust::tuple;
using ints = std::vector<int>;
using words = std::vector<std::string>;

/// Reads `expected` from `first` with every operator of a random-access iterator.
template <class Iterator>
void expect_range(Iterator first, const std::vector<thrust::iterator_value_t<Iterator>>& expected) {
  using value = thrust::iterator_value_t<Iterator>;
  const auto size = static_cast<std::ptrdiff_t>(expected.size());
  const Iterator last = first + size;
  EXPECT_EQ(std::vector<value>(first, last), expected);
  EXPECT_EQ(last - first, size);
  EXPECT_EQ(first - last, -size);
  EXPECT_TRUE(size + first == last && last - size == first && first != last);
  EXPECT_TRUE(first < last && first <= last && last > first && last >= first && first <= first && first >= first);
  EXPECT_FALSE(last < first || last <= first || first > last || first >= last || first < first || first > first);

  Iterator position = first;
  EXPECT_TRUE(position++ == first && position-- == first + 1 && position == first);
  EXPECT_TRUE((position += size) == last && (position -= size) == first);
  position = last;
  for (std::ptrdiff_t i = size - 1; i >= 0; --i) {
    EXPECT_EQ(value(*--position), expected[static_cast<std::size_t>(i)]);
    EXPECT_EQ(value(first[i]), expected[static_cast<std::size_t>(i)]);
  }
}

template <class T>
class walker
    : public thrust::iterator_facade<walker<T>, T, thrust::host_system_tag, thrust::random_access_traversal_tag, T&> {
 public:
  explicit walker(T* address) : address_(address) {}

  template <class Mutable, std::enable_if_t<is_same_v<const Mutable, T>, int> = 0>
  walker(const walker<Mutable>& other) : address_(&*other) {}

 private:
  friend class thrust::iterator_core_access;
  T& dereference() const { return *address_; }
  bool equal(const walker& other) const { return address_ == other.address_; }
  void increment() { ++address_; }
  void decrement() { --address_; }
  void advance(std::ptrdiff_t steps) { address_ += steps; }
  std::ptrdiff_t distance_to(const walker& other) const { return other.address_ - address_; }

  T* address_;
};

TEST(IteratorFacade, BuildsEveryOperatorFromTheHooks) {
  words items{"a", "bc", "def"};
  const walker<std::string> first(items.data());
  expect_range(first, items);
  EXPECT_EQ((first + 2)->size(), 3U);

  const walker<const std::string> second = first + 1;
  EXPECT_EQ(second - first, 1);
  EXPECT_EQ(first - second, -1);
  EXPECT_TRUE(first != second && second == first + 1 && first < second);
}

class twice_each : public thrust::iterator_adaptor<twice_each, const int*> {
 public:
  explicit twice_each(const int* first) : iterator_adaptor(first), first_(first) {}

 private:
  friend class thrust::iterator_core_access;
  reference dereference() const { return first_[(base() - first_) / 2]; }

  const int* first_;
};

TEST(IteratorAdaptor, KeepsWhatTheDerivedClassDoesNotDefine) {
  const int items[] = {7, 8, 0, 0};
  expect_range(twice_each(items), {7, 7, 8, 8});
  static_assert(is_same_v<twice_each::base_type, const int*> && is_same_v<twice_each::reference, const int&>);
  static_assert(
      is_same_v<thrust::iterator_adaptor<twice_each, int*, const int, thrust::use_default>::reference, const int&>);
}

TEST(AdvanceAndDistance, WorkOnEveryTraversal) {
  std::list<int> items{1, 2, 3, 4};
  auto position = items.begin();
  thrust::advance(position, 3U);
  thrust::advance(position, -1);
  EXPECT_EQ(*position, 3);
  EXPECT_EQ(*thrust::next(position), 4);
  EXPECT_EQ(*thrust::prev(position, 2U), 1);
  EXPECT_EQ(thrust::distance(items.begin(), position), 2);
  EXPECT_EQ(*thrust::next(make_counting_iterator(5), -7), -2);
  EXPECT_EQ(*thrust::prev(make_counting_iterator(5)), 4);
  EXPECT_EQ(thrust::distance(make_counting_iterator(5), make_counting_iterator(2)), -3);
}

TEST(AdvanceAndDistance, AreNotAmbiguousWithTheStandardOnes) {
  using namespace std;
  using namespace thrust;
  auto position = make_counting_iterator(0);
  advance(position, 4);
  EXPECT_EQ(distance(prev(position), next(position)), 2);
  EXPECT_EQ(distance(prev(position, 2), next(position, ptrdiff_t{3})), 5);
  EXPECT_EQ(*position, 4);
}

TEST(CountingIterator, CountsNumbersAndIterators) {
  expect_range(make_counting_iterator(-1), {-1, 0, 1});
  expect_range(thrust::counting_iterator<std::uint8_t>(), {0, 1, 2});
  expect_range(make_counting_iterator(0.5F), {0.5F, 1.5F, 2.5F});
  int items[2] = {};
  expect_range(make_counting_iterator(items), {items, items + 1});
  const thrust::counting_iterator<int, thrust::host_system_tag> on_host = make_counting_iterator(3);
  EXPECT_EQ(*on_host, 3);
  EXPECT_TRUE(make_counting_iterator(0.0) + 2 == make_counting_iterator(2.5));
}

TEST(CountingIterator, HasDistancesOf64BitsForEveryInteger) {
  EXPECT_EQ(make_counting_iterator(INT_MAX) - make_counting_iterator(INT_MIN), 4294967295);
  EXPECT_EQ(make_counting_iterator(INT_MIN)[4294967295], INT_MAX);
  EXPECT_EQ(make_counting_iterator(0U) - make_counting_iterator(UINT_MAX), -4294967295);
  EXPECT_EQ(make_counting_iterator<std::int8_t>(127) - make_counting_iterator<std::int8_t>(-128), 255);
  const auto middle = make_counting_iterator(std::uint64_t{1} << 63);
  EXPECT_EQ((middle + 5000000000) - (middle - 5000000000), 10000000000);
}

TEST(ConstantIterator, RepeatsItsValue) {
  expect_range(thrust::make_constant_iterator(std::string("a")), {"a", "a"});
  expect_range(thrust::constant_iterator<int>(), {0, 0});
  EXPECT_EQ(thrust::make_constant_iterator(1, 9) - thrust::make_constant_iterator(1, 2), 7);
  const thrust::constant_iterator<double, thrust::use_default, thrust::host_system_tag> far =
      thrust::constant_iterator<double>(4, 5000000000);
  EXPECT_EQ(far.value(), 4.0);
  EXPECT_EQ(far - thrust::make_constant_iterator(4.0), 5000000000);
}

TEST(DiscardIterator, TakesAnythingAndCountsIt) {
  const words items(3);
  EXPECT_EQ(std::copy(items.begin(), items.end(), thrust::make_discard_iterator(2)) - thrust::discard_iterator<>(), 5);
  static_assert(is_same_v<iterator_system_t<thrust::discard_iterator<>>, thrust::any_system_tag>);
}

TEST(TransformIterator, AppliesItsFunctionOnEachRead) {
  ints items{1, 2, 3};
  expect_range(make_transform_iterator(items.begin(), std::negate<int>()), {-1, -2, -3});
  expect_range(make_transform_iterator(thrust::device_ptr<int>(items.data()), _1 * 0.5), {0.5, 1.0, 1.5});
  expect_range(make_transform_iterator(items.begin(),
                                       [mark = std::string("#")](int item) { return mark + std::to_string(item); }),
               {"#1", "#2"});
  expect_range(thrust::transform_iterator(
                   items.begin(), +[](int item) { return item + 1; }),
               {2, 3});

  const thrust::transform_iterator<std::negate<int>, const int*> converted =
      thrust::transform_iterator<std::negate<int>, int*>(items.data());
  EXPECT_EQ(converted.base(), items.data());
  EXPECT_EQ(converted.functor()(4), -4);
}

TEST(TransformIterator, IsAssignableAndCheapToCopyWithALambda) {
  const auto adding = [](int addend) {
    return make_transform_iterator(make_counting_iterator(0), [addend](int item) { return item + addend; });
  };
  auto iterator = adding(1);
  iterator = adding(10) + 2;
  EXPECT_EQ(*iterator, 12);
  static_assert(std::is_trivially_copy_constructible_v<decltype(iterator)>);
  static_assert(std::is_trivially_copyable_v<thrust::transform_iterator<thrust::negate<>, int*>>);
}

struct narrowed {
  using result_type = short;
  long operator()(int item) const { return item; }
};

TEST(TransformIterator, NeverRefersIntoATemporary) {
  const auto same = [](const auto& item) -> const auto& { return item; };
  using counter = thrust::counting_iterator<int>;
  static_assert(is_same_v<iterator_reference_t<decltype(make_transform_iterator(counter(), same))>, int>);
  static_assert(is_same_v<iterator_reference_t<decltype(make_transform_iterator(counter(), _1))>, int>);
  static_assert(is_same_v<thrust::transform_iterator<narrowed, int*>::reference, short>);
  static_assert(is_same_v<thrust::transform_iterator<narrowed, int*, double>::value_type, double>);

  int items[] = {1, 2};
  EXPECT_EQ(&*make_transform_iterator(items, same), items);
  EXPECT_EQ(*make_transform_iterator(counter(3), narrowed()), 3);
  expect_range(make_transform_iterator(make_zip_iterator(items, counter()), same), {{1, 0}, {2, 1}});
  expect_range(make_transform_iterator(items, [own = 7](int) -> const int& { return own; }), {7, 7});
}

TEST(TransformIterator, WritesThroughAMutableReference) {
  std::pair<int, int> pairs[] = {{2, 5}, {1, 6}};
  const auto keys = make_transform_iterator(pairs, [](auto& item) -> int& { return item.first; });
  std::sort(keys, keys + 2);
  make_transform_iterator(make_counting_iterator(0), [&](int index) -> int& { return pairs[index].second; })[1] = 9;
  EXPECT_EQ(pairs[0], std::make_pair(1, 5));
  EXPECT_EQ(pairs[1], std::make_pair(2, 9));
}

TEST(ZipIterator, ReadsTuples) {
  ints numbers{1, 2};
  words names{"a", "b"};
  const auto zip = make_zip_iterator(numbers.begin(), names.begin());
  expect_range(zip, {{1, "a"}, {2, "b"}});
  EXPECT_TRUE(zip == make_zip_iterator(thrust::make_tuple(numbers.begin(), names.begin())));
  EXPECT_TRUE(zip == thrust::zip_iterator(numbers.begin(), names.begin()));
  EXPECT_TRUE(zip == thrust::zip_iterator(zip.get_iterator_tuple()));
  const thrust::zip_iterator<tuple<ints::const_iterator, words::const_iterator>> constant = zip + 1;
  EXPECT_EQ(constant - zip, 1);
  expect_range(make_zip_iterator(make_zip_iterator(numbers.begin())), {thrust::make_tuple(tuple<int>(1))});
}

TEST(ZipIterator, IsSortedAndReversedByStandardAlgorithms) {
  ints keys(100);
  ints values(100);
  words names(100);
  for (int i = 0; i < 100; ++i) {
    const auto index = static_cast<std::size_t>(i);
    keys[index] = i * 37 % 100;
    values[index] = -keys[index];
    names[index] = std::to_string(keys[index]);
  }
  const auto zip =
      make_zip_iterator(keys.begin(), make_zip_iterator(thrust::device_ptr<int>(values.data()), names.begin()));
  std::sort(zip, zip + 100);
  std::reverse(zip, zip + 100);
  for (int i = 0; i < 100; ++i) {
    const auto index = static_cast<std::size_t>(99 - i);
    EXPECT_EQ(keys[index], i);
    EXPECT_EQ(values[index], -i);
    EXPECT_EQ(names[index], std::to_string(i));
  }
}

TEST(ZipIterator, ReferencesConvertToWhatFunctorsTake) {
  int items[] = {1, 2};
  const auto zip = make_zip_iterator(items, thrust::device_ptr<int>(items + 1));
  [](tuple<int&, int&> both) { both = thrust::make_tuple(3, 4); }(*zip);
  EXPECT_EQ([](tuple<const int&, const int&> both) { return &thrust::get<1>(both); }(*zip), items + 1);
  EXPECT_EQ([](tuple<int, long> both) { return both; }(*zip), thrust::make_tuple(3, 4));
  static_assert(thrust::detail::is_proxy_reference<decltype(*zip)>::value);
  static_assert(!thrust::detail::is_proxy_reference<tuple<int, int>>::value);
}

TEST(ZipIterator, WritesToOutputIterators) {
  ints appended;
  ints negated(2);
  const tuple<int, int, int> items[] = {{1, 2, 3}, {4, 5, 6}};
  std::copy(items, items + 2,
            make_zip_iterator(std::back_inserter(appended), thrust::make_discard_iterator(),
                              thrust::make_transform_output_iterator(negated.begin(), -_1)));
  EXPECT_EQ(appended, (ints{1, 4}));
  EXPECT_EQ(negated, (ints{-3, -6}));
}

TEST(ZipIterator, HasTheCommonSystemAndTraversal) {
  using on_gpu = thrust::pointer<int, thrust::hip::tag>;
  using counter = thrust::counting_iterator<int>;
  static_assert(is_same_v<iterator_system_t<thrust::zip_iterator<tuple<counter, on_gpu>>>, thrust::hip::tag>);
  static_assert(
      is_same_v<iterator_system_t<thrust::zip_iterator<tuple<int*, on_gpu>>>, thrust::detail::unrelated_systems>);
  static_assert(is_same_v<iterator_system_t<thrust::permutation_iterator<on_gpu, counter>>, thrust::hip::tag>);
  std::list<int> items{5, 6};
  const auto zip = make_zip_iterator(counter(), items.begin());
  static_assert(is_same_v<decltype(zip)::iterator_category, std::bidirectional_iterator_tag>);
  EXPECT_EQ(*thrust::next(zip), thrust::make_tuple(1, 6));
}

#if __cplusplus >= 202002L
static_assert(std::random_access_iterator<thrust::counting_iterator<int>>);
static_assert(std::random_access_iterator<thrust::transform_iterator<thrust::negate<>, int*>>);
static_assert(std::random_access_iterator<thrust::zip_iterator<tuple<int*, const float*>>>);
static_assert(std::output_iterator<thrust::zip_iterator<tuple<int*, float*>>, tuple<int, float>>);
static_assert(std::output_iterator<thrust::discard_iterator<>, int>);
#endif

TEST(PermutationIterator, ReadsAndWritesThroughIndices) {
  ints items{10, 20, 30};
  std::size_t indices[] = {2, 0, 2};
  const auto permuted = thrust::make_permutation_iterator(items.begin(), thrust::device_ptr<std::size_t>(indices));
  expect_range(permuted, {30, 10, 30});
  permuted[1] = 11;
  EXPECT_EQ(items, (ints{11, 20, 30}));
  const thrust::permutation_iterator<ints::const_iterator, thrust::device_ptr<std::size_t>> constant = permuted + 1;
  EXPECT_EQ(constant.elements(), items.begin());
  EXPECT_EQ(constant.base().get(), indices + 1);
}

TEST(ReverseIterator, WalksBackwards) {
  ints items{1, 2, 3};
  expect_range(thrust::make_reverse_iterator(items.end()), {3, 2, 1});
  expect_range(thrust::make_reverse_iterator(thrust::make_reverse_iterator(make_counting_iterator(4))), {4, 5});
  const thrust::reverse_iterator<ints::const_iterator> constant = thrust::make_reverse_iterator(items.end());
  EXPECT_EQ(constant.base(), items.end());
  std::list<std::string> names{"a", "b"};
  EXPECT_EQ(words(thrust::make_reverse_iterator(names.end()), thrust::make_reverse_iterator(names.begin())),
            (words{"b", "a"}));
}

TEST(StridedIterator, SkipsByItsStride) {
  expect_range(thrust::make_strided_iterator(make_counting_iterator(1), 3U), {1, 4, 7});
  expect_range(thrust::make_strided_iterator(make_counting_iterator(1), -2), {1, -1, -3});
  expect_range(thrust::make_strided_iterator<2>(make_counting_iterator(0)), {0, 2, 4});
  EXPECT_EQ(thrust::strided_iterator(make_counting_iterator(0), thrust::runtime_value<int>{5}).stride(), 5);
  static_assert(sizeof(thrust::strided_iterator<int*, thrust::compile_time_value<2>>) == sizeof(int*));
}

TEST(OffsetIterator, AddsANumberOrWhatAnIteratorHolds) {
  int items[] = {10, 11, 12, 13};
  thrust::offset_iterator direct(items + 0);
  direct.offset() = 1;
  expect_range(direct, {11, 12});
  EXPECT_EQ((direct + 2).base(), items);

  unsigned offset = 0;
  const thrust::offset_iterator indirect(items + 0, &offset);
  offset = 2;
  expect_range(indirect, {12, 13});
  EXPECT_EQ((indirect + 1).offset(), &offset);
}

TEST(TransformOutputIterator, AppliesItsFunctionOnEachWrite) {
  const ints items{1, 2};
  words names;
  const auto named =
      thrust::make_transform_output_iterator(std::back_inserter(names), [](int item) { return std::to_string(item); });
  std::copy(items.begin(), items.end(), thrust::make_transform_output_iterator(named, std::negate<>()));
  EXPECT_EQ(names, (words{"-1", "-2"}));

  ints doubled(3);
  const auto output = thrust::make_transform_output_iterator(doubled.begin(), _1 * 2);
  output[2] = output.functor()(2);
  EXPECT_EQ(doubled, (ints{0, 0, 8}));
}

TEST(TransformInputOutputIterator, AppliesOneFunctionEachWay) {
  ints stored{30, 10, 20};
  const auto scaled = thrust::make_transform_input_output_iterator(stored.begin(), _1 / 10, _1 * 10);
  expect_range(scaled, {3, 1, 2});
  std::sort(scaled, scaled + 3, std::less<int>());
  EXPECT_EQ(stored, (ints{10, 20, 30}));
  scaled[0] = 7;
  scaled[1] = scaled[2];
  std::iter_swap(scaled, scaled + 2);
  EXPECT_EQ(stored, (ints{30, 30, 70}));
}

TEST(TabulateOutputIterator, HandsOverEachIndexAndItem) {
  std::vector<std::pair<std::ptrdiff_t, char>> calls;
  const auto output =
      thrust::make_tabulate_output_iterator([&](std::ptrdiff_t index, char item) { calls.emplace_back(index, item); });
  EXPECT_EQ(std::copy_n("ab", 2, output + 5000000000) - output, 5000000002);
  EXPECT_EQ(calls, (decltype(calls){{5000000000, 'a'}, {5000000001, 'b'}}));
}

struct refined_host : thrust::cpp::execution_policy<refined_host> {};

TEST(Retag, ChangesOnlyTheSystem) {
  ints items{1, 2};
  const auto tagged = thrust::retag<refined_host>(items.begin());
  static_assert(is_same_v<iterator_system_t<std::remove_const_t<decltype(tagged)>>, refined_host>);
  static_assert(thrust::is_contiguous_iterator_v<decltype(tagged)>);
  expect_range(tagged, items);
  EXPECT_EQ(thrust::retag<thrust::host_system_tag>(tagged).base(), items.begin());

  const thrust::pointer<int, refined_host> address = thrust::retag<refined_host>(items.data());
  const thrust::pointer<int, thrust::hip::tag> unrelated = thrust::reinterpret_tag<thrust::hip::tag>(address);
  EXPECT_EQ(unrelated.get(), items.data());
}

}  // namespace iterators_test
