#pragma once

#include <thrust/iterator/discard_iterator.h>

#include "../detail/config.cuh"

CUB_NS_PREFIX
namespace cub {

template <class Offset = std::ptrdiff_t>
using DiscardOutputIterator = thrust::discard_iterator<>;

}  // namespace cub
CUB_NS_POSTFIX
