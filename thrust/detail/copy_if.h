// A private path of Thrust that programs include for thrust::copy_if.
#pragma once

#include <thrust/copy.h>
