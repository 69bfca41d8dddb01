// The searches of the parallel host systems.
#pragma once

#include <thrust/system/chunked/chunks.h>
#include <thrust/system/sequential/search.h>

THRUST_NS_PREFIX
namespace thrust::detail::chunked {

/// Searches successive windows, each three times as long as all before it. All threads thus work near the front, and
/// the cost is proportional to the position of the match.
template <class Policy, class Input, class Predicate>
Input run_chunked(primitive::find_first primitive, Policy& /*policy*/, const chunks& parts, Input first, Input last,
                  const Predicate& predicate) {
  std::size_t passed = 0;
  while (passed < parts.size()) {
    const chunks window = parts.of(std::min(parts.size() - passed, std::max(chunk_items, 3 * passed)));
    const Input start = detail::advanced(first, passed);
    std::size_t found[chunks::most];
    const std::size_t index = window.until([&](chunk part) {
      found[part.index] =
          static_cast<std::size_t>(run_serial(primitive, part.first(start), part.last(start), predicate) - start);
      return found[part.index] < part.end;
    });
    if (index < window.count()) return detail::advanced(start, found[index]);
    passed += window.size();
  }
  return last;
}

/// The needles are divided into chunks, and each chunk searches the whole range.
template <search_for Answer, class Policy, class Iterator, class Needles, class Output, class Less>
Output run_chunked(primitive::search<Answer> primitive, Policy& /*policy*/, const chunks& parts, Iterator first,
                   Iterator last, Needles needles, Needles /*needles_last*/, Output result, const Less& less) {
  parts.each([&](chunk part) {
    run_serial(primitive, first, last, part.first(needles), part.last(needles), part.first(result), less);
  });
  return detail::advanced(result, parts.size());
}

}  // namespace thrust::detail::chunked
THRUST_NS_POSTFIX
