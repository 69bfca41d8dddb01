// zip_iterator: several ranges read and written as one range of tuples.
#pragma once

#include <thrust/advance.h>
#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/policy/system_tags.h>
#include <thrust/detail/type_traits.h>
#include <thrust/iterator/detail/any_assign.h>
#include <thrust/iterator/detail/lazy_items.h>
#include <thrust/iterator/iterator_facade.h>
#include <thrust/tuple.h>

#include <cstddef>

THRUST_NS_PREFIX
namespace thrust {

template <class IteratorTuple>
class zip_iterator;

namespace detail {

template <class... References>
using tuple_of_iterator_references = tuple<References...>;

// An output iterator may declare its value type as void.
template <class Iterator>
using zip_value_t =
    std::conditional_t<std::is_void_v<iterator_value_t<Iterator>>, any_assign, iterator_value_t<Iterator>>;

template <class Derived, class... Iterators>
using zip_base_t =
    iterator_facade<Derived, tuple<zip_value_t<Iterators>...>, common_system_t<iterator_system_t<Iterators>...>,
                    std::common_type_t<iterator_traversal_t<Iterators>...>, tuple<reference_t<Iterators>...>>;

/// The consumer that packs its arguments into a tuple of references, and passes that to `consume`.
template <class Consume, class... References>
struct pass_as_row {
  const Consume& consume;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr auto operator()(References... items) const {
    return consume(tuple<References...>(std::forward<References>(items)...));
  }
};

template <template <class...> class Tuple, class... Iterators>
inline constexpr bool has_lazy_items_v<zip_iterator<Tuple<Iterators...>>> = (has_lazy_items_v<Iterators> || ...);

}  // namespace detail

/// An iterator that advances several iterators together. Its reference is the tuple of their references.
///
/// The iterators must have a common system. Comparisons and distances use only the first iterator, so the other ranges
/// must be at least as long as the first. `Tuple` is thrust::tuple or cuda::std::tuple.
///
/// ```
/// auto pairs = thrust::make_zip_iterator(x.begin(), y.begin());
/// thrust::sort(pairs, pairs + x.size());  // by x, then by y
/// ```
template <template <class...> class Tuple, class... Iterators>
class zip_iterator<Tuple<Iterators...>> : public detail::zip_base_t<zip_iterator<Tuple<Iterators...>>, Iterators...> {
  using super_t = detail::zip_base_t<zip_iterator, Iterators...>;
  using indices = std::index_sequence_for<Iterators...>;

 public:
  using iterator_tuple = tuple<Iterators...>;

  zip_iterator() = default;

  /// Zips the iterators of a tuple, or the arguments themselves.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr zip_iterator(iterator_tuple iterators) : iterators_(std::move(iterators)) {}

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr explicit zip_iterator(Iterators... iterators) : iterators_(std::move(iterators)...) {}

  /// Converts each iterator, such as a mutable one to a const one.
  RAMJET_ANY_CALLEE
  template <template <class...> class OtherTuple, class... Others,
            std::enable_if_t<sizeof...(Others) == sizeof...(Iterators), int> = 0,
            std::enable_if_t<std::conjunction_v<std::is_convertible<Others, Iterators>...>, int> = 0>
  THRUST_HOST_DEVICE constexpr zip_iterator(const zip_iterator<OtherTuple<Others...>>& other)
      : iterators_(other.get_iterator_tuple()) {}

  /// Returns the wrapped iterators at their current positions.
  THRUST_HOST_DEVICE constexpr const iterator_tuple& get_iterator_tuple() const { return iterators_; }

  RAMJET_ANY_CALLEE
  template <class Consume>
  THRUST_HOST_DEVICE constexpr auto read_then(const Consume& consume) const {
    using Row = detail::pass_as_row<Consume, detail::reference_t<Iterators>...>;
    return detail::row_reader<0, iterator_tuple, Row>{const_cast<iterator_tuple&>(iterators_), Row{consume}}.read();
  }

  template <class = void>
  THRUST_DEVICE void check_on_device() const {
    check_each(indices());
  }

