// Chooses how to sort radix keys. A blocking call surveys a long range first, and does only the work that its keys
// need. Any other call takes one pass for each byte of the key, so a captured graph is right for all keys.
#pragma once

#include <thrust/system/hip/native/sort/counting_sort.h>
#include <thrust/system/hip/native/sort/number_splitter.h>
#include <thrust/system/hip/native/sort/permute.h>
#include <thrust/system/hip/native/sort/radix_sort.h>
#include <thrust/system/hip/native/sort/short_sort.h>
#include <thrust/system/hip/native/sort/survey.h>
#include <thrust/system/hip/primitives/sort/arrays.h>

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

enum class sort_method { none, reversal, counting, short_sort, distribution, native_passes, rocprim_passes };

struct sort_plan {
  sort_method method;
  native::key_range<std::uint64_t> range;  // It holds all keys, unless the method is `distribution`.
};

/// What the choice of a method depends on, apart from the keys themselves.
template <class Key>
struct RAMJET_HOST_API sort_choice {
  using range_type = native::key_range<std::uint64_t>;
  static constexpr int key_bits = 8 * sizeof(Key);

  std::size_t size;
  bool has_values;
  bool by_rocprim;  // Whether rocPRIM is the preferred provider, and can take the call.

  static range_type all_keys() { return range_type::of_all<unsigned_of_size_t<sizeof(Key)>>(); }

  /// The bits that rocPRIM is to sort by. Keys of both signs need them all.
  template <class Compare = less<>>
  static sort_bits<Compare> bits_for_rocprim(const range_type& range) {
    const sort_bits<Compare> varying{range.shared_low_bits(), native::significant_bits(range.varying)};
    return routing::rocprim_sorts_bits<Key>(varying.first, varying.last) ? varying : sort_bits<Compare>{0, key_bits};
  }

  static int passes_for(const range_type& range) { return __builtin_popcount(native::varying_places(range)); }

  [[nodiscard]] bool can_count(const range_type& range) const {
    return !has_values && range.max_offset() < native::sort_tuning.max_counting_bins && size < std::size_t{1} << 31;
  }

  [[nodiscard]] sort_plan without_survey() const {
    const sort_method passes = by_rocprim ? sort_method::rocprim_passes : sort_method::native_passes;
    if (size <= native::sort_tuning.max_short_sort_items)
      return {by_rocprim ? passes : sort_method::short_sort, all_keys()};
    return {sizeof(Key) == 1 && can_count(all_keys()) ? sort_method::counting : passes, all_keys()};
  }

  [[nodiscard]] sort_method after(const native::key_survey& survey) const {
    using native::key_survey;
    if (!survey.saw(key_survey::descent)) return sort_method::none;
    const bool equal_keys_are_alike = !has_values && !survey.saw(key_survey::negative_zero);
    if (!survey.saw(key_survey::ascent) && (equal_keys_are_alike || !survey.saw(key_survey::tie))) {
      return sort_method::reversal;
    }
    if (equal_keys_are_alike && can_count(survey.range)) return sort_method::counting;

    // A distribution sort moves about as many bytes as four passes do, but is quicker than three.
    const int passes = passes_for(survey.range);
    const bool distributes = passes > 2 && size <= native::max_distribution_items;
    if (by_rocprim) {
      const auto bits = bits_for_rocprim(survey.range);
      const int native_cost = distributes ? native::lesser(passes, 4) : passes;
      if (3 * native_cost > 2 * ((bits.last - bits.first + 7) / 8)) return sort_method::rocprim_passes;
    }
    return distributes ? sort_method::distribution : sort_method::native_passes;
  }

  /// Whether a method that a sample suggests gains anything from knowing the range of all keys.
  static bool needs_whole_survey(sort_method method, const range_type& sample) {
    if (method == sort_method::native_passes) return passes_for(sample) < key_bits / 8;
    if (method != sort_method::rocprim_passes) return method != sort_method::distribution;
    const auto bits = bits_for_rocprim(sample);
    return bits.last - bits.first <= key_bits - 8;
  }

  template <class Bits, class Order>
  sort_plan plan(gpu_call& call, const Bits* keys, Order order) const {
    const sort_plan fixed = without_survey();
    const bool is_short = size <= native::sort_tuning.max_short_sort_items;
    if (is_short || !call.is_blocking() || fixed.method == sort_method::counting) return fixed;
    native::surveyor surveyor(call, 1);
    const auto survey = [&](bool of_sample) {
      surveyor.queue<Bits>(0, native::bits_in_array<Bits>{keys}, size, order, of_sample);
      return surveyor.result(0);
    };
    if (size > native::sort_tuning.max_items_surveyed_at_once) {
      const native::key_survey sample = survey(true);
      if (!needs_whole_survey(after(sample), sample.range)) return {after(sample), all_keys()};
    }
    const native::key_survey whole = survey(false);
    return {after(whole), whole.range};
  }
};

/// Sorts an array of numbers, and values that are columns or `absent`.
template <class Less, class Provider, class Key, class Values>
RAMJET_HOST_API void sort_numbers(gpu_call& call, Provider provider, Key* keys, std::size_t size, Values values) {
  using Bits = unsigned_of_size_t<sizeof(Key)>;
  using route = routing::radix_sort<Key, item_t<Values>>;
  constexpr bool has_values = is_present_v<Values>;
  constexpr auto order = radix_order_of<Key, Less>();
  auto* const bits = reinterpret_cast<Bits*>(keys);
  const native::column_set columns = native::columns_of(keys, values);
  const sort_choice<Key> choice{size, has_values, routing::goes_to_rocprim<route>(provider, call, size)};
  const sort_plan plan = choice.plan(call, bits, order);

  if (plan.method == sort_method::none) return;
  if (plan.method == sort_method::reversal) return native::reverse_columns<std::void_t<Key>>(call, columns, size);
  if (plan.method == sort_method::short_sort) return native::short_sort<Bits>(call, columns, size, order);
  if constexpr (!has_values) {
    if (plan.method == sort_method::counting) return native::counting_sort(call, bits, size, order, plan.range);
  }
  if constexpr (sizeof(Key) > 2) {
    const int blocks = call.scratch_blocks();
    if (plan.method == sort_method::distribution &&
        native::distribute_numbers<Bits, has_values>(call, columns, size, order))
      return;
    call.release_scratch(blocks);
  }
  primitive::with_array(call, provider, values, size, [&](auto plain_values) {
    if constexpr (routing::may_use_rocprim_v<route, Provider>) {
      using Compare = std::conditional_t<is_plain_order_v<less, Key, Less>, less<>, greater<>>;
      if (plan.method == sort_method::rocprim_passes) {
        return radix_sort(provider, choice.template bits_for_rocprim<Compare>(plan.range), call, keys, size,
                          detail::as_words(plain_values));
      }
    }
    native::radix_sort(call, keys, size, plain_values, order, plan.range);
  });
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX
