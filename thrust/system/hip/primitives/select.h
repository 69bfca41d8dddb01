// Sends select, which also does partitions, and unique to a provider, or to indirect/ if the items cannot be copied as
// bytes.
#pragma once

#include <thrust/detail/functor/element_functions.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/system/hip/primitives/run.h>

#if RAMJET_CAN_LAUNCH

#include <thrust/system/hip/indirect/select.h>
#include <thrust/system/hip/native/select.h>
#if RAMJET_USE_ROCPRIM
#include <thrust/system/hip/rocprim/select.h>
#endif

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

/// The ends of the outputs, given the lengths of all but the last in `totals`.
template <class... Outputs, std::size_t... Ways>
tuple<Outputs...> ends_of(const std::size_t* totals, std::size_t size, std::index_sequence<Ways...> /*ways*/,
                          Outputs... results) {
  constexpr std::size_t last = sizeof...(Ways) - 1;
  const std::size_t left = size - ((Ways < last ? totals[Ways] : 0) + ...);
  return tuple<Outputs...>(detail::advanced(results, Ways < last ? totals[Ways] : left)...);
}

/// Queues the selection from a range that is not empty. `totals` must have one entry for each output. A kernel stores
/// the lengths of all outputs but the last there.
template <class Provider, class Input, class Stencil, class Choose, class... Outputs>
RAMJET_HOST_API void queue_select(select primitive, gpu_call& call, [[maybe_unused]] Provider provider, Input first,
                                  std::size_t size, Stencil stencil, const Choose& choose, std::size_t* totals,
                                  Outputs... results) {
  if constexpr (indirect::is_needed_v<value_t<Input>>) {
    indirect::select(primitive, call, detail::unwrap(first), size, detail::unwrap(stencil), choose, totals,
                     detail::unwrap_output(results)...);
  } else {
    constexpr int ways = sizeof...(Outputs) > 2 ? 3 : (int{is_present_v<Outputs>} + ...);
    using form =
        std::conditional_t<ways == 2 && routing::has_two_way_partition, via_rocprim::two_way_partition, select>;
    routing::send<routing::select<value_t<Input>, is_present_v<Stencil>, ways>>(
        provider, size, form{primitive}, call, detail::unwrap_input(first), size, detail::unwrap(stencil), choose,
        totals, detail::unwrap_output(results)...);
  }
}

template <class Provider, class Input, class Stencil, class Choose, class... Outputs>
RAMJET_HOST_API tuple<Outputs...> run_on_gpu(select primitive, gpu_call& call, Provider provider, Input first,
                                             Input last, Stencil stencil, const Choose& choose, Outputs... results) {
  const std::size_t size = detail::size_of(first, last);
  if (size == 0) return tuple<Outputs...>(results...);
  auto* const totals = call.result<std::size_t>(sizeof...(Outputs));
  primitive::queue_select(primitive, call, provider, first, size, stencil, choose, totals, results...);
  call.wait();
  return primitive::ends_of(totals, size, std::index_sequence_for<Outputs...>(), results...);
}

/// The `choose` function of unique: output 0 for the first key of each run, and the absent output 1 for the others.
template <class Keys, class Equal>
struct starts_run {
  Keys keys;
  Equal equal;

  __device__ int operator()(std::ptrdiff_t index) const {
    return index == 0 || !equal(native::at(keys, index - 1), native::at(keys, index)) ? 0 : 1;
  }
};

/// Queues unique. Keys or values that cannot be copied as bytes make it a selection of the first key of each run.
///
/// A tile reads the last key of the previous tile. In place, an earlier tile overwrites that key only if nothing has
/// been dropped so far, and then with the same value. That is harmless unless the key has its own assignment operator,
/// so for such keys the head flags are computed first.
template <class Provider, class Keys, class Values, class KeysOutput, class ValuesOutput, class Equal>
RAMJET_HOST_API void queue_unique(unique primitive, gpu_call& call, Provider provider, Keys keys, std::size_t size,
                                  Values values, KeysOutput keys_result, ValuesOutput values_result, const Equal& equal,
                                  std::size_t* totals) {
  const auto with_values = [](auto first, [[maybe_unused]] auto second) {
    if constexpr (is_present_v<Values>) {
      return thrust::make_zip_iterator(detail::unwrap_output(first), detail::unwrap_output(second));
    } else {
      return first;
    }
  };
  [[maybe_unused]] const auto select_by = [&](auto stencil, const auto& choose) {
    primitive::queue_select(select{primitive.in_place}, call, provider, with_values(keys, values), size, stencil,
                            choose, totals, with_values(keys_result, values_result), absent());
  };
  if constexpr (indirect::is_needed_v<value_t<Keys>>) {
    select_by(indirect::head_flags(call, detail::unwrap(keys), size, equal), choosing(hip::tag(), pass_through()));
  } else if constexpr (!indirect::is_needed_v<item_t<Values>>) {
    routing::send<routing::unique<value_t<Keys>, is_present_v<Values>>>(
        provider, size, primitive, call, detail::unwrap_input(keys), size, detail::unwrap_input(values),
        detail::unwrap_output(keys_result), detail::unwrap_output(values_result), equal, totals);
  } else {
    select_by(counting_iterator<std::ptrdiff_t>(0),
              starts_run<decltype(detail::unwrap(keys)), Equal>{detail::unwrap(keys), equal});
  }
}

template <class Provider, class Keys, class Values, class KeysOutput, class ValuesOutput, class Equal>
RAMJET_HOST_API pair<KeysOutput, ValuesOutput> run_on_gpu(unique primitive, gpu_call& call, Provider provider,
                                                          Keys keys, Keys keys_last, Values values,
                                                          KeysOutput keys_result, ValuesOutput values_result,
                                                          const Equal& equal) {
  const std::size_t size = detail::size_of(keys, keys_last);
  if (size == 0) return {keys_result, values_result};
  auto* const totals = call.result<std::size_t>(2);
  primitive::queue_unique(primitive, call, provider, keys, size, values, keys_result, values_result, equal, totals);
  call.wait();
  return {detail::advanced(keys_result, *totals), detail::advanced(values_result, *totals)};
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

#endif
