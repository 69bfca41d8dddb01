// thrust::event, which is defined beside the future.
#pragma once

#include <thrust/future.h>
