// What the algorithms of <thrust/into.h> share, for every system.
#pragma once

#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/system/generic/extrema.h>
#include <thrust/system/generic/merge.h>
#include <thrust/system/generic/partition.h>
#include <thrust/system/primitives/counted.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

/// Reduces the results of `unary_op`, starting from `init`, and assigns the value to `*result`.
RAMJET_ANY_CALLEE
template <class Policy, class Input, class Output, class UnaryOp, class T, class BinaryOp>
RAMJET_API void sum_images_into(Policy& policy, Input first, Input last, Output result, const UnaryOp& unary_op,
                                const T& init, const BinaryOp& op) {
  const auto convert = returning<T>(policy, unary_op);
  run_on(policy, primitive::reduce_into(), thrust::make_transform_iterator(first, convert),
         thrust::make_transform_iterator(last, convert), result, from_value<T>{init}, returning<T>(policy, op));
}

/// Returns the index of an item that satisfies the predicate, and `size` for any other item.
template <class Predicate>
struct index_if {
  Predicate predicate;
  std::ptrdiff_t size;

  RAMJET_ANY_CALLEE
  template <class T>
  THRUST_HOST_DEVICE std::ptrdiff_t operator()(T&& item, std::ptrdiff_t index) const {
    return predicate(std::forward<T>(item)) ? index : size;
  }
};

/// Assigns to `*result` the index of the first match, or the range's length. With forward iterators it is a reduction,
/// and does not exit early. `pred` must already be wrapped by as_predicate.
RAMJET_ANY_CALLEE
template <class Policy, class Input, class Output, class Predicate>
RAMJET_API void find_index_into(Policy& policy, Input first, Input last, Output result, const Predicate& pred) {
  const counting_iterator<std::ptrdiff_t> indices(0);
  if constexpr (all_forward_v<Input>) {
    const auto size = static_cast<std::ptrdiff_t>(detail::checked_length(first, last));
    generic::sum_images_into(policy, thrust::make_zip_iterator(first, indices),
                             thrust::make_zip_iterator(last, indices + size), result,
                             detail::unzipping(index_if<Predicate>{pred, size}), size, minimum<std::ptrdiff_t>());
  } else {
    static_assert(!is_gpu_system_v<Policy>,
                  "an algorithm on the GPU needs random access iterators: copy the items to a device_vector");
    auto index = indices;
    for (; first != last && !pred(*first); ++first) ++index;
    run_on(policy, primitive::copy(), index, index + 1, result);
  }
}

template <class T>
struct index_of_candidate {
  THRUST_HOST_DEVICE std::ptrdiff_t operator()(const candidates<T, 1>& best) const { return best.least[0].index; }
};

/// Assigns to `*result` the index of the first least item, or 0 for an empty range. `less` must already be wrapped by
/// as_predicate.
RAMJET_ANY_CALLEE
template <class Policy, class Input, class Output, class Less>
RAMJET_API void least_index_into(Policy& policy, Input first, Input last, Output result, const Less& less) {
  using T = value_t<Input>;
  using Best = candidates<T, 1>;
  const auto size = static_cast<std::ptrdiff_t>(detail::checked_length(first, last));
  const counting_iterator<std::ptrdiff_t> indices(0);
  if (size == 0) {
    run_on(policy, primitive::copy(), indices, indices + 1, result);
    return;
  }
  const auto convert = returning<Best>(policy, detail::unzipping(as_candidates<T, 1>()));
  run_on(policy, primitive::reduce_into(),
         thrust::make_transform_iterator(thrust::make_zip_iterator(first, indices), convert),
         thrust::make_transform_iterator(thrust::make_zip_iterator(last, indices + size), convert),
         thrust::make_transform_output_iterator(result, index_of_candidate<T>()), from_first<Best>(),
         returning<Best>(policy, better_candidates<Less>{less}));
}

/// Copies, in order, the items whose stencil satisfies `pred` to `selected` and the others to `rejected`, and assigns
/// the number of selected items to `*count`. `stencil` and `rejected` may be absent.
RAMJET_ANY_CALLEE
template <class Policy, class Input, class Stencil, class Selected, class Rejected, class Count, class Predicate>
RAMJET_API void select_into(Policy& policy, Input first, Input last, Stencil stencil, Selected selected,
                            Rejected rejected, Count count, const Predicate& pred, bool in_place = false) {
  detail::run_counted(policy, selected, count, primitive::select{in_place}, first, last, stencil,
                      choosing(policy, pred), selected, rejected);
}

/// Copies the rejected items of a partition after the selected ones, whose count it reads from memory.
template <class Assign, class Iterator, class T>
struct append_rejected {
  Assign assign;
  Iterator items;
  const T* rejected;
  const std::ptrdiff_t* selected_count;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE void operator()(std::ptrdiff_t index) const {
    if (index >= *selected_count) assign(*detail::advanced(items, index), rejected[index - *selected_count]);
  }
};

RAMJET_ANY_CALLEE
template <class Policy, class Iterator, class Stencil, class Count, class Predicate>
RAMJET_API void partition_stably_into(Policy& policy, Iterator first, Iterator last, Stencil stencil, Count count,
                                      const Predicate& pred) {
  if constexpr (is_gpu_system_v<Policy>) {
    using T = value_t<Iterator>;
    const temporary_array<T, Policy> rejected(policy, first, last, any_values());
    const scratch_buffer<std::ptrdiff_t, Policy> total(policy, 1);
    generic::select_into(policy, first, last, stencil, first, rejected.begin(), total.get(), pred, true);
    const auto assign = returning<void>(policy, assign_element());
    const counting_iterator<std::ptrdiff_t> indices(0);
    run_on(policy, primitive::for_each(), indices, indices + (last - first),
           append_rejected<decltype(assign), Iterator, T>{assign, first, rejected.data().get(), total.get()});
    run_on(policy, primitive::copy(), total.get(), total.get() + 1, count);
  } else {
    tally<Iterator, Count>{first, count}.store(
        thrust::make_tuple(generic::partition_stably(policy, first, last, stencil, pred)));
  }
}

RAMJET_ANY_CALLEE
template <class Rule, class Policy, class Input1, class Input2, class Output, class Count, class Compare>
RAMJET_API void set_operation_into(Policy& policy, Input1 first1, Input1 last1, Input2 first2, Input2 last2,
                                   Output result, Count count, const Compare& comp) {
  RAMJET_DEBUG_CHECK(check_merge_input<value_t<Input2>>(policy, first1, last1, as_predicate(policy, comp)));
  RAMJET_DEBUG_CHECK(check_merge_input<value_t<Input1>>(policy, first2, last2, as_predicate(policy, comp)));
  detail::check_range(first2, last2);
  detail::run_counted(policy, result, count, primitive::merge<Rule>(), first1, last1, absent(),
                      keyed_range<Input2, absent>{first2, last2, absent()}, result, absent(),
                      detail::merge_order<value_t<Input1>, value_t<Input2>>(as_predicate(policy, comp)));
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX
