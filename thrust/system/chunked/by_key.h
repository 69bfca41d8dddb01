// The scan by key and the reduction by key of the parallel host systems. A first pass finds the runs in each chunk and
// the carry that leaves it, and a second pass writes the output.
#pragma once

#include <thrust/system/chunked/scratch.h>
#include <thrust/system/sequential/reduce.h>
#include <thrust/system/sequential/scan.h>

#include <optional>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust::detail::chunked {

/// Calls `visit(i, starts_run)` for each key of a chunk. `starts_run` is whether key i is the first of a run.
template <class Keys, class Equal, class Visit>
void visit_keys(chunk part, const Keys& keys, Equal equal, Visit visit) {
  if (part.begin == 0) visit(part.begin++, true);
  Keys previous = detail::advanced(keys, part.begin - 1);
  Keys key = part.first(keys);
  for (std::size_t i = part.begin; i < part.end; ++i, ++previous, ++key) visit(i, !equal(*previous, *key));
}

/// Describes the runs of equal keys in one chunk.
template <class T>
struct chunk_runs {
  std::size_t first_start = 0;  // Where its first run starts, or the chunk's end if none starts in it.
  std::size_t last_start = 0;   // Where its last run starts, or the chunk's beginning if none does.
  std::size_t started = 0;      // How many runs start in this chunk and all earlier ones.
  std::optional<T> carry;       // The reduction of the last run, up to the chunk's end.
};

/// Computes the chunk_runs of every chunk. Only this pass reads keys across chunk boundaries, so the next may overwrite
/// them.
template <class Runs, class Keys, class Values, class Start, class Equal, class Op>
void find_runs(const Runs& runs, const chunks& parts, Keys keys, Values values, [[maybe_unused]] const Start& start,
               const Equal& equal, const Op& op) {
  using T = typename Start::type;
  parts.each([&](chunk part) {
    chunk_runs<T> own{part.end, part.begin, 0, std::nullopt};
    chunked::visit_keys(part, keys, equal, [&](std::size_t i, bool starts_run) {
      if (!starts_run) return;
      if (own.started++ == 0) own.first_start = i;
      own.last_start = i;
    });
    own.carry.emplace(run_serial(primitive::reduce(), detail::advanced(values, own.last_start), part.last(values),
                                 from_first<T>(), op));
    runs[part.index] = std::move(own);
  });
  for (std::size_t i = 0; i < parts.count(); ++i) {
    T& sum = *runs[i].carry;
    if (runs[i].started == 0) {
      sum = op(T(*runs[i - 1].carry), sum);
    } else if constexpr (Start::has_value) {
      sum = op(T(start.value), sum);
    }
    if (i > 0) runs[i].started += runs[i - 1].started;
  }
}

template <class Policy, class Keys, class Values, class Output, class Start, class Equal, class Op>
Output run_chunked(primitive::scan_by_key primitive, Policy& policy, const chunks& parts, Keys keys, Keys /*keys_last*/,
                   Values values, Output result, const Start& start, const Equal& equal, const Op& op) {
  using T = typename Start::type;
  const per_chunk<chunk_runs<T>, Policy> runs(policy, parts);
  chunked::find_runs(runs, parts, keys, values, start, equal, op);
  parts.each([&](chunk part) {
    const chunk rest{part.index, runs[part.index].first_start, part.end};
    if (part.index > 0) {
      run_serial(primitive::scan<Start::has_value>(), part.first(values), rest.first(values), part.first(result),
                 from_value<T>{*runs[part.index - 1].carry}, op);
    }
    run_serial(primitive, rest.first(keys), rest.last(keys), rest.first(values), rest.first(result), start, equal, op);
  });
  return detail::advanced(result, parts.size());
}

/// The chunk in which a run starts writes its key. The chunk in which the next run starts writes its value.
template <class Policy, class Keys, class Values, class KeysOutput, class ValuesOutput, class T, class Equal, class Op>
pair<KeysOutput, ValuesOutput> run_chunked(primitive::reduce_by_key primitive, Policy& policy, const chunks& parts,
                                           Keys keys, Keys /*keys_last*/, Values values, KeysOutput keys_result,
                                           ValuesOutput values_result, from_first<T> start, const Equal& equal,
                                           const Op& op) {
  const per_chunk<chunk_runs<T>, Policy> runs(policy, parts);
  chunked::find_runs(runs, parts, keys, values, start, equal, op);
  parts.each([&](chunk part) {
    const chunk whole_runs{part.index, runs[part.index].first_start, runs[part.index].last_start};
    if (whole_runs.begin == part.end) return;
    std::size_t before = 0;
    if (part.index > 0) {
      before = runs[part.index - 1].started;
      run_serial(primitive::reduce_into(), part.first(values), whole_runs.first(values),
                 detail::advanced(values_result, before - 1), from_value<T>{*runs[part.index - 1].carry}, op);
    }
    auto ends =
        run_serial(primitive, whole_runs.first(keys), whole_runs.last(keys), whole_runs.first(values),
                   detail::advanced(keys_result, before), detail::advanced(values_result, before), start, equal, op);
    *ends.first = detail::value_at<value_t<Keys>>(whole_runs.last(keys));
  });
  const chunk_runs<T>& all = runs[parts.count() - 1];
  *detail::advanced(values_result, all.started - 1) = *all.carry;
  return {detail::advanced(keys_result, all.started), detail::advanced(values_result, all.started)};
}

}  // namespace thrust::detail::chunked
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS
