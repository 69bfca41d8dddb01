// cub::DeviceReduce. detail/device_call.cuh describes the calling convention.
#pragma once

#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/tabulate_output_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/system/primitives/by_key.h>
#include <thrust/system/primitives/reduce.h>

#include <cstdint>
#include <limits>

#include "../detail/device_call.cuh"

CUB_NS_PREFIX
namespace cub {
namespace detail {

template <class Output, class T>
struct store_value {
  Output result;
  T value;

  __device__ void operator()(std::size_t index) const { native::store(result, index, value); }
};

/// Reduces the items without an initial value, or stores `if_empty` if there are none. `if_empty` need not be an
/// identity: the largest finite float, for example, is not one for a minimum of infinities.
template <class Input, class Output, class Op, class T>
RAMJET_HOST_API hipError_t reduce_or_default(void* scratch, std::size_t& bytes, Input input, Output output,
                                             std::int64_t size, Op op, T if_empty, hipStream_t stream) {
  if (size != 0) {
    return detail::run_primitive(scratch, bytes, size, stream, primitive::reduce_into(), input, output,
                                 core::from_first<T>(), core::operator_returning<T>(op));
  }
  return detail::run_two_phase(scratch, bytes, size, stream, [&](gpu_call& call, std::size_t /*size*/) {
    native::for_each_index(call, 1, store_value<decltype(core::unwrap(output)), T>{core::unwrap(output), if_empty});
  });
}

template <class Pair, class Input>
struct with_index {
  Input input;

  __device__ Pair operator()(std::int64_t index) const {
    return {static_cast<typename Pair::Key>(index), native::load<typename Pair::Value>(input, index)};
  }
};

template <class Values, class Indices>
struct store_split {
  Values values;
  Indices indices;

  template <class Pair>
  __device__ void operator()(std::ptrdiff_t position, const Pair& pair) const {
    native::store(values, position, pair.value);
    native::store(indices, position, pair.key);
  }
};

/// An output iterator that stores a KeyValuePair's value and key in two separate outputs.
template <class Values, class Indices>
auto split_output(Values values, Indices indices) {
  return thrust::make_tabulate_output_iterator(
      store_split<decltype(core::unwrap(values)), decltype(core::unwrap(indices))>{core::unwrap(values),
                                                                                   core::unwrap(indices)});
}

template <class Pair, class Op, class Input, class Output>
RAMJET_HOST_API hipError_t find_extremum(void* scratch, std::size_t& bytes, Input input, Output output,
                                         std::int64_t size, hipStream_t stream) {
  using limits = std::numeric_limits<typename Pair::Value>;
  if (size > 0 &&
      static_cast<std::uint64_t>(size - 1) > std::uint64_t{std::numeric_limits<typename Pair::Key>::max()}) {
    return hipErrorInvalidValue;
  }
  using Read = with_index<Pair, decltype(core::unwrap_input(input))>;
  using Indices = thrust::counting_iterator<std::int64_t>;
  const thrust::transform_iterator<Read, Indices, Pair, Pair> pairs(Indices(0), Read{core::unwrap_input(input)});
  const Pair if_empty(1, std::is_same_v<Op, ArgMin> ? limits::max() : limits::lowest());
  return detail::reduce_or_default(scratch, bytes, pairs, output, size, Op(), if_empty, stream);
}

template <class Keys, class UniqueKeys, class Values, class Sums, class Count, class Op, class T>
RAMJET_HOST_API hipError_t reduce_runs(void* scratch, std::size_t& bytes, Keys keys, UniqueKeys unique_keys,
                                       Values values, Sums sums, Count run_count, Op op, core::from_first<T> start,
                                       std::int64_t size, hipStream_t stream) {
  return detail::run_with_counts(
      scratch, bytes, size, stream, run_count, [&](gpu_call& call, std::size_t items, std::size_t* runs) {
        primitive::queue_reduce_by_key(call, core::default_provider(), keys, items, values, unique_keys, sums, runs,
                                       start, core::operator_returning<bool>(Equality()),
                                       core::operator_returning<T>(op));
      });
}

}  // namespace detail

/// Reductions whose result is stored in device memory. Except in ReduceByKey, the operator must be commutative. The
/// outputs must not overlap the inputs.
///
///     cub::DeviceReduce::Sum(scratch, bytes, input, sum, size);
struct DeviceReduce {
  /// The accumulator has the type that the operator returns for `init` and an item.
  template <class Input, class Output, class Op, class Init>
  RAMJET_HOST_API static hipError_t Reduce(void* scratch, std::size_t& bytes, Input input, Output output,
                                           std::int64_t size, Op op, Init init, hipStream_t stream = nullptr) {
    using T = detail::accumulator_t<Op, Init, detail::value_t<Input>>;
    return detail::run_primitive(scratch, bytes, size, stream, detail::primitive::reduce_into(), input, output,
                                 detail::core::from_value<T>(static_cast<T>(init)),
                                 detail::core::operator_returning<T>(op));
  }

