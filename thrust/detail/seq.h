// A private path of Thrust that programs include for thrust::seq.
#pragma once

#include <thrust/execution_policy.h>
