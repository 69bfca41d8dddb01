// The searches: find_first, which exits early; partition_point, which one block computes; and batches of binary
// searches, in which one thread looks up each needle (a value to search for).
#pragma once

#include <thrust/system/hip/native/look_back.h>
#include <thrust/system/hip/native/search_index.h>
#include <thrust/system/hip/native/tile/split_search.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Finds the first item that satisfies the predicate. The blocks take tiles in a grid-stride loop, and each exits early
/// once it has a match or another block has found an earlier one.
template <class Input, class Predicate>
struct find_job {
  using shape = register_shape<sizeof(value_t<Input>), 64, 16>;

  /// Shared by all blocks, from finish_counters. The best match is stored as its distance from the end, so that
  /// 0 means no match and atomicMax keeps the earliest.
  struct progress {
    state_word best_from_end;
    state_word finished_blocks;
  };

  Input input;
  std::size_t size;
  Predicate predicate;
  std::size_t blocks;
  progress* shared_progress;  // Null if there is only one block.
  std::size_t* position;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    __shared__ int first_match;
    if (thread_index() == 0) first_match = shape::items;
    std::size_t tile_first = block * shape::items;
    for (; tile_first < size; tile_first += blocks * shape::items) {
      const bool has_earlier_match =
          thread_index() == 0 && blocks > 1 && load_relaxed(&shared_progress->best_from_end) > size - tile_first;
      const int match = match_in_tile(tile_first);
      if (count_votes<shape::warps>(has_earlier_match || match < shape::items) == 0) continue;
      if (match < shape::items) atomicMin(&first_match, match);
      break;
    }
    __syncthreads();
    if (thread_index() == 0)
      publish_match(first_match < shape::items ? size - tile_first - static_cast<std::size_t>(first_match) : 0);
  }

  /// Returns the index in the tile of this thread's first match, or shape::items if it has none.
  __device__ int match_in_tile(std::size_t tile_first) const {
    const Input items = native::iterator_at(input, tile_first);
    int match = shape::items;
    if constexpr (tuning.compiler_vectorises_loads && has_vector_access_v<Input, value_t<Input>>) {
      if (size - tile_first >= shape::items && is_vector_aligned(input)) {
        constexpr int vector_items = item_vector<value_t<Input>>::size;
        RAMJET_UNROLL
        for (int i = shape::items_per_thread - 1; i >= 0; --i) {
          const int start = (i / vector_items * shape::threads + thread_index()) * vector_items;
          if (predicate(native::as_aligned(items + start)[i % vector_items])) match = start + i % vector_items;
        }
        return match;
      }
    }
    const warp_striped<shape::items_per_thread> striped(
        static_cast<int>(native::lesser<std::size_t>(size - tile_first, shape::items)));
    striped.for_each(
        [&](int /*row*/, int i) { match = native::satisfies(predicate, items, i) ? native::lesser(match, i) : match; });
    return match;
  }

  /// Publishes this block's match. The last block to finish stores the result.
  __device__ void publish_match(state_word from_end) const {
    if (blocks > 1) {
      if (from_end > 0) atomicMax(&shared_progress->best_from_end, from_end);
      __threadfence();  // The last block must see every block's match.
      if (atomicAdd(&shared_progress->finished_blocks, state_word{1}) + 1 < blocks) return;
      __threadfence();
      from_end = load_relaxed(&shared_progress->best_from_end);
      *shared_progress = {};
    }
    *position = size - static_cast<std::size_t>(from_end);
  }
};

template <class Input, class Predicate>
RAMJET_HOST_API std::size_t provide(provider /*native*/, primitive::find_first /*primitive*/, gpu_call& call,
                                    Input input, std::size_t size, const Predicate& predicate) {
  using job = find_job<Input, Predicate>;
  const std::size_t blocks = std::min<std::size_t>(job::shape::tiles_for(size), (tuning.most_blocks + 4) / 4);
  auto* const position = call.result<std::size_t>();
  auto* const progress = blocks > 1 ? native::finish_counters<typename job::progress>(call) : nullptr;
  native::launch(call, blocks, job{input, size, predicate, blocks, progress, position});
  call.wait();
  return *position;
}

/// A search by one block, in which every thread probes one item in each step.
template <class Input, class Predicate>
struct partition_point_job {
  using shape = tile_shape<tuning.threads, 1>;

  Input input;
  std::size_t size;
  Predicate predicate;
  std::size_t* position;

