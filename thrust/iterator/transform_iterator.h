// transform_iterator: applies a function to each item as it is read.
#pragma once

#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/functor/stored_functor.h>
#include <thrust/detail/raw_reference_cast.h>
#include <thrust/detail/type_traits.h>
#include <thrust/functional.h>
#include <thrust/iterator/detail/lazy_items.h>
#include <thrust/iterator/iterator_adaptor.h>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust {

template <class UnaryFunction, class Iterator, class Reference = use_default, class Value = use_default>
class transform_iterator;

namespace detail {

/// Whether the iterator returns proxies of items that cannot be copied.
template <class Iterator>
inline constexpr bool has_uncopyable_items_v =
    std::conjunction_v<std::bool_constant<is_proxy_v<iterator_reference_t<Iterator>>>,
                       std::negation<std::is_copy_constructible<iterator_value_t<Iterator>>>>;

/// The argument that the function gets: the iterator's reference if that is a real one, and otherwise a copy of the
/// item. An item that cannot be copied is passed where it lies.
template <class Iterator, class Reference = iterator_reference_t<Iterator>>
using transform_argument_t =
    std::conditional_t<std::is_lvalue_reference_v<Reference>, Reference,
                       std::conditional_t<has_uncopyable_items_v<Iterator>, const raw_reference_t<Reference>&,
                                          const iterator_value_t<Iterator>&>>;

/// `result_type` if the function has one, else the type of the call.
template <class Function, class Argument, class = void>
struct transform_result : checked_result<Function, Argument> {};
template <class Function, class Argument>
struct transform_result<Function, Argument, std::void_t<result_type_t<Function>>> : type_tag<result_type_t<Function>> {
};

template <class Function, class Result, class Parameter>
using const_call_t = decltype(static_cast<Result (Function::*)(Parameter) const>(&Function::operator()));
template <class Function, class Result, class Parameter>
using mutable_call_t = decltype(static_cast<Result (Function::*)(Parameter)>(&Function::operator()));

/// Whether the function's parameter is bound to the item itself, and not to the result of a conversion.
template <class Function, class Result, class Item>
constexpr bool binds_to_item() {
  if constexpr (is_detected_v<const_call_t, Function, Result, Item&> ||
                is_detected_v<mutable_call_t, Function, Result, Item&>) {
    return true;
  } else if constexpr (!std::is_const_v<Item>) {
    return detail::binds_to_item<Function, Result, const Item>();
  } else {
    return false;
  }
}

/// Whether a function's result is a reference that stays valid after the iterator has returned it. A reference to const
/// may point into a copy of the item, into a converted item or into the functor, and all can be temporaries.
template <class Function, class Result, class ItemReference>
constexpr bool outlives_call() {
  if constexpr (!std::is_lvalue_reference_v<Result>) {
    return false;
  } else if constexpr (!std::is_const_v<std::remove_reference_t<Result>>) {
    return true;
  } else if constexpr (std::is_lvalue_reference_v<ItemReference> && std::is_empty_v<Function>) {
    return std::is_reference_v<detached_t<Result>> ||
           detail::binds_to_item<Function, Result, std::remove_reference_t<ItemReference>>();
  } else {
    return false;
  }
}

template <class Function, class Iterator>
struct transform_reference {
  using result = typename transform_result<device_functor_t<Function>, transform_argument_t<Iterator>>::type;
  using type = std::conditional_t<detail::outlives_call<Function, result, iterator_reference_t<Iterator>>(), result,
                                  remove_cvref_t<result>>;
};

/// The consumer that converts an item to `Argument`, calls `function` with it, and passes the result to `consume`.
template <class Argument, class Consume, class Function>
struct transform_then {
  const Consume& consume;
  Function& function;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr auto operator()(Argument item) const {
    return detail::call_then(consume, function, item);
  }
};

template <class Function, class Iterator, class Reference, class Value>
inline constexpr bool has_lazy_items_v<transform_iterator<Function, Iterator, Reference, Value>> =
    std::is_same_v<iterator_reference_t<transform_iterator<Function, Iterator, Reference, Value>>,
                   iterator_value_t<transform_iterator<Function, Iterator, Reference, Value>>> &&
    !is_self_contained_v<iterator_value_t<transform_iterator<Function, Iterator, Reference, Value>>>;

template <class Function, class Iterator, class Reference, class Value,
          class ChosenReference = or_trait_t<Reference, transform_reference<Function, Iterator>>>
using transform_base_t =
    iterator_adaptor<transform_iterator<Function, Iterator, Reference, Value>, Iterator,
                     or_default_t<Value, remove_cvref_t<ChosenReference>>, use_default, use_default, ChosenReference>;

}  // namespace detail

