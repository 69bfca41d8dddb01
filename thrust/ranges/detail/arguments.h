// One range that was passed to a range algorithm: its length checks, and the iterators that go in and come back.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/primitive/dispatch.h>
#include <thrust/iterator/tabulate_output_iterator.h>
#include <thrust/pair.h>
#include <thrust/ranges/detail/access.h>

#include <cstddef>
#include <stdexcept>
#include <string>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust::detail {

/// Writes the first `capacity` items of an output and drops the rest.
template <class Iterator>
struct clipped_writer {
  Iterator first;
  std::ptrdiff_t capacity;

  RAMJET_ANY_CALLEE
  template <class T>
  THRUST_HOST_DEVICE void operator()(std::ptrdiff_t index, const T& item) const {
    if (index < capacity) *(first + static_cast<difference_t<Iterator>>(index)) = item;
  }

  template <class T>
  THRUST_DEVICE void check_on_device(type_tag<clipped_writer> /*tag*/, std::ptrdiff_t /*index*/, const T& item) const {
    detail::check_iterators(first);
    detail::check_store(*first, item);
  }
};

/// A range argument with its length. `Range` is the type that it was forwarded as, so it is a reference unless the
/// caller passed a temporary.
template <class Range>
class range_argument {
  using given_iterator = range_iterator_t<Range>;

 public:
  using iterator = kernel_iterator_t<given_iterator>;
  static_assert(all_forward_v<iterator>, "a range is measured before it is used, so it needs forward iterators");

  /// Whether clipped() can guard this range as an output. It drops writes by their index, which needs random access.
  static constexpr bool can_clip = is_random_access_v<iterator>;

  /// `index` is the range's position among the arguments after the policy, for error messages.
  range_argument(Range& range, std::size_t index)
      : first_(detail::begin_of(range)),
        last_(detail::end_of(range)),
        size_(detail::checked_length(first_, last_)),
        index_(index) {}

  [[nodiscard]] iterator begin() const { return detail::kernel_iterator(first_); }
  [[nodiscard]] iterator end() const { return detail::kernel_iterator(last_); }
  [[nodiscard]] std::size_t size() const { return size_; }

  /// Returns the start of an error message, such as "the second range has 3 items".
  [[nodiscard]] std::string describe() const {
    const char* const ordinals[] = {"first", "second", "third", "fourth", "fifth", "sixth"};
    return std::string("the ") + ordinals[index_] + " range has " + std::to_string(size_) +
           (size_ == 1 ? " item" : " items");
  }

  /// Throws std::length_error if the range has fewer than `needed` items.
  void require(std::size_t needed) const {
    if (size_ < needed) throw std::length_error(error_message(describe() + ", but needs " + std::to_string(needed)));
  }

  /// Returns an output iterator that drops the writes past the end of the range, or all writes if `count_only`.
  /// Without can_clip, it returns begin().
  [[nodiscard]] auto clipped([[maybe_unused]] bool count_only) const {
    if constexpr (can_clip) {
      return clipped_iterator(clipped_writer<iterator>{begin(), count_only ? 0 : static_cast<std::ptrdiff_t>(size_)});
    } else {
      return begin();
    }
  }

  /// Converts an iterator that the algorithm returned to the caller's iterator type, or to ranges::dangling if the
  /// range is a temporary container. Throws std::length_error for a clipped iterator that is past the end.
  template <class Returned>
  auto to_caller([[maybe_unused]] const Returned& returned) const {
    if constexpr (std::is_same_v<Returned, clipped_iterator>) {
      require(static_cast<std::size_t>(*returned.base()));
      return to_caller(detail::advanced(begin(), *returned.base()));
    } else if constexpr (!is_borrowed_v<Range>) {
      return ranges::dangling();
    } else if constexpr (std::is_same_v<Returned, given_iterator>) {
      return returned;
    } else {
      return first_ + (returned - begin());
    }
  }

 private:
  using clipped_iterator = tabulate_output_iterator<clipped_writer<iterator>, iterator_system_t<iterator>>;

  given_iterator first_;
  given_iterator last_;
  std::size_t size_;
  std::size_t index_;
};

/// Applies range_argument::to_caller to an iterator into `range`, or to a pair of iterators into two ranges.
template <class Returned, class Range>
auto to_caller(const Returned& returned, const range_argument<Range>& range) {
  return range.to_caller(returned);
}

template <class Returned, class Range1, class Range2>
auto to_caller(const Returned& returned, const range_argument<Range1>& range1, const range_argument<Range2>& range2) {
  const auto first = range1.to_caller(returned.first);
  return thrust::make_pair(first, range2.to_caller(returned.second));
}

/// Runs an algorithm whose output length depends on the data, such as copy_if, and is at most `max_size`. `write` takes
/// an output iterator for each of the one or two `results`, and returns their ends. Throws std::length_error if the
/// output does not fit.
template <class Write, class... Results>
RAMJET_HOST_API auto write_at_most(std::size_t max_size, const Write& write, const Results&... results) {
  (results.require(Results::can_clip ? 0 : max_size), ...);
  if constexpr ((Results::can_clip || ...)) {
    if (((results.size() < max_size) || ...)) {
      // The first pass only counts, and to_caller throws if the count is too large. The second pass is clipped too,
      // because a predicate may answer differently when it is called again.
      detail::to_caller(write(results.clipped(/*count_only=*/true)...), results...);
      return detail::to_caller(write(results.clipped(/*count_only=*/false)...), results...);
    }
  }
  return detail::to_caller(write(results.begin()...), results...);
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS
