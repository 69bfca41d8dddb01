// A private path of Thrust that programs include for thrust::copy.
#pragma once

#include <thrust/copy.h>
