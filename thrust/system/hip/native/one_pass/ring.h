// The one-pass kernel whose blocks never stop loading. Each processor runs one lasting block, which keeps a ring of
// tiles in shared memory. Its waves have roles, and pass each stage of the ring on through phase barriers:
//
//   the loader     claims a tile for each free stage, and starts its bulk copies
//   summarisers    load any input that is not an aligned array, and summarise their parts
//   the publisher  adds the parts' sums, and publishes the tile's total
//   the gatherer   adds up the totals of all earlier tiles
//   finishers      write the output of their parts, and free the stage
//
// A summary waits for nothing but its own loads, and a claimed tile has a stage. So every sum is published in time,
// however many blocks are running and in whatever order they started. No wave has two roles, since on a GPU whose waves
// run in lock-step, a role that waits would stop the other.
#pragma once

#include <thrust/system/hip/native/launch.h>
#include <thrust/system/hip/native/one_pass/parts.h>
#include <thrust/system/hip/native/one_pass/phase_barrier.h>
#include <thrust/system/hip/native/one_pass/tile_totals.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Wider items keep to tile_job. Their sums would not fit the registers of so large a block.
template <class Work>
inline constexpr bool has_ring_v = tuning.ring_shared_bytes > 0 && Work::item_bytes <= 32 &&
                                   sizeof(typename Work::short_sum_type) <= 32;

/// The shape of a tile of the ring, which has one part for each summariser.
template <class Work>
using ring_shape = tile_shape<tuning.ring_parts * warp_size, Work::ring_rows>;

/// Whether an input can be loaded by one bulk copy.
template <class Iterator, class T>
__device__ bool is_bulk(const part_input<Iterator, T>& input) {
  if constexpr (std::is_same_v<Iterator, const T*> || std::is_same_v<Iterator, T*>) {
    return is_vector_aligned(input.source) && is_vector_aligned(input.staged) && input.size * int{sizeof(T)} % 16 == 0;
  } else {
    return false;
  }
}

template <class Work>
struct ring_job {
  using part = part_shape<ring_shape<Work>>;
  using Sum = typename Work::sum_type;
  using ShortSum = typename Work::short_sum_type;
  static constexpr int parts = ring_shape<Work>::warps;
  static constexpr std::size_t no_tile = ~std::size_t{0};

  struct stage {
    typename Work::template storage<part> inputs[parts];
    shared_array<typename Work::lane_state, parts * warp_size> states;
    shared_array<slot<ShortSum>, parts> sums;  // Each part's own, and later that of the tile's earlier parts.
    shared_array<slot<Sum>, 1> before_tile;
    std::size_t tile;
    phase_barrier claimed, loaded, summarised, gathered, freed;
  };

  using workspaces = typename Work::template workspace<part>[parts];
  static constexpr int stages = clamped((tuning.ring_shared_bytes - sizeof(workspaces)) / sizeof(stage), 1, 12);
  static_assert(stages > 2);
  static constexpr unsigned in_flight = clamped(tuning.ring_tiles_in_flight, 1, stages - 1);

  struct storage {
    stage ring[stages];
    workspaces of_finishers;
  };

  static constexpr int warps_per_wave = wave_size / warp_size;
  static_assert(parts % warps_per_wave == 0);
  using shape = tile_shape<2 * parts * warp_size + 3 * wave_size, 1>;

  Work work;
  part_tiling layout;
  tile_totals<Work> totals;

#if RAMJET_HAS_PHASE_BARRIERS
  RAMJET_USES_SHARED void operator()(std::size_t /*block*/) const {
    storage& shared = native::large_shared_storage<storage>();
    if (thread_index() < stages) {
      stage& own = shared.ring[thread_index()];
      own.claimed.start(1);
      own.loaded.start(parts);
      own.summarised.start(parts);
      own.gathered.start(2);
      own.freed.start(parts);
      phase_barrier::order_before_copies();
    }
    __syncthreads();
    const int warp = warp_index();
    if (warp < parts) return summarise_tiles(shared, warp);
    if (warp < 2 * parts) return finish_tiles(shared, warp - parts);
    if (warp % warps_per_wave != 0) return;
    const int wave = (warp - 2 * parts) / warps_per_wave;
    if (wave == 0) return load_tiles(shared);
    if (wave == 1) return publish_totals(shared);
    gather_totals(shared);
  }

  /// The block's tiles take turns in the stages. Calls `visit(stage, phase, tile)` for each turn, until the loader has
  /// no more tiles.
  template <class Visit>
  __device__ THRUST_FORCEINLINE void for_each_turn(storage& shared, const Visit& visit) const {
    unsigned index = 0;
    RAMJET_UNROLL_BY(1)
    for (unsigned phase = 0;;) {
      stage& own = shared.ring[index];
      own.claimed.wait(phase);
      if (own.tile == no_tile) return;
      visit(own, phase, layout.tiles[own.tile]);
      // A warp that ran ahead would hold up the other warp of its wave while it waited.
      if constexpr (warps_per_wave > 1) sync_lanes(lane_span{0, wave_size});
      if (++index == stages) index = 0, ++phase;
    }
  }

  /// The warp's writes to shared memory come before its arrival.
  __device__ static void arrive_as_warp(phase_barrier& barrier) {
    kernel_warp::sync();
    if (lane_index() == 0) barrier.arrive();
  }

