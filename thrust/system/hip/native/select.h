// Stream compaction, stable partitioning and unique, in a single pass with decoupled look-back.
//
// Each item goes one of two or three "ways", and each way has its own output. These are Works of one_pass/launch.h.
// A warp ranks the items of each way with ballots, and scatters them directly to their output positions.
#pragma once

#include <thrust/system/hip/native/one_pass/launch.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// The number of items that go each way. The last way is not counted, since it gets all the others.
template <int Counted, class Count = std::size_t>
struct way_counts {
  Count of[Counted];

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

/// Finds the way of each item of a part by `way_of(index)`, and returns their counts in lane 0.
template <class Shape, int Counted, class WayOf>
__device__ slot<way_counts<Counted, unsigned>> count_ways(const warp_part& part, lane_ways<Counted>& ways,
                                                          const WayOf& way_of) {
  warp_striped<Shape::items_per_thread>(0, part.size).for_each([&](int row, int i) { ways.set(row, way_of(i)); });
  way_counts<Counted, unsigned> counts{};
  for (int way = 0; way < Counted; ++way) {
    const slot<int> in_lane(count_bits(ways.rows_of[way]));
    counts.of[way] = static_cast<unsigned>(native::reduce_in_warp(in_lane, warp_size, plus<int>()).value);
  }
  return slot<way_counts<Counted, unsigned>>(counts);
}

/// Where the items of a part go: the position in each way's output of the first that goes that way.
template <int Counted>
struct way_positions {
  std::size_t of[Counted + 1] = {};

  __device__ way_positions(const warp_part& part, const slot<way_counts<Counted>>& before) {
    of[Counted] = part.first;
    for (int way = 0; way < Counted; ++way) {
      of[way] = part.starts_input() ? 0 : before.value.of[way];
      of[Counted] -= of[way];
    }
  }
};

/// Calls `place(fetch(index), way, offset)` for each of the calling lane's items, where `offset` counts from the part's
/// position for that way. The last part stores the counts of the whole range in `totals`.
///
/// Several rows are fetched and ranked before any is placed, with no branch, so that their latencies overlap.
template <class Shape, int Counted, class Fetch, class Place>
__device__ void place_ways(const warp_part& part, const lane_ways<Counted> ways,
                           const way_positions<Counted>& positions, std::size_t* totals, const Fetch& fetch,
                           const Place& place) {
  constexpr int rows = Shape::items_per_thread;
  constexpr int group = rows < 4 ? rows : 4;
  int placed[Counted] = {};
  RAMJET_UNROLL
  for (int first_row = 0; first_row < rows; first_row += group) {
    if (first_row * warp_size >= part.size) continue;
    decltype(fetch(0)) items[group];
    int offsets[group][Counted + 1];
    RAMJET_UNROLL
    for (int k = 0; k < group; ++k) {
      if (first_row + k >= rows) continue;
      const int index = (first_row + k) * warp_size + lane_index();
      items[k] = fetch(Shape::items < warp_size ? native::lesser(index, Shape::items - 1) : index);
      offsets[k][Counted] = index;
      RAMJET_UNROLL
      for (int way = 0; way < Counted; ++way) {
        const unsigned lanes = ballot(ways.goes(first_row + k, way));
        offsets[k][way] = placed[way] + count_bits(lanes & earlier_lanes());
        offsets[k][Counted] -= offsets[k][way];
        placed[way] += count_bits(lanes);
      }
    }
    RAMJET_UNROLL
    for (int k = 0; k < group; ++k) {
      if (first_row + k >= rows) continue;
      bool goes_last_way = (first_row + k) * warp_size + lane_index() < part.size;
      RAMJET_UNROLL
      for (int way = 0; way < Counted; ++way) {
        if (ways.goes(first_row + k, way)) place(items[k], way, offsets[k][way]);
        goes_last_way = goes_last_way && !ways.goes(first_row + k, way);
      }
      if (goes_last_way) place(items[k], Counted, offsets[k][Counted]);
    }
  }
  if (part.ends_input() && lane_index() == 0) {
    for (int way = 0; way < Counted; ++way) totals[way] = positions.of[way] + static_cast<std::size_t>(placed[way]);
  }
}

/// `output + position`. nvcc is kept from folding that sum into each later access, which would then be too long to
/// predicate.
template <class Output>
__device__ Output output_at(const Output& output, std::size_t position) {
  Output own = native::iterator_at(output, position);
#if RAMJET_ON_NVIDIA
  if constexpr (std::is_pointer_v<Output>) {
    asm volatile("" : "+l"(own));
    __builtin_assume(__isGlobal(own));
  }
#endif
  return own;
}

/// A small item in a register, or the address of a large one in shared memory. It may be a place that holds no item.
template <class T, bool = (sizeof(T) <= 16)>
struct fetched {
  slot<T> item;

