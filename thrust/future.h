// The events and futures that the algorithms in thrust::async return. detail::futures::unique_eager_event and
// detail::futures::unique_eager_future declare their members.
#pragma once

#include <thrust/execution_policy.h>
#include <thrust/system/hip/future.h>

THRUST_NS_PREFIX
namespace thrust {

/// `System` is ignored, because all systems share one event type and one future type. On a host system, the work is
/// done when the call returns.
template <class System>
using unique_eager_event = detail::futures::unique_eager_event;

template <class System, class T>
using unique_eager_future = detail::futures::unique_eager_future<T>;

template <class System>
using event = unique_eager_event<System>;

template <class System, class T>
using future = unique_eager_future<System, T>;

using device_unique_eager_event = unique_eager_event<device_system_tag>;
using device_event = device_unique_eager_event;

template <class T>
using device_unique_eager_future = unique_eager_future<device_system_tag, T>;

template <class T>
using device_future = device_unique_eager_future<T>;

using detail::futures::when_all;

}  // namespace thrust
THRUST_NS_POSTFIX
