// The searches: find_first, which exits early; partition_point, which one block computes; and batches of binary
// searches, with one thread for each needle (a value to search for).
#pragma once

#include <thrust/system/hip/native/fill.h>
#include <thrust/system/hip/native/search_index.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Finds the first item that satisfies the predicate. The blocks take tiles in a grid-stride loop, and each exits early
/// once it has a match or another block has found an earlier one.
template <class Input, class Predicate>
struct find_job {
  using shape = register_shape<sizeof(value_t<Input>), 64, 16>;

  /// Shared by all blocks, and zeroed before the launch. The best match is stored as its distance from the end, so that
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
  auto* const progress = native::zeroed_scratch<typename job::progress>(call, blocks > 1 ? 1 : 0);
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

template <class Search, class Needles>
struct search_at {
  Search search;
  Needles needles;

  __device__ auto operator()(std::size_t index) const {
    detail::check_iterators(search.first);
    return search(native::at(needles, index));
  }
};

/// One thread searches for each needle, as a transform of the needles' indices.
template <search_for Answer, class Input, class Needles, class Output, class Less>
RAMJET_HOST_API void provide(provider self, primitive::search<Answer> /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, Needles needles, std::size_t needle_count, Output result,
                             const Less& less) {
  // Claiming a large item type gives the transform one item per thread.
  using one_at_a_time = type_tag<char[large_item_bytes]>;
  if constexpr (can_index_v<Input, Less>) {
    if (is_worth_an_index(size, needle_count)) {
      using T = value_t<Input>;
      const search_at<indexed_search<Answer, T, Less>, Needles> search{
          {input, size, less, search_index<T>::build(call, input, size)}, needles};
      return native::provide(self, primitive::transform(), call, one_at_a_time(), needle_count, search, result);
    }
  }
  const search_at<needle_search<Answer, Input, Less>, Needles> search{{input, size, less}, needles};
  native::provide(self, primitive::transform(), call, one_at_a_time(), needle_count, search, result);
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
