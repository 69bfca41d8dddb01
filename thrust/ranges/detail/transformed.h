// The iterators of views::transform.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/vocabulary/is_wrapped_reference.h>
#include <thrust/detail/vocabulary/optional_storage.h>
#include <thrust/iterator/transform_iterator.h>

RAMJET_BEGIN_USERS_CONVERSIONS

namespace thrust::detail {

/// Gives any functor a default constructor, which C++20 asks of a view's iterators and a lambda may lack.
template <class Function, class Result>
class optional_function {
 public:
  optional_function() = default;

  RAMJET_ANY_CALLEE
  explicit optional_function(const Function& function) : function_(std::in_place, detail::device_functor(function)) {}

  // A stored_functor assigns it by copying, which any functor allows.
  optional_function(const optional_function&) = default;
  optional_function& operator=(const optional_function&) = delete;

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
  THRUST_DEVICE void check_on_device(type_tag<optional_function> /*tag*/, Item&& item) {
    detail::check_call(function_.get(), std::forward<Item>(item));
  }

 private:
  optional_storage<device_functor_t<Function>> function_;
};

template <class Function, class Result>
inline constexpr bool passes_consumer_v<optional_function<Function, Result>> = true;

/// The `T` of a function that returns a mutable `T&` for this argument.
template <class Function, class Argument, class Result = std::invoke_result_t<device_functor_t<Function>&, Argument>>
using mutable_result_t =
    std::enable_if_t<std::is_lvalue_reference_v<Result> && !std::is_const_v<std::remove_reference_t<Result>>,
                     std::remove_reference_t<Result>>;

/// Whether the function picks a mutable part of an item that `Iterator` wraps, as in a device_reference. A
/// transform_iterator would show it only a copy.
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

/// Refers to the part of each item that the function picks, by a reference that is wrapped as the item's is.
template <class Function, class Iterator, class Wrapped = wrapped_part<Function, iterator_reference_t<Iterator>>>
class part_iterator
    : public iterator_adaptor<part_iterator<Function, Iterator>, Iterator, typename Wrapped::part, use_default,
                              use_default, iterator_reference_t<typename Wrapped::pointer>> {
  using super_t = typename part_iterator::iterator_adaptor;
  using pick = optional_function<Function, typename Wrapped::part&>;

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

template <class Iterator, class Function>
auto transformed(const Iterator& items, const Function& function) {
  if constexpr (detail::picks_wrapped_part<Function, Iterator>()) {
    return part_iterator<Function, Iterator>(items, function);
  } else {
    using result = typename transform_reference<Function, Iterator>::type;
    using held = optional_function<Function, result>;
    return transform_iterator<held, Iterator, result>(items, held(function));
  }
}

}  // namespace thrust::detail

RAMJET_END_USERS_CONVERSIONS
