// A private path of Thrust that programs include for the policy of thrust::seq.
#pragma once

#include <thrust/system/sequential/execution_policy.h>
