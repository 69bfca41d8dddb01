// thrust::system::detail::bad_alloc, at the path where programs include it.
#pragma once

#include <thrust/detail/error/errors.h>
