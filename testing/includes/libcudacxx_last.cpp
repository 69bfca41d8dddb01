// Without the customary includes and without CUDA's names, the toolkit's tuples still mix with Ramjet's, even though
// Ramjet has not seen libcu++.
#define RAMJET_NO_CUSTOMARY_INCLUDES
#include <thrust/tuple.h>

#ifdef CCCL_VERSION
#error "thrust/tuple.h has included a part of libcu++"
#endif

#include <cuda/std/tuple>

int main() {
  const thrust::tuple<int, long> ours = cuda::std::make_tuple(1, 2);
  const cuda::std::tuple<long, long> theirs = ours;
  return cuda::std::get<1>(ours) == thrust::get<1>(theirs) && ours == theirs ? 0 : 1;
}
