// Sends find_first, partition_point and the batched binary searches to a provider.
#pragma once

#include <thrust/system/hip/primitives/run.h>

#if RAMJET_CAN_LAUNCH

#include <thrust/system/hip/native/search.h>
#if RAMJET_USE_ROCPRIM
#include <thrust/system/hip/rocprim/search.h>
#endif

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

template <class Provider, class Input, class Predicate>
RAMJET_HOST_API Input run_on_gpu(find_first primitive, gpu_call& call, Provider provider, Input first, Input last,
                                 const Predicate& predicate) {
  const std::size_t size = detail::size_of(first, last);
  if (size == 0) return last;
  return detail::advanced(first, provide(provider, primitive, call, detail::unwrap(first), size, predicate));
}

/// This is always native, since rocPRIM would run a single search in one thread.
template <class Provider, class Input, class Predicate>
RAMJET_HOST_API Input run_on_gpu(partition_point /*primitive*/, gpu_call& call, Provider /*provider*/, Input first,
                                 Input last, const Predicate& predicate) {
  const std::size_t size = detail::size_of(first, last);
  if (size == 0) return last;
  auto* const position = call.result<std::size_t>();
  using job = native::partition_point_job<decltype(detail::unwrap(first)), Predicate>;
  native::launch(call, 1, job{detail::unwrap(first), size, predicate, position});
  call.wait();
  return detail::advanced(first, *position);
}

template <search_for Answer, class Provider, class Input, class Needles, class Output, class Less>
RAMJET_HOST_API Output run_on_gpu(search<Answer> primitive, gpu_call& call, Provider provider, Input first, Input last,
                                  Needles needles, Needles needles_last, Output result, const Less& less) {
  const std::size_t count = detail::size_of(needles, needles_last);
  if (count == 0) return result;
  routing::send<routing::search<value_t<Needles>>>(provider, count, primitive, call, detail::unwrap(first),
                                                   detail::size_of(first, last), detail::unwrap(needles), count,
                                                   detail::unwrap(result), less);
  return detail::advanced(result, count);
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

#endif
