// The template argument that asks for a default.
#pragma once

#include <thrust/detail/type_traits.h>

THRUST_NS_PREFIX
namespace thrust {

/// Given as a template argument of an iterator or a pointer, it selects that parameter's default.
struct use_default {};

namespace detail {

/// `Given`, unless that is use_default.
template <class Given, class Otherwise>
using or_default_t = std::conditional_t<std::is_same_v<Given, use_default>, Otherwise, Given>;

/// As or_default_t, with the default `Trait::type`, which is instantiated only if it is needed.
template <class Given, class Trait>
using or_trait_t = typename std::conditional_t<std::is_same_v<Given, use_default>, Trait, type_tag<Given>>::type;

}  // namespace detail
}  // namespace thrust
THRUST_NS_POSTFIX
