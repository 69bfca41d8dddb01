// <cuda/std/optional>: Ramjet's optional, all of whose members are device code.
#pragma once

#include <thrust/optional.h>

#include "standard.h"

namespace cuda::std {

using THRUST_NS_QUALIFIER::bad_optional_access;
using THRUST_NS_QUALIFIER::in_place;
using THRUST_NS_QUALIFIER::make_optional;
using THRUST_NS_QUALIFIER::nullopt;
using THRUST_NS_QUALIFIER::nullopt_t;
using THRUST_NS_QUALIFIER::optional;

}  // namespace cuda::std
