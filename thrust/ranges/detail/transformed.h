// The iterators of views::transform.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/vocabulary/is_wrapped_reference.h>
#include <thrust/detail/vocabulary/optional_storage.h>
#include <thrust/iterator/transform_iterator.h>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust::detail {

/// Wraps a functor so that it is default constructible. C++20 requires that of a view's iterators, and a lambda may not
/// be.
template <class Function, class Result>
class default_constructible_function {
 public:
  default_constructible_function() = default;

  RAMJET_ANY_CALLEE
  explicit default_constructible_function(const Function& function)
      : function_(std::in_place, detail::device_functor(function)) {}

  // Assignment is deleted so that stored_functor copy-constructs instead, which every functor allows.
  default_constructible_function(const default_constructible_function&) = default;
  default_constructible_function& operator=(const default_constructible_function&) = delete;

  RAMJET_ANY_CALLEE
  template <class Item>
  THRUST_HOST_DEVICE Result operator()(Item&& item) {
    return function_.get()(std::forward<Item>(item));
  }

  RAMJET_ANY_CALLEE
  template <class Consume, class Item>
  THRUST_HOST_DEVICE auto call_then(const Consume& consume, Item&& item) {
    return detail::call_then(consume, function_.get(), std::forward<Item>(item));
  }

  template <class Item>
  THRUST_DEVICE void check_on_device(type_tag<default_constructible_function> /*tag*/, Item&& item) {
    detail::check_call(function_.get(), std::forward<Item>(item));
  }

 private:
  optional_storage<device_functor_t<Function>> function_;
};

template <class Function, class Result>
inline constexpr bool passes_consumer_v<default_constructible_function<Function, Result>> = true;

/// If `Function` returns a mutable `T&` for this argument, this is `T`.
template <class Function, class Argument, class Result = std::invoke_result_t<device_functor_t<Function>&, Argument>>
using mutable_result_t =
    std::enable_if_t<std::is_lvalue_reference_v<Result> && !std::is_const_v<std::remove_reference_t<Result>>,
                     std::remove_reference_t<Result>>;

/// Whether `Function` returns a mutable reference into an item that `Iterator` exposes only through a wrapped
/// reference, such as a device_reference. A transform_iterator would pass such a function a copy of the item.
template <class Function, class Iterator, class Reference = iterator_reference_t<Iterator>>
constexpr bool picks_wrapped_part() {
  if constexpr (!is_wrapped_reference_v<Reference>) {
    return false;
  } else if constexpr (is_detected_v<mutable_result_t, Function, typename Reference::element_type&>) {
    return !is_detected_v<mutable_result_t, Function, const typename Reference::element_type&>;
  } else {
    return false;
  }
}

template <class Function, class Reference>
struct wrapped_part {
  using item = typename Reference::element_type;
  using part = mutable_result_t<Function, item&>;
  using pointer = typename Reference::pointer::template rebind<part>;
};

/// An iterator over the part of each item that `Function` returns a reference to. It wraps that reference as `Iterator`
/// wraps the item's, for example in a device_reference.
template <class Function, class Iterator, class Wrapped = wrapped_part<Function, iterator_reference_t<Iterator>>>
class part_iterator
    : public iterator_adaptor<part_iterator<Function, Iterator>, Iterator, typename Wrapped::part, use_default,
                              use_default, iterator_reference_t<typename Wrapped::pointer>> {
  using super_t = typename part_iterator::iterator_adaptor;
  using pick = default_constructible_function<Function, typename Wrapped::part&>;

 public:
  part_iterator() = default;
  part_iterator(const Iterator& items, const Function& function) : super_t(items), pick_(pick(function)) {}

  template <class = void>
  THRUST_DEVICE void check_on_device() const {
    super_t::check_on_device();
    detail::check_call(pick_.get(), item());
  }

 private:
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE typename Wrapped::item& item() const { return *(&*this->base()).get(); }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE typename super_t::reference dereference() const {
    return *typename Wrapped::pointer(thrust::addressof(pick_.get()(item())));
  }

  stored_functor<pick> pick_;

  friend class thrust::iterator_core_access;
};

/// Returns the iterator of views::transform.
template <class Iterator, class Function>
auto transform_view_iterator(const Iterator& items, const Function& function) {
  if constexpr (detail::picks_wrapped_part<Function, Iterator>()) {
    return part_iterator<Function, Iterator>(items, function);
  } else {
    using result = typename transform_reference<Function, Iterator>::type;
    using held = default_constructible_function<Function, result>;
    return transform_iterator<held, Iterator, result>(items, held(function));
  }
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS
