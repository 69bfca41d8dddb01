// lanes: hip
#define THRUST_CUB_WRAPPED_NAMESPACE solver
#include <gtest/gtest.h>
#include <thrust/device_vector.h>

#include <cub/cub.cuh>

// The wrapped libraries leave both names free.
struct cub {};
struct thrust {};

namespace cub_wrapped_test {

TEST(CubWrapped, LivesInTheProgramsNamespace) {
  using namespace solver::cub;
  solver::thrust::device_vector<int> items(3, 5);
  ASSERT_EQ(CubDebug(CUB_NS_QUALIFIER::DeviceTransform::Transform(items.begin(), items.begin(), 2,
                                                                  solver::thrust::negate<int>())),
            cudaSuccess);
  EXPECT_EQ(Sum()(int{items[0]}, int{items[1]}), -10);
}

}  // namespace cub_wrapped_test
