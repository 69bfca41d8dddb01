#pragma once

#include <thrust/iterator/transform_iterator.h>

#include "../detail/config.cuh"

CUB_NS_PREFIX
namespace cub {

template <class Value, class Function, class Iterator, class Offset = std::ptrdiff_t>
using TransformInputIterator = thrust::transform_iterator<Function, Iterator, Value, Value>;

}  // namespace cub
CUB_NS_POSTFIX
