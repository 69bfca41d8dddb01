// The elementwise primitives of the parallel host systems.
#pragma once

#include <thrust/detail/primitive/footprint.h>
#include <thrust/system/chunked/chunks.h>
#include <thrust/system/chunked/scratch.h>
#include <thrust/system/sequential/transform.h>

RAMJET_BEGIN_USERS_CONVERSIONS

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

/// Copies in batches from front to back, and reads all items of a batch as a T before it writes any. That is right even
/// if the copy shifts items towards the front. A batch is small enough to stay in the threads' caches.
template <class T, class Policy, class Input, class Output>
void copy_in_batches(Policy& policy, const chunks& all, Input first, Output result) {
  constexpr std::size_t batch_bytes = std::size_t{4} << 20;
  const std::size_t batch = std::min(all.size(), std::max(batch_bytes / sizeof(T), chunks::most * chunk_items));
  const scratch_buffer<T, Policy> buffer(policy, batch);
  for (std::size_t done = 0; done < all.size(); done += batch) {
    const chunks parts = all.of(std::min(batch, all.size() - done));
    const per_chunk<constructed_items<T>, Policy> staged(policy, parts);
    parts.each([&](chunk part) {
      constructed_items<T> made;
      made.first = part.first(buffer.get());
      Input source = detail::advanced(first, done + part.begin);
      for (; made.count != part.end - part.begin; ++made.count, ++source) {
        detail::construct_in(made.first + made.count, detail::value_at<T>(source));
      }
      staged[part.index].first = made.first;
      std::swap(staged[part.index].count, made.count);
    });
    parts.each([&](chunk part) {
      Output target = detail::advanced(result, done + part.begin);
      for (T* item = part.first(buffer.get()); item != part.last(buffer.get()); ++item, ++target)
        *target = std::move(*item);
    });
  }
}

/// A copy that is known to shift items within one array runs in the calling thread. One that may do so through a
/// functor's pointer runs in batches, if its items can be stored.
template <bool MayShift, class Policy, class Input, class Output>
Output run_chunked(primitive::copy_items<MayShift> primitive, [[maybe_unused]] Policy& policy, const chunks& parts,
                   Input first, Input last, Output result) {
  if constexpr (MayShift) {
    if (detail::shifts_items(parallel_host_arrays{{}, parts}, first, result, parts.size()))
      return run_serial(primitive, first, last, result);
  }
  if constexpr (MayShift && may_alias_through_functor_v<Input, Output>) {
    // Any other item may refer to the memory that is about to be overwritten.
    using T = std::conditional_t<is_self_contained_v<value_t<Input>>, value_t<Input>, value_t<Output>>;
    if constexpr (std::is_constructible_v<T, const value_t<Input>&> && std::is_move_constructible_v<T> &&
                  std::is_assignable_v<decltype(*result), T>) {
      chunked::copy_in_batches<T>(policy, parts, first, result);
    } else {
      run_serial(primitive, first, last, result);
    }
  } else {
    parts.each([&](chunk part) { run_serial(primitive, part.first(first), part.last(first), part.first(result)); });
  }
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

RAMJET_END_USERS_CONVERSIONS
