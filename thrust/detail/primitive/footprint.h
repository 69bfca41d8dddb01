// Alias analysis: finds the memory behind a range from its iterator. It tells whether a copy shifts items within one
// array and must therefore behave as if it ran from front to back, and whether any other call works in place.
#pragma once

#include <thrust/detail/config/light_std.h>
#include <thrust/detail/primitive/contracts.h>
#include <thrust/detail/primitive/counted_iterator.h>
#include <thrust/type_traits/unwrap_contiguous_iterator.h>

#include <cstddef>
#include <cstdint>
#include <cstring>

THRUST_NS_PREFIX
namespace thrust {

template <class System>
class discard_iterator;
template <class IteratorTuple>
class zip_iterator;
template <class BidirectionalIterator>
class reverse_iterator;
template <class RandomAccessIterator, class StrideHolder>
class strided_iterator;
template <class ElementIterator, class IndexIterator>
class permutation_iterator;
template <class UnaryFunction, class OutputIterator>
class transform_output_iterator;
template <class InputFunction, class OutputFunction, class Iterator>
class transform_input_output_iterator;

namespace detail {

/// The items of one array that a range accesses.
struct array_part {
  enum class layout {
    regular,    // Item i is at `start + i * stride`.
    scattered,  // The items are among the `count` from `start`, in any order.
    unbounded,  // They are anywhere in the array that has the address `start`, or in any array if that is 0.
    captured,   // `start` is a word of a functor's state. If that is a pointer, the functor may read its array.
  };

  layout items;
  std::uintptr_t start;
  std::ptrdiff_t stride;
  std::size_t count;
  std::size_t item_bytes;

  [[nodiscard]] std::uintptr_t last_item() const { return start + (count - 1) * static_cast<std::uintptr_t>(stride); }
  [[nodiscard]] std::uintptr_t low() const { return stride < 0 ? last_item() : start; }
  [[nodiscard]] std::uintptr_t high() const { return (stride < 0 ? start : last_item()) + item_bytes; }
};

/// The `count` positions 0, `step`, 2 * `step` and so on, counted from an iterator. `count` is at least 1.
struct range_walk {
  std::size_t count;
  std::ptrdiff_t step = 1;
  array_part::layout items = array_part::layout::regular;
};

/// As a member of item_types, it stands for every type.
struct any_item {};

/// A set of types. `meets<Other>` is whether two sets intersect, and `+` gives their union.
template <class... Items>
struct item_types {
  template <class T>
  static constexpr bool has = ((std::is_same_v<T, Items> || std::is_same_v<T, any_item>) || ...);

  template <class Other>
  static constexpr bool meets = (Other::template has<Items> || ...);

  template <class... Others>
  constexpr item_types<Items..., Others...> operator+(item_types<Others...> /*others*/) const {
    return {};
  }
};

/// Collects the arrays that an iterator reads, or with `Writes` that it writes. Each `add` returns the item types of
/// those arrays, so most pairs of ranges are known at compile time not to alias.
///
/// `Memory` describes the system's memory. If `Memory::reads_indices` is true, `index_bounds(indices, walk)` returns
/// the least and the greatest index of a permutation. `may_share_array(a, b)` says whether two addresses may belong to
/// one array. `points_into_array_of(word, address)` says whether `word` is known to point into the array at `address`.
/// With `suspects_every_functor`, a functor counts as a reader of any array even if its words cannot be inspected.
///
/// With `Cautious`, a functor that cannot be inspected and an output that only calls a functor may access any memory.
template <class Memory, bool Writes, bool Cautious = false>
class footprint {
  using layout = array_part::layout;

 public:
  explicit footprint(const Memory& memory) : memory_(memory) {}

  [[nodiscard]] const array_part* begin() const { return parts_; }
  [[nodiscard]] const array_part* end() const { return parts_ + count_; }

  template <class Iterator>
  auto add([[maybe_unused]] const Iterator& first, [[maybe_unused]] range_walk walk) {
    if constexpr (is_contiguous_iterator_v<Iterator>) {
      constexpr std::size_t bytes = sizeof(value_t<Iterator>);
      const auto start = reinterpret_cast<std::uintptr_t>(thrust::unwrap_contiguous_iterator(first));
      push({walk.items, start, walk.step * static_cast<std::ptrdiff_t>(bytes), walk.count, bytes});
      return item_types<value_t<Iterator>>();
    } else if constexpr (is_instance_v<Iterator, counting_iterator> || is_instance_v<Iterator, discard_iterator>) {
      return item_types<>();
    } else if constexpr (is_instance_v<Iterator, zip_iterator>) {
      return add_each(first.get_iterator_tuple(), walk,
                      std::make_index_sequence<std::tuple_size_v<typename Iterator::iterator_tuple>>());
    } else if constexpr (is_instance_v<Iterator, reverse_iterator> || is_instance_v<Iterator, std::reverse_iterator>) {
      auto item = first.base();
      --item;
      return add(item, {walk.count, -walk.step, walk.items});
    } else if constexpr (is_instance_v<Iterator, strided_iterator>) {
      return add(first.base(), {walk.count, walk.step * static_cast<std::ptrdiff_t>(first.stride()), walk.items});
    } else if constexpr (is_instance_v<Iterator, permutation_iterator>) {
      return add_permutation(first, walk);
    } else if constexpr (is_instance_v<Iterator, transform_output_iterator> ||
                         is_instance_v<Iterator, transform_input_output_iterator> ||
                         is_instance_v<Iterator, counted_iterator> || is_instance_v<Iterator, std::move_iterator>) {
      return add(first.base(), walk);
    } else if constexpr (is_detected_v<functor_t, Iterator> && is_detected_v<adapted_t, Iterator>) {
      // A functor with state may return a reference into memory that only the functor knows.
      return add_adapted<!std::is_empty_v<functor_t<Iterator>>>(first, walk) + add_captured(first);
    } else if constexpr (is_detected_v<adapted_t, Iterator>) {
      return add_adapted<false>(first, {1, 1, layout::unbounded});
    } else {
      return add_unknown<Iterator, std::is_same_v<iterator_system_t<Iterator>, any_system_tag>>();
    }
  }

