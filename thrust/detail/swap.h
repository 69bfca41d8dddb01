// A private path of Thrust that programs include for thrust::swap.
#pragma once

#include <thrust/swap.h>
