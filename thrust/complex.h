// thrust::complex, a std::complex that device code can use, with its operators and functions.
#pragma once

#include <thrust/detail/complex_class.h>
#include <thrust/detail/complex_exponential.h>
#include <thrust/detail/complex_operators.h>
#include <thrust/detail/complex_trigonometric.h>
