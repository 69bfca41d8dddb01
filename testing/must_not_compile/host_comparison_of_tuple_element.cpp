// lanes: nvidia
// error: calling a __host__ function.*host_only::operator
// A host-only operator of an element is found through a placeholder expression and nested tuples.
#include <thrust/functional.h>
#include <thrust/tuple.h>

struct host_only {
  int key;
  bool operator<(const host_only& other) const { return key < other.key; }
};

__global__ void compare(const thrust::tuple<int, thrust::pair<int, host_only>>* rows, bool* result) {
  using namespace thrust::placeholders;
  RAMJET_CHECK_CALL(!(_1 > _2), rows[0], rows[1]);
  *result = (!(_1 > _2))(rows[0], rows[1]);
}

int main() {}
