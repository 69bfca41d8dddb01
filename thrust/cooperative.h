// Scans and reductions inside kernels, by warps and blocks. docs/cooperative.md is the guide.
//
// A compiler that builds no kernels gets `fold` and `known_identity` alone.
#pragma once

// First, since the others would reach into another Thrust before it.
#include <thrust/detail/config/one_thrust.h>

#include <thrust/cooperative/fold.h>
#include <thrust/cooperative/identity.h>

#if RAMJET_CAN_LAUNCH
#include <thrust/cooperative/collectives.h>
#include <thrust/cooperative/joint.h>
#endif
