#pragma once

#include <thrust/iterator/counting_iterator.h>

#include "../detail/config.cuh"

CUB_NS_PREFIX
namespace cub {

template <class Value, class Offset = std::ptrdiff_t>
using CountingInputIterator = thrust::counting_iterator<Value, thrust::use_default, thrust::use_default, Offset>;

}  // namespace cub
CUB_NS_POSTFIX
