// select_system, at the private path and name that programs written for Thrust use.
#pragma once

#include <thrust/detail/primitive/dispatch.h>

THRUST_NS_PREFIX
namespace thrust::system::detail::generic {

/// Returns the argument whose system all the others convert to, or the device system's tag if all are any_system_tag.
template <class System, class... Others>
THRUST_HOST_DEVICE decltype(auto) select_system(System& first, Others&... others) {
  using common = thrust::detail::shared_system_t<std::remove_const_t<System>, std::remove_const_t<Others>...>;
  if constexpr (std::is_same_v<common, std::remove_const_t<System>>) {
    return first;
  } else if constexpr (sizeof...(Others) > 0) {
    return generic::select_system(others...);
  } else {
    return common();
  }
}

}  // namespace thrust::system::detail::generic
THRUST_NS_POSTFIX
