// Warp-wide and block-wide scans and reductions for use inside kernels. docs/cooperative.md is the guide.
//
// A compiler that cannot build kernels gets only `fold` and `known_identity`.
#pragma once

// This include comes first, so that it reports a second Thrust on the include path before the others use it.
#include <thrust/detail/config/one_thrust.h>

#include <thrust/cooperative/fold.h>
#include <thrust/cooperative/identity.h>

#if RAMJET_CAN_LAUNCH
#include <thrust/cooperative/collectives.h>
#include <thrust/cooperative/joint.h>
#endif
