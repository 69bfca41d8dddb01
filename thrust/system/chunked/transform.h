// The elementwise primitives of the parallel host systems.
#pragma once

#include <thrust/detail/primitive/footprint.h>
#include <thrust/system/chunked/chunks.h>
#include <thrust/system/sequential/transform.h>

THRUST_NS_PREFIX
namespace thrust::detail::chunked {

template <class Policy, class Iterator, class Function>
Iterator run_chunked(primitive::for_each primitive, Policy& /*policy*/, const chunks& parts, Iterator first,
                     Iterator last, const Function& function) {
  parts.each([&](chunk part) { run_serial(primitive, part.first(first), part.last(first), function); });
  return last;
}

template <class Policy, class Input, class Output, class Op, class... Others>
Output run_chunked(primitive::transform primitive, Policy& /*policy*/, const chunks& parts, Input first, Input /*last*/,
                   Output result, const Op& op, Others... others) {
  parts.each([&](chunk part) {
    run_serial(primitive, part.first(first), part.last(first), part.first(result), op, part.first(others)...);
  });
  return detail::advanced(result, parts.size());
}

/// As host_arrays, but finds the bounds of a permutation's indices in parallel.
struct parallel_host_arrays : host_arrays {
  chunks threads;

  template <class Indices>
  [[nodiscard]] auto index_bounds(const Indices& indices, range_walk walk) const {
    const chunks parts = threads.of(walk.count);
    pair<std::ptrdiff_t, std::ptrdiff_t> bounds[chunks::most];
    parts.each(
        [&](chunk part) { bounds[part.index] = detail::index_bounds(indices, walk.step, part.begin, part.end); });
    for (std::size_t i = 1; i < parts.count(); ++i) {
      bounds[0] = {std::min(bounds[0].first, bounds[i].first), std::max(bounds[0].second, bounds[i].second)};
    }
    return bounds[0];
  }
};

/// A copy that shifts items within one array runs in the calling thread.
template <bool MayShift, class Policy, class Input, class Output>
Output run_chunked(primitive::copy_items<MayShift> primitive, Policy& /*policy*/, const chunks& parts, Input first,
                   Input last, Output result) {
  if constexpr (MayShift) {
    if (detail::shifts_items(parallel_host_arrays{{}, parts}, first, result, parts.size()))
      return run_serial(primitive, first, last, result);
  }
  parts.each([&](chunk part) { run_serial(primitive, part.first(first), part.last(first), part.first(result)); });
  return detail::advanced(result, parts.size());
}

template <class Policy, class Iterator, class T>
Iterator run_chunked(primitive::fill primitive, Policy& /*policy*/, const chunks& parts, Iterator first, Iterator last,
                     const T& value) {
  parts.each([&](chunk part) { run_serial(primitive, part.first(first), part.last(first), value); });
  return last;
}

}  // namespace thrust::detail::chunked
THRUST_NS_POSTFIX
