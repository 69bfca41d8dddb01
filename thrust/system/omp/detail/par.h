// A private path of Thrust that programs include for the policies of the omp system.
#pragma once

#include <thrust/system/omp/detail/execution_policy.h>
