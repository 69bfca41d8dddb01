// The sort that runs inside a kernel: a stable merge sort that needs neither temporary storage nor recursion.
#pragma once

#include <thrust/detail/functor/user_function.h>
#include <thrust/detail/vocabulary/swap.h>
#include <thrust/system/sequential/execution_policy.h>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Sorts keys together with their values, which may be absent.
template <class Keys, class Values, class Less>
class in_place_sorter {
 public:
  using index = std::ptrdiff_t;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE in_place_sorter(Keys keys, Values values, Less less) : keys_(keys), values_(values), less_(less) {}

  /// Takes O(n log^2 n) steps.
  THRUST_HOST_DEVICE void sort(index size) {
    for (index first = 0; first < size; first += insertion_sort_items)
      insertion_sort(first, lesser(first + insertion_sort_items, size));
    for (index width = insertion_sort_items; width < size; width *= 2) {
      for (index first = 0; first + width < size; first += 2 * width) {
        merge({first, first + width, lesser(first + 2 * width, size)});
      }
    }
  }

  static constexpr index insertion_sort_items = 16;

 private:
  struct merge_range {
    index first, middle, last;
  };

  THRUST_HOST_DEVICE static index lesser(index a, index b) { return a < b ? a : b; }

  RAMJET_ANY_CALLEE
  template <class Iterator>
  THRUST_HOST_DEVICE static decltype(auto) at(const Iterator& first, index i) {
    return thrust::raw_reference_cast(*detail::advanced(first, i));
  }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE bool precedes(index a, index b) const { return less_(at(keys_, a), at(keys_, b)); }

  /// Exchanges two items. Like the other sorts it uses assignment, unless a `swap` may avoid a deep copy.
  RAMJET_ANY_CALLEE
  template <class Iterator>
  THRUST_HOST_DEVICE static void exchange(const Iterator& first, index a, index b) {
    if constexpr (std::is_trivially_copyable_v<value_t<Iterator>>) {
      value_t<Iterator> saved = std::move(at(first, a));
      at(first, a) = std::move(at(first, b));
      at(first, b) = std::move(saved);
    } else {
      detail::swap_values(at(first, a), at(first, b));
    }
  }

  THRUST_HOST_DEVICE void exchange(index a, index b) {
    exchange(keys_, a, b);
    if constexpr (is_present_v<Values>) exchange(values_, a, b);
  }

  THRUST_HOST_DEVICE void insertion_sort(index first, index last) {
    for (index next = first + 1; next < last; ++next) {
      for (index i = next; i > first && precedes(i, i - 1); --i) exchange(i, i - 1);
    }
  }

  THRUST_HOST_DEVICE void reverse(index first, index last) {
    while (first + 1 < last) exchange(first++, --last);
  }

  /// Merges two adjacent sorted sequences in place. One rotation brings the items of each half of the result into that
  /// half, which leaves two merges of half the size.
  THRUST_HOST_DEVICE void merge(merge_range whole) {
    merge_range pending[64];
    int depth = 0;
    pending[depth++] = whole;
    while (depth > 0) {
      const auto [first, middle, last] = pending[--depth];
      if (first == middle || middle == last || !precedes(middle, middle - 1)) continue;
      const index half = first + (last - first) / 2;
      // [first, cut) and [middle, middle + half - cut) make up the first half.
      index cut = half - lesser(last - middle, half - first);
      for (index high = lesser(middle, half); cut < high;) {
        const index probe = cut + (high - cut) / 2;
        if (precedes(middle + half - probe - 1, probe)) {
          high = probe;
        } else {
          cut = probe + 1;
        }
      }
      const index second_cut = middle + half - cut;
      reverse(cut, middle);
      reverse(middle, second_cut);
      reverse(cut, second_cut);
      pending[depth++] = {half, second_cut, last};
      pending[depth++] = {first, cut, half};
    }
  }

  Keys keys_;
  Values values_;
  Less less_;
};

namespace primitive {

RAMJET_ANY_CALLEE
template <class Keys, class Values, class Less>
THRUST_HOST_DEVICE Keys run_serial(sort /*primitive*/, Keys keys, Keys keys_last, Values values, Less less) {
  in_place_sorter<Keys, Values, Less>(keys, values, less).sort(static_cast<std::ptrdiff_t>(keys_last - keys));
  return keys_last;
}

}  // namespace primitive
}  // namespace thrust::detail
THRUST_NS_POSTFIX
