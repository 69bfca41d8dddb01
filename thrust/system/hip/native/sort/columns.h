// The arrays that a sort permutes, described at run time as columns of bytes: the keys, and then the values or each
// member of a zip of values. Kernels that only move items therefore serve all types, and a zip needs no copy.
#pragma once

#include <thrust/iterator/zip_iterator.h>
#include <thrust/system/hip/native/launch.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// One array. The caller's memory is its home, and the spare is temporary storage of the same size.
struct column {
  unsigned char* home;
  unsigned char* spare;
  unsigned item_bytes;
  unsigned slice_bytes;  // The widest access, at most 16 bytes, that divides an item and is aligned in both arrays.

  [[nodiscard]] __host__ __device__ unsigned char* item(bool in_spare, std::size_t index) const {
    return (in_spare ? spare : home) + index * item_bytes;
  }

  [[nodiscard]] __host__ __device__ unsigned slices() const { return item_bytes / slice_bytes; }

  /// Whether an item is one word of 4 or 8 bytes, and so passes through shared memory when it is moved.
  [[nodiscard]] __host__ __device__ bool has_words() const {
    return item_bytes == slice_bytes && (item_bytes == 4 || item_bytes == 8);
  }
};

/// Calls `visit(type_tag<Slice>())` with a type of the size and alignment of the column's slices.
template <class Visit>
__device__ THRUST_FORCEINLINE void with_slice(const column& items, const Visit& visit) {
  switch (items.slice_bytes) {
    case 1:
      return visit(type_tag<std::uint8_t>());
    case 2:
      return visit(type_tag<std::uint16_t>());
    case 4:
      return visit(type_tag<std::uint32_t>());
    case 8:
      return visit(type_tag<std::uint64_t>());
    default:
      return visit(type_tag<::uint4>());
  }
}

/// All columns of a sort. Column 0 holds the keys.
class column_set {
 public:
  static constexpr int max_columns = 6;

  /// Adds an array. One that is there already, as when the keys are also zipped with the values, moves only once.
  template <class T>
  void add(T* items) {
    auto* const home = reinterpret_cast<unsigned char*>(items);
    for (int i = 0; i < count_; ++i) {
      if (homes_[i] == home) return;
    }
    const auto multiples = static_cast<unsigned>(reinterpret_cast<std::uintptr_t>(home) | sizeof(T) | 16);
    append({home, nullptr, sizeof(T), multiples & (0 - multiples)});
  }

  /// Gives each column a spare of `size` items, all in one block of temporary storage.
  void allocate_spares(gpu_call& call, std::size_t size) {
    constexpr std::size_t alignment = 256;
    const auto padded = [&](int i) { return (size * item_bytes_[i] / alignment + 1) * alignment; };
    std::size_t bytes = 0;
    for (int i = 0; i < count_; ++i) bytes += padded(i);
    auto next = reinterpret_cast<std::uintptr_t>(call.scratch<unsigned char>(bytes));
    for (int i = 0; i < count_; ++i) {
      spares_[i] = reinterpret_cast<unsigned char*>(next);
      next += padded(i);
    }
  }

  [[nodiscard]] __host__ __device__ int count() const { return count_; }

  __host__ __device__ column operator[](int index) const {
    return {select(homes_, index), select(spares_, index), select(item_bytes_, index), select(slice_bytes_, index)};
  }

  template <class Key>
  [[nodiscard]] __host__ __device__ Key* keys(bool in_spare) const {
    unsigned char* const home = homes_[0];
    unsigned char* const spare = spares_[0];
    return reinterpret_cast<Key*>(in_spare ? spare : home);
  }

  [[nodiscard]] column_set keys_only() const {
    column_set only;
    only.append((*this)[0]);
    return only;
  }

  [[nodiscard]] column_set values_only() const {
    column_set only;
    for (int i = 1; i < count_; ++i) only.append((*this)[i]);
    return only;
  }

