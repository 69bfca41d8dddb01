// subrange, which is an iterator and a length. It serves as a span under C++17, and is the type of every view.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/config/special_members.h>
#include <thrust/detail/primitive/dispatch.h>
#include <thrust/ranges/detail/access.h>

#include <cstddef>
#include <cstdint>

RAMJET_BEGIN_BORROWED_REFERENCES

THRUST_NS_PREFIX
namespace thrust::ranges {

/// A range of consecutive items from a random-access iterator. It does not own the items, which must outlive it. It may
/// be passed to a kernel.
///
///     thrust::device_vector<int> items{4, 9, 1, 0};
///     thrust::ranges::sort(thrust::ranges::subrange(items.begin(), 3));  // items is {1, 4, 9, 0}
template <class Iterator>
class subrange {
  static_assert(thrust::detail::is_random_access_v<Iterator>, "a subrange or a view needs random-access iterators");

 public:
  using iterator = Iterator;
  using value_type = iterator_value_t<Iterator>;
  using reference = iterator_reference_t<Iterator>;
  using difference_type = iterator_difference_t<Iterator>;
  using size_type = std::size_t;

  /// Constructs an empty range.
  RAMJET_ANY_CALLEE
  subrange() = default;
  RAMJET_DEFAULT_SPECIAL_MEMBERS(subrange);

  /// Refers to `[first, last)`. Throws std::invalid_argument if `last` comes before `first`.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE subrange(Iterator first, Iterator last) : subrange(first, last - first) {}

  /// Refers to the `length` items from `first`. Throws std::invalid_argument if `length` is negative.
  RAMJET_ANY_CALLEE
  template <class Count, std::enable_if_t<std::is_integral_v<Count>, int> = 0>
  THRUST_HOST_DEVICE subrange(Iterator first, Count length) : first_(first), size_(static_cast<size_type>(length)) {
    if (size_ > PTRDIFF_MAX) {
      const thrust::detail::named_call named("thrust::ranges::subrange");
      thrust::detail::fail<std::invalid_argument>("the length is negative");
    }
  }

  /// Refers to all items of `range`, which must not be a temporary container.
  template <class Range, std::enable_if_t<!std::is_same_v<thrust::detail::remove_cvref_t<Range>, subrange>, int> = 0,
            std::enable_if_t<thrust::detail::is_borrowed_v<Range>, int> = 0,
            class Given = thrust::detail::range_iterator_t<Range>,
            std::enable_if_t<
                std::is_convertible_v<Given, Iterator> && std::is_same_v<iterator_value_t<Given>, value_type>, int> = 0>
  subrange(Range&& range)
      : subrange(thrust::detail::begin_of(range), thrust::detail::end_of(range) - thrust::detail::begin_of(range)) {}

  /// `begin()` and `end()` return the iterators to the first item and past the last one.
  RAMJET_ANY_CALLEE
  [[nodiscard]] THRUST_HOST_DEVICE Iterator begin() const { return first_; }
  RAMJET_ANY_CALLEE
  [[nodiscard]] THRUST_HOST_DEVICE Iterator end() const { return first_ + static_cast<difference_type>(size_); }

  /// Returns the number of items.
  [[nodiscard]] THRUST_HOST_DEVICE size_type size() const { return size_; }

  /// Returns whether the range has no items.
  [[nodiscard]] THRUST_HOST_DEVICE bool empty() const { return size_ == 0; }

  /// Returns the item at `index`, which must be less than `size()`.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE reference operator[](size_type index) const {
    return *(first_ + static_cast<difference_type>(index));
  }

 private:
  Iterator first_{};
  size_type size_ = 0;
};

// The other constructors rely on their implicit deduction guides: clang 15 treats an explicit guide as host code, and
// rejects it in a kernel.
template <class Range>
subrange(Range&&) -> subrange<thrust::detail::range_iterator_t<Range>>;

/// The iterators of a subrange stay valid after it is destroyed.
template <class Iterator>
inline constexpr bool enable_borrowed_range<subrange<Iterator>> = true;

}  // namespace thrust::ranges
THRUST_NS_POSTFIX

#if THRUST_CPP_DIALECT >= 2020
template <class Iterator>
inline constexpr bool std::ranges::enable_view<THRUST_NS_QUALIFIER::ranges::subrange<Iterator>> = true;
template <class Iterator>
inline constexpr bool std::ranges::enable_borrowed_range<THRUST_NS_QUALIFIER::ranges::subrange<Iterator>> = true;
#endif

RAMJET_END_BORROWED_REFERENCES
