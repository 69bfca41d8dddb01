// Shows which GPU support/main.cpp chose, for check.cmake.
#include <gtest/gtest.h>
#include <thrust/detail/config/platform.h>

#include <iostream>

TEST(ResourceGroups, TheCurrentDeviceCanBeRead) {
  int device = -1;
  ASSERT_EQ(hipGetDevice(&device), hipSuccess);
  std::cout << "on device " << device << '\n';
}
