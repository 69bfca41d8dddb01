// A trait that says whether an iterator's items are adjacent in memory.
#pragma once

#include <thrust/detail/config/light_std.h>
#include <thrust/detail/type_traits.h>
#include <thrust/iterator/iterator_traits.h>

THRUST_NS_PREFIX
namespace thrust {

/// To declare that an iterator of your own is contiguous, specialise this as true_type, or use
/// THRUST_PROCLAIM_CONTIGUOUS_ITERATOR.
template <class Iterator>
struct proclaim_contiguous_iterator : false_type {};

namespace detail {

template <class Iterator>
using contiguous_iterator_hint_t = typename Iterator::contiguous_iterator_hint;

/// Whether `Iterator` is the class that the standard library wraps the pointers of std::vector and std::string in.
template <class Iterator>
inline constexpr bool is_standard_wrapper_v = false;
#ifdef __GLIBCXX__
template <class T, class Container>
inline constexpr bool is_standard_wrapper_v<__gnu_cxx::__normal_iterator<T*, Container>> = true;
#elif defined(_LIBCPP_VERSION)
template <class T>
inline constexpr bool is_standard_wrapper_v<std::__wrap_iter<T*>> = true;
#endif

}  // namespace detail

/// True for pointers, for the iterators of vectors and strings, and for those proclaimed to be contiguous.
template <class Iterator>
inline constexpr bool is_contiguous_iterator_v =
    std::is_pointer_v<Iterator> || detail::is_standard_wrapper_v<std::remove_cv_t<Iterator>> ||
    detail::is_detected_v<detail::contiguous_iterator_hint_t, Iterator> ||
    proclaim_contiguous_iterator<std::remove_cv_t<Iterator>>::value;

template <class Iterator>
using is_contiguous_iterator = std::bool_constant<is_contiguous_iterator_v<Iterator>>;

}  // namespace thrust
THRUST_NS_POSTFIX

/// Declares an iterator to be contiguous. Use it outside any namespace.
#define THRUST_PROCLAIM_CONTIGUOUS_ITERATOR(...)                                  \
  THRUST_NS_PREFIX                                                                \
  template <>                                                                     \
  struct thrust::proclaim_contiguous_iterator<__VA_ARGS__> : ::std::true_type {}; \
  THRUST_NS_POSTFIX
