// <cuda/std/span>: C++20's view of contiguous elements.
#pragma once

#include <array>
#include <iterator>
#include <type_traits>

#include "standard.h"

#if __cplusplus >= 202002L
#include <span>
#else

namespace cuda::std {

inline constexpr ::std::size_t dynamic_extent = ~::std::size_t{0};

/// The common members of std::span. It stores its size even if `Extent` is fixed.
template <class T, ::std::size_t Extent = dynamic_extent>
class span {
  template <class Range>
  using element_of = ::std::remove_pointer_t<decltype(::std::data(::std::declval<Range&>()))>;

 public:
  using element_type = T;
  using value_type = ::std::remove_cv_t<T>;
  using size_type = ::std::size_t;
  using difference_type = ::std::ptrdiff_t;
  using pointer = T*;
  using reference = T&;
  using iterator = T*;

  static constexpr size_type extent = Extent;

  constexpr span() = default;
  constexpr span(T* start, size_type count) : data_(start), size_(count) {}

  template <class End, ::std::enable_if_t<::std::is_pointer_v<End>, int> = 0>
  constexpr span(T* start, End finish) : span(start, static_cast<size_type>(finish - start)) {}

  template <class Range, ::std::enable_if_t<::std::is_convertible_v<element_of<Range> (*)[], T (*)[]>, int> = 0>
  constexpr span(Range&& items) : span(::std::data(items), ::std::size(items)) {}

  [[nodiscard]] constexpr T* data() const { return data_; }
  [[nodiscard]] constexpr size_type size() const { return size_; }
  [[nodiscard]] constexpr size_type size_bytes() const { return size_ * sizeof(T); }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }

  [[nodiscard]] constexpr T* begin() const { return data_; }
  [[nodiscard]] constexpr T* end() const { return data_ + size_; }
  [[nodiscard]] constexpr auto rbegin() const { return ::std::make_reverse_iterator(end()); }
  [[nodiscard]] constexpr auto rend() const { return ::std::make_reverse_iterator(begin()); }

  constexpr T& operator[](size_type index) const { return data_[index]; }
  [[nodiscard]] constexpr T& front() const { return data_[0]; }
  [[nodiscard]] constexpr T& back() const { return data_[size_ - 1]; }

  [[nodiscard]] constexpr span<T> first(size_type count) const { return {data_, count}; }
  [[nodiscard]] constexpr span<T> last(size_type count) const { return {end() - count, count}; }
  [[nodiscard]] constexpr span<T> subspan(size_type offset, size_type count = dynamic_extent) const {
    return {data_ + offset, count == dynamic_extent ? size_ - offset : count};
  }

 private:
  T* data_ = nullptr;
  size_type size_ = 0;
};

template <class T, class End>
span(T*, End) -> span<T>;
template <class T, ::std::size_t Size>
span(T (&)[Size]) -> span<T, Size>;
template <class T, ::std::size_t Size>
span(::std::array<T, Size>&) -> span<T, Size>;
template <class T, ::std::size_t Size>
span(const ::std::array<T, Size>&) -> span<const T, Size>;
template <class Range>
span(Range&&) -> span<::std::remove_pointer_t<decltype(::std::data(::std::declval<Range&>()))>>;

}  // namespace cuda::std

#endif
