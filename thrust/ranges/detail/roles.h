// The words in which <thrust/ranges/algorithms.h> writes its signatures. A parameter's type says how it is checked.
#pragma once

#include <thrust/detail/config/one_thrust.h>

#include <cstddef>

namespace thrust::ranges::detail {

enum class use { whole, covering, partial, indexed, indexed_if, same_length, argument, option };

/// A length, in terms of those of a call's first two ranges.
enum class length { none, one, first, second, both, shorter };

template <use Use, length Length = length::none>
struct role {
  static constexpr use used = Use;
  static constexpr length needs = Length;
  static constexpr bool takes_range = Use != use::argument && Use != use::option;
};

/// A range of any length, all of which is used.
using range = role<use::whole>;

/// A range that must be at least as long as the first, or as the name says. Only that much of it is used.
using input = role<use::covering, length::first>;
using input_for_second = role<use::covering, length::second>;
using output = role<use::covering, length::first>;
using output_for_second = role<use::covering, length::second>;
using output_for_both = role<use::covering, length::both>;
using output_for_one = role<use::covering, length::one>;

/// An output that must hold as many items as turn out to be written, which is at most what the name says.
using part_of_first = role<use::partial, length::first>;
using part_of_both = role<use::partial, length::both>;
using part_of_shorter = role<use::partial, length::shorter>;

/// A range that must have each index of the map before it, or each that the stencil between the two selects.
using indexed = role<use::indexed>;
using indexed_if = role<use::indexed_if>;

/// A range that makes the result false unless it is as long as the first.
using same_length = role<use::same_length>;

/// A value or a functor, which is passed on as it is. Options may be left out, from the last one backwards.
using argument = role<use::argument>;
using option = role<use::option>;

/// Results: a value, or iterators into the ranges at these places, counted from 0.
struct value {};
template <std::size_t Place>
struct iterator {};
template <std::size_t First, std::size_t Second>
struct iterators {};

}  // namespace thrust::ranges::detail
