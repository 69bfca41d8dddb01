// A private path of Thrust that programs include for the traits of raw and tagged pointers.
#pragma once

#include <thrust/detail/raw_pointer_cast.h>

#include <cstddef>

THRUST_NS_PREFIX
namespace thrust::detail {

template <class Pointer>
struct pointer_traits {
  using pointer = Pointer;
  using raw_pointer = decltype(thrust::raw_pointer_cast(std::declval<Pointer>()));
  using element_type = std::remove_pointer_t<raw_pointer>;
  using difference_type = std::ptrdiff_t;

  template <class Element>
  struct rebind {
    using other = rebind_pointer_t<Pointer, Element>;
  };

  THRUST_HOST_DEVICE static raw_pointer get(Pointer address) { return thrust::raw_pointer_cast(address); }

  template <class Element>
  THRUST_HOST_DEVICE static Pointer pointer_to(Element& element) {
    return Pointer(thrust::addressof(element));
  }
};

template <class Pointer>
struct pointer_element : type_tag<typename pointer_traits<Pointer>::element_type> {};

template <class Pointer>
struct pointer_raw_pointer : type_tag<typename pointer_traits<Pointer>::raw_pointer> {};

}  // namespace thrust::detail
THRUST_NS_POSTFIX
