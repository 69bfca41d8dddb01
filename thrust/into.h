// The `_into` forms of the algorithms, which write a result to memory on the algorithm's system instead of returning it
// to the host. Under `par_nosync` they do not synchronise, so they can be captured in a graph.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/into/compactions.h>
#include <thrust/into/reductions.h>
#include <thrust/into/set_operations.h>
#include <thrust/iterator/padded_iterator.h>
