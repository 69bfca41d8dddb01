// The building blocks of THRUST_DEBUG's range checks. They find the arrays behind an iterator, and check that those are
// long enough, are accessible to the system, and do not overlap.
#pragma once

#include <thrust/detail/error/runtime_error.h>
#include <thrust/detail/primitive/dispatch.h>
#include <thrust/iterator/detail/normal_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/reverse_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/type_traits/unwrap_contiguous_iterator.h>

#include <cstdint>

#if RAMJET_DEBUG

THRUST_NS_PREFIX
namespace thrust::detail::debug {

/// The addresses [first, last) that a range covers in one array.
struct extent {
  std::uintptr_t first;
  std::uintptr_t last;
  bool backwards;
  bool in_bounds;
  bool is_plain;  // The host would access it directly, and not through a device_reference.
};

template <bool Writes, class Iterator, class Visit>
THRUST_HOST_DEVICE void each_extent(const Iterator& first, std::size_t size, const Visit& visit,
                                    bool backwards = false);

template <bool Writes, class Tuple, class Visit, std::size_t... Indices>
THRUST_HOST_DEVICE void each_zipped_extent(const Tuple& parts, std::size_t size, const Visit& visit, bool backwards,
                                           std::index_sequence<Indices...> /*indices*/) {
  (debug::each_extent<Writes>(thrust::get<Indices>(parts), size, visit, backwards), ...);
}

/// Calls `visit(extent)` for each array that reading `size` items from `first` is known to access, or with `Writes`,
/// that writing them is. Unknown kinds of iterator, and arguments that are not iterators, have no extent.
RAMJET_ANY_CALLEE
template <bool Writes, class Iterator, class Visit>
THRUST_HOST_DEVICE void each_extent([[maybe_unused]] const Iterator& first, std::size_t size,
                                    [[maybe_unused]] const Visit& visit, [[maybe_unused]] bool backwards) {
  if (size == 0) return;
  if constexpr (is_contiguous_iterator_v<Iterator>) {
    const auto address = reinterpret_cast<std::uintptr_t>(thrust::unwrap_contiguous_iterator(first));
    bool in_bounds = true;
    if constexpr (is_instance_v<Iterator, normal_iterator>) in_bounds = first.has_elements(size);
    visit(extent{address, address + size * sizeof(value_t<Iterator>), backwards, in_bounds,
                 std::is_reference_v<iterator_reference_t<Iterator>>});
  } else if constexpr (is_instance_v<Iterator, zip_iterator>) {
    using Parts = remove_cvref_t<decltype(first.get_iterator_tuple())>;
    debug::each_zipped_extent<Writes>(first.get_iterator_tuple(), size, visit, backwards,
                                      std::make_index_sequence<std::tuple_size_v<Parts>>());
  } else if constexpr (is_instance_v<Iterator, reverse_iterator>) {
    if constexpr (is_random_access_v<Iterator>) {
      debug::each_extent<Writes>(detail::advanced(first, size).base(), size, visit, !backwards);
    }
  } else if constexpr (is_instance_v<Iterator, transform_output_iterator> ||
                       (!Writes && (is_instance_v<Iterator, transform_iterator> ||
                                    is_instance_v<Iterator, permutation_iterator>))) {
    debug::each_extent<Writes>(first.base(), size, visit, backwards);
  }
}

/// Whether the memory at this address is accessible only to a GPU.
inline bool is_device_memory([[maybe_unused]] std::uintptr_t address) {
#if RAMJET_HAS_HIP
  hipPointerAttribute_t found{};
  if (hipPointerGetAttributes(&found, reinterpret_cast<const void*>(address)) != hipSuccess) {
    clear_last_error();
    return false;
  }
#if RAMJET_ON_NVIDIA
  return found.type == cudaMemoryTypeDevice;
#elif HIP_VERSION_MAJOR >= 6
  return found.type == hipMemoryTypeDevice && found.isManaged == 0;
#else
  return found.memoryType == hipMemoryTypeDevice && found.isManaged == 0;
#endif
#else
  return false;
#endif
}

template <bool OnHost, bool ChecksBounds = true>
struct check_extent {
  THRUST_HOST_DEVICE void operator()(const extent& part) const {
    if (ChecksBounds && !part.in_bounds) fail<std::out_of_range>("a range reaches outside its vector");
#if !RAMJET_DEVICE_PASS
    if (OnHost && part.is_plain && !in_kernel() && is_device_memory(part.first)) {
      fail<std::invalid_argument>(
          "a raw pointer to GPU memory was given to an algorithm on the host: pass thrust::device, or wrap it with "
          "thrust::device_pointer_cast");
    }
#endif
  }
};

/// Checks that each iterator is followed by `size` items, in memory that the system of `Policy` can access.
template <class Policy, class... Iterators>
THRUST_HOST_DEVICE void check_accessible(std::size_t size, const Iterators&... firsts) {
  (debug::each_extent<false>(firsts, size, check_extent<!is_gpu_system_v<Policy>>()), ...);
}

/// Checks only that the system can access each range, for ranges whose length is unknown. `size` is the length of the
/// call's input. Bounds are left to the vectors' iterators, which check each access.
template <class Policy, class... Iterators>
THRUST_HOST_DEVICE void check_memory_space(std::size_t size, const Iterators&... firsts) {
  (debug::each_extent<true>(firsts, size > 0 ? 1 : 0, check_extent<!is_gpu_system_v<Policy>, false>()), ...);
}

/// Returns the length of a range, or 0 without random access. Throws if the two ends belong to different vectors.
RAMJET_ANY_CALLEE
template <class Iterator>
THRUST_HOST_DEVICE std::size_t length_of([[maybe_unused]] const Iterator& first,
                                         [[maybe_unused]] const Iterator& last) {
  if constexpr (is_instance_v<Iterator, normal_iterator>) {
    if (first.bounds().first != last.bounds().first && first.bounds().first != 0 && last.bounds().first != 0) {
      fail<std::invalid_argument>("first and last belong to different vectors");
    }
  }
  if constexpr (is_random_access_v<Iterator>) {
    return detail::checked_length(first, last);
  } else {
    return 0;
  }
}

/// How an output may overlap an input: not at all, only as the same range, or also beginning before it.
enum class overlap_rule { none, in_place, shifted_down };

struct compare_extents {
  extent written;
  overlap_rule allowed;

