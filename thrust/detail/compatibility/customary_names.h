// Thrust's private macros and traits, which arrive with any of its headers. Define RAMJET_NO_CUSTOMARY_INCLUDES to
// leave them out. Ramjet's own code uses none of them.
#pragma once

#ifndef RAMJET_NO_CUSTOMARY_INCLUDES
#include <thrust/detail/compatibility/macros.h>
#include <thrust/detail/compatibility/traits.h>
#include <thrust/detail/cstdint.h>
#endif
