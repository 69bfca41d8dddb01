// A private path of Thrust that programs include for the integer types in thrust::detail.
#pragma once

#include <thrust/detail/config/namespace.h>

#include <cstddef>
#include <cstdint>

THRUST_NS_PREFIX
namespace thrust::detail {

using std::int16_t;
using std::int32_t;
using std::int64_t;
using std::int8_t;
using std::intmax_t;
using std::intptr_t;
using std::max_align_t;
using std::uint16_t;
using std::uint32_t;
using std::uint64_t;
using std::uint8_t;
using std::uintmax_t;
using std::uintptr_t;

}  // namespace thrust::detail
THRUST_NS_POSTFIX
