// The algorithms on whole ranges, and views that fuse into their kernels.
//
// Each algorithm in thrust::ranges is a function object for host code, and takes an execution policy as an optional
// first argument. It has the defaults, the preconditions and the rules for overlap of the iterator algorithm with the
// same name.
//
// Lengths are checked before anything is written. A call throws std::length_error if an output cannot hold what would
// be written, or if a second input, a stencil or a range of values is shorter than the range that it goes with. A
// longer range is allowed. In place of an iterator into a temporary container, a call returns ranges::dangling.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/ranges/algorithms.h>
#include <thrust/ranges/subrange.h>
#include <thrust/ranges/views.h>
