// tabulate_output_iterator: an output that hands each item and its index to a function.
#pragma once

#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/functor/stored_functor.h>
#include <thrust/detail/type_traits.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/iterator_adaptor.h>

#include <cstddef>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust {

template <class BinaryFunction, class System = use_default, class Index = std::ptrdiff_t>
class tabulate_output_iterator;

namespace detail {

template <class BinaryFunction, class Index>
class tabulate_output_proxy {
 public:
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr tabulate_output_proxy(Index index, const stored_functor<BinaryFunction>& function)
      : index_(index), function_(function) {}

  tabulate_output_proxy(const tabulate_output_proxy&) = default;
  tabulate_output_proxy& operator=(const tabulate_output_proxy&) = delete;

  RAMJET_ANY_CALLEE
  template <class T>
  THRUST_HOST_DEVICE constexpr const tabulate_output_proxy& operator=(const T& value) const {
    function_.get()(index_, value);
    return *this;
  }

  template <class T>
  THRUST_DEVICE void check_store_on_device(const T& value) const {
    detail::check_call(function_.get(), index_, value);
  }

 private:
  Index index_;
  stored_functor<BinaryFunction> function_;
};

template <class BinaryFunction, class Index>
struct is_proxy_reference<tabulate_output_proxy<BinaryFunction, Index>> : true_type {};

template <class BinaryFunction, class System, class Index>
using tabulate_output_base_t =
    iterator_adaptor<tabulate_output_iterator<BinaryFunction, System, Index>, counting_iterator<Index>, void, System,
                     use_default, tabulate_output_proxy<BinaryFunction, Index>>;

}  // namespace detail

/// An output iterator that calls `function(index, value)` when `value` is written at position `index`.
///
/// It cannot be read, and has no value type. A parallel algorithm calls the function concurrently and in any order, and
/// on a GPU it must be device code.
///
/// ```
/// auto print = [](std::ptrdiff_t index, int value) { std::printf("%td: %d\n", index, value); };
/// thrust::copy(on_host.begin(), on_host.end(), thrust::make_tabulate_output_iterator(print));
/// ```
template <class BinaryFunction, class System, class Index>
class tabulate_output_iterator : public detail::tabulate_output_base_t<BinaryFunction, System, Index> {
 public:
  using super_t = detail::tabulate_output_base_t<BinaryFunction, System, Index>;

  tabulate_output_iterator() = default;

  /// Starts at index 0.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr tabulate_output_iterator(BinaryFunction function)
      : super_t(counting_iterator<Index>()), function_(std::move(function)) {}

  /// Returns a copy of the function.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE BinaryFunction functor() const { return function_.original(); }

  template <class = void>
  THRUST_DEVICE void check_on_device() const {
    detail::check_declared_call(function_.get());
  }

 private:
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr typename super_t::reference dereference() const { return {*this->base(), function_}; }

  detail::stored_functor<BinaryFunction> function_;

  friend class iterator_core_access;
};

/// Returns a tabulate_output_iterator at index 0.
RAMJET_ANY_CALLEE
template <class BinaryFunction>
THRUST_HOST_DEVICE constexpr tabulate_output_iterator<BinaryFunction> make_tabulate_output_iterator(
    BinaryFunction function) {
  return tabulate_output_iterator<BinaryFunction>(std::move(function));
}

}  // namespace thrust
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS
