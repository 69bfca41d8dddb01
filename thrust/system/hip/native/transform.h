// The elementwise kernels: for_each_index, and transform, which is vectorised where the platform and the types allow.
#pragma once

#include <thrust/system/hip/native/launch.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// A shorter input gets one item per thread, since each item may be much work and the GPU is not yet full. AMD's
/// largest GPUs hold over 600,000 threads, so with four items each they need about 2^21 items.
template <class Shape>
inline constexpr std::size_t min_items_for_full_tiles =
    RAMJET_ON_AMD ? std::size_t{1} << 21 : static_cast<std::size_t>(tuning.most_blocks) * Shape::threads / 8;

template <class Shape>
constexpr int items_per_block(std::size_t size) {
  return size < min_items_for_full_tiles<Shape> ? Shape::threads : Shape::items;
}

template <class Visit>
struct visit_job {
  using shape = elementwise_shape<4>;

  std::size_t size;
  int tile_size;
  Visit visit;

  __device__ void operator()(std::size_t block) const {
    const std::size_t first = block * static_cast<std::size_t>(tile_size);
    const std::size_t last = native::lesser(first + static_cast<std::size_t>(tile_size), size);
    RAMJET_UNROLL_BY(1)
    for (std::size_t i = first + threadIdx.x; i < last; i += shape::threads) visit(i);
  }
};

/// Queues a kernel that calls `visit(i)` for each i below `size`, in no particular order.
template <class Visit>
RAMJET_HOST_API void for_each_index(gpu_call& call, std::size_t size, const Visit& visit) {
  const int tile_size = items_per_block<typename visit_job<Visit>::shape>(size);
  const auto step = static_cast<std::size_t>(tile_size);
  native::launch(call, (size + step - 1) / step, visit_job<Visit>{size, tile_size, visit});
}

/// A functor that maps i to `function(inputs[i]...)`. The function gets references to the items, and not copies.
template <class Function, class... Iterators>
struct by_index {
  Function function;
  tuple<Iterators...> inputs;

  __device__ auto operator()(std::size_t index) const {
    return call(convert_to<deduced>(), index, std::index_sequence_for<Iterators...>());
  }

  /// Assigns the function's value to `result[index]` while any temporary arguments of the function are still alive.
  template <class Output>
  __device__ void store(const Output& result, std::size_t index) const {
    call(detail::assigning<true>(native::at(result, index)), index, std::index_sequence_for<Iterators...>());
  }

  template <class Consume, std::size_t... Indices>
  __device__ auto call(const Consume& consume, [[maybe_unused]] std::size_t index,
                       std::index_sequence<Indices...> /*indices*/) const {
    if constexpr ((has_lazy_items_v<Iterators> || ...)) {
      detail::check_iterators(thrust::get<Indices>(inputs)...);
      return detail::call_on_items(consume, function,
                                   tuple<Iterators...>(native::iterator_at(thrust::get<Indices>(inputs), index)...));
    } else {
      return detail::call_then(consume, function, native::at(thrust::get<Indices>(inputs), index)...);
    }
  }
};

/// Whether the T that `Compute` returns may refer to temporary arguments of the user's function. A kernel must then
/// store it before they are destroyed. A trivially copyable value of the output's own type is taken to be safe to hold.
template <class Compute, class T, class Output>
inline constexpr bool must_store_immediately_v = false;
template <class Function, class... Iterators, class T, class Output>
inline constexpr bool must_store_immediately_v<by_index<Function, Iterators...>, T, Output> =
    !is_self_contained_v<T> && !(std::is_same_v<T, value_t<Output>> && std::is_trivially_copyable_v<T>);

template <class Function, class... Iterators>
by_index<Function, Iterators...> make_by_index(const Function& function, const Iterators&... inputs) {
  return {function, tuple<Iterators...>(inputs...)};
}

/// Whether all inputs and the output are arrays of vectorisable items of one size, so that their vectors line up.
template <class Compute, class Output>
inline constexpr bool can_vectorise_v = false;

