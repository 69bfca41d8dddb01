#include <hip/hip_runtime.h>

#include <cstdio>

long launch(int* results);

int main() {
  int results[2] = {};
  int* on_device = nullptr;
  if (hipMalloc(&on_device, sizeof(results)) != hipSuccess) return 1;
  if (hipMemset(on_device, 0, sizeof(results)) != hipSuccess) return 1;
  const long standard = launch(on_device);
  if (hipMemcpy(results, on_device, sizeof(results), hipMemcpyDeviceToHost) != hipSuccess) return 1;
  std::printf("sum %d, on the device %d, C++ %ld\n", results[0], results[1], standard);
  return hipFree(on_device) == hipSuccess ? 0 : 1;
}