 private:
  template <class Iterator>
  using functor_t = decltype(std::declval<const Iterator&>().functor());

  /// A functor may read through a pointer that it holds. Its type does not say which words are pointers, so every word
  /// of its state is recorded, and parts_alias tests whether it points into the written array.
  template <class Iterator, class Functor = functor_t<Iterator>>
  auto add_captured([[maybe_unused]] const Iterator& first) {
    if constexpr (Writes || alignof(Functor) < alignof(void*)) {
      return item_types<>();
    } else if constexpr (std::is_trivially_copy_constructible_v<Functor>) {
      const Functor functor = first.functor();
      std::uintptr_t words[sizeof(Functor) / sizeof(std::uintptr_t)];
      std::memcpy(words, static_cast<const void*>(thrust::addressof(functor)), sizeof(words));
      for (const std::uintptr_t word : words) {
        if (count_ < most_parts / 2) push({layout::captured, word, 0, 1, 0});
      }
      return item_types<any_item>();
    } else {
      if constexpr (Cautious) push({layout::unbounded, 0, 0, 1, 0});
      return std::conditional_t<Memory::suspects_every_functor, item_types<any_item>, item_types<>>();
    }
  }

  template <class Tuple, std::size_t... Indices>
  auto add_each(const Tuple& iterators, range_walk walk, std::index_sequence<Indices...> /*indices*/) {
    return (add(thrust::get<Indices>(iterators), walk) + ...);
  }

  template <class Iterator>
  auto add_permutation(const Iterator& first, range_walk walk) {
    auto elements = first.elements();
    range_walk reached{1, 1, layout::unbounded};
    if constexpr (Memory::reads_indices) {
      if (walk.items != layout::unbounded) {
        const auto [least, greatest] = memory_.index_bounds(first.base(), walk);
        thrust::advance(elements, least);
        reached = {static_cast<std::size_t>(greatest - least) + 1, 1, layout::scattered};
      }
    }
    if constexpr (Writes) {
      return add(elements, reached);
    } else {
      return add(elements, reached) + add(first.base(), walk);
    }
  }

  template <bool MayLeaveBase, class Iterator>
  auto add_adapted(const Iterator& first, range_walk walk) {
    const auto types = add(first.base(), walk);
    if constexpr (MayLeaveBase || std::is_same_v<decltype(types), const item_types<>>) {
      return types + add_unknown<Iterator, true>();
    } else {
      return types;
    }
  }

  /// An unknown iterator may access any object of its value type. With `ComputesValues`, one that returns its items by
  /// value is taken to access no memory.
  template <class Iterator, bool ComputesValues>
  auto add_unknown() {
    using T = value_t<Iterator>;
    if constexpr (Cautious && std::is_void_v<T>) push({layout::unbounded, 0, 0, 1, 0});
    if constexpr (std::is_void_v<T> ||
                  (ComputesValues && std::is_same_v<std::remove_cv_t<iterator_reference_t<Iterator>>, T>)) {
      return item_types<>();
    } else {
      push({layout::unbounded, 0, 0, 1, 0});
      return item_types<T>();
    }
  }

  void push(const array_part& part) {
    if (count_ < most_parts) {
      parts_[count_++] = part;
    } else {
      parts_[0] = {layout::unbounded, 0, 0, 1, 0};
    }
  }

  static constexpr std::size_t most_parts = 32;

