// <cuda/std/mdspan>: a view of contiguous elements as an array of several dimensions, in row-major or column-major
// order.
//
// It has no strided layout, no mappings, no accessors and no submdspan.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "span.h"

namespace cuda::std {

/// The length of each dimension. One that is `dynamic_extent` is given at run time.
template <class Index, ::std::size_t... Lengths>
class extents {
 public:
  using index_type = Index;
  using size_type = ::std::make_unsigned_t<Index>;
  using rank_type = ::std::size_t;

  static constexpr rank_type rank() { return sizeof...(Lengths); }
  static constexpr rank_type rank_dynamic() { return (rank_type{Lengths == dynamic_extent} + ... + 0); }
  static constexpr ::std::size_t static_extent(rank_type dimension) {
    constexpr ::std::size_t all[] = {Lengths..., 0};
    return all[dimension];
  }

  constexpr extents() = default;

  /// Takes the lengths of the dynamic dimensions, or of all.
  template <class... Given, ::std::enable_if_t<(::std::is_convertible_v<Given, Index> && ...), int> = 0>
  constexpr explicit extents(Given... lengths) {
    static_assert(sizeof...(Given) == rank_dynamic() || sizeof...(Given) == rank(),
                  "give the lengths of the dynamic dimensions, or of all dimensions");
    const Index given[] = {static_cast<Index>(lengths)..., 0};
    for (rank_type dimension = 0, next = 0; dimension != rank(); ++dimension) {
      if (sizeof...(Given) == rank() || static_extent(dimension) == dynamic_extent) lengths_[dimension] = given[next++];
    }
  }

  [[nodiscard]] constexpr Index extent(rank_type dimension) const { return lengths_[dimension]; }

 private:
  Index lengths_[sizeof...(Lengths) + 1] = {static_cast<Index>(Lengths == dynamic_extent ? 0 : Lengths)...};
};

namespace detail {

template <class Index, ::std::size_t... Dimensions>
extents<Index, (Dimensions * 0 + dynamic_extent)...> all_dynamic(::std::index_sequence<Dimensions...>);

}  // namespace detail

template <class Index, ::std::size_t Rank>
using dextents = decltype(detail::all_dynamic<Index>(::std::make_index_sequence<Rank>()));
template <::std::size_t Rank, class Index = ::std::size_t>
using dims = dextents<Index, Rank>;

template <class... Given>
explicit extents(Given...) -> extents<::std::size_t, (sizeof(Given) * 0 + dynamic_extent)...>;

/// The last index varies fastest, as in C.
struct layout_right {};
/// The first index varies fastest, as in Fortran.
struct layout_left {};

template <class T, class Extents, class Layout = layout_right>
class mdspan {
  static constexpr bool is_row_major = ::std::is_same_v<Layout, layout_right>;
  static_assert(is_row_major || ::std::is_same_v<Layout, layout_left>, "only layout_right and layout_left are offered");

 public:
  using element_type = T;
  using value_type = ::std::remove_cv_t<T>;
  using extents_type = Extents;
  using layout_type = Layout;
  using index_type = typename Extents::index_type;
  using size_type = typename Extents::size_type;
  using rank_type = ::std::size_t;
  using data_handle_type = T*;
  using reference = T&;

  constexpr mdspan() = default;
  constexpr mdspan(T* start, const Extents& shape) : data_(start), extents_(shape) {}

  template <class... Given, ::std::enable_if_t<(::std::is_convertible_v<Given, index_type> && ...), int> = 0>
  constexpr explicit mdspan(T* start, Given... lengths) : data_(start), extents_(lengths...) {}

  template <class Other, ::std::enable_if_t<::std::is_convertible_v<Other (*)[], T (*)[]>, int> = 0>
  constexpr mdspan(const mdspan<Other, Extents, Layout>& other) : mdspan(other.data_handle(), other.extents()) {}

  static constexpr rank_type rank() { return Extents::rank(); }
  [[nodiscard]] constexpr T* data_handle() const { return data_; }
  [[nodiscard]] constexpr const Extents& extents() const { return extents_; }
  [[nodiscard]] constexpr index_type extent(rank_type dimension) const { return extents_.extent(dimension); }
  [[nodiscard]] constexpr size_type size() const { return static_cast<size_type>(product(0, rank())); }
  [[nodiscard]] constexpr bool empty() const { return size() == 0; }
  [[nodiscard]] constexpr index_type stride(rank_type dimension) const {
    return is_row_major ? product(dimension + 1, rank()) : product(0, dimension);
  }

  template <class... Indices>
  constexpr T& operator()(Indices... indices) const {
    static_assert(sizeof...(Indices) == rank(), "give one index for each dimension");
    T* element = data_;
    [[maybe_unused]] rank_type dimension = 0;
    ((element += static_cast<index_type>(indices) * stride(dimension++)), ...);
    return *element;
  }
  constexpr T& operator[](index_type index) const { return (*this)(index); }

 private:
  [[nodiscard]] constexpr index_type product(rank_type first, rank_type last) const {
    index_type total = 1;
    for (; first != last; ++first) total *= extent(first);
    return total;
  }

  T* data_ = nullptr;
  Extents extents_;
};

template <class T, class... Given>
explicit mdspan(T*, Given...) -> mdspan<T, dextents<::std::size_t, sizeof...(Given)>>;
template <class T, class Index, ::std::size_t... Lengths>
mdspan(T*, extents<Index, Lengths...>) -> mdspan<T, extents<Index, Lengths...>>;

}  // namespace cuda::std
