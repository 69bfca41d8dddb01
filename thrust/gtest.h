// Makes GoogleTest print vectors, tuples and device elements by value instead of as bytes.
//
// Include it in every file of a test program that compares such values, because the linker keeps only one copy of each
// of GoogleTest's printers.
#pragma once

#include <gtest/gtest.h>
#include <thrust/detail/config.h>
#include <thrust/detail/config/one_thrust.h>
#include <thrust/device_ptr.h>
#include <thrust/pair.h>
#include <thrust/tuple.h>

#include <ostream>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

template <class Tuple, std::size_t... Indices>
void print_elements([[maybe_unused]] const Tuple& elements, std::ostream& stream,
                    std::index_sequence<Indices...> /*indices*/) {
  stream << '(';
  ((stream << (Indices == 0 ? "" : ", ") << ::testing::PrintToString(thrust::get<Indices>(elements))), ...);
  stream << ')';
}

}  // namespace detail

/// Prints a value in a failure message. GoogleTest finds these overloads by ADL.
template <class... Elements>
void PrintTo(const tuple<Elements...>& elements, std::ostream* stream) {
  detail::print_elements(elements, *stream, std::index_sequence_for<Elements...>());
}

template <class First, class Second>
void PrintTo(const pair<First, Second>& elements, std::ostream* stream) {
  detail::print_elements(elements, *stream, std::index_sequence<0, 1>());
}

template <class T>
void PrintTo(const device_reference<T>& element, std::ostream* stream) {
  *stream << ::testing::PrintToString<std::remove_cv_t<T>>(element);
}

template <class T, class Tag>
void PrintTo(const tagged_reference<T, Tag>& element, std::ostream* stream) {
  *stream << ::testing::PrintToString<std::remove_cv_t<T>>(element);
}

template <class T, class Pointer>
void PrintTo(const reference<T, Pointer>& element, std::ostream* stream) {
  *stream << ::testing::PrintToString<std::remove_cv_t<T>>(element);
}

}  // namespace thrust
THRUST_NS_POSTFIX
