// zip_function: lets a function of several arguments take the tuples of a zip_iterator.
#pragma once

#include <thrust/detail/functor/call_then.h>
#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/functor/stored_functor.h>
#include <thrust/detail/type_traits.h>
#include <thrust/tuple.h>

#include <cstddef>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust {

/// Adapts `Function` to take one tuple or pair, whose elements become its arguments. If `Function` returns a reference
/// to const, the result is returned by value, because it may refer to a temporary that an element was converted to.
///
///     auto add = thrust::make_zip_function(thrust::plus<int>());
///     add(thrust::make_tuple(2, 3));  // returns 5
template <class Function>
class zip_function {
  template <class Tuple>
  using indices = std::make_index_sequence<static_cast<std::size_t>(detail::element_count_v<Tuple>)>;

  template <class Tuple>
  using if_tuple = std::enable_if_t<detail::element_count_v<Tuple> >= 0, int>;

  RAMJET_ANY_CALLEE
  template <class Tuple, std::size_t... Indices>
  THRUST_HOST_DEVICE constexpr decltype(auto) call(Tuple&& args, std::index_sequence<Indices...> /*indices*/) const {
    using Result = decltype(function_.get()(detail::element_of<Indices>(std::forward<Tuple>(args))...));
    return static_cast<detail::detached_t<Result>>(
        function_.get()(detail::element_of<Indices>(std::forward<Tuple>(args))...));
  }

  RAMJET_ANY_CALLEE
  template <class Consume, class Tuple, std::size_t... Indices>
  THRUST_HOST_DEVICE constexpr auto unpack_then(const Consume& consume, Tuple&& args,
                                                std::index_sequence<Indices...> /*indices*/) const {
    return detail::call_then(consume, function_.get(), detail::element_of<Indices>(std::forward<Tuple>(args))...);
  }

  template <class Tuple, std::size_t... Indices>
  THRUST_DEVICE void check(Tuple&& args, std::index_sequence<Indices...> /*indices*/) const {
    detail::check_call(function_.get(), detail::element_of<Indices>(std::forward<Tuple>(args))...);
  }

 public:
  zip_function() = default;

  /// Stores a copy of `function`.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr zip_function(Function function) : function_(std::move(function)) {}

  RAMJET_ANY_CALLEE
  template <class Tuple, if_tuple<Tuple> = 0>
  THRUST_HOST_DEVICE constexpr decltype(auto) operator()(Tuple&& args) const {
    return call(std::forward<Tuple>(args), indices<Tuple>());
  }

  RAMJET_ANY_CALLEE
  template <class Consume, class Tuple>
  THRUST_HOST_DEVICE constexpr auto call_then(const Consume& consume, Tuple&& args) const {
    return unpack_then(consume, std::forward<Tuple>(args), indices<Tuple>());
  }

  /// Returns the wrapped function.
  THRUST_HOST_DEVICE constexpr detail::device_functor_t<Function>& underlying_function() const {
    return function_.get();
  }

  template <class Tuple>
  THRUST_DEVICE void check_on_device(detail::type_tag<zip_function> /*tag*/, Tuple&& args) const {
    check(std::forward<Tuple>(args), indices<Tuple>());
  }

 private:
  detail::stored_functor<Function> function_;
};

/// Returns a zip_function that wraps `function`.
RAMJET_ANY_CALLEE
template <class Function>
THRUST_HOST_DEVICE constexpr zip_function<std::decay_t<Function>> make_zip_function(Function&& function) {
  return zip_function<std::decay_t<Function>>(std::forward<Function>(function));
}

namespace detail {

template <class Function>
inline constexpr bool hides_result_from_host_v<zip_function<Function>> = hides_result_from_host_v<Function>;

template <class Function>
inline constexpr bool passes_consumer_v<zip_function<Function>> = true;

}  // namespace detail
}  // namespace thrust
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS
