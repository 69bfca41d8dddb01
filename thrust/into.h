// The `_into` forms, which store a result on the algorithm's system where the plain forms return it. Under `par_nosync`
// they do not wait, so they can be captured in a graph. docs/graphs.md is the manual.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/into/compactions.h>
#include <thrust/into/reductions.h>
#include <thrust/into/set_operations.h>
#include <thrust/iterator/padded_iterator.h>