  const Memory& memory_;
  array_part parts_[most_parts];
  std::size_t count_ = 0;
};

/// Returns the least and the greatest of `indices[i * step]` for i in [from, to), which must not be empty.
template <class Indices>
pair<std::ptrdiff_t, std::ptrdiff_t> index_bounds(const Indices& indices, std::ptrdiff_t step, std::size_t from,
                                                  std::size_t to) {
  pair<std::ptrdiff_t, std::ptrdiff_t> bounds(PTRDIFF_MAX, PTRDIFF_MIN);
  for (std::size_t i = from; i < to; ++i) {
    const auto index = detail::value_at<std::ptrdiff_t>(
        indices + static_cast<difference_t<Indices>>(static_cast<std::ptrdiff_t>(i) * step));
    if (index < bounds.first) bounds.first = index;
    if (index > bounds.second) bounds.second = index;
  }
  return bounds;
}

/// The `Memory` of a host system: the bounds of its arrays are unknown, but a permutation's indices can be read.
struct host_arrays {
  static constexpr bool reads_indices = true;
  static constexpr bool suspects_every_functor = true;

  template <class Indices>
  [[nodiscard]] auto index_bounds(const Indices& indices, range_walk walk) const {
    return detail::index_bounds(indices, walk.step, 0, walk.count);
  }

  static bool may_share_array(std::uintptr_t /*first*/, std::uintptr_t /*second*/) { return true; }
  static bool points_into_array_of(std::uintptr_t /*word*/, std::uintptr_t /*address*/) { return false; }
};

/// The `Memory` for the compile-time analysis, which knows nothing about addresses.
struct unknown_arrays {
  static constexpr bool reads_indices = false;
  static constexpr bool suspects_every_functor = false;

  static bool may_share_array(std::uintptr_t /*first*/, std::uintptr_t /*second*/) { return true; }
  static bool points_into_array_of(std::uintptr_t /*word*/, std::uintptr_t /*address*/) { return false; }
};

template <class Iterator, bool Writes>
using item_types_t =
    decltype(std::declval<footprint<unknown_arrays, Writes>&>().add(std::declval<const Iterator&>(), range_walk()));

/// Whether the types of two random access iterators leave it possible that a copy writes to an array that it reads.
template <class Input, class Output>
inline constexpr bool may_alias_v = item_types_t<Input, false>::template meets<item_types_t<Output, true>>;

/// Whether `Input` has a functor that may hold a pointer, and `Output` writes to memory. The host cannot tell which
/// array such a pointer leads to, so shifts_items may miss that the copy is a shift.
template <class Input, class Output>
inline constexpr bool may_alias_through_functor_v = decltype(std::declval<footprint<host_arrays, false>&>().add(
    std::declval<const Input&>(),
    range_walk()))::template meets<item_types<void>>&& item_types_t<Output, true>::template has<any_item>;

/// Whether writing item i of `written` may overwrite an item of `read` other than item i.
template <class Memory>
bool parts_alias(const array_part& read, const array_part& written) {
  using layout = array_part::layout;
  if (read.items == layout::captured) {
    return (written.low() <= read.start && read.start <= written.high()) ||
           Memory::points_into_array_of(read.start, written.start);
  }
  if (read.items == layout::unbounded || written.items == layout::unbounded) {
    return read.start == 0 || written.start == 0 || Memory::may_share_array(read.start, written.start);
  }
  if (read.high() <= written.low() || written.high() <= read.low()) return false;
  if (read.items != layout::regular || written.items != layout::regular || read.stride != written.stride ||
      read.stride == 0)
    return true;
  if (read.start == written.start) return false;
  // The two may be interleaved, as the columns of a matrix are.
  const auto period = static_cast<std::uintptr_t>(read.stride < 0 ? -read.stride : read.stride);
  const std::uintptr_t offset = (written.start % period + period - read.start % period) % period;
  return offset < read.item_bytes || offset + written.item_bytes > period;
}

/// Whether a copy of `size` items may overwrite an item that it reads for a different position. Such a copy cannot
/// write its items in parallel.
template <class Memory, class Input, class Output>
bool shifts_items([[maybe_unused]] const Memory& memory, [[maybe_unused]] const Input& first,
                  [[maybe_unused]] const Output& result, [[maybe_unused]] std::size_t size) {
  if constexpr (may_alias_v<Input, Output>) {
    if (size < 2) return false;
    footprint<Memory, false> reads(memory);
    footprint<Memory, true> writes(memory);
    reads.add(first, {size});
    writes.add(result, {size});
    for (const array_part& read : reads) {
      for (const array_part& written : writes) {
        if (detail::parts_alias<Memory>(read, written)) return true;
      }
    }
  }
  return false;
}

/// Whether writing `size` items to `result` may overwrite any item of the range at `first`, even the one at the same
/// position. A kernel that reads the items of a neighbouring tile must then save those first. `size` is at least 1.
template <class Memory, class Input, class Output>
bool may_overwrite(const Memory& memory, const Input& first, const Output& result, std::size_t size) {
  footprint<Memory, false, true> reads(memory);
  footprint<Memory, true, true> writes(memory);
  reads.add(first, {size});
  writes.add(result, {size});
  for (const array_part& read : reads) {
    for (const array_part& written : writes) {
      const bool writes_anywhere = written.start == 0;
      if (writes_anywhere || read.start == written.start || detail::parts_alias<Memory>(read, written)) return true;
    }
  }
  return false;
}

}  // namespace detail
}  // namespace thrust
THRUST_NS_POSTFIX
