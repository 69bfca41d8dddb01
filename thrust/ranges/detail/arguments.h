// One argument of a range algorithm: how it is checked, and what the iterator algorithm gets for it.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/primitive/dispatch.h>
#include <thrust/iterator/tabulate_output_iterator.h>
#include <thrust/ranges/detail/access.h>
#include <thrust/ranges/detail/roles.h>

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <tuple>

RAMJET_BEGIN_USERS_CONVERSIONS

namespace thrust::detail {

/// The lengths of a call's first two ranges.
struct leading_lengths {
  std::size_t first;
  std::size_t second;

  [[nodiscard]] std::size_t of(ranges::detail::length length) const {
    const std::size_t lengths[] = {0, 1, first, second, first + second, std::min(first, second)};
    return lengths[static_cast<std::size_t>(length)];
  }
};

/// Such as "the second range has 3 items".
inline std::string describe_range(std::size_t place, std::size_t size) {
  const char* const ordinals[] = {"first", "second", "third", "fourth", "fifth", "sixth"};
  return std::string("the ") + ordinals[place] + " range has " + std::to_string(size) +
         (size == 1 ? " item" : " items");
}

/// Stores the first `room` items of an output, and drops the rest.
template <class Iterator>
struct store_within {
  Iterator first;
  std::ptrdiff_t room;

  RAMJET_ANY_CALLEE
  template <class T>
  THRUST_HOST_DEVICE void operator()(std::ptrdiff_t index, const T& item) const {
    if (index < room) *(first + static_cast<difference_t<Iterator>>(index)) = item;
  }

  template <class T>
  THRUST_DEVICE void check_on_device(type_tag<store_within> /*tag*/, std::ptrdiff_t /*index*/, const T& item) const {
    detail::check_iterators(first);
    detail::check_store(*first, item);
  }
};

/// `Range` is the type that the argument at `Place` was forwarded as.
template <class Role, std::size_t Place, class Range, bool = Role::takes_range>
class bound_argument {
  using use = ranges::detail::use;
  using given_iterator = range_iterator_t<Range>;
  using iterator = for_kernels_t<given_iterator>;
  static_assert(all_forward_v<iterator>, "a range is measured before it is used, so it needs forward iterators");

 public:
  using system = iterator_system_t<iterator>;
  // Writes are clipped by their index, so an output with no random access must have room for the most there can be.
  static constexpr use used = Role::used == use::partial && !is_random_access_v<iterator> ? use::covering : Role::used;

  explicit bound_argument(Range& range)
      : first_(detail::begin_of(range)), last_(detail::end_of(range)), size_(detail::checked_length(first_, last_)) {}

  [[nodiscard]] iterator begin() const { return detail::for_kernels(first_); }
  [[nodiscard]] std::size_t size() const { return size_; }

  void check_length(const leading_lengths& lengths) const {
    if (used == use::covering) require(lengths.of(Role::needs));
  }

  [[nodiscard]] bool may_overflow(const leading_lengths& lengths) const {
    return used == use::partial && size_ < lengths.of(Role::needs);
  }

  [[nodiscard]] auto passed() const {
    if constexpr (used == use::whole) {
      return std::tuple<iterator, iterator>(begin(), detail::for_kernels(last_));
    } else {
      return std::tuple<iterator>(begin());
    }
  }

  /// The same, but a partial output drops what does not fit, or everything unless it `writes`.
  [[nodiscard]] auto clipped([[maybe_unused]] bool writes) const {
    if constexpr (used == use::partial) {
      return std::tuple<clipped_iterator>(
          store_within<iterator>{begin(), writes ? static_cast<std::ptrdiff_t>(size_) : 0});
    } else {
      return passed();
    }
  }

  /// What the caller gets for an iterator that the algorithm returned. Throws if that shows an overflow.
  template <class Returned>
  auto position([[maybe_unused]] const Returned& returned) const {
    if constexpr (std::is_same_v<Returned, clipped_iterator>) {
      require(static_cast<std::size_t>(*returned.base()));
      return position(detail::advanced(begin(), *returned.base()));
    } else if constexpr (!is_borrowed_v<Range>) {
      return ranges::dangling();
    } else if constexpr (std::is_same_v<Returned, given_iterator>) {
      return returned;
    } else {
      return first_ + (returned - begin());
    }
  }

 private:
  using clipped_iterator = tabulate_output_iterator<store_within<iterator>, system>;

  void require(std::size_t needed) const {
    if (size_ >= needed) return;
    throw std::length_error(error_message(describe_range(Place, size_) + ", but needs " + std::to_string(needed)));
  }

  given_iterator first_;
  given_iterator last_;
  std::size_t size_;
};

/// A value or a functor.
template <class Role, std::size_t Place, class T>
class bound_argument<Role, Place, T, false> {
 public:
  using system = any_system_tag;
  static constexpr ranges::detail::use used = Role::used;

  explicit bound_argument(T& given) : given_(given) {}

  [[nodiscard]] T& get() const { return given_; }
  [[nodiscard]] std::size_t size() const { return 0; }
  void check_length(const leading_lengths& /*lengths*/) const {}
  [[nodiscard]] bool may_overflow(const leading_lengths& /*lengths*/) const { return false; }
  [[nodiscard]] std::tuple<T&> passed() const { return std::tuple<T&>(given_); }
  [[nodiscard]] std::tuple<T&> clipped(bool /*writes*/) const { return passed(); }

 private:
  T& given_;
};

}  // namespace thrust::detail

RAMJET_END_USERS_CONVERSIONS
