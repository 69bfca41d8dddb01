// Thrust's algorithm, vector and policy headers include many others, and programs rely on that. This header includes
// the same ones. Define RAMJET_NO_CUSTOMARY_INCLUDES to leave them out, which shortens compilation.
//
// The headers named here include this one in turn, in their last lines. So any of them may still be unread when the
// others are read, and they may use each other only through argument-dependent lookup. For that reason
// device_vector.h, which needs them, arrives only with headers that are not named here, such as sort.h.
#pragma once

#ifndef RAMJET_NO_CUSTOMARY_INCLUDES

#include <thrust/copy.h>
#include <thrust/count.h>
#include <thrust/detail/allocator/allocator_traits.h>
#include <thrust/device_ptr.h>
#include <thrust/distance.h>
#include <thrust/equal.h>
#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/fill.h>
#include <thrust/find.h>
#include <thrust/for_each.h>
#include <thrust/functional.h>
#include <thrust/generate.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/reverse_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/memory.h>
#include <thrust/merge.h>
#include <thrust/mismatch.h>
#include <thrust/pair.h>
#include <thrust/reduce.h>
#include <thrust/replace.h>
#include <thrust/reverse.h>
#include <thrust/scan.h>
#include <thrust/scatter.h>
#include <thrust/swap.h>
#include <thrust/system/cuda/error.h>
#include <thrust/system/detail/generic/select_system.h>
#include <thrust/system/hip/detail/util.h>
#include <thrust/system_error.h>
#include <thrust/transform.h>
#include <thrust/transform_reduce.h>
#include <thrust/tuple.h>
#include <thrust/uninitialized_fill.h>
#include <thrust/zip_function.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <memory>
#include <sstream>
#include <vector>

// rocThrust brings all of rocPRIM, and programs give its iterators to Thrust's algorithms.
#if RAMJET_USE_ROCPRIM
#include <rocprim/iterator/constant_iterator.hpp>
#include <rocprim/iterator/counting_iterator.hpp>
#include <rocprim/iterator/discard_iterator.hpp>
#include <rocprim/iterator/transform_iterator.hpp>
#endif

// With CUDA's names, the headers of libcu++ that Thrust 3 is written in. tuple.h and functional.h bring the others.
#if __has_include(<cuda_names/platform.h>)
#include <cuda/std/cstdint>
#include <cuda/std/iterator>
#include <cuda/std/limits>
#include <cuda/std/type_traits>
#include <cuda/std/utility>
#include <nv/target>
#endif

#endif
