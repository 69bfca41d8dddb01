// The iterator of the vectors.
#pragma once

#include <thrust/detail/raw_pointer_cast.h>
#include <thrust/iterator/iterator_adaptor.h>

namespace thrust::detail {

/// A raw or tagged pointer as a class of its own, so that an iterator and a pointer are not mistaken for each other.
template <class Pointer>
class normal_iterator : public iterator_adaptor<normal_iterator<Pointer>, Pointer> {
  using adaptor = iterator_adaptor<normal_iterator<Pointer>, Pointer>;

 public:
  using contiguous_iterator_hint = void;

  THRUST_HOST_DEVICE normal_iterator() : adaptor(Pointer()) {}
  THRUST_HOST_DEVICE normal_iterator(Pointer address) : adaptor(address) {}

  template <class Other, std::enable_if_t<std::is_convertible_v<Other, Pointer>, int> = 0>
  THRUST_HOST_DEVICE normal_iterator(const normal_iterator<Other>& other) : adaptor(other.base()) {}
};

template <class Pointer>
THRUST_HOST_DEVICE normal_iterator<Pointer> make_normal_iterator(Pointer address) {
  return normal_iterator<Pointer>(address);
}

}  // namespace thrust::detail
