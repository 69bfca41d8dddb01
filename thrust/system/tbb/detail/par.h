// A private path of Thrust that programs include for the policies of the tbb system.
#pragma once

#include <thrust/system/tbb/detail/execution_policy.h>
