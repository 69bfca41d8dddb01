// Algorithms on a range that is distributed over the ranks of an MPI communicator. They need MPI 3.
//
// The global range is the concatenation of the ranks' local ranges in rank order, and any local range may be empty. The
// calls are collective: every rank must make the same call, with the same initial value and functor. Values are sent as
// bytes, so they must be trivially copyable. A call returns once its work is done, and if it throws on one rank it
// throws on all.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/mpi/communicator.h>
#include <thrust/mpi/local_gpu.h>
#include <thrust/mpi/reduce.h>
#include <thrust/mpi/scan.h>
#include <thrust/mpi/sort.h>