  fetched() = default;
  __device__ explicit fetched(const T* place) : item(*reinterpret_cast<const slot<T>*>(place)) {}
  [[nodiscard]] __device__ const T& get() const { return item.value; }
};

template <class T>
struct fetched<T, false> {
  const T* item = nullptr;

  fetched() = default;
  __device__ explicit fetched(const T* place) : item(place) {}
  [[nodiscard]] __device__ const T& get() const { return *item; }
};

/// What the Works of this file share. `ItemBytes` is what they keep of each item in shared memory.
template <std::size_t ItemBytes, int Counted>
struct compaction_work {
  using sum_type = way_counts<Counted>;
  using short_sum_type = way_counts<Counted, unsigned>;
  using lane_state = lane_ways<Counted>;
  using shape = select_shape<ItemBytes>;
  static constexpr std::size_t item_bytes = ItemBytes;
  static constexpr int ring_rows = clamped(tuning.ring_bytes_per_thread / ItemBytes, 1, 32);
  static constexpr int resident_blocks = 0;

  template <class Shape>
  struct workspace {};

  __device__ static slot<sum_type> widen(const slot<short_sum_type>& counts) {
    sum_type wide{};
    for (int way = 0; way < Counted; ++way) wide.of[way] = counts.value.of[way];
    return slot<sum_type>(wide);
  }

  __device__ static add join() { return {}; }
};

template <class Input, class Stencil, class Choose, class... Outputs>
struct select_work : compaction_work<sizeof(value_t<Input>), sizeof...(Outputs) - 1> {
  using T = value_t<Input>;
  static constexpr int counted = sizeof...(Outputs) - 1;
  static constexpr bool reads_unstaged_input = is_present_v<Stencil>;

  Input input;
  Stencil stencil;
  Choose choose;
  tuple<Outputs...> results;
  std::size_t* totals;

  template <class Shape>
  struct storage {
    shared_array<T, Shape::items> items;
  };

  __device__ void prefetch(std::size_t first, std::size_t last) const {
    native::prefetch(input, first, last);
    native::prefetch(stencil, first, last);
  }

  template <class Shape, class Visit>
  __device__ void for_each_input(storage<Shape>& shared, const warp_part& part, const Visit& visit) const {
    visit(native::input_of(input, part.first, part.size, shared.items.data()));
  }

  template <class Shape>
  __device__ auto summarise([[maybe_unused]] storage<Shape>& shared, const warp_part& part,
                            lane_ways<counted>& ways) const {
    if constexpr (is_present_v<Stencil>) {
      const Stencil own = native::iterator_at(stencil, part.first);
      return native::count_ways<Shape>(part, ways, [&](int i) -> int { return choose(native::at(own, i)); });
    } else {
      return native::count_ways<Shape>(part, ways, [&](int i) -> int { return choose(shared.items[i]); });
    }
  }

  template <class Shape, class Workspace>
  __device__ void finish(storage<Shape>& shared, Workspace& /*unused*/, const warp_part& part,
                         const lane_ways<counted>& ways, const slot<way_counts<counted>>& before) const {
    place(shared, part, ways, way_positions<counted>(part, before), std::index_sequence_for<Outputs...>());
  }

  template <class Shape, std::size_t... Ways>
  __device__ void place(storage<Shape>& shared, const warp_part& part, const lane_ways<counted>& ways,
                        const way_positions<counted>& positions, std::index_sequence<Ways...> /*ways*/) const {
    const tuple<Outputs...> own(native::output_at(thrust::get<Ways>(results), positions.of[Ways])...);
    native::place_ways<Shape>(
        part, ways, positions, totals, [&](int i) { return fetched<T>(shared.items.data() + i); },
        [&](const fetched<T>& item, int way, int offset) {
          ((way == int{Ways} ? native::store(thrust::get<Ways>(own), offset, item.get()) : void()), ...);
        });
  }
};

/// Keeps the first key of each run, and its value if `Values` is not `absent`.
///
/// A part also reads the last key of the one before. In place, that key is overwritten only if nothing has been dropped
/// so far, and then with the same value.
template <class Keys, class Values, class KeysOutput, class ValuesOutput, class Equal>
struct unique_work : compaction_work<sizeof(value_t<Keys>) + (is_present_v<Values> ? sizeof(item_t<Values>) : 0), 1> {
  using Key = value_t<Keys>;
  static constexpr int halo = halo_v<Key>;
  static constexpr bool reads_unstaged_input = false;

