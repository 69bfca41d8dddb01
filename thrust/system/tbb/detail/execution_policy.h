// A private path of Thrust that programs include for the policies of the tbb system.
#pragma once

#include <thrust/system/tbb/execution_policy.h>

THRUST_NS_PREFIX
namespace thrust::system::tbb::detail {

using tbb::execution_policy;
using tbb::par_t;
using tbb::tag;

}  // namespace thrust::system::tbb::detail
THRUST_NS_POSTFIX
