// Stream compaction and stable partitioning, in a single pass with decoupled look-back.
//
// Each item goes one of two or three "ways", and each way has its own output. A block loads a tile into shared memory,
// ranks the items of each way with ballots, and scatters them directly to their output positions.
#pragma once

#include <thrust/system/hip/native/look_back.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// The number of items that go each way. The last way is not counted, since it gets all the others.
template <int Counted>
struct way_counts {
  std::size_t of[Counted];

  __device__ way_counts operator+(way_counts other) const {
    for (int way = 0; way < Counted; ++way) other.of[way] += of[way];
    return other;
  }
};

/// The way of each of one lane's items. Bit `row` of `rows_of[way]` is set if the item in that row goes that way.
template <int Counted>
struct lane_ways {
  unsigned rows_of[Counted] = {};

  __device__ void set(int row, int way) {
    for (int w = 0; w < Counted; ++w) rows_of[w] |= (way == w ? 1U : 0U) << row;
  }

  [[nodiscard]] __device__ bool goes(int row, int way) const { return (rows_of[way] >> row & 1U) != 0; }
};

/// Calls `place(row, way, position)` for each of the calling lane's items, where `position` is the item's index in the
/// output of its way. The last tile stores the counts of the whole range in `totals`. Every thread of the block must
/// call it.
///
/// No item is placed until all earlier tiles have reached this call and so have read their inputs. The output may
/// therefore overwrite the input.
template <class Shape, int Counted, class Place>
RAMJET_USES_SHARED void compact(const tile_range& tile, const warp_striped<Shape::items_per_thread>& striped,
                                const lane_ways<Counted>& ways, const tile_prefixes<way_counts<Counted>>& prefixes,
                                std::size_t* totals, Place place) {
  way_counts<Counted> in_warp{};
  for (int way = 0; way < Counted; ++way) {
    in_warp.of[way] = static_cast<std::size_t>(
        native::reduce_in_warp(slot<int>(count_bits(ways.rows_of[way])), warp_size, add()).value);
  }
  const auto before =
      prefixes.template before_warp<Shape::warps>(tile.index, slot<way_counts<Counted>>(in_warp), striped.warps, add());
  if (striped.size == 0) return;

  const way_counts<Counted> base = tile.index > 0 || warp_index() > 0 ? before.value : way_counts<Counted>{};
  int placed[Counted] = {};
  RAMJET_UNROLL
  for (int row = 0; row < Shape::items_per_thread; ++row) {
    std::size_t last_way_position = tile.first + static_cast<std::size_t>(striped.index(row));
    bool goes_last_way = striped.has(row);
    RAMJET_UNROLL
    for (int way = 0; way < Counted; ++way) {
      const unsigned lanes = ballot(ways.goes(row, way));
      const std::size_t position =
          base.of[way] + static_cast<unsigned>(placed[way] + count_bits(lanes & earlier_lanes()));
      if (ways.goes(row, way)) place(row, way, position);
      goes_last_way = goes_last_way && !ways.goes(row, way);
      last_way_position -= position;
      placed[way] += count_bits(lanes);
    }
    if (goes_last_way) place(row, Counted, last_way_position);
  }
  if (prefixes.is_last(tile.index) && warp_index() + 1 == striped.warps && lane_index() == 0) {
    for (int way = 0; way < Counted; ++way) totals[way] = base.of[way] + static_cast<std::size_t>(placed[way]);
  }
}

template <class Input, class Stencil, class Choose, class... Outputs>
struct select_job {
  using T = value_t<Input>;
  using shape = select_shape<sizeof(T)>;
  static constexpr int counted = sizeof...(Outputs) - 1;

  Input input;
  Stencil stencil;
  std::size_t size;
  Choose choose;
  tuple<Outputs...> results;
  std::size_t* totals;
  tile_prefixes<way_counts<counted>> prefixes;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    native::prefetch_later_tile<shape, sizeof(T)>(block, size, input, stencil);
    const tile_range tile = tile_of<shape>(size, prefixes.claim_tile());
    const warp_striped<shape::items_per_thread> striped(tile.size);
    const Input tile_input = native::iterator_at(input, tile.first);
    [[maybe_unused]] const Stencil tile_stencil = native::iterator_at(stencil, tile.first);

    auto& items = native::shared_storage<shared_array<T, shape::items>, select_job>();
    native::start_loading<shape>(tile_input, tile.size, items.data());
    if constexpr (!is_present_v<Stencil>) finish_loading();
    lane_ways<counted> ways;
    striped.for_each([&](int row, int i) { ways.set(row, way_of(items[i], tile_stencil, i)); });
    wait_for_async_copies();  // With a stencil, the items are not needed before the barrier in `compact`.
    native::compact<shape>(tile, striped, ways, prefixes, totals, [&](int row, int way, std::size_t position) {
      place(items[striped.index(row)], way, position, std::index_sequence_for<Outputs...>());
    });
  }

  __device__ int way_of([[maybe_unused]] T& item, [[maybe_unused]] const Stencil& tile_stencil,
                        [[maybe_unused]] int i) const {
    if constexpr (is_present_v<Stencil>) {
      return choose(native::at(tile_stencil, i));
    } else {
      return choose(item);
    }
  }

  template <std::size_t... Ways>
  __device__ void place(const T& item, int way, std::size_t position, std::index_sequence<Ways...> /*ways*/) const {
    ((way == int{Ways} ? native::store(thrust::get<Ways>(results), position, item) : void()), ...);
  }
};

template <class Input, class Stencil, class Choose, class... Outputs>
RAMJET_HOST_API void provide(provider /*native*/, primitive::select /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, Stencil stencil, const Choose& choose, std::size_t* totals,
                             Outputs... results) {
  using job = select_job<Input, Stencil, Choose, Outputs...>;
  const std::size_t tiles = job::shape::tiles_for(size);
  native::launch(call, tiles,
                 job{input, stencil, size, choose, tuple<Outputs...>(results...), totals,
                     make_tile_prefixes<way_counts<job::counted>>(call, tiles)});
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