  THRUST_HOST_DEVICE void operator()(const extent& read) const {
    if (read.first >= written.last || written.first >= read.last) return;
    if (allowed == overlap_rule::none)
      fail<std::invalid_argument>("two ranges overlap, which this algorithm does not allow");
    const bool in_step = read.backwards == written.backwards && read.last - read.first == written.last - written.first;
    const bool trails = allowed == overlap_rule::shifted_down && (written.first < read.first) != read.backwards;
    if (!in_step || (read.first != written.first && !trails)) {
      fail<std::invalid_argument>("the output overlaps an input, and is not the same range");
    }
  }
};

template <class Input, bool Writes = false>
struct compare_with {
  const Input& input;
  std::size_t size;
  overlap_rule allowed;

  THRUST_HOST_DEVICE void operator()(const extent& written) const {
    debug::each_extent<Writes>(input, size, compare_extents{written, allowed});
  }
};

/// Checks that `written` items of an output overlap `size` items of each input only as `allowed`.
template <class Output, class... Inputs>
THRUST_HOST_DEVICE void check_overlap(overlap_rule allowed, const Output& result, std::size_t written, std::size_t size,
                                      const Inputs&... inputs) {
  (debug::each_extent<true>(result, written, compare_with<Inputs>{inputs, size, allowed}), ...);
}

/// Checks the bounds, accessibility and overlap of an output that has one item for each item of the inputs.
template <class Policy, class Output, class... Inputs>
THRUST_HOST_DEVICE void check_one_to_one(overlap_rule allowed, const Output& result, std::size_t size,
                                         const Inputs&... inputs) {
  debug::check_accessible<Policy>(size, result, inputs...);
  debug::check_overlap(allowed, result, size, size, inputs...);
}

}  // namespace thrust::detail::debug
THRUST_NS_POSTFIX

#endif
