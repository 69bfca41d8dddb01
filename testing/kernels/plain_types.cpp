// The common calls on plain numbers. It is only compiled, for check_assembly.py to read.
#include <thrust/binary_search.h>
#include <thrust/device_ptr.h>
#include <thrust/execution_policy.h>
#include <thrust/merge.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/unique.h>

namespace plain_types {

struct is_positive {
  template <class T>
  __host__ __device__ bool operator()(T item) const {
    return item > 0;
  }
};

template <class T>
T call_all(thrust::device_ptr<T> a, thrust::device_ptr<T> b, thrust::device_ptr<T> out, int size) {
  thrust::transform(a, a + size, b, out, thrust::plus<T>());
  thrust::exclusive_scan(a, a + size, out);
  thrust::inclusive_scan_by_key(a, a + size, b, out);
  thrust::reduce_by_key(a, a + size, b, out, out + size);
  thrust::copy_if(a, a + size, out, is_positive());
  thrust::sort(a, a + size);
  thrust::merge(a, a + size, b, b + size, out);
  thrust::set_union(a, a + size, b, b + size, out);
  thrust::lower_bound(a, a + size, b, b + size, out);
  return thrust::reduce(a, thrust::find(a, a + size, T()));
}

template int call_all(thrust::device_ptr<int>, thrust::device_ptr<int>, thrust::device_ptr<int>, int);
template double call_all(thrust::device_ptr<double>, thrust::device_ptr<double>, thrust::device_ptr<double>, int);

}  // namespace plain_types
