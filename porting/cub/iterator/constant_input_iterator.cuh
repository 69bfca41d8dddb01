#pragma once

#include <thrust/iterator/constant_iterator.h>

#include "../detail/config.cuh"

namespace ramjet::cub {

template <class Value, class Offset = std::ptrdiff_t>
using ConstantInputIterator = thrust::constant_iterator<Value, Offset>;

}  // namespace ramjet::cub
