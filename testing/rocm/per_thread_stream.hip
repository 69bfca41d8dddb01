// Built with -fgpu-default-stream=per-thread, where HIP renames its calls by macro and the null stream can be captured.
#include <thrust/async/reduce.h>
#include <thrust/device_vector.h>
#include <thrust/system/hip/graph.h>
#include <thrust/system/hip/stream_vector.h>

#include <cstdlib>
#include <thread>

namespace {

bool works() {
  thrust::device_vector<int> items(3000, 7);
  const auto policy = thrust::hip::par_det_nosync.on(hipStreamPerThread);
  const thrust::hip::graph sums(hipStreamPerThread,
                                [&] { thrust::inclusive_scan(policy, items.begin(), items.end(), items.begin()); });
  sums.launch();
  return items[2999] == 21000 && thrust::async::reduce(policy, items.begin(), items.begin() + 3).get() == 42;
}

}  // namespace

int main() {
  bool works_in_thread = false;
  // The scratch memory that this thread leaves in the cache outlives the thread's stream.
  std::thread([&] { works_in_thread = works(); }).join();
  return works_in_thread && works() ? EXIT_SUCCESS : EXIT_FAILURE;
}
