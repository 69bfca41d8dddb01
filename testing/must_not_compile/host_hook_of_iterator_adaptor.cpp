// lanes: nvidia
// error: calling a __host__ function.*host_only::dereference
// A host-only hook of a derived iterator is found.
#include <thrust/iterator/iterator_adaptor.h>

struct host_only : thrust::iterator_adaptor<host_only, int*> {
  int& dereference() const { return base()[1]; }
};

template <class Iterator>
__global__ void read_first(Iterator input, int* result) {
  thrust::detail::check_iterators(input);
  *result = *input;
}

int main() { hipLaunchKernelGGL(read_first, 1, 1, 0, nullptr, host_only(), nullptr); }
