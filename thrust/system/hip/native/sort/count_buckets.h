// The two kernels that prepare a split. One counts each tile's items by bucket. The other sums those counts, so that
// every tile knows where its items go, and no block of the split waits for another.
#pragma once

#include <thrust/system/hip/native/sort/levels.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Counts one chunk. A `Splitter` has a `storage` type, a `batch` size and `open(storage&, level, index, segment)`,
/// which is followed by a barrier. What that returns has these functions of positions in the columns:
///
///   classify(positions, buckets)  finds the buckets of a batch of items, and returns any segment::finding
///   record(position, bucket)      is told each item's bucket, once
///   descends(position)            tells whether the next item belongs before this one
template <class Splitter>
struct count_buckets_job {
  using shape = tile_shape<sort_tuning.split_threads, Splitter::batch>;

  split_level level;
  Splitter splitter;

  struct storage {
    typename Splitter::storage of_splitter;
    unsigned counts[max_buckets + 1];  // The last counts the positions past the end.
    unsigned findings;
  };

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    auto& shared = native::shared_storage<storage>();
    if (static_cast<unsigned>(block) >= level.totals().chunks) return;
    const unsigned index = level.segment_of_chunk[block];
    const segment part = read_segment(index);
    const auto classifier = splitter.template open<shape::threads>(shared.of_splitter, level, index, part);
    const bool has_bucket = threadIdx.x < part.width;
    if (has_bucket) shared.counts[thread_index()] = 0;
    if (thread_index() == 0) shared.findings = shared.counts[max_buckets] = 0;

    const unsigned chunk = static_cast<unsigned>(block) - part.first_chunk;
    const unsigned tile_items = level.sizes.tile_items;
    const unsigned first_tile = chunk * level.sizes.tiles_per_chunk;
    const unsigned last_tile =
        native::lesser(first_tile + level.sizes.tiles_per_chunk, level.sizes.tiles_for(part.size));
    const unsigned end = part.first + part.size;
    // In most data, one comparison by each lane shows that the segment is not sorted.
    const unsigned probe = part.first + first_tile * tile_items + threadIdx.x;
    unsigned findings = ballot(probe + 1 < end && classifier.descends(probe)) != 0 ? unsigned{segment::descent} : 0U;

    for (unsigned tile = first_tile; tile < last_tile; ++tile) {
      const unsigned first = part.first + tile * tile_items;
      const unsigned last = native::lesser(first + tile_items, end);
      if (thread_index() == 0) level.tiles[part.first_tile + tile] = {first, last - first, index, tile};
      __syncthreads();
      for (unsigned position = first + threadIdx.x; position < last; position += shape::items) {
        findings |= count_batch(shared, classifier, position, last);
        if ((findings & segment::descent) == 0 &&
            descends_in_batch(classifier, position, native::lesser(last, end - 1))) {
          findings |= segment::descent;
        }
      }
      __syncthreads();
      if (has_bucket) level.workspace[part.tile_row(tile) + threadIdx.x] = shared.counts[thread_index()];
    }
    findings = native::reduce_in_warp(slot<unsigned>(findings), warp_size, bit_or<unsigned>()).value;
    if (lane_index() == 0) atomicOr(&shared.findings, findings);
    __syncthreads();
    if (thread_index() == 0) atomicOr(&level.segments[index].findings, shared.findings);
    if (has_bucket) {
      const unsigned count = shared.counts[thread_index()];
      level.workspace[part.chunk_row(chunk) + threadIdx.x] = count;
      atomicAdd(level.workspace + part.first_word + threadIdx.x, count);
    }
  }

  /// All but `findings`, which other blocks are writing.
  [[nodiscard]] __device__ segment read_segment(unsigned index) const {
    const segment& part = level.segments[index];
    return {part.first,      part.size,       part.width, part.samples, part.chunks, part.first_chunk,
            part.first_tile, part.first_word, 0};
  }

  template <class Classifier>
  __device__ static unsigned count_batch(storage& shared, const Classifier& classifier, unsigned first, unsigned last) {
    unsigned positions[Splitter::batch];
    unsigned buckets[Splitter::batch];
    RAMJET_UNROLL
    for (unsigned k = 0; k < Splitter::batch; ++k) positions[k] = native::lesser(first + k * shape::threads, last - 1);
    const unsigned findings = classifier.classify(positions, buckets);
    RAMJET_UNROLL
    for (unsigned k = 0; k < Splitter::batch; ++k) {
      const bool exists = first + k * shape::threads < last;
      atomicAdd(shared.counts + (exists ? buckets[k] : unsigned{max_buckets}), 1U);
      if (exists) classifier.record(positions[k], buckets[k]);
    }
    return findings;
  }

  template <class Classifier>
  __device__ static bool descends_in_batch(const Classifier& classifier, unsigned first, unsigned last) {
    bool descends = false;
    RAMJET_UNROLL
    for (unsigned k = 0; k < Splitter::batch; ++k)
      descends |= classifier.descends(native::lesser(first + k * shape::threads, last - 1));
    return descends;
  }
};

