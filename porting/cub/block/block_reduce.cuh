// cub::BlockReduce, which wraps the reduction of thrust::cooperative::block.
#pragma once

#include "../detail/in_kernel.cuh"

CUB_NS_PREFIX
namespace cub {

/// All of these select the same code, which also works for operators that do not commute.
enum BlockReduceAlgorithm { BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS };

/// Every thread of the block must make the call, and only the first gets the result. The block must synchronise before
/// it uses the storage again.
///
///     __shared__ cub::BlockReduce<int, 128>::TempStorage storage;
///     int sum = cub::BlockReduce<int, 128>(storage).Sum(value);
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

  /// Reduces the inputs of the first `count` threads, where `count` is at least 1.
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
CUB_NS_POSTFIX
