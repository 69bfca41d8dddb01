// <cuda/std/type_traits>: the standard's traits, with the common ones of C++20.
#pragma once

#include <type_traits>

#include "standard.h"

namespace cuda::std {

#if __cplusplus < 202002L
template <class T>
struct remove_cvref : ::std::remove_cv<::std::remove_reference_t<T>> {};
template <class T>
using remove_cvref_t = typename remove_cvref<T>::type;

template <class T>
struct type_identity {
  using type = T;
};
template <class T>
using type_identity_t = typename type_identity<T>::type;

constexpr bool is_constant_evaluated() noexcept { return __builtin_is_constant_evaluated(); }
#endif

}  // namespace cuda::std
