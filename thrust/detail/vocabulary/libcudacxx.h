// Recognises the types of the CUDA toolkit's libcu++ without including any of it, so that it may be included before
// Ramjet, after it, or not at all.
//
// Argument-dependent lookup tells which namespace a type is declared in. On AMD and the emulator nothing is recognised,
// because the names in porting/cuda/ are aliases of Ramjet's own types.
#pragma once

#include <thrust/detail/type_traits.h>

#include <cstddef>
#include <utility>

#if !RAMJET_ON_AMD && !RAMJET_ON_EMULATOR && __has_include(<cuda/std/detail/__config>)
#define RAMJET_HAS_LIBCUDACXX 1
#else
#define RAMJET_HAS_LIBCUDACXX 0
#endif

// Specialising libcu++'s traits and recognising its functors needs their declarations, which are in a few small
// headers. Under RAMJET_NO_CUSTOMARY_INCLUDES those are read only if the program has already included libcu++.
#if RAMJET_HAS_LIBCUDACXX && __has_include(<cuda/std/__tuple_dir/tuple_size.h>) && \
    (!defined(RAMJET_NO_CUSTOMARY_INCLUDES) || defined(CCCL_VERSION))
#define RAMJET_DECLARES_LIBCUDACXX 1
#include <cuda/std/__functional/operations.h>
#include <cuda/std/__tuple_dir/tuple_element.h>
#include <cuda/std/__tuple_dir/tuple_size.h>
#else
#define RAMJET_DECLARES_LIBCUDACXX 0
#endif

#if RAMJET_HAS_LIBCUDACXX
namespace cuda {
void ramjet_finds_cuda(const void*);
namespace std {
void ramjet_finds_cuda_std(const void*);
}
}  // namespace cuda
#endif

THRUST_NS_PREFIX
namespace thrust::detail {

/// Whether `T` is a cuda::std::tuple or a cuda::std::pair.
template <class T>
inline constexpr bool is_libcudacxx_tuple_v = false;

template <class T>
using declared_size_t = decltype(std::tuple_size<T>::value);

#if RAMJET_HAS_LIBCUDACXX

/// Lookup on this type reaches the namespace of `Template`, and not those of any template arguments.
template <template <class...> class Template>
struct template_tag {};

template <class T>
struct without_arguments : type_tag<T> {};
template <template <class...> class Template, class... Arguments>
struct without_arguments<Template<Arguments...>> : type_tag<template_tag<Template>> {};

template <class T>
using in_cuda_t = decltype(ramjet_finds_cuda(std::declval<typename without_arguments<T>::type*>()));
template <class T>
using in_cuda_std_t = decltype(ramjet_finds_cuda_std(std::declval<typename without_arguments<T>::type*>()));

template <class T>
inline constexpr bool is_in_cuda_v = std::is_class_v<T>&& is_detected_v<in_cuda_t, T>;
template <class T>
inline constexpr bool is_in_cuda_std_v = is_detected_v<in_cuda_std_t, T>;

template <class T, std::size_t Size>
constexpr bool is_tuple_of_size() {
  if constexpr (is_in_cuda_std_v<T>) {
    if constexpr (is_detected_v<declared_size_t, T>) return std::tuple_size_v<T> == Size;
  }
  return false;
}

template <template <class...> class Template, class... Elements>
inline constexpr bool is_libcudacxx_tuple_v<Template<Elements...>> =
    detail::is_tuple_of_size<Template<Elements...>, sizeof...(Elements)>();

#endif

namespace get_lookup {

// Before C++20, `get<Index>(...)` is parsed as a call only if some template of that name is visible.
template <std::size_t Index>
void get() = delete;

/// An element of another library's tuple.
template <std::size_t Index, class Tuple>
THRUST_HOST_DEVICE constexpr auto&& foreign_element(Tuple&& elements) {
  return get<Index>(std::forward<Tuple>(elements));
}

}  // namespace get_lookup

#if RAMJET_HAS_LIBCUDACXX

/// Whether `Source` can initialise an element of type `T`. A reference must not bind to the result of a conversion.
template <class Source, class T>
inline constexpr bool initialises_v =
    std::is_convertible_v<Source, T> &&
    (!std::is_reference_v<T> || std::is_convertible_v<std::remove_reference_t<Source>*, std::remove_reference_t<T>*>);

/// Converts `Source`, which is one of Ramjet's tuples or pairs and may be const, to `Target`, which is one of
/// libcu++'s.
template <class Target, class Source, class = std::make_index_sequence<std::tuple_size<Source>::value>, class = void>
struct to_libcudacxx {};

template <template <class...> class Tuple, class... Targets, class Source, std::size_t... Indices>
struct to_libcudacxx<
    Tuple<Targets...>, Source, std::index_sequence<Indices...>,
    std::enable_if_t<sizeof...(Targets) == sizeof...(Indices) && is_libcudacxx_tuple_v<Tuple<Targets...>>>> {
  static constexpr bool possible = (initialises_v<std::tuple_element_t<Indices, Source>&, Targets> && ...);

  RAMJET_ANY_CALLEE
  static THRUST_HOST_DEVICE constexpr Tuple<Targets...> convert([[maybe_unused]] Source& source) {
    return Tuple<Targets...>(get_lookup::foreign_element<Indices>(source)...);
  }
};

#endif

}  // namespace thrust::detail
THRUST_NS_POSTFIX