  /// Few tiles load at a time, so that they land in about the order of their claims. A last stage without a tile tells
  /// the other roles to stop.
  __device__ void load_tiles(storage& shared) const {
    RAMJET_UNROLL_BY(1)
    for (unsigned turn = 0;; ++turn) {
      stage& own = shared.ring[turn % stages];
      if (turn >= stages) own.freed.wait(turn / stages - 1);
      phase_barrier::order_before_copies();  // A finisher would have to wait for its stores to do this.
      if (turn >= in_flight) shared.ring[(turn - in_flight) % stages].summarised.wait((turn - in_flight) / stages);
      const std::size_t index = totals.claim_tile();
      const bool exists = totals.has_tile(index);
      if (lane_index() == 0) own.tile = exists ? index : no_tile;
      arrive_as_warp(own.claimed);
      if (!exists) return;
      if (lane_index() < parts) start_part(own, layout.part_of(layout.tiles[index], lane_index()));
    }
  }

  __device__ void start_part(stage& own, const warp_part& items) const {
    bool is_all_bulk = !Work::reads_unstaged_input;
    if (items.size > 0) {
      work.for_each_input(own.inputs[lane_index()], items,
                          [&](const auto& input) { is_all_bulk &= native::is_bulk(input); });
      if (!is_all_bulk) work.prefetch(items.first, items.first + static_cast<std::size_t>(items.size));
      work.for_each_input(own.inputs[lane_index()], items, [&](const auto& input) {
        if constexpr (std::is_pointer_v<decltype(input.source)>) {
          const auto bytes = static_cast<unsigned>(input.size) * unsigned{sizeof(*input.staged)};
          if (native::is_bulk(input)) own.loaded.start_copy(input.staged, input.source, bytes);
        }
      });
    }
    own.loaded.arrive();
  }

  __device__ void summarise_tiles(storage& shared, int index) const {
    for_each_turn(shared, [&](stage& own, unsigned phase, const tile_range& tile) {
      const warp_part items = layout.part_of(tile, index);
      if (items.size > 0) {
        work.for_each_input(own.inputs[index], items, [](const auto& input) {
          if (!native::is_bulk(input)) native::start_loading_part<part>(input);
        });
        finish_loading_part();
      }
      own.loaded.wait(phase);
      if (items.size > 0) {
        typename Work::lane_state state{};
        const slot<ShortSum> sum = work.summarise(own.inputs[index], items, state);
        detail::construct_in(&own.states[index * warp_size + lane_index()], state);
        if (lane_index() == 0) own.sums[index] = sum;
      }
      arrive_as_warp(own.summarised);
    });
  }

  __device__ void publish_totals(storage& shared) const {
    for_each_turn(shared, [&](stage& own, unsigned phase, const tile_range& tile) {
      own.summarised.wait(phase);
      native::scan_warp_totals(own.sums, layout.parts_in(tile), work.join(), false, [&](const slot<ShortSum>& total) {
        if (lane_index() == 0) totals.publish(tile.index, total);
        return total;
      });
      arrive_as_warp(own.gathered);
    });
  }

  __device__ void gather_totals(storage& shared) const {
    typename tile_totals<Work>::progress done;
    for_each_turn(shared, [&](stage& own, unsigned /*phase*/, const tile_range& tile) {
      const slot<Sum> before = tile.index == 0 ? slot<Sum>() : totals.sum_before(tile.index, done, work.join());
      if (lane_index() == 0) own.before_tile[0] = before;
      arrive_as_warp(own.gathered);
    });
  }

  __device__ void finish_tiles(storage& shared, int index) const {
    for_each_turn(shared, [&](stage& own, unsigned phase, const tile_range& tile) {
      const warp_part items = layout.part_of(tile, index);
      own.gathered.wait(phase);
      if (items.size > 0) {
        slot<Sum> before = index == 0 ? own.before_tile[0] : Work::widen(own.sums[index]);
        if (index > 0 && tile.index > 0) before.set(work.join()(own.before_tile[0].value, before.value));
        work.finish(own.inputs[index], shared.of_finishers[index], items, own.states[index * warp_size + lane_index()],
                    before);
      }
      arrive_as_warp(own.freed);
    });
  }
#else
  __device__ void operator()(std::size_t /*block*/) const {}
#endif
};

template <class Work>
inline constexpr int resident_blocks_v<ring_job<Work>> = 1;

template <class Work>
inline constexpr std::size_t large_shared_bytes_v<ring_job<Work>> = sizeof(typename ring_job<Work>::storage);

/// Prepares a launch of ring_job and returns its number of blocks, or 0 if the GPU or the compiled code cannot run it.
template <class Work>
RAMJET_HOST_API int ring_blocks() {
  const auto attribute = [](hipDeviceAttribute_t which) {
    int device = 0;
    int value = 0;
    check(hipGetDevice(&device), "finding the current GPU");
    check(hipDeviceGetAttribute(&value, which, device), "asking for the GPU's properties");
    return value;
  };
#if RAMJET_ON_NVIDIA
  constexpr auto kernel = job_kernel<ring_job<Work>>;
  constexpr int bytes = large_shared_bytes_v<ring_job<Work>>;
  if (attribute(cudaDevAttrMaxSharedMemoryPerBlockOptin) < bytes) return 0;
  detail::require_registered_kernels();
  cudaFuncAttributes compiled{};
  check(cudaFuncGetAttributes(&compiled, kernel), "asking for a kernel's properties");
  // A functor's own shared memory may leave too little.
  if (compiled.ptxVersion < 90 || compiled.sharedSizeBytes > 1024) return 0;
  if (compiled.maxDynamicSharedSizeBytes < bytes) {
    check(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes), "reserving shared memory");
  }
#endif
  return attribute(hipDeviceAttributeMultiprocessorCount);
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
