// Declares the few parts of <algorithm>, <functional>, <iterator> and <memory> that every program needs: std::min,
// std::max, std::move, std::lower_bound by `<`, std::plus and its kin, the iterators' traits and adaptors, std::begin
// and its kin, and std::allocator with its traits.
//
// Those four are among the slowest standard headers, and libstdc++ keeps these parts in small headers of their own.
#pragma once

#include <cstddef>

#ifdef __GLIBCXX__
#include <bits/alloc_traits.h>
#include <bits/allocator.h>
#include <bits/range_access.h>
#include <bits/stl_algobase.h>
#include <bits/stl_function.h>
#include <bits/stl_iterator.h>
#else
#include <algorithm>
#include <functional>
#include <iterator>
#include <memory>
#endif
