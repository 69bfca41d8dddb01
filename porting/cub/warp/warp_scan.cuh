// cub::WarpScan, which wraps the scan of thrust::cooperative::warp.
#pragma once

#include "../detail/in_kernel.cuh"

CUB_NS_PREFIX
namespace cub {

/// It inherits most of its scans from detail::group_scan. Every lane of the warp must make the call. The output may be
/// the input.
///
///     cub::WarpScan<int>(storage).InclusiveSum(value, sum);
template <class T, int Threads = 32, int UnusedArchitecture = 0>
class RAMJET_BY_WAVE WarpScan : public detail::group_scan<WarpScan<T, Threads, UnusedArchitecture>, T> {
 public:
  struct TempStorage {};

  __device__ explicit WarpScan(TempStorage& /*storage*/) {}

  /// Computes both scans in one pass. If `init` is given, both include it.
  template <class Op>
  __device__ void Scan(T input, T& inclusive, T& exclusive, Op op) {
    scan_both(input, inclusive, exclusive, op);
  }

  template <class Op>
  __device__ void Scan(T input, T& inclusive, T& exclusive, T init, Op op) {
    scan_both(input, inclusive, exclusive, op, init);
  }

  __device__ T Broadcast(T input, unsigned lane) {
    return detail::native::shuffle<lanes>(detail::core::slot<T>(input), static_cast<int>(lane)).value;
  }

 private:
  friend detail::group_scan<WarpScan, T>;
  using group = thrust::cooperative::warp<Threads>;
  using lanes = typename group::lanes;

  /// The block may end in the middle of the warp, in which case the total is unspecified.
  template <class Op>
  __device__ detail::native::scanned<T> scan_threads(const detail::core::slot<T>& value, const Op& op) {
    return detail::native::scan_lanes<lanes>(value, lanes::size(), detail::core::operator_returning<T>(op));
  }

  template <class Op, class... Init>
  __device__ void scan_both(const T& input, T& inclusive, T& exclusive, const Op& user_op, const Init&... init) {
    const auto op = detail::accepting_const<T>(user_op);
    const auto sums = scan_threads(detail::core::slot<T>(input), op);
    detail::write_scan<false>(input, inclusive, sums, group::thread_rank(), op, init...);
    detail::write_scan<true>(input, exclusive, sums, group::thread_rank(), op, init...);
  }
};

}  // namespace cub
CUB_NS_POSTFIX
