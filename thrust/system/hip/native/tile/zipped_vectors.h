// Vectorised loads and stores through a zip_iterator. Each array is accessed 16 bytes at a time, and the items are
// interleaved as tuples in shared memory.
#pragma once

#include <thrust/cooperative/detail/items.h>
#include <thrust/detail/vocabulary/construct_in.h>
#include <thrust/detail/vocabulary/slot.h>
#include <thrust/tuple.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

template <class Iterator, class T, std::size_t Bytes>
constexpr bool is_array_of_numbers() {
  return std::is_arithmetic_v<T> && sizeof(T) == Bytes &&
         has_vector_access_v<try_unwrap_contiguous_iterator_t<Iterator>, T>;
}

template <class Iterators, class T>
inline constexpr bool are_equal_width_arrays_v = false;

template <class... Iterators, class First, class... Rest>
inline constexpr bool are_equal_width_arrays_v<tuple<Iterators...>, tuple<First, Rest...>> =
    std::is_same_v<tuple<value_t<Iterators>...>, tuple<First, Rest...>> &&
    (is_array_of_numbers<Iterators, value_t<Iterators>, sizeof(First)>() && ...);

/// Whether `Iterator` zips arrays of the elements of the tuple T, and those are all numbers of one size, so that a
/// vector of each array covers the same items.
template <class Iterator, class T, class = void>
inline constexpr bool has_zipped_vectors_v = false;

template <class Iterator, class T>
inline constexpr bool has_zipped_vectors_v<Iterator, T, std::void_t<zipped_t<Iterator>>> =
    are_equal_width_arrays_v<zipped_t<Iterator>, T>;

template <class Zip, class T, class = std::make_index_sequence<std::tuple_size_v<T>>>
class zipped_vectors;

template <class Zip, class... Items, std::size_t... Indices>
class zipped_vectors<Zip, tuple<Items...>, std::index_sequence<Indices...>> {
 public:
  __device__ explicit zipped_vectors(const Zip& zip) : arrays_(zip.get_iterator_tuple()) {}

  [[nodiscard]] __device__ bool are_aligned() const { return (is_vector_aligned(array<Indices>()) && ...); }

  __device__ void load(int index, tuple<Items...>* shared) const {
    interleave(shared + index * size, reinterpret_cast<const item_vector<Items>*>(array<Indices>())[index]...);
  }

  __device__ void store(int index, const tuple<Items...>* shared) const {
    // Reading one member at a time would cause bank conflicts.
    const tuple_group group = reinterpret_cast<const tuple_group*>(shared)[index];
    ((reinterpret_cast<item_vector<Items>*>(array<Indices>())[index] = column<Indices, Items>(group)), ...);
  }

 private:
  static constexpr int size = item_vector<std::tuple_element_t<0, tuple<Items...>>>::size;

  /// The tuples that one vector of each array makes.
  struct alignas(16) tuple_group {
    slot<tuple<Items...>> tuples[size];
  };

  template <std::size_t Index>
  [[nodiscard]] __device__ auto* array() const {
    return thrust::unwrap_contiguous_iterator(thrust::get<Index>(arrays_));
  }

  __device__ static void interleave(tuple<Items...>* tuples, item_vector<Items>... vectors) {
    RAMJET_UNROLL
    for (int i = 0; i < size; ++i) detail::construct_in(native::as_aligned(tuples) + i, vectors.item[i]...);
  }

  template <std::size_t Index, class Item>
  __device__ static item_vector<Item> column(const tuple_group& group) {
    item_vector<Item> items;
    RAMJET_UNROLL
    for (int i = 0; i < size; ++i) items.item[i] = thrust::get<Index>(group.tuples[i].value);
    return items;
  }

  zipped_t<Zip> arrays_;
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
