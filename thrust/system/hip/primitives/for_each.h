// Sends for_each to the native kernel.
#pragma once

#include <thrust/system/hip/primitives/run.h>

#if RAMJET_CAN_LAUNCH

#include <thrust/system/hip/native/transform.h>

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

template <class Provider, class Iterator, class Function>
RAMJET_HOST_API Iterator run_on_gpu(for_each /*primitive*/, gpu_call& call, Provider /*provider*/, Iterator first,
                                    Iterator last, Function function) {
  native::for_each_index(call, detail::size_of(first, last), native::make_by_index(function, detail::unwrap(first)));
  return last;
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

#endif
