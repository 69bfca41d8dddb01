// lanes: nvidia
// error: calling a __host__ function.*host_only::operator
// A host-only functor is found through a zip, a transform, a zip_function and a not_fn.
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/zip_function.h>

struct host_only {
  bool operator()(int left, int right) const { return left < right; }
};

template <class Iterator>
__global__ void read_first(Iterator input, int* result) {
  thrust::detail::check_iterators(input);
  *result = thrust::get<0>(*input);
}

int main() {
  const auto count = thrust::make_counting_iterator(0);
  const auto compared = thrust::make_transform_iterator(thrust::make_zip_iterator(count, count),
                                                        thrust::make_zip_function(thrust::not_fn(host_only())));
  const auto input = thrust::make_zip_iterator(thrust::make_permutation_iterator(compared, count));
  hipLaunchKernelGGL(read_first, 1, 1, 0, nullptr, input, nullptr);
}
