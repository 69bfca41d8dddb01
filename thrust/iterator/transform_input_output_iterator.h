// transform_input_output_iterator: applies one function to each item as it is read, and another as it is written.
#pragma once

#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/functor/stored_functor.h>
#include <thrust/detail/type_traits.h>
#include <thrust/detail/vocabulary/swap.h>
#include <thrust/iterator/iterator_adaptor.h>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust {

template <class InputFunction, class OutputFunction, class Iterator>
class transform_input_output_iterator;

namespace detail {

template <class InputFunction, class OutputFunction, class Iterator>
class transform_input_output_proxy {
  using item = const iterator_value_t<Iterator>&;

 public:
  using value_type = remove_cvref_t<checked_result_t<device_functor_t<InputFunction>, item>>;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr transform_input_output_proxy(const Iterator& position,
                                                            const stored_functor<InputFunction>& on_read,
                                                            const stored_functor<OutputFunction>& on_write)
      : position_(position), on_read_(on_read), on_write_(on_write) {}

  transform_input_output_proxy(const transform_input_output_proxy&) = default;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr operator value_type() const {
    item stored = *position_;
    return on_read_.get()(stored);
  }

  RAMJET_ANY_CALLEE
  template <class T>
  THRUST_HOST_DEVICE constexpr const transform_input_output_proxy& operator=(const T& value) const {
    *position_ = on_write_.get()(value);
    return *this;
  }

  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it assigns the item, not the proxy
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr const transform_input_output_proxy& operator=(
      const transform_input_output_proxy& other) const {
    const value_type value = other;
    return *this = value;
  }

  friend THRUST_HOST_DEVICE constexpr void swap(transform_input_output_proxy left, transform_input_output_proxy right) {
    detail::swap_by_assignment(left, right);
  }

  template <class T>
  THRUST_DEVICE void check_store_on_device(const T& value) const {
    const std::conditional_t<std::is_same_v<T, transform_input_output_proxy>, value_type, T>& written = value;
    detail::check_call(on_write_.get(), written);
    detail::check_store(*position_, on_write_.get()(written));
  }

 private:
  Iterator position_;
  stored_functor<InputFunction> on_read_;
  stored_functor<OutputFunction> on_write_;
};

template <class InputFunction, class OutputFunction, class Iterator>
struct is_proxy_reference<transform_input_output_proxy<InputFunction, OutputFunction, Iterator>> : true_type {};

template <class InputFunction, class OutputFunction, class Iterator,
          class Proxy = transform_input_output_proxy<InputFunction, OutputFunction, Iterator>>
using transform_input_output_base_t =
    iterator_adaptor<transform_input_output_iterator<InputFunction, OutputFunction, Iterator>, Iterator,
                     typename Proxy::value_type, use_default, use_default, Proxy>;

}  // namespace detail

/// An iterator that applies one function to each item that is read, and another to each value that is written.
///
/// Reading returns `input_function(*iterator)`, and writing `value` stores `output_function(value)`. For algorithms
/// that move items, such as a sort, the two must be inverses. On a GPU they must be device code.
///
/// ```
/// auto negated =
///     thrust::make_transform_input_output_iterator(v.begin(), thrust::negate<int>(), thrust::negate<int>());
/// thrust::sort(negated, negated + v.size());  // sorts v in descending order
/// ```
template <class InputFunction, class OutputFunction, class Iterator>
class transform_input_output_iterator
    : public detail::transform_input_output_base_t<InputFunction, OutputFunction, Iterator> {
 public:
  using super_t = detail::transform_input_output_base_t<InputFunction, OutputFunction, Iterator>;

  transform_input_output_iterator() = default;

  /// Keeps copies of the iterator and both functions.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr transform_input_output_iterator(const Iterator& wrapped, InputFunction input_function,
                                                               OutputFunction output_function)
      : super_t(wrapped), on_read_(std::move(input_function)), on_write_(std::move(output_function)) {}

  template <class = void>
  THRUST_DEVICE void check_on_device() const {
    detail::check_iterators(this->base());
    const iterator_value_t<Iterator>& stored = *this->base();
    detail::check_call(on_read_.get(), stored);
    detail::check_declared_call(on_write_.get());
  }

 private:
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr typename super_t::reference dereference() const {
    return {this->base(), on_read_, on_write_};
  }

  detail::stored_functor<InputFunction> on_read_;
  detail::stored_functor<OutputFunction> on_write_;

  friend class iterator_core_access;
};

/// Returns a transform_input_output_iterator over `wrapped` with these functions.
RAMJET_ANY_CALLEE
template <class InputFunction, class OutputFunction, class Iterator>
THRUST_HOST_DEVICE constexpr transform_input_output_iterator<InputFunction, OutputFunction, Iterator>
make_transform_input_output_iterator(Iterator wrapped, InputFunction input_function, OutputFunction output_function) {
  return {wrapped, std::move(input_function), std::move(output_function)};
}

}  // namespace thrust
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS
