// A private path of Thrust that programs include for the policies of the cpp system.
#pragma once

#include <thrust/system/cpp/detail/execution_policy.h>