/// An iterator whose item is `function(*iterator)`, computed at each read.
///
/// An algorithm may read an item more than once, so the function should have no side effects. On a GPU it must be
/// device code. `Reference` defaults to the function's `result_type`, or else to its return type, and a reference that
/// could refer to a temporary becomes a value. If the function returns a non-const reference, the iterator is writable.
///
/// ```
/// auto squares = thrust::make_transform_iterator(v.begin(), thrust::square<int>());
/// int total = thrust::reduce(squares, squares + v.size());
/// ```
template <class UnaryFunction, class Iterator, class Reference, class Value>
class transform_iterator : public detail::transform_base_t<UnaryFunction, Iterator, Reference, Value> {
 public:
  using super_t = detail::transform_base_t<UnaryFunction, Iterator, Reference, Value>;

  transform_iterator() = default;

  /// Stores copies of the iterator and the function. The function may also be default-constructed, or converted from
  /// that of another transform_iterator.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr transform_iterator(const Iterator& input, UnaryFunction function)
      : super_t(input), function_(std::forward<UnaryFunction>(function)) {}

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr explicit transform_iterator(const Iterator& input) : super_t(input), function_() {}

  RAMJET_ANY_CALLEE
  template <class OtherFunction, class OtherIterator, class OtherReference, class OtherValue,
            std::enable_if_t<std::is_convertible_v<OtherIterator, Iterator> &&
                                 std::is_convertible_v<OtherFunction, UnaryFunction>,
                             int> = 0>
  THRUST_HOST_DEVICE constexpr transform_iterator(
      const transform_iterator<OtherFunction, OtherIterator, OtherReference, OtherValue>& other)
      : super_t(other.base()), function_(other.functor()) {}

  /// Returns a copy of the function.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE UnaryFunction functor() const { return function_.original(); }

  RAMJET_ANY_CALLEE
  template <class Consume>
  THRUST_HOST_DEVICE constexpr auto read_then(const Consume& consume) const {
    return transform_item(detail::pass_as<typename super_t::reference, Consume>{consume});
  }

  template <class = void>
  THRUST_DEVICE void check_on_device() const {
    super_t::check_on_device();
    argument item = base_item();
    detail::check_call(function_.get(), item);
  }

 private:
  using argument = detail::transform_argument_t<Iterator>;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr decltype(auto) base_item() const {
    if constexpr (detail::has_uncopyable_items_v<Iterator>) {
      return thrust::raw_reference_cast(*this->base());
    } else {
      return *this->base();
    }
  }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr typename super_t::reference dereference() const {
    if constexpr (std::is_reference_v<typename super_t::reference>) {
      return apply(base_item());
    } else {
      return transform_item(detail::convert_to<typename super_t::reference>());
    }
  }

  RAMJET_ANY_CALLEE
  template <class Consume>
  THRUST_HOST_DEVICE constexpr auto transform_item(const Consume& consume) const {
    using Item = iterator_reference_t<Iterator>;
    const detail::transform_then<argument, Consume, detail::device_functor_t<UnaryFunction>> transform{consume,
                                                                                                       function_.get()};
    if constexpr (detail::has_lazy_items_v<Iterator>) {
      return this->base().read_then(transform);
    } else {
      if constexpr (detail::has_lazy_items_v<transform_iterator> && detail::is_wrapped_reference_v<Item> &&
                    std::is_convertible_v<detail::raw_reference_t<Item>, argument>) {
        // Passing the element itself, and not a copy, keeps a lazy result valid after this call.
        if (!detail::is_gpu_system_v<iterator_system_t<Iterator>> || detail::in_kernel()) {
          return transform(thrust::raw_reference_cast(*this->base()));
        }
      }
      return transform(base_item());
    }
  }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr typename super_t::reference apply(argument item) const { return function_.get()(item); }

  detail::stored_functor<UnaryFunction> function_;

  friend class iterator_core_access;
};

template <class Iterator, class UnaryFunction>
transform_iterator(Iterator, UnaryFunction) -> transform_iterator<UnaryFunction, Iterator>;

/// Returns a transform_iterator that applies `function` to the items of `input`.
RAMJET_ANY_CALLEE
template <class UnaryFunction, class Iterator>
THRUST_HOST_DEVICE constexpr transform_iterator<UnaryFunction, Iterator> make_transform_iterator(
    Iterator input, UnaryFunction function) {
  return transform_iterator<UnaryFunction, Iterator>(input, std::forward<UnaryFunction>(function));
}

}  // namespace thrust
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS
