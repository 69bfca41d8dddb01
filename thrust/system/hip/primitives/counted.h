// The compactions for the `_into` algorithms, which store the output's length on the GPU and so need not synchronise.
#pragma once

#include <thrust/detail/primitive/counted.h>
#include <thrust/system/hip/primitives/by_key.h>
#include <thrust/system/hip/primitives/copy.h>
#include <thrust/system/hip/primitives/fill.h>
#include <thrust/system/hip/primitives/merge.h>
#include <thrust/system/hip/primitives/select.h>

#if RAMJET_CAN_LAUNCH

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

/// Whether a kernel can store its size_t count directly through this iterator.
template <class Iterator>
inline constexpr bool holds_size_v = false;
template <class T>
inline constexpr bool holds_size_v<T*> = std::is_integral_v<T> && sizeof(T) == sizeof(std::size_t) &&
                                         !std::is_volatile_v<T>;

template <class Count>
struct store_count {
  const std::size_t* total;  // Null stands for a count of 0.
  Count count;

  __device__ void operator()(std::size_t /*index*/) const {
    const auto assign = returning<void>(hip::tag(), assign_element());
    assign(native::at(count, 0), total != nullptr ? static_cast<std::ptrdiff_t>(*total) : 0);
  }
};

/// Calls `queue(totals)` to queue work that writes up to `Totals` counts, and stores the first of them in `*count`. If
/// `size` is 0, it only stores 0.
template <int Totals, class Count, class Queue>
RAMJET_HOST_API Count queue_counting(gpu_call& call, std::size_t size, Count count, const Queue& queue) {
  const auto target = detail::unwrap(count);
  using Target = std::remove_const_t<decltype(target)>;
  if constexpr (Totals == 1 && holds_size_v<Target>) {
    auto* const total = reinterpret_cast<std::size_t*>(target);
    if (size > 0) {
      queue(total);
    } else {
      primitive::fill_plain_items(call, total, 1, std::size_t{0});
    }
  } else {
    auto* const totals = size > 0 ? call.scratch<std::size_t>(Totals) : nullptr;
    if (size > 0) queue(totals);
    native::for_each_index(call, 1, store_count<Target>{totals, target});
  }
  return count;
}

template <class Provider, class Count, class Input, class Stencil, class Choose, class Selected, class Rejected>
RAMJET_HOST_API Count run_on_gpu(counted<select> primitive, gpu_call& call, Provider provider,
                                 tally<Selected, Count> target, Input first, Input last, Stencil stencil,
                                 const Choose& choose, Selected selected, Rejected rejected) {
  // A three-way partition writes two counts.
  constexpr bool goes_three_ways =
      is_present_v<Rejected> && std::is_same_v<Provider, via_rocprim::provider> && !routing::has_two_way_partition;
  constexpr int written = goes_three_ways ? 2 : 1;
  const std::size_t size = detail::size_of(first, last);
  return primitive::queue_counting<written>(call, size, target.count, [&](std::size_t* totals) {
    primitive::queue_select(primitive.plain, call, provider, first, size, stencil, choose, totals, selected, rejected);
  });
}

template <class Provider, class Count, class Keys, class Values, class KeysOutput, class ValuesOutput, class Equal>
RAMJET_HOST_API Count run_on_gpu(counted<unique> primitive, gpu_call& call, Provider provider,
                                 tally<KeysOutput, Count> target, Keys keys, Keys keys_last, Values values,
                                 KeysOutput keys_result, ValuesOutput values_result, const Equal& equal) {
  const std::size_t size = detail::size_of(keys, keys_last);
  return primitive::queue_counting<1>(call, size, target.count, [&](std::size_t* total) {
    primitive::queue_unique(primitive.plain, call, provider, keys, size, values, keys_result, values_result, equal,
                            total);
  });
}

template <class Provider, class Count, class Keys, class Values, class KeysOutput, class ValuesOutput, class T,
          class Equal, class Op>
RAMJET_HOST_API Count run_on_gpu(counted<reduce_by_key> /*primitive*/, gpu_call& call, Provider provider,
                                 tally<KeysOutput, Count> target, Keys keys, Keys keys_last, Values values,
                                 KeysOutput keys_result, ValuesOutput values_result, from_first<T> start,
                                 const Equal& equal, const Op& op) {
  const std::size_t size = detail::size_of(keys, keys_last);
  return primitive::queue_counting<1>(call, size, target.count, [&](std::size_t* total) {
    primitive::queue_reduce_by_key(call, provider, keys, size, values, keys_result, values_result, total, start, equal,
                                   op);
  });
}

/// The set operations on keys without values.
template <class Rule, class Provider, class Count, class Keys1, class Keys2, class Output, class Less>
RAMJET_HOST_API Count run_on_gpu(counted<merge<Rule>> /*primitive*/, gpu_call& call, Provider /*provider*/,
                                 tally<Output, Count> target, Keys1 keys, Keys1 keys_last, absent none,
                                 keyed_range<Keys2, absent> second, Output result, absent /*values_result*/,
                                 const Less& less) {
  const std::size_t size1 = detail::size_of(keys, keys_last);
  const std::size_t size2 = detail::size_of(second.first, second.last);
  return primitive::queue_counting<1>(call, size1 + size2, target.count, [&](std::size_t* total) {
    primitive::queue_set_operation<Rule>(call, keys, none, size1, second.first, none, size2, result, none, less, total);
  });
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

#endif
