// lanes: nvidia
// error: calling a __host__ function.*host_only::operator
// The store check finds a host-only output functor whose operator() is a template.
#include <thrust/iterator/tabulate_output_iterator.h>
#include <thrust/iterator/zip_iterator.h>

struct host_only {
  int* items;
  template <class T>
  void operator()(std::ptrdiff_t index, T item) const {
    items[index] = item;
  }
};

__global__ void write_first(
    thrust::zip_iterator<thrust::tuple<int*, thrust::tabulate_output_iterator<host_only>>> output) {
  RAMJET_CHECK_STORE(*output, thrust::make_tuple(1, 2));
  *output = thrust::make_tuple(1, 2);
}

int main() {}
