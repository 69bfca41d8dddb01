// The set operations on sorted ranges, in one pass with decoupled look-back.
//
// The balanced path of tile/split_search.h divides the inputs among blocks, and then among threads, without separating
// partners, which are the k-th keys of equal runs in the two inputs. So each thread runs the serial algorithm on its
// own piece, and the merge_rule says which items it keeps.
#pragma once

#include <thrust/system/hip/native/look_back.h>
#include <thrust/system/hip/native/merge.h>
#include <thrust/system/hip/native/one_pass/parts.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

template <class Rule, class Inputs, class KeysOutput, class ValuesOutput>
struct set_job {
  using shape = typename Inputs::shape;
  using tile_type = typename Inputs::template tile_type<false>;
  using Key1 = typename Inputs::Key1;
  using Key2 = typename Inputs::Key2;
  static constexpr int rows = shape::items_per_thread;

  Inputs inputs;
  KeysOutput keys_result;
  ValuesOutput values_result;
  std::size_t max_output;  // The caller's room, which unsorted inputs or an inconsistent comparator could exceed.
  std::size_t* total;
  tile_prefixes<std::size_t> prefixes;

  struct storage {
    typename tile_type::storage of_tile;
    unsigned short splits[shape::threads + 1];
  };

  /// A thread's items of the two inputs, as indices into the tile's.
  struct piece {
    int first;
    int first_end;
    int second;
    int second_end;
  };

  /// A step of the serial algorithm takes one item, or two partners. Bit i of each mask says whether step i takes from
  /// that input.
  struct steps {
    unsigned take_first;
    unsigned take_second;

    [[nodiscard]] __device__ unsigned kept() const {
      return (Rule::keeps_lone_first ? take_first & ~take_second : 0) |
             (Rule::keeps_partnered_first ? take_first & take_second : 0) |
             (Rule::keeps_lone_second ? take_second & ~take_first : 0);
    }
  };

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    auto& shared = native::shared_storage<storage, set_job>();
    const tile_range tile = tile_of<shape>(inputs.plan.size, prefixes.claim_tile());
    const merge_span span = inputs.span_of(tile);
    const tile_type keys = start_loading(shared, span);
    prefetch_after(block);
    finish_loading();

    const piece own = own_piece(shared, keys, static_cast<int>(span.second_size));
    const steps taken = walk(keys, own);

