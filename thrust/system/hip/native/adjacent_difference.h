// adjacent_difference in one kernel. A block loads a tile and the item before it into shared memory, and then stores
// the differences, so the output may overwrite the tile.
//
// In place, the previous block may already have overwritten the item before the tile. A short kernel therefore saves
// the last item of each tile first.
#pragma once

#include <thrust/system/hip/common/gpu_arrays.h>
#include <thrust/system/hip/native/transform.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

template <class T>
using difference_shape = shared_shape<sizeof(T), elementwise_shape<sizeof(T)>::items_per_thread>;

template <class Input, class T = value_t<Input>>
struct save_tile_end {
  Input input;
  T* tile_ends;

  __device__ void operator()(std::size_t tile) const {
    detail::construct_in(tile_ends + tile, native::load<T>(input, (tile + 1) * difference_shape<T>::items - 1));
  }
};

template <class Input, class Output, class Op>
struct difference_job {
  using T = value_t<Input>;
  using shape = difference_shape<T>;

  /// The room in front of the tile for the item before it. A whole vector keeps the tile aligned.
  static constexpr int margin = item_vector<T>::size;

  Input input;
  std::size_t size;
  const T* tile_ends;  // Null if the output cannot overwrite the input.
  Output result;
  Op op;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    const tile_range tile = tile_of<shape>(size, block);
    T* const items = native::shared_storage<shared_array<T, margin + shape::items>, difference_job>().data() + margin;
    native::start_loading<shape>(native::iterator_at(input, tile.first), tile.size, items);
    if (block > 0 && thread_index() == 0) {
      if (tile_ends != nullptr) {
        detail::construct_in(items - 1, tile_ends[block - 1]);
      } else {
        detail::construct_in(items - 1, native::load<T>(input, tile.first - 1));
      }
    }
    finish_loading();

    const Output tile_result = native::iterator_at(result, tile.first);
    native::for_each_striped<shape>(tile.size, [&](int i) {
      if (i == 0 && block == 0) {
        native::store(tile_result, 0, items[0]);
      } else {
        detail::call_then(detail::assigning<true>(native::at(tile_result, i)), op, items[i], items[i - 1]);
      }
    });
  }
};

template <class Input, class Output, class Op>
RAMJET_HOST_API void provide(provider /*native*/, primitive::adjacent_difference /*primitive*/, gpu_call& call,
                             Input input, std::size_t size, Output result, const Op& op) {
  using job = difference_job<Input, Output, Op>;
  const std::size_t tiles = job::shape::tiles_for(size);
  typename job::T* tile_ends = nullptr;
  if (tiles > 1 && detail::may_overwrite(gpu_arrays(), input, result, size)) {
    tile_ends = call.scratch<typename job::T>(tiles - 1);
    native::for_each_index(call, tiles - 1, save_tile_end<Input>{input, tile_ends});
  }
  native::launch(call, tiles, job{input, size, tile_ends, result, op});
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
