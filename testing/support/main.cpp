// The main function of every test program. It runs on the GPU that CTest's resource groups assign, if they do.
#include <gtest/gtest.h>
#include <thrust/detail/config/platform.h>

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <string>

namespace {

#if RAMJET_HAS_HIP
// CTest names the type of resource in CTEST_RESOURCE_GROUP_0, and puts "id:N,slots:M" in CTEST_RESOURCE_GROUP_0_<TYPE>.
void use_assigned_gpu() {
  const char* type = std::getenv("CTEST_RESOURCE_GROUP_0");
  if (type == nullptr) return;

  std::string variable = std::string("CTEST_RESOURCE_GROUP_0_") + type;
  std::transform(variable.begin(), variable.end(), variable.begin(),
                 [](unsigned char letter) { return static_cast<char>(std::toupper(letter)); });
  const char* assignment = std::getenv(variable.c_str());
  int device = 0;
  char separator = 0;
  if (assignment == nullptr || std::sscanf(assignment, "id:%d%c", &device, &separator) != 2 || separator != ',') {
    throw std::runtime_error(variable + " must read id:N,slots:M, where N is the number of a GPU");
  }
  if (const hipError_t error = hipSetDevice(device); error != hipSuccess) {
    throw std::runtime_error("cannot use GPU " + std::to_string(device) + ": " + hipGetErrorString(error));
  }
}
#else
void use_assigned_gpu() {}
#endif

}  // namespace

int main(int argc, char** argv) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");  // A forked child lacks the threads that run kernels.
  testing::InitGoogleTest(&argc, argv);
  try {
    if (testing::UnitTest::GetInstance()->total_test_count() == 0) throw std::runtime_error("it holds no test");
    use_assigned_gpu();
  } catch (const std::runtime_error& error) {
    std::cerr << argv[0] << ": " << error.what() << '\n';
    return EXIT_FAILURE;
  }
  return RUN_ALL_TESTS();
}
