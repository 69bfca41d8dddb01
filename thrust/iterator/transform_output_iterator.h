// transform_output_iterator: applies a function to each item as it is written.
#pragma once

#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/functor/stored_functor.h>
#include <thrust/detail/type_traits.h>
#include <thrust/iterator/iterator_adaptor.h>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust {

template <class UnaryFunction, class OutputIterator>
class transform_output_iterator;

namespace detail {

template <class UnaryFunction, class OutputIterator>
class transform_output_proxy {
 public:
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr transform_output_proxy(const OutputIterator& output,
                                                      const stored_functor<UnaryFunction>& function)
      : output_(output), function_(function) {}

  transform_output_proxy(const transform_output_proxy&) = default;
  transform_output_proxy& operator=(const transform_output_proxy&) = delete;

  RAMJET_ANY_CALLEE
  template <class T>
  THRUST_HOST_DEVICE constexpr const transform_output_proxy& operator=(const T& value) const {
    *output_ = function_.get()(value);
    return *this;
  }

  template <class T>
  THRUST_DEVICE void check_store_on_device(const T& value) const {
    detail::check_call(function_.get(), value);
    detail::check_store(*output_, function_.get()(value));
  }

 private:
  mutable OutputIterator output_;
  stored_functor<UnaryFunction> function_;
};

template <class UnaryFunction, class OutputIterator>
struct is_proxy_reference<transform_output_proxy<UnaryFunction, OutputIterator>> : true_type {};

template <class UnaryFunction, class OutputIterator>
using transform_output_base_t =
    iterator_adaptor<transform_output_iterator<UnaryFunction, OutputIterator>, OutputIterator, void, use_default,
                     use_default, transform_output_proxy<UnaryFunction, OutputIterator>>;

}  // namespace detail

/// An output iterator that stores `function(value)` through the wrapped iterator when `value` is written to it.
///
/// It cannot be read, and has no value type. On a GPU the function must be device code.
///
/// ```
/// auto negating = thrust::make_transform_output_iterator(out.begin(), thrust::negate<int>());
/// thrust::inclusive_scan(v.begin(), v.end(), negating);
/// ```
template <class UnaryFunction, class OutputIterator>
class transform_output_iterator : public detail::transform_output_base_t<UnaryFunction, OutputIterator> {
 public:
  using super_t = detail::transform_output_base_t<UnaryFunction, OutputIterator>;

  transform_output_iterator() = default;

  /// Keeps copies of the iterator and the function.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr transform_output_iterator(const OutputIterator& output, UnaryFunction function)
      : super_t(output), function_(std::move(function)) {}

  /// Returns a copy of the function.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE UnaryFunction functor() const { return function_.original(); }

  template <class = void>
  THRUST_DEVICE void check_on_device() const {
    detail::check_iterators(this->base());
    detail::check_declared_call(function_.get());
  }

 private:
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr typename super_t::reference dereference() const { return {this->base(), function_}; }

  detail::stored_functor<UnaryFunction> function_;

  friend class iterator_core_access;
};

/// Returns a transform_output_iterator that applies `function` and writes to `output`.
RAMJET_ANY_CALLEE
template <class UnaryFunction, class OutputIterator>
THRUST_HOST_DEVICE constexpr transform_output_iterator<UnaryFunction, OutputIterator> make_transform_output_iterator(
    OutputIterator output, UnaryFunction function) {
  return transform_output_iterator<UnaryFunction, OutputIterator>(output, std::move(function));
}

}  // namespace thrust
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS
