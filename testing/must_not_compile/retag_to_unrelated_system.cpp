// lanes: host
// error: use reinterpret_tag
// retag keeps to systems that can reach the same memory.
#include <thrust/iterator/retag.h>

int main() {
  int items[1] = {};
  thrust::retag<thrust::hip::tag>(items);
}
