// A private path of Thrust that programs include for rocThrust's macros.
#pragma once

#include <thrust/detail/compatibility/macros.h>
