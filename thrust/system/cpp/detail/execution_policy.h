// A private path of Thrust that programs include for the policies of the cpp system.
#pragma once

#include <thrust/system/cpp/execution_policy.h>

THRUST_NS_PREFIX
namespace thrust::system::cpp::detail {

using cpp::execution_policy;
using cpp::par_t;
using cpp::tag;

}  // namespace thrust::system::cpp::detail
THRUST_NS_POSTFIX
