// The serial segmented primitives, which process one segment after another.
#pragma once

#include <thrust/detail/primitive/segments.h>
#include <thrust/system/sequential/reduce.h>
#include <thrust/system/sequential/scan.h>
#include <thrust/system/sequential/sort.h>

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

/// Runs a segmented primitive on segments [from, to), each on the system of `policy`.
RAMJET_ANY_CALLEE
template <class Policy, class Each, class Offsets, class Input, class Other, class... Rest>
THRUST_HOST_DEVICE void run_segments(Policy& policy, segmented<Each> /*primitive*/,
                                     const segment_list<Offsets>& segments, std::size_t from, std::size_t to,
                                     const Input& first, const Other& other, const Rest&... rest) {
  for (std::size_t segment = from; segment < to; ++segment) {
    const segment_survey own = summarize_segment<Offsets>{segments, ~std::size_t{0}}(segment);
    own.require_valid();
    run_primitive(policy, Each(), detail::advanced(first, own.first), detail::advanced(first, own.last),
                  detail::advanced(other, segmented<Each>::other_is_by_segment ? segment : own.first), rest...);
  }
}

RAMJET_ANY_CALLEE
template <class Each, class Offsets, class... Args>
THRUST_HOST_DEVICE Offsets run_serial(segmented<Each> primitive, Offsets offsets, Offsets offsets_last, Args... args) {
  const auto segments = detail::segments_between(offsets, offsets_last);
  system::detail::sequential::tag serial;
  primitive::run_segments(serial, primitive, segments, 0, segments.count, args...);
  return offsets_last;
}

}  // namespace thrust::detail::primitive

namespace thrust::system::detail::sequential {

/// A segmented sort needs the caller's policy for its temporary storage, so it bypasses run_serial.
RAMJET_ANY_CALLEE
template <class Derived, class Offsets, class... Args>
THRUST_HOST_DEVICE Offsets run_primitive(
    execution_policy<Derived>& policy, thrust::detail::primitive::segmented<thrust::detail::primitive::sort> primitive,
    Offsets offsets, Offsets offsets_last, Args... args) {
  const auto segments = thrust::detail::segments_between(offsets, offsets_last);
  thrust::detail::primitive::run_segments(policy, primitive, segments, 0, segments.count, args...);
  return offsets_last;
}

}  // namespace thrust::system::detail::sequential
THRUST_NS_POSTFIX
