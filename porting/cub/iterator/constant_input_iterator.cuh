#pragma once

#include <thrust/iterator/constant_iterator.h>

#include "../detail/config.cuh"

CUB_NS_PREFIX
namespace cub {

template <class Value, class Offset = std::ptrdiff_t>
using ConstantInputIterator = thrust::constant_iterator<Value, Offset>;

}  // namespace cub
CUB_NS_POSTFIX
