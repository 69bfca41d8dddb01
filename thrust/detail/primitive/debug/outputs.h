// The checks that THRUST_DEBUG makes after a primitive has run: outputs whose length was unknown beforehand must not
// overlap the inputs or each other.
#pragma once

#include <thrust/detail/primitive/contracts.h>
#include <thrust/detail/primitive/debug/ranges.h>

#if RAMJET_DEBUG

THRUST_NS_PREFIX
namespace thrust::detail::debug {

template <class Output>
struct written_range {
  const Output& first;
  std::size_t size;
};

RAMJET_ANY_CALLEE
template <class Output>
THRUST_HOST_DEVICE written_range<Output> written(const Output& first, [[maybe_unused]] const Output& last) {
  if constexpr (is_present_v<Output>) {
    return {first, debug::length_of(first, last)};
  } else {
    return {first, 0};
  }
}

/// Checks that two outputs overlap neither each other nor the first `size` items of any input.
template <class First, class Second, class... Inputs>
THRUST_HOST_DEVICE void check_disjoint(written_range<First> one, written_range<Second> other, std::size_t size,
                                       const Inputs&... inputs) {
  debug::check_overlap(overlap_rule::none, one.first, one.size, size, inputs...);
  debug::check_overlap(overlap_rule::none, other.first, other.size, size, inputs...);
  debug::each_extent<true>(one.first, one.size,
                           compare_with<Second, true>{other.first, other.size, overlap_rule::none});
}

template <class Primitive, class... Rest>
THRUST_HOST_DEVICE void check_outputs(Primitive /*primitive*/, const Rest&... /*rest*/) {}

template <class Ends, class Keys, class Values, class KeysOutput, class ValuesOutput, class... Rest>
THRUST_HOST_DEVICE void check_outputs(primitive::reduce_by_key /*primitive*/, const Ends& ends, const Keys& keys,
                                      const Keys& keys_last, const Values& values, const KeysOutput& keys_result,
                                      const ValuesOutput& values_result, const Rest&... /*rest*/) {
  debug::check_disjoint(debug::written(keys_result, ends.first), debug::written(values_result, ends.second),
                        debug::length_of(keys, keys_last), keys, values);
}

template <class Ends, class Keys, class Values, class KeysOutput, class ValuesOutput, class Equal>
THRUST_HOST_DEVICE void check_outputs(primitive::unique primitive, const Ends& ends, const Keys& keys,
                                      const Keys& keys_last, const Values& values, const KeysOutput& keys_result,
                                      const ValuesOutput& values_result, const Equal& /*equal*/) {
  if (primitive.in_place) return;
  debug::check_outputs(primitive::reduce_by_key(), ends, keys, keys_last, values, keys_result, values_result);
}

template <class Ends, class Input, class Stencil, class Choose, class First, class Second>
THRUST_HOST_DEVICE void check_outputs(primitive::select primitive, const Ends& ends, const Input& first,
                                      const Input& last, const Stencil& stencil, const Choose& /*choose*/,
                                      const First& selected, const Second& rejected) {
  if (primitive.in_place) return;
  debug::check_disjoint(debug::written(selected, thrust::get<0>(ends)), debug::written(rejected, thrust::get<1>(ends)),
                        debug::length_of(first, last), first, stencil);
}

template <class Rule, class Ends, class Keys, class Values, class Side, class KeysOutput, class ValuesOutput,
          class Less>
THRUST_HOST_DEVICE void check_outputs(primitive::merge<Rule> /*primitive*/, const Ends& ends, const Keys& keys,
                                      const Keys& keys_last, const Values& values, const Side& second,
                                      const KeysOutput& keys_result, const ValuesOutput& values_result,
                                      const Less& /*less*/) {
  const primitive::reduce_by_key alike;
  debug::check_outputs(alike, ends, keys, keys_last, values, keys_result, values_result);
  debug::check_outputs(alike, ends, second.first, second.last, second.values, keys_result, values_result);
}

}  // namespace thrust::detail::debug
THRUST_NS_POSTFIX

#endif
