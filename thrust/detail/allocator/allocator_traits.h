// A private path of Thrust that programs include for the traits of an allocator.
#pragma once

#include <thrust/detail/config/light_std.h>
#include <thrust/detail/type_traits/pointer_traits.h>

THRUST_NS_PREFIX
namespace thrust::detail {

template <class Allocator>
struct allocator_traits : std::allocator_traits<Allocator> {
  using reference = iterator_reference_t<typename allocator_traits::pointer>;
  using const_reference = iterator_reference_t<typename allocator_traits::const_pointer>;
  using system_type = detected_or_t<iterator_system_t<typename allocator_traits::pointer>, system_type_t, Allocator>;
};

template <class Allocator>
struct allocator_system : type_tag<typename allocator_traits<Allocator>::system_type> {};

}  // namespace thrust::detail
THRUST_NS_POSTFIX
