// Writes a CTest resource specification that lists the GPUs which the runtime sees.
#include <thrust/detail/config/platform.h>

#include <cstdlib>
#include <fstream>
#include <iostream>

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "Usage: " << argv[0] << " FILE\n";
    return EXIT_FAILURE;
  }
  int count = 0;
  if (const hipError_t error = hipGetDeviceCount(&count); error != hipSuccess) {
    std::cerr << "Cannot count the GPUs: " << hipGetErrorString(error) << '\n';
    return EXIT_FAILURE;
  }

  std::ofstream file(argv[1]);
  file << R"({"version": {"major": 1, "minor": 0}, "local": [{"gpus": [)";
  for (int device = 0; device < count; ++device) file << (device > 0 ? ", " : "") << R"({"id": ")" << device << R"("})";
  file << "]}]}" << std::endl;
  if (!file) {
    std::cerr << "Cannot write " << argv[1] << '\n';
    return EXIT_FAILURE;
  }
}
