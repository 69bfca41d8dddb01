// Sequences of integers as types.
#pragma once

#include <thrust/detail/type_traits.h>

#include <cstddef>
#include <utility>

THRUST_NS_PREFIX
namespace thrust {

using std::index_sequence;
using std::integer_sequence;
using std::make_index_sequence;
using std::make_integer_sequence;

namespace detail {

template <class T, T... Values>
integer_sequence<T, static_cast<T>(static_cast<T>(sizeof...(Values) - 1) - Values)...> count_down(
    integer_sequence<T, Values...>);

template <class T, T... Front, T... Back>
integer_sequence<T, Front..., Back...> join_sequences(integer_sequence<T, Front...>, integer_sequence<T, Back...>);

}  // namespace detail

/// The sequence from `Count - 1` down to 0.
template <class T, std::size_t Count>
using make_reversed_integer_sequence = decltype(detail::count_down(make_integer_sequence<T, static_cast<T>(Count)>()));
template <std::size_t Count>
using make_reversed_index_sequence = make_reversed_integer_sequence<std::size_t, Count>;

/// `Sequence` with `Value` added at the front or at the back.
template <class T, T Value, class Sequence>
using integer_sequence_push_front = decltype(detail::join_sequences(integer_sequence<T, Value>(), Sequence()));
template <class T, T Value, class Sequence>
using integer_sequence_push_back = decltype(detail::join_sequences(Sequence(), integer_sequence<T, Value>()));

}  // namespace thrust
THRUST_NS_POSTFIX
