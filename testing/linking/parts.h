// What the separately built files of the linking test give one another.
#pragma once

#include <thrust/device_vector.h>

/// Associative and not commutative, so only the native reduce is sure to give the last item.
struct keep_later {
  THRUST_HOST_DEVICE int operator()(int /*earlier*/, int later) const { return later; }
};

int last_by_native_reduce(const thrust::device_vector<int>& items);

/// `size` sevens, but for a 1 at index 1 and a 9 at the end.
thrust::device_vector<int> make_in_plain_file(std::size_t size);

/// Queues a scan in place with no stream in the policy, in a file that is built with per-thread default streams.
void scan_in_per_thread_file(thrust::device_vector<int>& items);

void sort_in_library(thrust::device_vector<int>& items);

/// The last sum of a scan of `length` ones.
int count_in_library(int length);
