// The stream compactions of the parallel host systems: select and unique.
#pragma once

#include <thrust/detail/functor/element_functions.h>
#include <thrust/system/chunked/by_key.h>
#include <thrust/system/sequential/select.h>

#include <algorithm>
#include <array>
#include <utility>

THRUST_NS_PREFIX
namespace thrust::detail::chunked {

/// Records which of `Ways` outputs each item goes to, and where each chunk starts in each output. Recording the choice
/// means that the user's predicate is called only once for each item.
template <std::size_t Ways, class Policy>
class selection_plan {
  using counts = std::array<std::size_t, Ways>;

 public:
  /// `choose_all(chunk, note)` must call `note(i, way)` for each item i of the chunk, where `way` is its output.
  template <class ChooseAll>
  selection_plan(Policy& policy, const chunks& parts, const ChooseAll& choose_all)
      : policy_(policy), parts_(parts), ways_(policy, parts.size()), before_(policy, parts) {
    parts.each([&](chunk part) {
      unsigned char* const ways = ways_.get();
      choose_all(part, [ways](std::size_t i, int way) { ways[i] = static_cast<unsigned char>(way); });
      for (std::size_t way = 0; way < Ways; ++way) {
        before_[part.index + 1][way] = static_cast<std::size_t>(std::count(part.first(ways), part.last(ways), way));
      }
    });
    for (std::size_t i = 1; i <= parts.count(); ++i) {
      for (std::size_t way = 0; way < Ways; ++way) before_[i][way] += before_[i - 1][way];
    }
  }

  /// Copies each item to its output, and returns the outputs' ends.
  template <class Input, class Output, class... Others>
  tuple<Output, Others...> write_outputs([[maybe_unused]] bool in_place, Input first, Output result,
                                         Others... others) const {
    if constexpr (std::is_same_v<Input, Output>) {
      if (in_place) {
        // A chunk would overwrite items that earlier chunks have not read yet, so the input is moved aside first.
        const chunked_buffer<Input, Policy> spare(policy_, parts_, first);
        parts_.each([&](chunk part) { spare.take(part); });
        return copy_all(std::make_index_sequence<Ways>(), spare.get(), result, others...);
      }
    }
    return copy_all(std::make_index_sequence<Ways>(), first, result, others...);
  }

 private:
  template <std::size_t... Way, class Input, class... Outputs>
  tuple<Outputs...> copy_all(std::index_sequence<Way...> /*ways*/, Input first, Outputs... results) const {
    parts_.each([&](chunk part) {
      run_serial(primitive::select(), part.first(first), part.last(first), part.first(ways_.get()), pass_through(),
                 detail::advanced(results, before_[part.index][Way])...);
    });
    return tuple<Outputs...>(detail::advanced(results, before_[parts_.count()][Way])...);
  }

  Policy& policy_;
  chunks parts_;
  scratch_buffer<unsigned char, Policy> ways_;
  per_chunk<counts, Policy> before_;
};

template <class Policy, class Input, class Stencil, class Choose, class... Outputs>
tuple<Outputs...> run_chunked(primitive::select primitive, Policy& policy, const chunks& parts, Input first,
                              Input /*last*/, Stencil stencil, const Choose& choose, Outputs... results) {
  const auto tested = thrust::get<(is_present_v<Stencil> ? 1 : 0)>(tuple<Input, Stencil>(first, stencil));
  const selection_plan<sizeof...(Outputs), Policy> chosen(policy, parts, [&](chunk part, auto note) {
    const auto own = Choose(choose);
    auto item = part.first(tested);
    for (std::size_t i = part.begin; i < part.end; ++i, ++item) note(i, own(*item));
  });
  return chosen.write_outputs(primitive.in_place, first, results...);
}

template <class Policy, class Keys, class Values, class KeysOutput, class ValuesOutput, class Equal>
pair<KeysOutput, ValuesOutput> run_chunked(primitive::unique primitive, Policy& policy, const chunks& parts, Keys keys,
                                           Keys /*keys_last*/, [[maybe_unused]] Values values, KeysOutput keys_result,
                                           ValuesOutput values_result, const Equal& equal) {
  const selection_plan<2, Policy> chosen(policy, parts, [&](chunk part, auto note) {
    chunked::visit_keys(part, keys, equal, [&](std::size_t i, bool starts_run) { note(i, starts_run ? 0 : 1); });
  });
  const KeysOutput keys_end = thrust::get<0>(chosen.write_outputs(primitive.in_place, keys, keys_result, absent()));
  if constexpr (is_present_v<Values>) {
    return {keys_end, thrust::get<0>(chosen.write_outputs(primitive.in_place, values, values_result, absent()))};
  } else {
    return {keys_end, values_result};
  }
}

}  // namespace thrust::detail::chunked
THRUST_NS_POSTFIX