  RAMJET_USES_SHARED void operator()(std::size_t /*block*/) const {
    std::size_t low = 0;
    for (std::size_t high = size; low < high;) {
      const std::size_t step = (high - low + shape::threads - 1) / shape::threads;
      const std::size_t probe = low + (threadIdx.x + 1) * step - 1;
      low += step *
             static_cast<std::size_t>(count_votes<shape::warps>(probe < high && predicate(native::at(input, probe))));
      high = native::lesser(high, low + step - 1);
    }
    if (thread_index() == 0) *position = low;
  }
};

/// Searches for a tile of needles. `search` looks one up in the whole range.
///
/// If threads have several needles, the block first finds the bounds of its first and last. When those lie close, as
/// for sorted needles, each needle that is between them is searched for only there.
template <search_for Answer, class Search, class Needles, class Output>
struct search_job {
  using shape = tile_shape<tuning.threads, 16>;

  Search search;
  Needles needles;
  std::size_t needle_count;
  int tile_items;
  Output result;

  template <class Needle>
  [[nodiscard]] __device__ bool precedes(std::size_t index, Needle& needle) const {
    return before_bound<Answer, Needle&, const decltype(search.less)&>{
        needle, search.less}(*native::iterator_at(search.first, index));
  }

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    __shared__ std::size_t bounds[2];
    detail::check_iterators(search.first);
    const tile_range tile = tiling{needle_count, static_cast<std::size_t>(tile_items), 0}[block];
    const Needles own = native::iterator_at(needles, tile.first);
    std::size_t low = 0;
    std::size_t length = search.size;
    if (tile_items > shape::threads) {
      if (warp_index() < 2) {
        const std::size_t bound = bound_in_warp(native::at(own, warp_index() == 0 ? 0 : tile.size - 1));
        if (lane_index() == 0) bounds[warp_index()] = bound;
      }
      __syncthreads();
      low = native::lesser(bounds[0], bounds[1]);
      length = native::larger(bounds[0], bounds[1]) - low;
    }
    const bool is_narrow = length < search.size / 64;
    RAMJET_UNROLL_BY(1)
    for (int i = thread_index(); i < tile.size; i += shape::threads) {
      native::store(result, tile.first + static_cast<std::size_t>(i),
                    look_up(native::at(own, i), is_narrow, low,
                            static_cast<unsigned>(native::lesser<std::size_t>(length, 1U << 31))));
    }
  }

  template <class Needle>
  __device__ auto look_up(Needle&& needle, bool is_narrow, std::size_t low, unsigned length) const {
    const std::size_t high = low + length;
    if (!is_narrow || (low > 0 && !precedes(low - 1, needle)) || (high < search.size && precedes(high, needle)))
      return search(needle);
    // Every lane takes the same steps, so the loop does not diverge.
    const auto items = native::iterator_at(search.first, low);
    unsigned passed = 0;
    for (unsigned left = length + 1; left > 1; left -= left / 2) {
      const bool passes = before_bound<Answer, Needle&, const decltype(search.less)&>{
          needle, search.less}(*native::iterator_at(items, passed + left / 2 - 1));
      passed += passes ? left / 2 : 0;
    }
    if constexpr (Answer == search_for::presence) {
      return low + passed < search.size && !search.less(needle, *native::iterator_at(items, passed));
    } else {
      return static_cast<std::ptrdiff_t>(low + passed);
    }
  }

  /// A search by a whole warp, with 32 probes in each step.
  template <class Needle>
  __device__ std::size_t bound_in_warp(Needle&& needle) const {
    return warp_search::between(0, search.size, [&](std::size_t index) { return precedes(index, needle); });
  }
};

template <search_for Answer, class Search, class Needles, class Output>
RAMJET_HOST_API void launch_search(gpu_call& call, const Search& search, Needles needles, std::size_t needle_count,
                                   Output result) {
  using job = search_job<Answer, Search, Needles, Output>;
  using shape = typename job::shape;
  const int tile_items =
      shape::threads * clamped(needle_count / shape::threads / (tuning.most_blocks / 4), 1, shape::items_per_thread);
  native::launch(call, (needle_count - 1) / static_cast<std::size_t>(tile_items) + 1,
                 job{search, needles, needle_count, tile_items, result});
}

template <search_for Answer, class Input, class Needles, class Output, class Less>
RAMJET_HOST_API void provide(provider /*native*/, primitive::search<Answer> /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, Needles needles, std::size_t needle_count, Output result,
                             const Less& less) {
  if constexpr (can_index_v<Input, Less>) {
    if (is_worth_an_index(size, needle_count)) {
      using T = value_t<Input>;
      const indexed_search<Answer, T, Less> search{input, size, less, search_index<T>::build(call, input, size)};
      return native::launch_search<Answer>(call, search, needles, needle_count, result);
    }
  }
  native::launch_search<Answer>(call, needle_search<Answer, Input, Less>{input, size, less}, needles, needle_count,
                                result);
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
