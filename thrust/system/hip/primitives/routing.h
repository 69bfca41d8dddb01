// Chooses the provider of each call: rocPRIM where it is known to be correct, and otherwise the native kernels.
//
// Each primitive has a `route`. At compile time, the route says whether rocPRIM supports the call's types at all. It
// also lists the hazards of rocPRIM's algorithm, which is_safe checks at run time against rocPRIM's version, the chip,
// the input's length and the stream's capture state. Segmented calls are also routed by their segments' lengths.
#pragma once

#include <thrust/system/hip/common/known_functors.h>
#include <thrust/system/hip/common/provider.h>
#include <thrust/system/hip/native/tuning.h>

#if RAMJET_HAS_HIP

#if RAMJET_USE_ROCPRIM
#include <rocprim/rocprim_version.hpp>
#endif

THRUST_NS_PREFIX
namespace thrust::detail {

/// The provider of a call whose policy does not demand the native kernels.
using default_provider = std::conditional_t<RAMJET_USE_ROCPRIM, via_rocprim::provider, native::provider>;

namespace routing {

/// The properties of a rocPRIM call that make it unsafe in some circumstances.
enum hazard : unsigned {
  /// It clears memory with hipMemsetAsync. A graph in HIP 6 replays that with the value of a later call.
  uses_memset = 1,
  /// It is a single pass with decoupled look-back, which hangs if a block waits for one that cannot start.
  uses_look_back = 2,
  /// Its operands carry a checksum whose seed must be new for each call (see rocprim/marked.h). Replaying a graph would
  /// reuse the seed.
  uses_checksums = 4,
  /// It counts items in 32 bits.
  counts_in_32_bits = 8,
};

/// rocPRIM's version, as 100 * major + minor, in the ROCm releases at which its behaviour changes.
inline constexpr int rocprim_of_rocm_5_3 = 210;
inline constexpr int rocprim_of_rocm_6_4 = 304;
inline constexpr int rocprim_of_rocm_7_2 = 402;

#if RAMJET_USE_ROCPRIM
inline constexpr int rocprim_version = 100 * ROCPRIM_VERSION_MAJOR + ROCPRIM_VERSION_MINOR;
#else
inline constexpr int rocprim_version = 0;
#endif

/// Whether this version of rocPRIM assigns a look-back's tiles by block index, and so needs blocks to start in order.
/// The other versions take tiles from an atomic counter wherever that matters.
constexpr bool needs_blocks_in_order(int version) {
  return version > rocprim_of_rocm_5_3 && version < rocprim_of_rocm_7_2;
}

/// gfx94x and gfx95x are made of several dies, which start their blocks independently when processes share the GPU.
constexpr bool may_reorder_blocks(int major, int minor) { return major == 9 && (minor == 4 || minor == 5); }

#if !RAMJET_ON_NVIDIA && HIP_VERSION_MAJOR == 6
inline constexpr unsigned unsafe_in_graphs = uses_memset | uses_checksums;
#else
inline constexpr unsigned unsafe_in_graphs = uses_checksums;
#endif

/// The longest input that rocPRIM can index in 32 bits, with a margin for its rounding up to whole tiles.
inline constexpr std::size_t max_items_in_32_bits = (std::size_t{1} << 31) - (std::size_t{1} << 20);

/// Whether rocPRIM's tiles can hold values of this type, if an adapter repacks those that are aligned beyond 8. rocPRIM
/// constructs arrays of them and copies their bytes.
template <class T>
inline constexpr bool rocprim_holds_packed_v =
    std::is_default_constructible_v<T>&& std::is_trivially_copyable_v<T>&& std::is_copy_assignable_v<T> &&
    sizeof(T) <= 64;

/// Whether they can hold values of these types as they are. rocPRIM aligns its shared memory to 8 at most.
template <class... Ts>
inline constexpr bool rocprim_holds_v = ((rocprim_holds_packed_v<Ts> && alignof(Ts) <= 8) && ...);

/// `uses_checksums` if this operator must be protected from uninitialised operands, and otherwise 0.
template <class T, class Op>
inline constexpr unsigned checksum_hazard_v =
    takes_any_operands_v<T, plain_function_t<Op>> ? 0U : unsigned{uses_checksums};

/// Whether rocPRIM can hold sums of type T. A sum with a checksum is repacked as 32-bit words, so it may have any
/// alignment.
template <class T, class Op>
inline constexpr bool rocprim_sums_v = checksum_hazard_v<T, Op> == 0
                                           ? rocprim_holds_v<T>
                                           : (rocprim_holds_packed_v<T> && sizeof(T) + sizeof(unsigned) <= 64);

template <bool RocprimCan, unsigned Hazards = 0>
struct route {
  static constexpr bool rocprim_can = RocprimCan;
  static constexpr unsigned hazards = Hazards;
};

// The routes. for_each, the set operations and the search for one value have none and are always native, because
// rocPRIM 5.3 has no parallel form of them. Neither has transform: rocPRIM's would pass the functor copies of the
// items, but a functor may take its argument's address or return a reference to it. Nor has adjacent_difference, whose
// operator may return such a reference too.

template <class T, class Op>
using scan = route<rocprim_sums_v<T, Op>, uses_look_back | checksum_hazard_v<T, Op>>;

template <class Key, class T, class Op>
using scan_by_key = route<rocprim_holds_v<Key> && rocprim_sums_v<T, Op>, uses_look_back | checksum_hazard_v<T, Op>>;

/// rocPRIM reorders the items, which an operator may forbid by `using is_commutative = std::false_type`.
template <class T, class Op>
using reduce = route<rocprim_sums_v<T, Op> && !refuses_to_commute_v<plain_function_t<Op>>, checksum_hazard_v<T, Op>>;

template <class Key, class T, class Op>
using reduce_by_key =
    route<rocprim_holds_v<Key> && rocprim_sums_v<T, Op>, uses_look_back | checksum_hazard_v<T, Op> | counts_in_32_bits>;

/// Whether rocPRIM has `partition_two_way`. Without it a stable partition goes three ways, and takes no stencil.
inline constexpr bool has_two_way_partition = rocprim_version >= rocprim_of_rocm_6_4;

/// In 5.3, each launch of a long partition writes from the start of the output again.
template <class Item, bool HasStencil, int Ways>
using select = route<rocprim_holds_packed_v<Item> && (!HasStencil || Ways == 1 || (Ways == 2 && has_two_way_partition)),
                     uses_look_back | uses_memset | (Ways > 1 ? unsigned{counts_in_32_bits} : 0U)>;

/// In 5.3, each launch of a long `unique` starts a new run, and `unique_by_key` loads a tile's values only after a
/// later tile may have overwritten them. That of ROCm 7.2 loses runs on AMD's simulator.
template <class Key, bool HasValues>
using unique = route<rocprim_holds_packed_v<Key> && !HasValues, uses_look_back | uses_memset | counts_in_32_bits>;

template <class Needle>
using search = route<rocprim_holds_v<Needle>>;

/// rocPRIM converts both inputs to the types of the first, and loses items under an inconsistent comparator.
template <class Key1, class Value1, class Key2, class Value2, class Less>
using merge =
    route<is_trusted_merge_v<Key1, Key2, Less> && std::is_same_v<Value1, Value2> && rocprim_holds_v<Key1, Value1>,
          counts_in_32_bits>;

/// The versions of rocPRIM differ in which 16-bit floating-point keys they accept, so those always sort natively.
template <class Key, class Value>
using radix_sort = route<std::is_arithmetic_v<Key> && !is_short_float_v<Key> && rocprim_holds_v<Key, Value>,
                         uses_look_back | uses_memset | counts_in_32_bits>;

/// Whether rocPRIM's radix sort is right for bits [first, last) of a key. Version 5.3 merge sorts mid-sized inputs
/// under a bit mask, which is wrong for floating-point keys and overflows near the top bit. Version 7.2 is reported to
/// lose keys for a range that ends at the top and starts above bit 0.
template <class Key>
constexpr bool rocprim_sorts_bits(int first, int last) {
  constexpr int width = 8 * sizeof(Key);
  return last - first == width || (std::is_integral_v<Key> && last < width - 1);
}

template <class Key, class Value, class Less>
using merge_sort =
    route<is_trusted_order_v<Key, Less> && !is_short_float_v<Key> && rocprim_holds_v<Key, Value>, counts_in_32_bits>;

/// Version 5.3's merge sort puts its buffers right after an odd number of 4-byte splits, which misaligns wider items.
inline constexpr bool merge_sort_misaligns_buffers = rocprim_version <= rocprim_of_rocm_5_3;

/// rocPRIM's segmented reduction reorders the items. The segments' lengths must also pass suits_block_per_segment.
template <class T, class Op, bool IsReduction>
using segmented_sums =
    route<rocprim_sums_v<T, Op> && (!IsReduction || is_commutative_v<T, plain_function_t<Op>>), counts_in_32_bits>;

/// rocPRIM partitions the segments by length, with a look-back.
template <class Key, class Value, class Less>
using segmented_sort = route<sorts_by_radix_v<Key, Less> && std::is_integral_v<Key> && rocprim_holds_v<Key, Value>,
                             uses_look_back | counts_in_32_bits>;

/// Whether the types of a call that prefers `Provider` allow it to go to rocPRIM.
template <class Route, class Provider>
inline constexpr bool may_use_rocprim_v = Route::rocprim_can&& std::is_same_v<Provider, via_rocprim::provider>;

/// Whether blocks may start out of order on the current GPU.
inline bool gpu_may_reorder_blocks() {
  int device = 0;
  int major = 0;
  int minor = 0;
  check(hipGetDevice(&device), "finding the current GPU");
  check(hipDeviceGetAttribute(&major, hipDeviceAttributeComputeCapabilityMajor, device), "asking for the GPU's chip");
  check(hipDeviceGetAttribute(&minor, hipDeviceAttributeComputeCapabilityMinor, device), "asking for the GPU's chip");
  return may_reorder_blocks(major, minor);
}

/// The hazards of a route that can matter with this version of rocPRIM and of HIP.
template <class Route>
inline constexpr unsigned hazards_here_v = Route::hazards&(
    unsafe_in_graphs | counts_in_32_bits | (needs_blocks_in_order(rocprim_version) ? unsigned{uses_look_back} : 0U));

/// Whether none of the route's hazards applies to this call of `size` items.
template <class Route>
RAMJET_HOST_API bool is_safe(gpu_call& call, std::size_t size) {
  constexpr unsigned hazards = hazards_here_v<Route>;
  return !((hazards & counts_in_32_bits) != 0 && size > max_items_in_32_bits) &&
         !((hazards & unsafe_in_graphs) != 0 && call.is_captured()) &&
         !((hazards & uses_look_back) != 0 && gpu_may_reorder_blocks());
}

/// Whether `send` would choose rocPRIM.
template <class Route, class Provider>
RAMJET_HOST_API bool goes_to_rocprim(Provider /*preferred*/, gpu_call& call, std::size_t size) {
  return may_use_rocprim_v<Route, Provider> && routing::is_safe<Route>(call, size);
}

/// Calls `provide(provider, primitive, call, args...)` for a call of `size` items. The provider is rocPRIM if the
/// caller prefers it and the route allows it, and otherwise native. A provider that can never be chosen is not
/// instantiated.
template <class Route, class Provider, class Primitive, class... Args>
RAMJET_HOST_API void send([[maybe_unused]] Provider preferred, [[maybe_unused]] std::size_t size, Primitive primitive,
                          gpu_call& call, const Args&... args) {
  if constexpr (!may_use_rocprim_v<Route, Provider>) {
    provide(native::provider(), primitive, call, args...);
  } else if constexpr (hazards_here_v<Route> == 0) {
    provide(preferred, primitive, call, args...);
  } else if (routing::is_safe<Route>(call, size)) {
    provide(preferred, primitive, call, args...);
  } else {
    provide(native::provider(), primitive, call, args...);
  }
}

/// The sizes that decide the provider of a segmented call.
struct segment_load {
  std::size_t segments;
  std::size_t items;
  std::size_t longest;
  std::size_t last_offset;
  std::size_t resident_blocks;
};

/// The native kernels balance any load, but rocPRIM gives each segment to one block. That is efficient if the average
/// segment has an item for every thread, and the longest is no more than one resident block's share of all items.
inline bool suits_block_per_segment(const segment_load& load) {
  return load.items > 0 && load.items / load.segments >= native::tuning.threads &&
         load.longest <= load.items / load.resident_blocks;
}

/// Calls `run(provider)` with the provider of a segmented call. `measure()` returns the segment_load, and is called
/// only if the types allow rocPRIM.
template <class Route, class Provider, class Measure, class Run>
RAMJET_HOST_API void send_segments([[maybe_unused]] Provider preferred, [[maybe_unused]] gpu_call& call,
                                   [[maybe_unused]] const Measure& measure, const Run& run) {
  if constexpr (may_use_rocprim_v<Route, Provider>) {
    const segment_load load = measure();
    if (suits_block_per_segment(load) && routing::is_safe<Route>(call, load.last_offset)) return run(preferred);
  }
  run(native::provider());
}

}  // namespace routing
}  // namespace thrust::detail
THRUST_NS_POSTFIX

#endif
