// Merges and set operations of items that cannot be copied as bytes, or are too large for shared memory: the kernels
// merge indices into the two inputs.
#pragma once

#include <thrust/iterator/transform_iterator.h>
#include <thrust/system/hip/indirect/items.h>

THRUST_NS_PREFIX
namespace thrust::detail::indirect {

/// An index into the first input of a merge, or into the second.
template <bool InSecond>
struct side_index {
  std::size_t index;
};

template <bool InSecond>
struct to_side_index {
  THRUST_HOST_DEVICE side_index<InSecond> operator()(std::size_t index) const { return {index}; }
};

template <class First, class Second>
inline constexpr bool merges_indices_v = is_needed_v<First, Second> || sizeof(First) > 1024 || sizeof(Second) > 1024;

/// Adapts the keys or the values of a merge's two inputs for the kernel. This primary template passes them unchanged.
/// The specialisation for `ByIndex` replaces the items with side_index values, and wraps the comparator and the output
/// so that they look the items up.
template <class First, class Second, bool ByIndex = merges_indices_v<item_t<First>, item_t<Second>>>
struct two_sides {
  First first_items;
  Second second_items;

  [[nodiscard]] First first() const { return first_items; }
  [[nodiscard]] Second second() const { return second_items; }

  template <class Less>
  [[nodiscard]] Less order(const Less& less) const {
    return less;
  }

  template <class Output>
  [[nodiscard]] Output output(const Output& result) const {
    return result;
  }
};

template <class First, class Second>
struct two_sides<First, Second, true> {
  First first_items;
  Second second_items;

  template <bool InSecond>
  [[nodiscard]] __device__ const auto& items_of(side_index<InSecond> /*side*/) const {
    if constexpr (InSecond) {
      return second_items;
    } else {
      return first_items;
    }
  }

  template <class Less>
  struct compare_items {
    two_sides sides;
    Less less;

    template <class Left, class Right>
    __device__ bool operator()(Left left, Right right) const {
      return less(native::at(sides.items_of(left), left.index), native::at(sides.items_of(right), right.index));
    }
  };

  template <class Output>
  struct copy_merged {
    two_sides sides;
    Output result;

    template <class Index>
    __device__ void operator()(std::ptrdiff_t place, Index from) const {
      indirect::copy_item(sides.items_of(from), from.index, result, static_cast<std::size_t>(place));
    }
  };

  [[nodiscard]] auto first() const {
    return thrust::make_transform_iterator(counting_iterator<std::size_t>(0), to_side_index<false>());
  }

  [[nodiscard]] auto second() const {
    return thrust::make_transform_iterator(counting_iterator<std::size_t>(0), to_side_index<true>());
  }

  template <class Less>
  [[nodiscard]] compare_items<Less> order(const Less& less) const {
    return {*this, less};
  }

  template <class Output>
  [[nodiscard]] auto output(const Output& result) const {
    return thrust::make_tabulate_output_iterator(copy_merged<Output>{*this, result});
  }
};

template <class First, class Second>
two_sides<First, Second> sides_of(const First& first, const Second& second) {
  return {first, second};
}

}  // namespace thrust::detail::indirect
THRUST_NS_POSTFIX
