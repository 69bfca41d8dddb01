// thrust::mr::fancy_pointer_resource.
#pragma once

#include <thrust/detail/memory/retagging_resource.h>

namespace thrust::mr {

/// Hands out the memory of `Upstream`, by default of the global one, as `Pointer`s to void.
template <class Upstream, class Pointer>
class fancy_pointer_resource final : public thrust::detail::retagging_resource<Upstream, Pointer> {
 public:
  using thrust::detail::retagging_resource<Upstream, Pointer>::retagging_resource;
};

}  // namespace thrust::mr
