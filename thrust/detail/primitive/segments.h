// The segmented primitive, and the description of a range's segments.
#pragma once

#include <thrust/detail/primitive/run_on.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>

THRUST_NS_PREFIX
namespace thrust::detail {
namespace primitive {

/// (offsets, offsets_last, first, other, rest...) -> offsets_last
///
/// Runs the primitive `Each`, which is reduce_into, a scan or sort, separately on each segment. Segment i is the range
/// [first + offsets[i], first + offsets[i + 1]), and may be empty. The arguments of `Each` are that range, `other`
/// advanced to the segment, and `rest...`. There is at least one segment.
template <class Each>
struct segmented {
  /// Arguments 0 and 2 of `Each` are arguments 2 and 3 here.
  static constexpr unsigned outputs = ((Each::outputs & 1U) << 2) | ((Each::outputs & 4U) << 1);

  /// Whether `other` has one item for each segment, as a reduction's output does, and not one for each input item.
  static constexpr bool other_is_by_segment = std::is_same_v<Each, reduce_into>;
};

}  // namespace primitive

/// The offsets of `count` segments. Segment i holds the items [begin(i), end(i)).
template <class Offsets>
struct segment_list {
  static_assert(std::is_integral_v<value_t<Offsets>>, "the offsets of segments must be integers");
  static_assert(is_random_access_v<Offsets>, "the offsets of segments need random access iterators");

  Offsets offsets;
  std::size_t count;

  /// A negative offset converts to a huge one, which segment_summary reports as invalid.
  RAMJET_ANY_CALLEE
  [[nodiscard]] THRUST_HOST_DEVICE std::size_t begin(std::size_t segment) const {
    return detail::value_at<std::size_t>(offsets + static_cast<difference_t<Offsets>>(segment));
  }

  [[nodiscard]] THRUST_HOST_DEVICE std::size_t end(std::size_t segment) const { return begin(segment + 1); }

  /// Returns the first segment of [low, high) that satisfies `holds`, or `high`, by binary search. All later segments
  /// must satisfy it too.
  RAMJET_ANY_CALLEE
  template <class Holds>
  THRUST_HOST_DEVICE static std::size_t first_where(std::size_t low, std::size_t high, Holds holds) {
    while (low < high) {
      const std::size_t middle = low + (high - low) / 2;
      if (holds(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
};

RAMJET_ANY_CALLEE
template <class Offsets>
THRUST_HOST_DEVICE segment_list<Offsets> segments_between(const Offsets& offsets, const Offsets& offsets_last) {
  return {offsets, static_cast<std::size_t>(offsets_last - offsets) - 1};
}

/// Statistics of consecutive segments, which cover the items [first, last). `+` joins two adjacent summaries, so one
/// reduction over the offsets validates them and computes the summary of all segments.
struct segment_survey {
  std::size_t first;
  std::size_t last;
  std::size_t longest;
  std::size_t pieces;  // For the GPU's sort, which cuts segments longer than a third of a piece into pieces.
  bool is_valid;

  [[nodiscard]] THRUST_HOST_DEVICE std::size_t items() const { return last - first; }

  THRUST_HOST_DEVICE segment_survey operator+(const segment_survey& later) const {
    return {first, later.last, longest > later.longest ? longest : later.longest, pieces + later.pieces,
            is_valid && later.is_valid};
  }

  THRUST_HOST_DEVICE void require_valid() const {
    if (!is_valid) detail::fail<std::invalid_argument>("an offset is negative, or less than the one before it");
  }
};

template <class Offsets>
struct summarize_segment {
  segment_list<Offsets> segments;
  std::size_t piece_items;

  THRUST_HOST_DEVICE segment_survey operator()(std::size_t segment) const {
    const std::size_t begin = segments.begin(segment);
    const std::size_t end = segments.end(segment);
    const std::size_t size = end - begin;
    return {begin, end, size, size > piece_items / 3 ? (size - 1) / piece_items + 1 : 0,
            begin <= end && static_cast<std::ptrdiff_t>(end) >= 0};
  }
};

/// Returns an iterator over the summaries of the single segments. A piece holds `piece_items` items.
RAMJET_ANY_CALLEE
template <class Offsets>
THRUST_HOST_DEVICE auto surveys_of(const segment_list<Offsets>& segments, std::size_t piece_items = ~std::size_t{0}) {
  return transform_iterator<summarize_segment<Offsets>, counting_iterator<std::size_t>, segment_survey, segment_survey>(
      counting_iterator<std::size_t>(0), {segments, piece_items});
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX
