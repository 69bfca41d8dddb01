// The segmented primitives of the parallel host systems.
//
// For load balancing, each item and each segment counts as one step of work. A chunk is a range of steps, and its
// thread processes the segments that begin there. Segments longer than a chunk are processed afterwards, each by all
// threads.
#pragma once

#include <thrust/system/chunked/chunks.h>
#include <thrust/system/sequential/segmented.h>

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

template <class Each, class Offsets, class... Args>
std::size_t items_of(segmented<Each> /*primitive*/, const Offsets& offsets, const Offsets& offsets_last,
                     const Args&... /*args*/) {
  const auto segments = detail::segments_between(offsets, offsets_last);
  return segments.begin(segments.count) - segments.begin(0) + segments.count;
}

template <class Each, class Policy, class Offsets, class... Args>
Offsets run_chunked(segmented<Each> primitive, Policy& policy, const chunked::chunks& parts, Offsets offsets,
                    Offsets offsets_last, const Args&... args) {
  const auto segments = detail::segments_between(offsets, offsets_last);
  const std::size_t first_item = segments.begin(0);
  const auto first_from = [&](std::size_t step) {
    return segments.first_where(
        0, segments.count, [&](std::size_t segment) { return segments.begin(segment) - first_item + segment >= step; });
  };
  // Only the last segment that begins in a chunk can be longer than a chunk.
  const auto end_of_short = [&](const chunked::chunk& part) {
    const std::size_t end = first_from(part.end);
    const bool ends_long =
        end > first_from(part.begin) && segments.end(end - 1) - segments.begin(end - 1) > parts[0].end;
    return ends_long ? end - 1 : end;
  };

  parts.each([&](chunked::chunk part) {
    system::detail::sequential::tag serial;
    primitive::run_segments(serial, primitive, segments, first_from(part.begin), end_of_short(part), args...);
  });
  for (std::size_t i = 0; i < parts.count(); ++i) {
    primitive::run_segments(policy, primitive, segments, end_of_short(parts[i]), first_from(parts[i].end), args...);
  }
  return offsets_last;
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX
