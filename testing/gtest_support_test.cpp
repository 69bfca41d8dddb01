// lanes: device
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <thrust/device_vector.h>
#include <thrust/gtest.h>
#include <thrust/universal_vector.h>

#include <vector>

namespace gtest_support_test {

using testing::Each;
using testing::ElementsAre;
using testing::PrintToString;

struct point {
  int x;
};
void PrintTo(const point& value, std::ostream* stream) { *stream << "point " << value.x; }

TEST(GoogleTest, PrintsVectorsByValue) {
  EXPECT_EQ(PrintToString(thrust::device_vector<int>{3, 1}), "{ 3, 1 }");
  EXPECT_EQ(PrintToString(thrust::universal_vector<int>{3, 1}), "{ 3, 1 }");
  EXPECT_EQ(PrintToString(thrust::device_vector<char>{'a'}), PrintToString(std::vector<char>{'a'}));
  EXPECT_EQ(PrintToString(thrust::device_vector<point>{point{4}}), "{ point 4 }");
}

TEST(GoogleTest, PrintsTuplesPairsAndTheItemsOfAZip) {
  thrust::device_vector<thrust::tuple<int, bool>> rows{thrust::make_tuple(7, true)};
  EXPECT_EQ(PrintToString(rows), "{ (7, true) }");
  EXPECT_EQ(PrintToString(thrust::make_pair(point{1}, thrust::make_tuple(2))), "(point 1, (2))");
  EXPECT_EQ(PrintToString(thrust::tuple<>()), "()");
  EXPECT_EQ(PrintToString(*thrust::make_zip_iterator(rows.begin(), thrust::make_counting_iterator(5))),
            "((7, true), 5)");
}

TEST(GoogleTest, MatchesVectorsByValue) {
  const thrust::device_vector<int> items{3, 1, 4};
  EXPECT_THAT(items, ElementsAre(3, 1, 4));
  EXPECT_THAT(items, testing::Not(ElementsAre(3, 1, 5)));
  EXPECT_THAT(items, testing::UnorderedElementsAre(1, 3, 4));
  EXPECT_THAT(items, Each(testing::Gt(0)));
  EXPECT_THAT(items, testing::Contains(4));
  EXPECT_THAT(items, testing::WhenSorted(ElementsAre(1, 3, 4)));
  EXPECT_THAT(items, testing::ContainerEq(items));
  EXPECT_THAT((std::vector<int>{3, 1, 4}), testing::ElementsAreArray(items));
  EXPECT_THAT(thrust::device_vector<float>(2, 0.1F + 0.2F), testing::Pointwise(testing::FloatEq(), {0.3F, 0.3F}));
  EXPECT_EQ(items, (std::vector<int>{3, 1, 4}));
  EXPECT_EQ(items[2], 4);
}

TEST(GoogleTest, MatchesTuplesAndPairsByTheirMembers) {
  const thrust::device_vector<thrust::tuple<int, int>> rows{thrust::make_tuple(1, 2)};
  EXPECT_THAT(rows, ElementsAre(testing::FieldsAre(1, testing::Gt(1))));
  EXPECT_THAT(rows, testing::Not(ElementsAre(testing::FieldsAre(1, 3))));
  EXPECT_THAT(thrust::make_pair(1, 2), testing::Pair(1, 2));
}

}  // namespace gtest_support_test