/// Turns the chunks' rows from counts into positions, and lists the buckets. A warp's lanes take 32 buckets at a time,
/// and the warps divide the chunks. It is a template only so that a file that sorts nothing does not compile it.
template <class Unused = void>
struct place_buckets_job {
  using shape = tile_shape<sort_tuning.sample_threads, 1>;

  split_level level;
  unsigned blocks_per_segment;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    __shared__ unsigned starts[max_buckets];
    __shared__ unsigned in_warp[shape::warps][warp_size];
    const unsigned index = static_cast<unsigned>(block) / blocks_per_segment;
    const unsigned share = static_cast<unsigned>(block) % blocks_per_segment;
    if (index >= level.totals().segments) return;
    const segment part = level.segments[index];
    if (!level.splits(part) || share * warp_size >= part.width) return;

    const bool has_bucket = threadIdx.x < part.width;
    const unsigned size = has_bucket ? level.workspace[part.first_word + threadIdx.x] : 0;
    const unsigned start = part.first + exclusive_sum_in_block<shape::threads>(size);
    if (has_bucket) starts[thread_index()] = start;

    const unsigned chunks_per_warp = (part.chunks - 1) / shape::warps + 1;
    const unsigned first_chunk = static_cast<unsigned>(warp_index()) * chunks_per_warp;
    const unsigned last_chunk = native::lesser(first_chunk + chunks_per_warp, part.chunks);
    for (unsigned first = share * warp_size; first < part.width; first += blocks_per_segment * warp_size) {
      const unsigned own = first + static_cast<unsigned>(lane_index());
      const unsigned last = own < part.width ? last_chunk : 0;
      unsigned sum = 0;
      RAMJET_UNROLL_BY(16)
      for (unsigned chunk = first_chunk; chunk < last; ++chunk) sum += level.workspace[part.chunk_row(chunk) + own];
      in_warp[warp_index()][lane_index()] = sum;
      __syncthreads();
      sum = own < part.width ? starts[own] : 0;
      for (int warp = 0; warp < warp_index(); ++warp) sum += in_warp[warp][lane_index()];
      write_positions(level.workspace + part.chunk_row(0) + own, part.width, first_chunk, last, sum);
      __syncthreads();
    }
    if (share == 0) level.add_bucket(start, size);
  }

  /// An exclusive scan of `counts[chunk * width]` over [first, last), which loads a batch before it stores.
  __device__ static void write_positions(unsigned* counts, unsigned width, unsigned first, unsigned last,
                                         unsigned sum) {
    constexpr unsigned batch = 16;
    for (; first < last; first += batch) {
      unsigned held[batch];
      RAMJET_UNROLL
      for (unsigned k = 0; k < batch; ++k) held[k] = first + k < last ? counts[std::size_t{first + k} * width] : 0;
      RAMJET_UNROLL
      for (unsigned k = 0; k < batch; ++k) {
        if (first + k < last) counts[std::size_t{first + k} * width] = sum;
        sum += held[k];
      }
    }
  }
};

template <class Unused>
inline constexpr int resident_blocks_v<place_buckets_job<Unused>> = sort_tuning.split_blocks_per_processor > 0 ? 2 : 0;

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
