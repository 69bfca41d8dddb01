// The warp and block collectives, and CUB's classes on top of them, in kernels of the program's own.
#include <thrust/cooperative.h>

#include <cub/block/block_load.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/block/block_store.cuh>

#include "inputs.h"

namespace all_algorithms {
namespace {

namespace co = thrust::cooperative;

constexpr int threads = 128;

/// The block scans and sums the whole range, and each warp scans its own 32 of the first items.
template <class Input, class T>
__global__ void scan_together(Input first, int length, T* scanned, T* sum, T* by_warp) {
  const co::block<threads> block;
  co::joint_inclusive_scan(block, first, first + length, scanned, add_keeping_last_tag<T>());
  const T total = co::joint_reduce(block, first, first + length, make<T>(1, 2), add<T>());
  if (block.thread_rank() == 0) *sum = total;
  const T own = first[block.thread_rank() % 32];
  by_warp[block.thread_rank()] = co::inclusive_scan(co::warp<32>(), own, add_keeping_last_tag<T>());
}

template <class T>
void check_collectives(int length) {
  const computed<T> input(scattered(length));
  output<T> scanned(length);
  output<T> sum(1);
  output<T> by_warp(threads);
  hipLaunchKernelGGL(scan_together, 1, threads, 0, nullptr, input.begin(), length, scanned.items.data().get(),
                     sum.items.data().get(), by_warp.items.data().get());
  std::inclusive_scan(HOST(input), scanned.expected(), add_keeping_last_tag<T>());
  for (int i = 0; i < threads; ++i) *by_warp.expected() = scanned.host[i % 32];
  EXPECT(holds(scanned.items, scanned.host));
  EXPECT(holds(sum.items, {std::accumulate(HOST(input), make<T>(1, 2), add<T>())}));
  EXPECT(holds(by_warp.items, by_warp.host));
}

/// One block scans `length` items, two a thread at most.
template <class Input>
__global__ void scan_with_cub(Input first, int length, bytes68* scanned) {
  using Load = cub::BlockLoad<bytes68, threads, 2>;
  using Scan = cub::BlockScan<bytes68, threads>;
  using Store = cub::BlockStore<bytes68, threads, 2>;
  __shared__ typename Load::TempStorage load_storage;
  __shared__ typename Scan::TempStorage scan_storage;
  __shared__ typename Store::TempStorage store_storage;
  bytes68 items[2];
  Load(load_storage).Load(first, items, length, make<bytes68>(0));
  Scan(scan_storage).InclusiveScan(items, items, add_keeping_last_tag<bytes68>());
  Store(store_storage).Store(scanned, items, length);
}

void check_cub(int length) {
  const computed<bytes68> input(scattered(length));
  output<bytes68> scanned(length);
  hipLaunchKernelGGL(scan_with_cub, 1, threads, 0, nullptr, input.begin(), length, scanned.items.data().get());
  std::inclusive_scan(HOST(input), scanned.expected(), add_keeping_last_tag<bytes68>());
  EXPECT(holds(scanned.items, scanned.host));
}

const bool collectives_are_added = add_check("collectives", [](int length) {
  check_collectives<int>(length);
  check_collectives<bytes68>(fewer(length));
  check_cub(length % (2 * threads));
});

}  // namespace
}  // namespace all_algorithms
