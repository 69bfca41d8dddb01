// Reads an iterator's item while the temporaries that it refers to are still alive.
//
// The item of a transform_iterator may be "lazy": an expression template that refers to the functor's argument, which
// is gone once `operator*` returns. Such an iterator, and any adaptor of it, therefore also has a member `read_then`,
// which takes a consumer as described in detail/functor/call_then.h.
#pragma once

#include <thrust/detail/functor/call_then.h>
#include <thrust/detail/vocabulary/tuple_storage.h>

#include <cstddef>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust::detail {

/// Whether the items of `Iterator` may be lazy. It then has a member `read_then(consume)`, which returns
/// `consume(item)`.
template <class Iterator>
inline constexpr bool has_lazy_items_v = false;

/// The consumer that converts a lazy item to T.
template <class T>
struct evaluate_as {
  RAMJET_ANY_CALLEE
  template <class Item>
  THRUST_HOST_DEVICE T operator()(const Item& item) const {
    return static_cast<T>(item);
  }
};

/// The consumer that converts its argument to `Item`, and passes it on.
template <class Item, class Consume>
struct pass_as {
  using result_type = deduced;

  const Consume& consume;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr auto operator()(Item item) const { return consume(std::forward<Item>(item)); }
};

/// The consumer that calls `consume` with `first`, followed by its own arguments.
template <class First, class Consume>
struct pass_after {
  First&& first;
  const Consume& consume;

  RAMJET_ANY_CALLEE
  template <class... Items>
  THRUST_HOST_DEVICE constexpr auto operator()(Items&&... items) const {
    return consume(std::forward<First>(first), std::forward<Items>(items)...);
  }
};

/// The consumer that calls `function` with its arguments, and passes the result to `consume`.
template <class Function, class Consume>
struct pass_to {
  Function& function;
  const Consume& consume;

  RAMJET_ANY_CALLEE
  template <class... Items>
  THRUST_HOST_DEVICE constexpr auto operator()(Items&&... items) const {
    return detail::call_then(consume, function, std::forward<Items>(items)...);
  }
};

/// Reads one item from each iterator of a tuple, from `Index` on, and passes them all to `consume`.
template <std::size_t Index, class Iterators, class Consume>
struct row_reader {
  Iterators& iterators;
  const Consume& consume;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr auto read() const {
    if constexpr (static_cast<int>(Index) == element_count_v<Iterators>) {
      return consume();
    } else if constexpr (has_lazy_items_v<remove_cvref_t<element_of_t<Index, Iterators&>>>) {
      return detail::leaf_value<Index>(iterators).read_then(*this);
    } else {
      return (*this)(*detail::leaf_value<Index>(iterators));
    }
  }

  RAMJET_ANY_CALLEE
  template <class Item>
  THRUST_HOST_DEVICE constexpr auto operator()(Item&& item) const {
    const pass_after<Item, Consume> with_item{std::forward<Item>(item), consume};
    return row_reader<Index + 1, Iterators, pass_after<Item, Consume>>{iterators, with_item}.read();
  }
};

/// Returns `consume(function(items...))`, with one item from each iterator of a tuple.
RAMJET_ANY_CALLEE
template <class Consume, class Function, class Iterators>
THRUST_HOST_DEVICE constexpr auto call_on_items(const Consume& consume, Function& function, Iterators iterators) {
  const pass_to<Function, Consume> call{function, consume};
  return row_reader<0, Iterators, pass_to<Function, Consume>>{iterators, call}.read();
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS
