// Decides whether libcu++ is the CUDA toolkit's, or is made of the aliases in this folder.
#pragma once

#include "../platform.h"

#if !RAMJET_CUDA_NAMES_ON_HIP && __has_include(<cuda/std/detail/__config>)
#define RAMJET_TOOLKIT_LIBCUDACXX 1
#else
#define RAMJET_TOOLKIT_LIBCUDACXX 0
#endif
