// <cuda/iterator>: Ramjet's fancy iterators. It also serves a toolkit before CUDA 13.1, which has no such header.
#pragma once

#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/shuffle_iterator.h>
#include <thrust/iterator/strided_iterator.h>
#include <thrust/iterator/tabulate_output_iterator.h>
#include <thrust/iterator/transform_input_output_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/zip_function.h>

#include <cuda/std/iterator>

namespace cuda {

using THRUST_NS_QUALIFIER::constant_iterator;
using THRUST_NS_QUALIFIER::counting_iterator;
using THRUST_NS_QUALIFIER::make_constant_iterator;
using THRUST_NS_QUALIFIER::make_counting_iterator;
using THRUST_NS_QUALIFIER::make_discard_iterator;
using THRUST_NS_QUALIFIER::make_permutation_iterator;
using THRUST_NS_QUALIFIER::make_shuffle_iterator;
using THRUST_NS_QUALIFIER::make_strided_iterator;
using THRUST_NS_QUALIFIER::make_tabulate_output_iterator;
using THRUST_NS_QUALIFIER::make_transform_input_output_iterator;
using THRUST_NS_QUALIFIER::make_transform_iterator;
using THRUST_NS_QUALIFIER::make_transform_output_iterator;
using THRUST_NS_QUALIFIER::make_zip_iterator;
using THRUST_NS_QUALIFIER::permutation_iterator;
using THRUST_NS_QUALIFIER::shuffle_iterator;
using THRUST_NS_QUALIFIER::tabulate_output_iterator;
using THRUST_NS_QUALIFIER::transform_input_output_iterator;
using THRUST_NS_QUALIFIER::transform_iterator;
using THRUST_NS_QUALIFIER::transform_output_iterator;
using THRUST_NS_QUALIFIER::zip_function;

using discard_iterator = THRUST_NS_QUALIFIER::discard_iterator<>;

template <class Iterator, class Stride = THRUST_NS_QUALIFIER::iterator_difference_t<Iterator>>
using strided_iterator = THRUST_NS_QUALIFIER::strided_iterator<Iterator, THRUST_NS_QUALIFIER::runtime_value<Stride>>;

template <class... Iterators>
using zip_iterator = THRUST_NS_QUALIFIER::zip_iterator<THRUST_NS_QUALIFIER::tuple<Iterators...>>;

/// Returns an iterator whose item is `function` of the items of all the iterators.
template <class Function, class... Iterators>
THRUST_HOST_DEVICE constexpr auto make_zip_transform_iterator(Function function, Iterators... iterators) {
  return THRUST_NS_QUALIFIER::make_transform_iterator(THRUST_NS_QUALIFIER::make_zip_iterator(iterators...),
                                                      THRUST_NS_QUALIFIER::make_zip_function(function));
}

}  // namespace cuda