 private:
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr typename super_t::reference dereference() const { return dereference_each(indices()); }
  THRUST_HOST_DEVICE constexpr void increment() { increment_each(indices()); }
  THRUST_HOST_DEVICE constexpr void decrement() { decrement_each(indices()); }
  THRUST_HOST_DEVICE constexpr void advance(std::ptrdiff_t steps) { advance_each(steps, indices()); }

  RAMJET_ANY_CALLEE
  template <class Other>
  THRUST_HOST_DEVICE constexpr bool equal(const Other& other) const {
    return thrust::get<0>(iterators_) == thrust::get<0>(other.get_iterator_tuple());
  }

  RAMJET_ANY_CALLEE
  template <class Other>
  THRUST_HOST_DEVICE constexpr std::ptrdiff_t distance_to(const Other& other) const {
    return thrust::get<0>(other.get_iterator_tuple()) - thrust::get<0>(iterators_);
  }

  // The cast is for iterators, such as std::back_insert_iterator, whose operator* is not const.
  RAMJET_ANY_CALLEE
  template <std::size_t... Indices>
  THRUST_HOST_DEVICE constexpr typename super_t::reference dereference_each(
      std::index_sequence<Indices...> /*indices*/) const {
    return typename super_t::reference(static_cast<detail::reference_t<Iterators>>(
        *const_cast<Iterators&>(detail::leaf_value<Indices>(iterators_)))...);
  }

  RAMJET_ANY_CALLEE
  template <std::size_t... Indices>
  THRUST_HOST_DEVICE constexpr void increment_each(std::index_sequence<Indices...> /*indices*/) {
    (static_cast<void>(++detail::leaf_value<Indices>(iterators_)), ...);
  }

  RAMJET_ANY_CALLEE
  template <std::size_t... Indices>
  THRUST_HOST_DEVICE constexpr void decrement_each(std::index_sequence<Indices...> /*indices*/) {
    (static_cast<void>(--detail::leaf_value<Indices>(iterators_)), ...);
  }

  template <std::size_t... Indices>
  THRUST_HOST_DEVICE constexpr void advance_each(std::ptrdiff_t steps, std::index_sequence<Indices...> /*indices*/) {
    (thrust::advance(detail::leaf_value<Indices>(iterators_), steps), ...);
  }

  template <std::size_t... Indices>
  THRUST_DEVICE void check_each(std::index_sequence<Indices...> /*indices*/) const {
    detail::check_iterators(detail::leaf_value<Indices>(iterators_)...);
  }

  iterator_tuple iterators_;

  friend class iterator_core_access;
};

template <class... Iterators>
zip_iterator(tuple<Iterators...>) -> zip_iterator<tuple<Iterators...>>;
template <class... Iterators>
zip_iterator(Iterators...) -> zip_iterator<tuple<Iterators...>>;

/// Zips the iterators of a tuple, or the arguments themselves.
RAMJET_ANY_CALLEE
template <class... Iterators>
THRUST_HOST_DEVICE constexpr zip_iterator<tuple<Iterators...>> make_zip_iterator(tuple<Iterators...> iterators) {
  return zip_iterator<tuple<Iterators...>>(std::move(iterators));
}
RAMJET_ANY_CALLEE
template <class... Iterators>
THRUST_HOST_DEVICE constexpr zip_iterator<tuple<Iterators...>> make_zip_iterator(Iterators... iterators) {
  return zip_iterator<tuple<Iterators...>>(std::move(iterators)...);
}

#if RAMJET_HAS_LIBCUDACXX
template <template <class...> class Tuple, class... Iterators,
          std::enable_if_t<detail::is_libcudacxx_tuple_v<Tuple<Iterators...>>, int> = 0>
zip_iterator(Tuple<Iterators...>) -> zip_iterator<tuple<Iterators...>>;

/// Zips the iterators of a cuda::std::tuple.
RAMJET_ANY_CALLEE
template <template <class...> class Tuple, class... Iterators,
          std::enable_if_t<detail::is_libcudacxx_tuple_v<Tuple<Iterators...>>, int> = 0>
THRUST_HOST_DEVICE constexpr zip_iterator<tuple<Iterators...>> make_zip_iterator(Tuple<Iterators...> iterators) {
  return zip_iterator<tuple<Iterators...>>(tuple<Iterators...>(std::move(iterators)));
}
#endif

}  // namespace thrust
THRUST_NS_POSTFIX
