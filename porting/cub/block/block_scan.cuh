// cub::BlockScan, which wraps the scan of thrust::cooperative::block.
#pragma once

#include "../detail/in_kernel.cuh"

CUB_NS_PREFIX
namespace cub {

/// All of these select the same code, which chooses its method by the sizes of the block and of T.
enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };

/// It inherits its scans from detail::group_scan, and adds the forms with a prefix callback. Every thread of the block
/// must make the call. The output may be the input.
///
///     __shared__ cub::BlockScan<int, 128>::TempStorage storage;
///     cub::BlockScan<int, 128>(storage).ExclusiveSum(count, offset);
template <class T, int Width, BlockScanAlgorithm Algorithm = BLOCK_SCAN_RAKING, int Height = 1, int Depth = 1,
          int UnusedArchitecture = 0>
class BlockScan : public detail::group_scan<BlockScan<T, Width, Algorithm, Height, Depth, UnusedArchitecture>, T> {
  using base = detail::group_scan<BlockScan, T>;
  using group = thrust::cooperative::block<Width * Height * Depth>;
  using scanner = detail::native::block_scan<group::threads, T>;
  friend base;

 public:
  struct TempStorage {
    typename scanner::storage scan;
    detail::native::shared_array<detail::core::slot<T>, 1> prefix;
  };

  RAMJET_USES_SHARED BlockScan() : storage_(detail::native::shared_storage<TempStorage>()) {}
  __device__ explicit BlockScan(TempStorage& storage) : storage_(storage) {}

  using base::ExclusiveScan;
  using base::ExclusiveSum;
  using base::InclusiveScan;
  using base::InclusiveSum;

  /// The first 32 threads call `prefix_for(block_total)`. What it returns in thread 0 is the scan's initial value.
  template <class Output, class Op, class Callback, detail::if_callable<Op, T, T> = 0,
            detail::if_callable<Callback, T> = 0>
  RAMJET_USES_SHARED void ExclusiveScan(detail::input_t<T, Output> input, Output& output, Op op, Callback& prefix_for) {
    scan_with_callback<true>(input, output, op, prefix_for);
  }

  template <class Output, class Op, class Callback, detail::if_callable<Op, T, T> = 0,
            detail::if_callable<Callback, T> = 0>
  RAMJET_USES_SHARED void InclusiveScan(detail::input_t<T, Output> input, Output& output, Op op, Callback& prefix_for) {
    scan_with_callback<false>(input, output, op, prefix_for);
  }

  template <class Output, class Callback, detail::if_callable<Callback, T> = 0>
  RAMJET_USES_SHARED void ExclusiveSum(detail::input_t<T, Output> input, Output& output, Callback& prefix_for) {
    scan_with_callback<true>(input, output, Sum(), prefix_for);
  }

  template <class Output, class Callback, detail::if_callable<Callback, T> = 0>
  RAMJET_USES_SHARED void InclusiveSum(detail::input_t<T, Output> input, Output& output, Callback& prefix_for) {
    scan_with_callback<false>(input, output, Sum(), prefix_for);
  }

 private:
  template <class Op, class OnTotal = detail::native::ignore_total>
  RAMJET_USES_SHARED detail::native::scanned<T> scan_threads(const detail::core::slot<T>& value, const Op& op,
                                                             OnTotal on_total = {}) {
    detail::native::check_group(group());
    return scanner::scan(storage_.scan, value, group::threads, detail::core::operator_returning<T>(op), on_total);
  }

  template <bool Exclusive, class Input, class Output, class Op, class Callback>
  RAMJET_USES_SHARED void scan_with_callback(const Input& input, Output& output, const Op& user_op,
                                             Callback& prefix_for) {
    const auto op = detail::accepting_const<T>(user_op);
    const auto sums = scan_threads(detail::thread_sum<T>(input, op), op, [&](detail::core::slot<T> total) {
      const T prefix = prefix_for(total.value);
      if (group::thread_rank() == 0) storage_.prefix[0].set(prefix);
    });
    detail::write_scan<Exclusive>(input, output, sums, group::thread_rank(), op, T(storage_.prefix[0].value));
  }

  TempStorage& storage_;
};

}  // namespace cub
CUB_NS_POSTFIX
