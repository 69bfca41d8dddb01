// Declares the few parts of <algorithm>, <functional> and <memory> that every program needs: std::min, std::max,
// std::move, std::lower_bound by `<`, std::plus and its kin, and std::allocator with its traits.
//
// Those three are among the slowest standard headers, and libstdc++ keeps these parts in small headers of their own.
#pragma once

#include <cstddef>

#ifdef __GLIBCXX__
#include <bits/alloc_traits.h>
#include <bits/allocator.h>
#include <bits/stl_algobase.h>
#include <bits/stl_function.h>
#else
#include <algorithm>
#include <functional>
#include <memory>
#endif