    // Each warp lists the sources of the items that it keeps, so that its stores are coalesced.
    const lane_sums<int> counts(slot<int>(count_bits(taken.kept())), warp_size, add());
    unsigned short* const listed = shared.of_tile.sources + native::lesser(warp_index() * warp_size * rows, tile.size);
    list_kept(taken, own.first, keys.first_size() + own.second, listed + (lane_index() == 0 ? 0 : counts.before.value));
    const auto count = static_cast<std::size_t>(counts.total.value);
    const slot<std::size_t> before =
        prefixes.before_warp<shape::warps>(tile.index, slot<std::size_t>(count), shape::warps, add());
    const std::size_t base = tile.index == 0 && warp_index() == 0 ? 0 : native::lesser(before.value, max_output);
    const auto stored = static_cast<int>(native::lesser(count, max_output - base));
    const KeysOutput own_keys = native::iterator_at(keys_result, base);
    const ValuesOutput own_values = native::iterator_at(values_result, base);
    RAMJET_UNROLL_BY(4)
    for (int i = lane_index(); i < stored; i += warp_size) place(keys, span, listed[i], own_keys, own_values, i);
    if (prefixes.is_last(tile.index) && thread_index() == shape::threads - 1)
      *total = base + static_cast<std::size_t>(stored);
  }

  /// A tile that begins with partners may have one item more than its shape.
  RAMJET_USES_SHARED tile_type start_loading(storage& shared, const merge_span& span) const {
    const auto first = native::iterator_at(inputs.keys1, span.first_begin);
    const auto second = native::iterator_at(inputs.keys2, span.second_begin);
    const auto size = static_cast<int>(span.first_size + span.second_size);
    const tile_type keys(shared.of_tile, first, static_cast<int>(span.first_size), second,
                         native::lesser(size, int{shape::items}));
    if (size > shape::items && thread_index() == 0)
      detail::construct_in(keys.second() + span.second_size - 1, native::load<Key2>(second, span.second_size - 1));
    return keys;
  }

  /// Prefetches the keys of a later tile, since a block has no loads in flight for most of its time.
  __device__ void prefetch_after(std::size_t block) const {
    constexpr std::size_t distance_bytes = 4 * prefetch_distance_bytes;
    const std::size_t tile = block + distance_bytes / (Inputs::key_bytes * shape::items) + 1;
    const std::size_t outputs = tile * shape::items;
    if (thread_index() != warp_size || inputs.splits == nullptr || outputs + shape::items >= inputs.plan.size) return;
    const std::size_t from = inputs.splits[tile] / 2;
    const std::size_t to = inputs.splits[tile + 1] / 2;
    if (to - from > shape::items) return;
    native::prefetch(inputs.keys1, from, to);
    native::prefetch(inputs.keys2, outputs - from, outputs + shape::items - to);
  }

  /// Divides the tile among the threads, and returns the caller's piece. Every thread of the block must call it.
  RAMJET_USES_SHARED piece own_piece(storage& shared, const tile_type& keys, int second_size) const {
    const int size = keys.first_size() + second_size;
    const int extra = size > shape::items ? 1 : 0;
    const auto outputs_before = [&](int thread) {
      return thread == 0 ? 0 : native::lesser(thread * rows + extra, size);
    };
    const int start = outputs_before(thread_index());
    const int end = outputs_before(thread_index() + 1);
    shared.splits[thread_index()] = static_cast<unsigned short>(native::balanced_path_search<thread_search>(
        keys.first(), keys.first_size(), keys.second(), second_size, start, inputs.less));
    if (thread_index() == 0) shared.splits[shape::threads] = static_cast<unsigned short>(2 * keys.first_size());
    __syncthreads();
    if constexpr (!Inputs::is_trusted) {
      // Under an inconsistent comparator, pieces could overlap and repeat items.
      const int step = shared.splits[thread_index() + 1] - shared.splits[thread_index()];
      if (count_votes<shape::warps>(step < 0 || step > 2 * (end - start)) > 0) {
        for (int i = 1; thread_index() == 0 && i < shape::threads; ++i) {
          const int most = shared.splits[i - 1] + 2 * (outputs_before(i) - outputs_before(i - 1));
          shared.splits[i] = static_cast<unsigned short>(
              native::lesser<int>(native::larger(shared.splits[i], shared.splits[i - 1]), most));
        }
        __syncthreads();
      }
    }
    const int from = shared.splits[thread_index()];
    const int to = shared.splits[thread_index() + 1];
    return {from / 2, to / 2, (2 * start - from) / 2, (2 * end - to) / 2};
  }

  /// Runs the serial algorithm. Inputs that are in order need at most `rows` steps, and no later step counts.
  __device__ steps walk(const tile_type& keys, piece own) const {
    auto* const first = reinterpret_cast<slot<Key1>*>(keys.first());
    auto* const second = reinterpret_cast<slot<Key2>*>(keys.second());
    slot<Key1> a = first[own.first];
    slot<Key2> b = second[own.second];
    steps taken{};
    unsigned step = 1;
    RAMJET_UNROLL_BY(1)
    for (; own.first < own.first_end && own.second < own.second_end; step *= 2) {
      const bool takes_first = !inputs.less(b.value, a.value);
      const bool takes_second = !inputs.less(a.value, b.value) || !takes_first;
      if (takes_first) taken.take_first |= step, a = first[++own.first];
      if (takes_second) taken.take_second |= step, b = second[++own.second];
    }
    const auto next_steps = [&](int count) {
      return ((1U << native::lesser(native::larger(count, 0), int{rows})) - 1) * step;
    };
    constexpr unsigned all_steps = (1U << rows) - 1;
    return {(taken.take_first | next_steps(own.first_end - own.first)) & all_steps,
            (taken.take_second | next_steps(own.second_end - own.second)) & all_steps};
  }

  /// Lists the items that the steps keep, by their indices in the concatenated inputs.
  __device__ static void list_kept(const steps& taken, int first, int second, unsigned short* next) {
    const unsigned kept = taken.kept();
    RAMJET_UNROLL
    for (int row = 0; row < rows; ++row) {
      const bool takes_first = (taken.take_first >> row & 1U) != 0;
      if ((kept >> row & 1U) != 0)
        *next++ = static_cast<unsigned short>(takes_first || !Rule::keeps_lone_second ? first : second);
      if (takes_first) ++first;
      if ((taken.take_second >> row & 1U) != 0) ++second;
    }
  }

  __device__ void place(const tile_type& keys, [[maybe_unused]] const merge_span& span, int source,
                        const KeysOutput& own_keys, const ValuesOutput& own_values, int position) const {
    if constexpr (Rule::keeps_lone_second) {
      keys.store_key(source, own_keys, position);
      if (source >= keys.first_size()) {
        const int in_second = source - keys.first_size();
        return copy_value(inputs.values2, span.second_begin + static_cast<std::size_t>(in_second), own_values,
                          position);
      }
    } else {
      native::store(own_keys, position, keys.first()[source]);
    }
    copy_value(inputs.values1, span.first_begin + static_cast<std::size_t>(source), own_values, position);
  }

  template <class Values>
  __device__ static void copy_value([[maybe_unused]] const Values& values, [[maybe_unused]] std::size_t from,
                                    [[maybe_unused]] const ValuesOutput& result, [[maybe_unused]] int to) {
    if constexpr (is_present_v<Values>) native::store(result, to, native::load<value_t<Values>>(values, from));
  }
};

template <class Rule, class Inputs, class KeysOutput, class ValuesOutput>
RAMJET_HOST_API void launch_set_operation(gpu_call& call, const Inputs& inputs, KeysOutput keys_result,
                                          ValuesOutput values_result, std::size_t* total) {
  const std::size_t first_size = inputs.plan.sequence_size;
  const std::size_t shorter = std::min(first_size, inputs.plan.size - first_size);
  const std::size_t max_output =
      Rule::keeps_lone_second ? inputs.plan.size : (Rule::keeps_lone_first ? first_size : shorter);
  const std::size_t tiles = Inputs::shape::tiles_for(inputs.plan.size);
  const auto prefixes = make_tile_prefixes<std::size_t>(call, tiles, tiles);
  native::queue_splits(call, inputs, tiles, inputs.splits);
  native::launch(
      call, tiles,
      set_job<Rule, Inputs, KeysOutput, ValuesOutput>{inputs, keys_result, values_result, max_output, total, prefixes});
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
