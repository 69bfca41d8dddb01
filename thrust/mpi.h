// Algorithms over a range that is spread across the ranks of an MPI communicator. It needs MPI 3; see docs/mpi.md.
//
// The range is the ranks' parts in rank order, and any part may be empty. Every rank makes the same call, with the same
// initial value and functor. A call returns once its work is done, and if it throws on one rank it throws on all.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/mpi/communicator.h>
#include <thrust/mpi/local_gpu.h>
#include <thrust/mpi/reduce.h>
#include <thrust/mpi/scan.h>
#include <thrust/mpi/sort.h>
