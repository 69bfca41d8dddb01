#pragma once

#include <thrust/iterator/transform_iterator.h>

#include "../detail/config.cuh"

namespace ramjet::cub {

template <class Value, class Function, class Iterator, class Offset = std::ptrdiff_t>
using TransformInputIterator = thrust::transform_iterator<Function, Iterator, Value, Value>;

}  // namespace ramjet::cub
