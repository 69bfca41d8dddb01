// Measures the segments of the segmented primitives, and sends each call to the provider that routing.h chooses.
#pragma once

#include <thrust/detail/primitive/nan_order.h>
#include <thrust/system/hip/primitives/sort.h>

#if RAMJET_CAN_LAUNCH

#include <thrust/system/hip/common/known_functors.h>
#include <thrust/system/hip/indirect/sums.h>
#include <thrust/system/hip/native/reduce.h>
#include <thrust/system/hip/native/segmented_sort.h>
#include <thrust/system/hip/native/segmented_sums.h>
#if RAMJET_USE_ROCPRIM
#include <thrust/system/hip/rocprim/segmented.h>
#endif

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

/// Reduces the offsets to their statistics and synchronises. Throws if the offsets are not valid.
template <class Offsets>
RAMJET_HOST_API segment_survey survey_on_gpu(gpu_call& call, const segment_list<Offsets>& segments,
                                             std::size_t piece_items = ~std::size_t{0}) {
  auto* const survey = call.result<segment_survey>();
  provide(native::provider(), reduce(), call, detail::surveys_of(segments, piece_items), segments.count, survey,
          from_first<segment_survey>(), plus<segment_survey>());
  call.wait();
  survey->require_valid();
  return *survey;
}

inline routing::segment_load load_of(std::size_t segments, const segment_survey& survey) {
  return {segments, survey.items(), survey.longest, survey.last, native::blocks_for_segments()};
}

/// Measures the segments if the call may synchronise, and otherwise reports no items. As a member of a class template,
/// its kernel is compiled only where the route needs it.
template <class Offsets>
struct RAMJET_HOST_API measure_if_blocking {
  gpu_call& call;
  const segment_list<Offsets>& segments;

  routing::segment_load operator()() const {
    if (!call.is_blocking()) return {};
    return primitive::load_of(segments.count, primitive::survey_on_gpu(call, segments));
  }
};

template <class Each, class Provider, class Offsets, class Input, class Output, class Start, class Op>
RAMJET_HOST_API Offsets run_on_gpu([[maybe_unused]] segmented<Each> primitive, gpu_call& call,
                                   [[maybe_unused]] Provider provider, Offsets offsets, Offsets offsets_last,
                                   Input first, Output result, const Start& start, const Op& op) {
  using T = typename Start::type;
  const auto segments = detail::segments_between(detail::unwrap_input(offsets), detail::unwrap_input(offsets_last));
  const auto input = detail::unwrap_input(first);
  if constexpr (indirect::is_needed_v<T>) {
    indirect::sum_segments<Each>(call, segments, input, detail::unwrap(result), start, op);
  } else {
    using route = routing::segmented_sums<T, Op, std::is_same_v<Each, reduce_into>>;
    const measure_if_blocking<decltype(detail::unwrap_input(offsets))> measure{call, segments};
    routing::send_segments<route>(provider, call, measure, [&](auto chosen) {
      provide(chosen, primitive, call, segments, input, detail::unwrap(result), start, op);
    });
  }
  return offsets_last;
}

template <class Provider, class Offsets, class Key, class Values, class Less>
RAMJET_HOST_API void sort_plain_segments(gpu_call& call, Provider provider, const segment_list<Offsets>& segments,
                                         const segment_survey& survey, sort_buffer<Key, Values> items,
                                         const Less& less) {
  using route = routing::segmented_sort<Key, item_t<Values>, Less>;
  const auto measure = [&] { return primitive::load_of(segments.count, survey); };
  routing::send_segments<route>(provider, call, measure, [&](auto chosen) {
    if constexpr (std::is_same_v<decltype(chosen), native::provider>) {
      native::sort_segments(call, segments, survey, items, detail::merge_order<Key, Key>(less));
    } else {
      sort_segments(chosen, type_tag<Less>(), call, segments, survey, items,
                    detail::spare_buffer<Key, Values>(call, survey.items()));
    }
  });
}

template <class Provider, class Offsets, class Keys, class Values, class Less>
RAMJET_HOST_API Offsets run_on_gpu(segmented<sort> /*primitive*/, gpu_call& call, Provider provider, Offsets offsets,
                                   Offsets offsets_last, Keys all_keys, Values all_values, const Less& less) {
  // Keys that cannot be copied as bytes are sorted as indices.
  using Key = std::conditional_t<indirect::is_needed_v<value_t<Keys>>, std::size_t, value_t<Keys>>;
  const auto segments = detail::segments_between(detail::unwrap_input(offsets), detail::unwrap_input(offsets_last));
  const segment_survey survey = primitive::survey_on_gpu(call, segments, native::merge_shape<sizeof(Key)>::items);
  if (survey.longest < 2) return offsets_last;
  const Keys keys = detail::advanced(all_keys, survey.first);
  const Values values = detail::advanced(all_values, survey.first);
  primitive::with_plain_items(
      call, keys, survey.items(), values, less, [&](auto own_keys, auto own_values, const auto& order) {
        primitive::with_array(call, provider, own_keys, survey.items(), [&](Key* plain_keys) {
          primitive::with_array(call, provider, own_values, survey.items(), [&](auto plain_values) {
            using buffer = sort_buffer<Key, decltype(detail::as_words(plain_values))>;
            primitive::sort_plain_segments(call, provider, segments, survey,
                                           buffer{plain_keys, detail::as_words(plain_values)}, order);
          });
        });
      });
  return offsets_last;
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

#endif
