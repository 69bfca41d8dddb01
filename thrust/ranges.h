// The algorithms on whole ranges, and views that fuse into their kernels. See docs/ranges.md.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/ranges/algorithms.h>
#include <thrust/ranges/subrange.h>
#include <thrust/ranges/views.h>
