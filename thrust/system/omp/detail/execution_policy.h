// A private path of Thrust that programs include for the policies of the omp system.
#pragma once

#include <thrust/system/omp/execution_policy.h>

THRUST_NS_PREFIX
namespace thrust::system::omp::detail {

using omp::execution_policy;
using omp::par_t;
using omp::tag;

}  // namespace thrust::system::omp::detail
THRUST_NS_POSTFIX
