// lanes: nvidia
// error: calling a __host__ function.*host_only::operator
// The iterator check alone finds a host-only output functor whose operator() is no template.
#include <thrust/iterator/transform_output_iterator.h>

struct host_only {
  int operator()(int item) const { return -item; }
};

__global__ void write_first(thrust::transform_output_iterator<host_only, int*> output) {
  thrust::detail::check_iterators(output);
  *output = 1;
}

int main() {}