  /// The bytes of one key and its values.
  [[nodiscard]] std::size_t row_bytes() const {
    std::size_t bytes = 0;
    for (int i = 0; i < count_; ++i) bytes += item_bytes_[i];
    return bytes;
  }

  /// Whether a tile of the columns from `first` on can be permuted in place without the spares.
  [[nodiscard]] bool have_words_from(int first) const {
    for (int i = first; i < count_; ++i) {
      if (!(*this)[i].has_words()) return false;
    }
    return true;
  }

 private:
  void append(const column& items) {
    homes_[count_] = items.home;
    spares_[count_] = items.spare;
    item_bytes_[count_] = items.item_bytes;
    slice_bytes_[count_++] = items.slice_bytes;
  }

  /// `list[index]`. Indexing at run time would make a kernel copy its arguments to local memory.
  template <class T>
  __host__ __device__ static T select(const T (&list)[max_columns], int index) {
    T found = list[0];
    RAMJET_UNROLL
    for (int i = 1; i < max_columns; ++i) {
      const T other = list[i];
      found = i == index ? other : found;
    }
    return found;
  }

  unsigned char* homes_[max_columns] = {};
  unsigned char* spares_[max_columns] = {};
  unsigned item_bytes_[max_columns] = {};
  unsigned slice_bytes_[max_columns] = {};
  int count_ = 0;
};

/// The number of columns that an iterator stands for, or max_columns if its items do not lie in arrays.
template <class Iterator>
inline constexpr int column_count_v = is_contiguous_iterator_v<Iterator> ? 1 : column_set::max_columns;
template <>
inline constexpr int column_count_v<absent> = 0;
template <class... Members>
inline constexpr int column_count_v<tuple<Members...>> = (column_count_v<Members> + ... + 0);
template <class Tuple>
inline constexpr int column_count_v<zip_iterator<Tuple>> = column_count_v<Tuple>;

/// Whether values can be sorted where they are, as the columns after the keys.
template <class Values>
inline constexpr bool are_columns_v = column_count_v<Values> < column_set::max_columns;

inline void add_columns(column_set& /*columns*/, absent /*values*/) {}

template <class Iterator>
void add_columns(column_set& columns, const Iterator& values);

template <class Tuple, std::size_t... Indices>
void add_zipped_columns(column_set& columns, const Tuple& members, std::index_sequence<Indices...> /*indices*/) {
  (native::add_columns(columns, thrust::get<Indices>(members)), ...);
}

template <class Iterator>
void add_columns(column_set& columns, const Iterator& values) {
  if constexpr (is_contiguous_iterator_v<Iterator>) {
    columns.add(thrust::unwrap_contiguous_iterator(values));
  } else {
    native::add_zipped_columns(columns, values.get_iterator_tuple(),
                               std::make_index_sequence<std::tuple_size_v<zipped_t<Iterator>>>());
  }
}

template <class Key, class Values>
column_set columns_of(Key* keys, const Values& values) {
  column_set columns;
  columns.add(keys);
  native::add_columns(columns, values);
  return columns;
}

/// Calls `visit(slice, other_slice)` for each slice of rows `index` and `other_index`, in all columns.
template <class Visit>
__device__ void for_each_slice_pair(const column_set& columns, bool in_spare, std::size_t index, bool other_in_spare,
                                    std::size_t other_index, const Visit& visit) {
  RAMJET_UNROLL_BY(1)
  for (int i = 0; i < columns.count(); ++i) {
    const column items = columns[i];
    native::with_slice(items, [&](auto tag) {
      using Slice = typename decltype(tag)::type;
      auto* const one = reinterpret_cast<Slice*>(items.item(in_spare, index));
      auto* const other = reinterpret_cast<Slice*>(items.item(other_in_spare, other_index));
      RAMJET_UNROLL_BY(1)
      for (unsigned slice = 0; slice * sizeof(Slice) < items.item_bytes; ++slice) visit(one[slice], other[slice]);
    });
  }
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
