// The events and futures of the GPU system.
#pragma once

#include <thrust/async/detail/dependencies.h>

THRUST_NS_PREFIX
namespace thrust::system::hip {

using thrust::detail::futures::ready_event;
using thrust::detail::futures::ready_future;
using thrust::detail::futures::unique_eager_event;
using thrust::detail::futures::unique_eager_future;
using thrust::detail::futures::when_all;

using event = unique_eager_event;

template <class T>
using future = unique_eager_future<T>;

}  // namespace thrust::system::hip
THRUST_NS_POSTFIX
