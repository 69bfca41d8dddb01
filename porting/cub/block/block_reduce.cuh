// cub::BlockReduce, a face of the reduction behind thrust::cooperative::block.
#pragma once

#include <cub/detail/in_kernel.cuh>

namespace cub {

/// All give the same code, which keeps the threads' order.
enum BlockReduceAlgorithm { BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS };

/// Only the first thread may use a result. The block must pass a barrier before it uses the storage again.
template <class T, int Width, BlockReduceAlgorithm Algorithm = BLOCK_REDUCE_WARP_REDUCTIONS, int Height = 1,
          int Depth = 1, int UnusedArchitecture = 0>
class BlockReduce {
  static constexpr int threads = thrust::cooperative::block<Width * Height * Depth>::threads;
  using reducer = detail::native::block_reduce<threads, T>;

 public:
  struct TempStorage {
    typename reducer::storage sums;
  };

  RAMJET_USES_SHARED BlockReduce() : storage_(detail::native::shared_storage<TempStorage>()) {}
  __device__ explicit BlockReduce(TempStorage& storage) : storage_(storage) {}

  /// The sum of the inputs of the first `count` threads.
  template <class Op>
  RAMJET_USES_SHARED T Reduce(T input, Op op, int count = threads) {
    return reducer::reduce(storage_.sums, detail::core::slot<T>(input), detail::native::lesser(count, int{threads}),
                           detail::core::operator_returning<T>(detail::accepting_const<T>(op)))
        .value;
  }

  template <class Item, std::size_t Items, class Op>
  RAMJET_USES_SHARED T Reduce(Item (&items)[Items], Op op) {
    return Reduce(thrust::cooperative::fold<T>(items, detail::accepting_const<T>(op)), op);
  }

  RAMJET_USES_SHARED T Sum(T input, int count = threads) { return Reduce(input, cub::Sum(), count); }

  template <class Item, std::size_t Items>
  RAMJET_USES_SHARED T Sum(Item (&items)[Items]) {
    return Reduce(items, cub::Sum());
  }

 private:
  TempStorage& storage_;
};

}  // namespace cub
