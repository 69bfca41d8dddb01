// cub::WarpReduce, which wraps the reduction of thrust::cooperative::warp.
#pragma once

#include "../detail/in_kernel.cuh"

CUB_NS_PREFIX
namespace cub {

/// Every lane of the warp must make the call. Only the first lane of the warp, or of each segment, gets a result.
///
///     int sum = cub::WarpReduce<int>(storage).Sum(value);
template <class T, int Threads = 32, int UnusedArchitecture = 0>
class RAMJET_BY_WAVE WarpReduce {
  using lanes = typename thrust::cooperative::warp<Threads>::lanes;

 public:
  struct TempStorage {};

  __device__ explicit WarpReduce(TempStorage& /*storage*/) {}

  /// Reduces the inputs of the first `count` lanes, where `count` is at least 1.
  template <class Op>
  __device__ T Reduce(T input, Op op, int count = Threads) {
    return detail::native::reduce_in_warp<lanes>(detail::core::slot<T>(input),
                                                 detail::native::lesser(count, lanes::size()),
                                                 detail::core::operator_returning<T>(detail::accepting_const<T>(op)))
        .value;
  }

  __device__ T Sum(T input, int count = Threads) { return Reduce(input, cub::Sum(), count); }
  __device__ T Min(T input, int count = Threads) { return Reduce(input, cub::Min(), count); }
  __device__ T Max(T input, int count = Threads) { return Reduce(input, cub::Max(), count); }

  /// Reduces each segment of the warp. A lane whose flag is set is the last of its segment.
  template <class Flag, class Op>
  __device__ T TailSegmentedReduce(T input, Flag is_tail, Op op) {
    detail::core::slot<T> sum(input);
    bool is_whole = static_cast<bool>(is_tail) || lanes::rank() + 1 == lanes::size();
    RAMJET_UNROLL
    for (int distance = 1; distance < Threads; distance *= 2) {
      const auto later = detail::native::shuffle_value<detail::native::from::after, lanes>(sum, distance);
      const bool later_is_whole = flag_after(is_whole, distance);
      if (!is_whole)
        sum.set(detail::core::operator_returning<T>(detail::accepting_const<T>(op))(sum.value, later.value));
      is_whole = is_whole || later_is_whole;
    }
    return sum.value;
  }

  /// Reduces each segment of the warp. A lane whose flag is set is the first of its segment.
  template <class Flag, class Op>
  __device__ T HeadSegmentedReduce(T input, Flag is_head, Op op) {
    return TailSegmentedReduce(input, flag_after(static_cast<bool>(is_head), 1), op);
  }

  template <class Flag>
  __device__ T TailSegmentedSum(T input, Flag is_tail) {
    return TailSegmentedReduce(input, is_tail, cub::Sum());
  }

  template <class Flag>
  __device__ T HeadSegmentedSum(T input, Flag is_head) {
    return HeadSegmentedReduce(input, is_head, cub::Sum());
  }

 private:
  __device__ static bool flag_after(bool flag, int distance) {
    return lanes::template shuffle<detail::native::from::after>(flag ? 1U : 0U, distance) != 0;
  }
};

}  // namespace cub
CUB_NS_POSTFIX
