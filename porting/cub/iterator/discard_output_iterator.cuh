#pragma once

#include <thrust/iterator/discard_iterator.h>

#include "../detail/config.cuh"

namespace ramjet::cub {

template <class Offset = std::ptrdiff_t>
using DiscardOutputIterator = thrust::discard_iterator<>;

}  // namespace ramjet::cub
