// CUB's operators. Those that Thrust also has are aliases of Thrust's, so that the kernels recognise them.
#pragma once

#include <thrust/functional.h>

#include "../util_type.cuh"

CUB_NS_PREFIX
namespace cub {

using Sum = thrust::plus<>;
using Difference = thrust::minus<>;
using Division = thrust::divides<>;
using Min = thrust::minimum<>;
using Max = thrust::maximum<>;
using Equality = thrust::equal_to<>;
using Inequality = thrust::not_equal_to<>;

namespace detail {

/// Returns the pair whose value comes first under `Order`. Of two equivalent values, the one with the lower key wins.
template <class Order>
struct arg_extremum {
  using is_commutative = void;

  template <class Key, class Value>
  THRUST_HOST_DEVICE KeyValuePair<Key, Value> operator()(const KeyValuePair<Key, Value>& a,
                                                         const KeyValuePair<Key, Value>& b) const {
    return (b.key < a.key ? !Order()(a.value, b.value) : Order()(b.value, a.value)) ? b : a;
  }
};

}  // namespace detail

using ArgMin = detail::arg_extremum<thrust::less<>>;
using ArgMax = detail::arg_extremum<thrust::greater<>>;

}  // namespace cub
CUB_NS_POSTFIX