  Keys keys;
  Values values;
  KeysOutput keys_result;
  ValuesOutput values_result;
  Equal equal;
  std::size_t* total;

  template <class Shape>
  struct storage {
    shared_array<Key, halo + Shape::items> keys;
    shared_array<item_t<Values>, is_present_v<Values> ? Shape::items : 1> values;
  };

  __device__ void prefetch(std::size_t first, std::size_t last) const {
    native::prefetch(keys, first, last);
    native::prefetch(values, first, last);
  }

  template <class Shape, class Visit>
  __device__ void for_each_input(storage<Shape>& shared, const warp_part& part, const Visit& visit) const {
    const int before = part.starts_input() ? 0 : halo;
    visit(native::input_of(keys, part.first - static_cast<std::size_t>(before), before + part.size,
                           shared.keys.data() + halo - before));
    if constexpr (is_present_v<Values>) visit(native::input_of(values, part.first, part.size, shared.values.data()));
  }

  template <class Shape>
  __device__ auto summarise(storage<Shape>& shared, const warp_part& part, lane_ways<1>& ways) const {
    const int first_of_input = part.starts_input() ? 0 : -1;
    return native::count_ways<Shape>(part, ways, [&](int i) {
      return i == first_of_input || !equal(shared.keys[halo + i - 1], shared.keys[halo + i]) ? 0 : 1;
    });
  }

  template <class Shape, class Workspace>
  __device__ void finish(storage<Shape>& shared, Workspace& /*unused*/, const warp_part& part, const lane_ways<1>& ways,
                         const slot<way_counts<1>>& before) const {
    struct key_and_value {
      fetched<Key> key;
      fetched<item_t<Values>> value;
    };
    const way_positions<1> positions(part, before);
    const KeysOutput own_keys = native::output_at(keys_result, positions.of[0]);
    const ValuesOutput own_values = native::output_at(values_result, positions.of[0]);
    const auto fetch = [&](int i) {
      return key_and_value{fetched<Key>(shared.keys.data() + halo + i),
                           fetched<item_t<Values>>(shared.values.data() + (is_present_v<Values> ? i : 0))};
    };
    native::place_ways<Shape>(part, ways, positions, total, fetch, [&](const key_and_value& item, int way, int offset) {
      if (way != 0) return;
      native::store(own_keys, offset, item.key.get());
      native::store(own_values, offset, item.value.get());
    });
  }
};

/// A short input gets fewer items for each lane, since a block's latency grows with them.
template <class Work>
RAMJET_HOST_API void launch_compaction(gpu_call& call, const Work& work, std::size_t size) {
  using shape = typename Work::shape;
  const std::size_t covered_per_row =
      std::size_t{shape::threads} * (size <= shape::items / 2 ? 1 : tuning.short_scan_max_tiles);
  const int rows = clamped((size / covered_per_row / 4 + 1) * 4, 1, shape::items_per_thread);
  native::launch_one_pass(call, work, size, rows, [&](int tile_items) {
    return tiling{size, static_cast<std::size_t>(tile_items), 0};
  });
}

template <class Input, class Stencil, class Choose, class... Outputs>
RAMJET_HOST_API void provide(provider /*native*/, primitive::select /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, Stencil stencil, const Choose& choose, std::size_t* totals,
                             Outputs... results) {
  native::launch_compaction(call,
                            select_work<Input, Stencil, Choose, Outputs...>{
                                {}, input, stencil, choose, tuple<Outputs...>(results...), totals},
                            size);
}

template <class Keys, class Values, class KeysOutput, class ValuesOutput, class Equal>
RAMJET_HOST_API void provide(provider /*native*/, primitive::unique /*primitive*/, gpu_call& call, Keys keys,
                             std::size_t size, Values values, KeysOutput keys_result, ValuesOutput values_result,
                             const Equal& equal, std::size_t* total) {
  native::launch_compaction(call,
                            unique_work<Keys, Values, KeysOutput, ValuesOutput, Equal>{
                                {}, keys, values, keys_result, values_result, equal, total},
                            size);
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