  template <class Input, class Output, class Op, class Transform, class Init>
  RAMJET_HOST_API static hipError_t TransformReduce(void* scratch, std::size_t& bytes, Input input, Output output,
                                                    std::int64_t size, Op op, Transform transform, Init init,
                                                    hipStream_t stream = nullptr) {
    return Reduce(scratch, bytes, thrust::make_transform_iterator(input, transform), output, size, op, init, stream);
  }

  /// Starts from a zero of the output's type, so narrow items can have a wide sum.
  template <class Input, class Output>
  RAMJET_HOST_API static hipError_t Sum(void* scratch, std::size_t& bytes, Input input, Output output,
                                        std::int64_t size, hipStream_t stream = nullptr) {
    return Reduce(scratch, bytes, input, output, size, cub::Sum(),
                  detail::output_value_t<Output, detail::value_t<Input>>(), stream);
  }

  /// For an empty range, Min gives the largest value of the type and Max the lowest.
  template <class Input, class Output>
  RAMJET_HOST_API static hipError_t Min(void* scratch, std::size_t& bytes, Input input, Output output,
                                        std::int64_t size, hipStream_t stream = nullptr) {
    return detail::reduce_or_default(scratch, bytes, input, output, size, cub::Min(),
                                     std::numeric_limits<detail::value_t<Input>>::max(), stream);
  }

  template <class Input, class Output>
  RAMJET_HOST_API static hipError_t Max(void* scratch, std::size_t& bytes, Input input, Output output,
                                        std::int64_t size, hipStream_t stream = nullptr) {
    return detail::reduce_or_default(scratch, bytes, input, output, size, cub::Max(),
                                     std::numeric_limits<detail::value_t<Input>>::lowest(), stream);
  }

  /// ArgMin and ArgMax find the first least or greatest item and its index, and store them as one KeyValuePair or in
  /// two outputs. For an empty range the index is 1.
  template <class Input, class Output>
  RAMJET_HOST_API static hipError_t ArgMin(void* scratch, std::size_t& bytes, Input input, Output output,
                                           std::int64_t size, hipStream_t stream = nullptr) {
    return detail::find_extremum<pair_for<Input, Output>, cub::ArgMin>(scratch, bytes, input, output, size, stream);
  }

  template <class Input, class Value, class Index, detail::if_iterator<Index> = 0>
  RAMJET_HOST_API static hipError_t ArgMin(void* scratch, std::size_t& bytes, Input input, Value value, Index index,
                                           std::int64_t size, hipStream_t stream = nullptr) {
    return detail::find_extremum<wide_pair<Input>, cub::ArgMin>(scratch, bytes, input,
                                                                detail::split_output(value, index), size, stream);
  }

  template <class Input, class Output>
  RAMJET_HOST_API static hipError_t ArgMax(void* scratch, std::size_t& bytes, Input input, Output output,
                                           std::int64_t size, hipStream_t stream = nullptr) {
    return detail::find_extremum<pair_for<Input, Output>, cub::ArgMax>(scratch, bytes, input, output, size, stream);
  }

  template <class Input, class Value, class Index, detail::if_iterator<Index> = 0>
  RAMJET_HOST_API static hipError_t ArgMax(void* scratch, std::size_t& bytes, Input input, Value value, Index index,
                                           std::int64_t size, hipStream_t stream = nullptr) {
    return detail::find_extremum<wide_pair<Input>, cub::ArgMax>(scratch, bytes, input,
                                                                detail::split_output(value, index), size, stream);
  }

  /// Writes the key and the sum of the values of each run of equal keys, and the number of runs.
  template <class Keys, class UniqueKeys, class Values, class Sums, class Count, class Op>
  RAMJET_HOST_API static hipError_t ReduceByKey(void* scratch, std::size_t& bytes, Keys keys, UniqueKeys unique_keys,
                                                Values values, Sums sums, Count run_count, Op op, std::int64_t size,
                                                hipStream_t stream = nullptr) {
    using T = detail::accumulator_t<Op, detail::value_t<Values>, detail::value_t<Values>>;
    return detail::reduce_runs(scratch, bytes, keys, unique_keys, values, sums, run_count, op,
                               detail::core::from_first<T>(), size, stream);
  }

 private:
  template <class Input>
  using wide_pair = KeyValuePair<std::int64_t, detail::value_t<Input>>;
  template <class Input, class Output>
  using pair_for = detail::output_value_t<Output, KeyValuePair<int, detail::value_t<Input>>>;
};

}  // namespace cub
CUB_NS_POSTFIX