template <class Function, class... Items, class Result>
inline constexpr bool can_vectorise_v<by_index<Function, Items*...>, Result*> =
    std::is_arithmetic_v<Result>&& has_vector_access_v<Result*, std::remove_cv_t<Result>> &&
    ((has_vector_access_v<Items*, std::remove_cv_t<Items>> && sizeof(Items) == sizeof(Result)) && ...);

template <class Shape, class Compute, class Output>
struct transform_job {
  using shape = Shape;

  std::size_t size;
  int tile_size;
  Compute compute;
  Output result;

  __device__ void operator()(std::size_t block) const {
    using T = decltype(compute(block));
    const std::size_t first = block * static_cast<std::size_t>(tile_size) + threadIdx.x;
    const std::size_t last = native::lesser((block + 1) * static_cast<std::size_t>(tile_size), size);
    if constexpr (std::is_trivially_copyable_v<T> && !must_store_immediately_v<Compute, T, Output>) {
      // The output may alias an input, so the compiler cannot move a load above a store. Computing all values before
      // the first store keeps the loads in flight together.
      if constexpr (tuning.compiler_vectorises_loads && can_vectorise_v<Compute, Output>) {
        if (try_vectorised(first - threadIdx.x, last,
                           std::make_index_sequence<std::tuple_size_v<decltype(compute.inputs)>>()))
          return;
      }
      if (first + (shape::items - shape::threads) < last) {
        slot<T> values[shape::items_per_thread];
        RAMJET_UNROLL
        for (std::size_t row = 0; row < shape::items_per_thread; ++row)
          values[row].set(compute(first + row * shape::threads));
        RAMJET_UNROLL
        for (std::size_t row = 0; row < shape::items_per_thread; ++row) {
          native::store(result, first + row * shape::threads, values[row].value);
        }
        return;
      }
    }
    RAMJET_UNROLL_BY(1)
    for (std::size_t i = first; i < last; i += shape::threads) {
      if constexpr (must_store_immediately_v<Compute, T, Output>) {
        compute.store(result, i);
      } else {
        native::store(result, i, compute(i));
      }
    }
  }

  /// Transforms a full, aligned tile with vectorised accesses, or returns false for any other. The function still gets
  /// references into the inputs; it is the compiler that combines the loads.
  template <std::size_t... Indices>
  __device__ bool try_vectorised(std::size_t first, std::size_t last,
                                 std::index_sequence<Indices...> /*indices*/) const {
    constexpr std::size_t vector_items = item_vector<value_t<Output>>::size;
    constexpr std::size_t rows = shape::items_per_thread / vector_items;
    if constexpr (rows * vector_items == shape::items_per_thread) {
      if (last - first < shape::items ||
          !(is_vector_aligned(result) && ... && is_vector_aligned(thrust::get<Indices>(compute.inputs))))
        return false;
      const auto start_of = [&](std::size_t row) {
        return first + (row * shape::threads + threadIdx.x) * vector_items;
      };
      item_vector<value_t<Output>> vectors[rows];
      RAMJET_UNROLL
      for (std::size_t i = 0; i < shape::items_per_thread; ++i) {
        native::store(vectors[i / vector_items].item + 0, i % vector_items,
                      compute.function(native::as_aligned(thrust::get<Indices>(compute.inputs) +
                                                          start_of(i / vector_items))[i % vector_items]...));
      }
      RAMJET_UNROLL
      for (std::size_t row = 0; row < rows; ++row)
        *reinterpret_cast<item_vector<value_t<Output>>*>(result + start_of(row)) = vectors[row];
    }
    return rows * vector_items == shape::items_per_thread;
  }
};

/// Sets `result[i] = compute(i)` for each i below `size`. The size of `Item`, the input's value type, sets the tile
/// size.
template <class Item, class Compute, class Output>
RAMJET_HOST_API void provide(provider /*native*/, primitive::transform /*primitive*/, gpu_call& call,
                             type_tag<Item> /*item*/, std::size_t size, Compute compute, Output result) {
  using shape = elementwise_shape<sizeof(Item)>;
  const int tile_size = items_per_block<shape>(size);
  const auto step = static_cast<std::size_t>(tile_size);
  native::launch(call, (size + step - 1) / step,
                 transform_job<shape, Compute, Output>{size, tile_size, compute, result});
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
