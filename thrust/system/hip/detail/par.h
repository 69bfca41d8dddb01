// A private path of Thrust that programs include for the policies of the GPU system.
#pragma once

#include <thrust/system/hip/execution_policy.h>
