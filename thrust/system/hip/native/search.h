// The searches.
#pragma once

#include <thrust/system/hip/native/fill.h>
#include <thrust/system/hip/native/search_index.h>

namespace thrust::detail::native {

/// The blocks sweep the range together from the front, and each stops once it has passed the best match so far.
template <class Input, class Predicate>
struct find_job {
  using shape = register_shape<sizeof(value_t<Input>), 64, 16>;

  /// Zero at first. The best match is counted from the end, so that zero means none and better is greater.
  struct progress {
    state_word best_from_end;
    state_word finished_blocks;
  };

  Input input;
  std::size_t size;
  Predicate predicate;
  std::size_t blocks;
  progress* shared_progress;  // null for one block
  std::size_t* position;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    __shared__ int first_match;
    if (thread_index() == 0) first_match = shape::items;
    std::size_t tile_first = block * shape::items;
    for (; tile_first < size; tile_first += blocks * shape::items) {
      const bool overtaken =
          thread_index() == 0 && blocks > 1 && load_relaxed(&shared_progress->best_from_end) > size - tile_first;
      const int match = match_in_tile(tile_first);
      if (count_votes<shape::warps>(overtaken || match < shape::items) == 0) continue;
      if (match < shape::items) atomicMin(&first_match, match);
      break;
    }
    __syncthreads();
    if (thread_index() == 0)
      report(first_match < shape::items ? size - tile_first - static_cast<std::size_t>(first_match) : 0);
  }

  /// The first of the caller's items in this tile that matches, or shape::items.
  __device__ int match_in_tile(std::size_t tile_first) const {
    const Input items = native::moved(input, tile_first);
    int match = shape::items;
    if constexpr (tuning.compiler_joins_loads && has_chunks_v<Input, value_t<Input>>) {
      if (size - tile_first >= shape::items && is_chunk_aligned(input)) {
        constexpr int run = chunk<value_t<Input>>::size;
        RAMJET_UNROLL
        for (int i = shape::items_per_thread - 1; i >= 0; --i) {
          const int start = (i / run * shape::threads + thread_index()) * run;
          if (predicate(native::as_aligned(items + start)[i % run])) match = start + i % run;
        }
        return match;
      }
    }
    const warp_rows<shape::items_per_thread> mine(
        static_cast<int>(native::lesser<std::size_t>(size - tile_first, shape::items)));
    mine.for_each(
        [&](int /*row*/, int i) { match = native::satisfies(predicate, items, i) ? native::lesser(match, i) : match; });
    return match;
  }

  __device__ void report(state_word from_end) const {
    if (blocks > 1) {
      if (from_end > 0) atomicMax(&shared_progress->best_from_end, from_end);
      __threadfence();  // the block that counts itself last must see every block's match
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

/// Bisection with as many probes a step as a block has threads.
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

/// One thread searches for each needle.
template <search_for Answer, class Input, class Needles, class Output, class Less>
RAMJET_HOST_API void provide(provider self, primitive::search<Answer> /*primitive*/, gpu_call& call, Input input,
                             std::size_t size, Needles needles, std::size_t needle_count, Output result,
                             const Less& less) {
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
