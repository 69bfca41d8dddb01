// thrust::system_error and its error codes.
#pragma once

#include <thrust/system/error_code.h>
#include <thrust/system/system_error.h>
