// The tags of the two providers, the implementations of the GPU primitives: the native kernels and rocPRIM.
//
// A provider has an overload `provide(provider, primitive, call, arguments...)` for each primitive that it supports.
#pragma once

#include <thrust/detail/primitive/run_on.h>
#include <thrust/system/hip/common/call.h>
#include <thrust/system/hip/common/unwrap.h>

THRUST_NS_PREFIX
namespace thrust::detail {

namespace native {
/// Ramjet's own kernels, which support every call.
struct provider {};
}  // namespace native

namespace via_rocprim {
/// AMD's rocPRIM library. primitives/routing.h says which calls it gets.
struct provider {};

/// A selection into two outputs, for a rocPRIM that has `partition_two_way`. The native kernel sees only the base.
struct two_way_partition : primitive::select {};
}  // namespace via_rocprim

}  // namespace thrust::detail
THRUST_NS_POSTFIX
