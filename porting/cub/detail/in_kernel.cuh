// The parts that CUB's Warp and Block classes share.
#pragma once

#include <thrust/cooperative.h>

#include "../thread/thread_operators.cuh"

#if !RAMJET_CAN_LAUNCH
#error "CUB's collectives are GPU code, which this compiler cannot build: include them from a .cu or .hip file"
#endif

RAMJET_BEGIN_USERS_CONVERSIONS

CUB_NS_PREFIX
namespace cub::detail {

namespace core = thrust::detail;
namespace native = core::native;

template <class Op, class... Args>
using call_t = decltype(std::declval<Op&>()(std::declval<Args&>()...));

/// Distinguishes an overload that has an operator or a callback in some position from the one that has a T there.
template <class Op, class... Args>
using if_callable = std::enable_if_t<core::is_detected_v<call_t, Op, Args...>, int>;

template <class T, class Op>
struct on_copies {
  Op op;

  __device__ T operator()(T left, T right) { return op(left, right); }
};

/// Returns `op`, wrapped if necessary so that it accepts const arguments. Operators in CUB programs may take non-const
/// references.
template <class T, class Op>
__device__ auto accepting_const(const Op& op) {
  if constexpr (core::is_detected_v<call_t, Op, const T, const T>) {
    return op;
  } else {
    return on_copies<T, Op>{op};
  }
}

template <class T, class Output>
struct scan_input : core::type_tag<T> {};
template <class T, class Item, std::size_t Items>
struct scan_input<T, Item[Items]> : core::type_tag<const T (&)[Items]> {};

/// The input type that goes with an `Output`: an array of the same length, or a single T. That T is taken by value and
/// is not deduced, so it may be a host constant or a braced list.
template <class T, class Output>
using input_t = typename scan_input<T, Output>::type;

/// The sum of one thread's input, which is a value or an array.
template <class T, class Input, class Op>
__device__ core::slot<T> thread_sum(const Input& input, [[maybe_unused]] const Op& op) {
  if constexpr (std::is_array_v<Input>) {
    return core::slot<T>(thrust::cooperative::fold<T>(input, op));
  } else {
    return core::slot<T>(static_cast<T>(input));
  }
}

/// Computes one thread's output from the scan of all threads' sums, starting from `init` if there is one.
template <bool Exclusive, class Input, class Output, class T, class Op, class... Init>
__device__ void write_scan([[maybe_unused]] const Input& input, Output& output, const native::scanned<T>& sums,
                           int rank, const Op& user_op, const Init&... init) {
  constexpr bool has_init = sizeof...(Init) > 0;
  [[maybe_unused]] const auto op = core::operator_returning<T>(user_op);
  [[maybe_unused]] core::slot<T> before = sums.before;
  if constexpr (has_init) before = native::exclusive_with_init(init..., sums, rank, op);
  if constexpr (std::is_array_v<Input>) {
    native::scan_items<Exclusive>(input, output, before, has_init || rank > 0, op);
  } else if constexpr (Exclusive) {
    output = before.value;
  } else if constexpr (has_init) {
    output = op(init..., sums.inclusive.value);
  } else {
    output = sums.inclusive.value;
  }
}

/// The scans that WarpScan and BlockScan share. `input` is one value per thread, or an array in a blocked arrangement,
/// and may be the same object as `output`. `total` receives the sum of all inputs, without `init`. Without `init`, the
/// first output of ExclusiveScan is unspecified.
template <class Derived, class T>
class group_scan {
 public:
  template <class Output>
  RAMJET_USES_SHARED void InclusiveSum(input_t<T, Output> input, Output& output) {
    scan<false>(input, output, Sum());
  }

  template <class Output>
  RAMJET_USES_SHARED void InclusiveSum(input_t<T, Output> input, Output& output, T& total) {
    total = scan<false>(input, output, Sum());
  }

  template <class Output>
  RAMJET_USES_SHARED void ExclusiveSum(input_t<T, Output> input, Output& output) {
    scan<true>(input, output, Sum(), T());
  }

  template <class Output>
  RAMJET_USES_SHARED void ExclusiveSum(input_t<T, Output> input, Output& output, T& total) {
    total = scan<true>(input, output, Sum(), T());
  }

  template <class Output, class Op>
  RAMJET_USES_SHARED void InclusiveScan(input_t<T, Output> input, Output& output, Op op) {
    scan<false>(input, output, op);
  }

  template <class Output, class Op, if_callable<Op, T, T> = 0>
  RAMJET_USES_SHARED void InclusiveScan(input_t<T, Output> input, Output& output, Op op, T& total) {
    total = scan<false>(input, output, op);
  }

  template <class Output, class Op>
  RAMJET_USES_SHARED void InclusiveScan(input_t<T, Output> input, Output& output, T init, Op op) {
    scan<false>(input, output, op, init);
  }

  template <class Output, class Op>
  RAMJET_USES_SHARED void InclusiveScan(input_t<T, Output> input, Output& output, T init, Op op, T& total) {
    total = scan<false>(input, output, op, init);
  }

  template <class Output, class Op>
  RAMJET_USES_SHARED void ExclusiveScan(input_t<T, Output> input, Output& output, Op op) {
    scan<true>(input, output, op);
  }

  template <class Output, class Op, if_callable<Op, T, T> = 0>
  RAMJET_USES_SHARED void ExclusiveScan(input_t<T, Output> input, Output& output, Op op, T& total) {
    total = scan<true>(input, output, op);
  }

  template <class Output, class Op>
  RAMJET_USES_SHARED void ExclusiveScan(input_t<T, Output> input, Output& output, T init, Op op) {
    scan<true>(input, output, op, init);
  }

  template <class Output, class Op>
  RAMJET_USES_SHARED void ExclusiveScan(input_t<T, Output> input, Output& output, T init, Op op, T& total) {
    total = scan<true>(input, output, op, init);
  }

 private:
  template <bool Exclusive, class Input, class Output, class Op, class... Init>
  RAMJET_USES_SHARED T scan(const Input& input, Output& output, const Op& user_op, const Init&... init) {
    const auto op = detail::accepting_const<T>(user_op);
    const native::scanned<T> sums = static_cast<Derived&>(*this).scan_threads(detail::thread_sum<T>(input, op), op);
    detail::write_scan<Exclusive>(input, output, sums, Derived::group::thread_rank(), op, init...);
    return sums.total.value;
  }
};

}  // namespace cub::detail
CUB_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS
