// The checks that THRUST_DEBUG makes on each primitive's arguments before it runs. `size` is the first range's length.
#pragma once

#include <thrust/detail/primitive/contracts.h>
#include <thrust/detail/primitive/debug/ranges.h>
#include <thrust/detail/primitive/overlap.h>

#if RAMJET_DEBUG

THRUST_NS_PREFIX
namespace thrust::detail::debug {

/// for_each, fill, reduce, find_first and partition_point have only their first range to check.
template <class Policy, class Primitive, class Input, class... Rest>
THRUST_HOST_DEVICE void check_arguments(Primitive /*primitive*/, std::size_t size, const Input& first,
                                        const Rest&... /*rest*/) {
  debug::check_accessible<Policy>(size, first);
}

template <class Policy, class Input, class Output, class Op, class... Others>
THRUST_HOST_DEVICE void check_arguments(primitive::transform /*primitive*/, std::size_t size, const Input& first,
                                        const Output& result, const Op& /*op*/, const Others&... others) {
  debug::check_one_to_one<Policy>(overlap_rule::in_place, result, size, first, others...);
}

template <class Policy, bool MayShift, class Input, class Output>
THRUST_HOST_DEVICE void check_arguments(primitive::copy_items<MayShift> /*primitive*/, std::size_t size,
                                        const Input& first, const Output& result) {
  const bool may_shift = MayShift || is_serial_system_v<Policy>;
  debug::check_one_to_one<Policy>(may_shift ? overlap_rule::shifted_down : overlap_rule::in_place, result, size, first);
}

template <class Policy, bool Construct, class Input, class Output>
THRUST_HOST_DEVICE void check_arguments(primitive::upload<Construct> /*primitive*/, std::size_t size,
                                        const Input& first, const Output& result) {
  debug::check_accessible<Policy>(size, first, result);
}

template <class Policy, bool Construct, class Input, class Output>
THRUST_HOST_DEVICE void check_arguments(primitive::download<Construct> /*primitive*/, std::size_t size,
                                        const Input& first, const Output& result) {
  debug::check_accessible<Policy>(size, first, result);
}

template <class Policy, class Input, class Output, class Start, class Op>
THRUST_HOST_DEVICE void check_arguments(primitive::reduce_into /*primitive*/, std::size_t size, const Input& first,
                                        const Output& result, const Start& /*start*/, const Op& /*op*/) {
  debug::check_accessible<Policy>(size, first);
  debug::check_accessible<Policy>(1, result);
}

template <class Policy, bool Exclusive, class Input, class Output, class Start, class Op>
THRUST_HOST_DEVICE void check_arguments(primitive::scan<Exclusive> /*primitive*/, std::size_t size, const Input& first,
                                        const Output& result, const Start& /*start*/, const Op& /*op*/) {
  debug::check_one_to_one<Policy>(overlap_rule::in_place, result, size, first);
}

template <class Policy, class Keys, class Values, class Output, class... Rest>
THRUST_HOST_DEVICE void check_arguments(primitive::scan_by_key /*primitive*/, std::size_t size, const Keys& keys,
                                        const Values& values, const Output& result, const Rest&... /*rest*/) {
  debug::check_one_to_one<Policy>(overlap_rule::in_place, result, size, keys, values);
}

template <class Policy, class Keys, class Values, class KeysOutput, class ValuesOutput, class... Rest>
THRUST_HOST_DEVICE void check_arguments(primitive::reduce_by_key /*primitive*/, std::size_t size, const Keys& keys,
                                        const Values& values, const KeysOutput& keys_result,
                                        const ValuesOutput& values_result, const Rest&... /*rest*/) {
  debug::check_accessible<Policy>(size, keys, values);
  debug::check_memory_space<Policy>(size, keys_result, values_result);
}

template <class Policy, class Input, class Stencil, class Choose, class Output, class... Outputs>
THRUST_HOST_DEVICE void check_arguments(primitive::select primitive, std::size_t size, const Input& first,
                                        const Stencil& stencil, const Choose& /*choose*/, const Output& result,
                                        const Outputs&... results) {
  debug::check_accessible<Policy>(size, first, stencil);
  if (primitive.in_place) return debug::check_overlap(overlap_rule::in_place, result, size, size, stencil);
  debug::check_memory_space<Policy>(size, result, results...);
}

template <class Policy, class Keys, class Values, class KeysOutput, class ValuesOutput, class Equal>
THRUST_HOST_DEVICE void check_arguments(primitive::unique primitive, std::size_t size, const Keys& keys,
                                        const Values& values, const KeysOutput& keys_result,
                                        const ValuesOutput& values_result, const Equal& /*equal*/) {
  if (primitive.in_place) return debug::check_one_to_one<Policy>(overlap_rule::none, values, size, keys);
  debug::check_accessible<Policy>(size, keys, values);
  debug::check_memory_space<Policy>(size, keys_result, values_result);
}

template <class Policy, class Keys, class Values, class Less>
THRUST_HOST_DEVICE void check_arguments(primitive::sort /*primitive*/, std::size_t size, const Keys& keys,
                                        const Values& values, const Less& /*less*/) {
  debug::check_one_to_one<Policy>(overlap_rule::none, values, size, keys);
}

RAMJET_ANY_CALLEE
template <class Policy, class Rule, class Keys, class Values, class Side, class KeysOutput, class ValuesOutput,
          class Less>
THRUST_HOST_DEVICE void check_arguments(primitive::merge<Rule> /*primitive*/, std::size_t size, const Keys& keys,
                                        const Values& values, const Side& second, const KeysOutput& keys_result,
                                        const ValuesOutput& values_result, const Less& /*less*/) {
  const std::size_t second_size = debug::length_of(second.first, second.last);
  debug::check_accessible<Policy>(size, keys, values);
  debug::check_accessible<Policy>(second_size, second.first, second.values);
  debug::check_memory_space<Policy>(size + second_size, keys_result, values_result);
  if (Rule::keeps_all) debug::check_accessible<Policy>(size + second_size, keys_result, values_result);
}

template <class Policy, search_for Answer, class Input, class Needles, class Output, class Less>
THRUST_HOST_DEVICE void check_arguments(primitive::search<Answer> /*primitive*/, std::size_t size, const Input& first,
                                        const Needles& needles, const Needles& needles_last, const Output& result,
                                        const Less& /*less*/) {
  const std::size_t count = debug::length_of(needles, needles_last);
  debug::check_accessible<Policy>(size, first);
  debug::check_one_to_one<Policy>(overlap_rule::in_place, result, count, needles);
  debug::check_overlap(overlap_rule::none, result, count, size, first);
}

}  // namespace thrust::detail::debug
THRUST_NS_POSTFIX

#endif
