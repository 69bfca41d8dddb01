// The reductions and scans of the parallel host systems. Both first reduce each chunk.
#pragma once

#include <thrust/system/chunked/scratch.h>
#include <thrust/system/sequential/reduce.h>
#include <thrust/system/sequential/scan.h>
#include <thrust/type_traits/is_contiguous_iterator.h>

#include <optional>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust::detail::chunked {

/// Reduces one chunk. Arithmetic types use four accumulators, one for each quarter, for instruction-level parallelism.
template <class T, class Input, class Op>
T sum_of_chunk(Input first, Input last, const Op& shared_op) {
  const auto quarter = (last - first) / 4;
  if constexpr (std::is_arithmetic_v<T> && is_contiguous_iterator_v<Input>) {
    if (quarter > 0) {
      const Op op = shared_op;
      const auto item = [&](int part, difference_t<Input> i) -> decltype(auto) {
        return detail::read_item(first + (part * quarter + i));
      };
      const auto start = [&](int part) { return detail::value_at<T>(first + part * quarter); };
      T sums[4] = {start(0), start(1), start(2), start(3)};
      for (difference_t<Input> i = 1; i < quarter; ++i) {
        sums[0] = op(sums[0], item(0, i));
        sums[1] = op(sums[1], item(1, i));
        sums[2] = op(sums[2], item(2, i));
        sums[3] = op(sums[3], item(3, i));
      }
      const from_value<T> whole{op(op(sums[0], sums[1]), op(sums[2], sums[3]))};
      return run_serial(primitive::reduce(), first + 4 * quarter, last, whole, op);
    }
  }
  return run_serial(primitive::reduce(), first, last, from_first<T>(), shared_op);
}

/// Holds, for each chunk, the reduction of the initial value and all items up to the chunk's end.
template <class T, class Policy>
class running_sums {
 public:
  template <class Input, class Start, class Op>
  running_sums(Policy& policy, const chunks& parts, Input first, const Start& start, const Op& op)
      : sums_(policy, parts) {
    parts.each([&](chunk part) {
      sums_[part.index].emplace(chunked::sum_of_chunk<T>(part.first(first), part.last(first), op));
    });
    if constexpr (Start::has_value) {
      T initial = start.value;
      *sums_[0] = op(initial, *sums_[0]);
    }
    for (std::size_t i = 1; i < parts.count(); ++i) *sums_[i] = op(T(*sums_[i - 1]), *sums_[i]);
  }

  const T& operator[](std::size_t index) const { return *sums_[index]; }

 private:
  per_chunk<std::optional<T>, Policy> sums_;
};

template <class Policy, class Input, class Start, class Op>
typename Start::type run_chunked(primitive::reduce /*primitive*/, Policy& policy, const chunks& parts, Input first,
                                 Input /*last*/, const Start& start, const Op& op) {
  return running_sums<typename Start::type, Policy>(policy, parts, first, start, op)[parts.count() - 1];
}

template <class Policy, class Input, class Output, class Start, class Op>
Output run_chunked(primitive::reduce_into /*primitive*/, Policy& policy, const chunks& parts, Input first, Input last,
                   Output result, const Start& start, const Op& op) {
  *result = chunked::run_chunked(primitive::reduce(), policy, parts, first, last, start, op);
  return result;
}

template <bool Exclusive, class Policy, class Input, class Output, class Start, class Op>
Output run_chunked(primitive::scan<Exclusive> primitive, Policy& policy, const chunks& parts, Input first,
                   Input /*last*/, Output result, const Start& start, const Op& op) {
  using T = typename Start::type;
  const running_sums<T, Policy> sums(policy, parts, first, start, op);
  parts.each([&](chunk part) {
    if (part.index == 0) {
      run_serial(primitive, first, part.last(first), result, start, op);
    } else {
      run_serial(primitive, part.first(first), part.last(first), part.first(result),
                 from_value<T>{sums[part.index - 1]}, op);
    }
  });
  return detail::advanced(result, parts.size());
}

}  // namespace thrust::detail::chunked
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS
