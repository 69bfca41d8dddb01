// thrust::cuda is another name of thrust::hip.
#pragma once

#include <thrust/system/hip/execution_policy.h>

#include <thrust/detail/compatibility/customary_headers.h>
