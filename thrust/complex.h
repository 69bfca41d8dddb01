// thrust::complex, a std::complex that device code can use, with its operators and functions.
#pragma once

#include <thrust/detail/complex/class.h>
#include <thrust/detail/complex/exponential.h>
#include <thrust/detail/complex/operators.h>
#include <thrust/detail/complex/trigonometric.h>
