// CUB's configuration macros.
//
// Each header of the CUDA toolkit's CUB includes this one, which Ramjet's never do, and then opens its namespace with
// CUB_NAMESPACE_BEGIN. So that macro stops the compiler when a program has reached a private header of the toolkit. It
// names a missing file, because nothing else is a fatal error.
#pragma once

#include "util_macro.cuh"

#define RAMJET_REFUSES_FOREIGN_CUB 1
#define CUB_NAMESPACE_BEGIN _Pragma("GCC dependency \"Ramjet does not offer this CUB header of the CUDA toolkit\"")
