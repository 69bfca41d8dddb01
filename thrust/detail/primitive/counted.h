// Runs a primitive whose output length depends on the items, and stores that length through an iterator. The `_into`
// algorithms use this, so that the host need not synchronise to learn the length.
#pragma once

#include <thrust/detail/functor/element_functions.h>
#include <thrust/detail/primitive/run_on.h>
#include <thrust/tuple.h>

THRUST_NS_PREFIX
namespace thrust::detail {

/// The beginning of a primitive's first output, and the iterator through which that output's length is stored.
template <class Output, class Count>
struct tally {
  Output result;
  Count count;

  /// Stores the length, given the pair or tuple of output ends that the primitive returned.
  RAMJET_ANY_CALLEE
  template <class Ends>
  THRUST_HOST_DEVICE void store(const Ends& ends) const {
    Count target = count;
    const auto assign = returning<void>(system::detail::sequential::tag(), assign_element());
    assign(*target, thrust::distance(result, thrust::get<0>(ends)));
  }
};

namespace primitive {

/// (target, the arguments of `plain`...) -> target.count
///
/// Runs the primitive `plain`, and assigns the length of its first output to `*target.count`. `target` is a
/// counted_output. Only the GPU system implements this; run_counted does the same for the others.
template <class Primitive>
struct counted {
  Primitive plain;
};

RAMJET_ANY_CALLEE
template <class Primitive, class Output, class Count, class... Args>
THRUST_HOST_DEVICE Count run_serial(counted<Primitive> primitive, tally<Output, Count> target, Args... args) {
  target.store(run_serial(primitive.plain, args...));
  return target.count;
}

}  // namespace primitive

/// As run_on, but assigns to `*count` the number of items written to `result`, which is the primitive's first output.
RAMJET_ANY_CALLEE
template <class Policy, class Output, class Count, class Primitive, class Iterator, class... Args>
RAMJET_API void run_counted(Policy& policy, const Output& result, const Count& count, Primitive primitive,
                            const Iterator& first, const Iterator& last, const Args&... args) {
  static_assert(all_forward_v<Output>,
                "an _into form measures its output, which an inserter or a stream does not allow");
  static_assert(detail::require_writable_if<true, Count>());
  RAMJET_DEBUG_CHECK(check_accessible<Policy>(1, count));
  const tally<Output, Count> target{result, count};
  if constexpr (is_gpu_system_v<Policy>) {
    static_assert(detail::require_outputs<Primitive::outputs, Iterator, Iterator, Args...>(
        std::index_sequence_for<Iterator, Iterator, Args...>()));
    RAMJET_DEBUG_CHECK(check_arguments<Policy>(primitive, debug::length_of(first, last), first, args...));
    detail::check_range(first, last);
    run_primitive(policy, primitive::counted<Primitive>{primitive}, target, first, last, args...);
  } else {
    target.store(run_on(policy, primitive, first, last, args...));
  }
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX
