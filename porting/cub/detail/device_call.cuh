// CUB's two-phase calling convention, which all Device classes share.
//
// A call with a null `scratch` only sets `bytes` to the size of the temporary storage that it needs. A call with that
// much storage, at any alignment, queues its work on the stream and returns without synchronising. All ranges, outputs
// and counts must be in memory that the GPU can access. Errors are returned and not thrown; too little storage or a
// negative `size` is cudaErrorInvalidValue.
#pragma once

#include <thrust/cooperative/fold.h>
#include <thrust/detail/functor/element_functions.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/system/hip/primitives/run.h>

#include <algorithm>
#include <cstdint>

#include "../thread/thread_operators.cuh"

#if !RAMJET_CAN_LAUNCH
#error "CUB's algorithms need GPU kernels, which this compiler cannot build: include them from a .cu or .hip file"
#endif

#include <thrust/system/hip/native/transform.h>

CUB_NS_PREFIX
namespace cub::detail {

namespace core = thrust::detail;
namespace native = core::native;
namespace primitive = core::primitive;
using core::gpu_call;
using core::value_t;

template <class Iterator>
using dereferenced_t = decltype(*std::declval<Iterator>());

/// Distinguishes an overload that has an output from the in-place one, which has a number or a functor in that
/// position. Without it, a call whose stream is a literal `0` would match both.
template <class Iterator>
using if_iterator = std::enable_if_t<core::is_detected_v<dereferenced_t, Iterator>, int>;

/// The accumulator type: what `Op` returns for an `Init` and an `Item`.
template <class Op, class Init, class Item>
using accumulator_t = core::remove_cvref_t<core::checked_result_t<core::device_functor_t<Op>, Init&, Item&>>;

/// The type in which a kernel holds an input iterator.
template <class Iterator>
using unwrapped_t = decltype(core::unwrap_input(std::declval<Iterator>()));

template <class Iterator>
using written_t = typename std::iterator_traits<Iterator>::value_type;

/// The value type of an output iterator, or `Otherwise` if that is void or empty, as for a discard iterator.
template <class Output, class Otherwise>
using output_value_t = std::conditional_t<std::is_void_v<written_t<Output>> || std::is_empty_v<written_t<Output>>,
                                          Otherwise, written_t<Output>>;

/// A bump allocator on the caller's temporary storage. In a dry run it only counts bytes, and returns addresses that
/// are not null but are never dereferenced.
struct arena {
  std::uintptr_t first;
  std::size_t used = 0;

  core::scratch_source as_source() {
    const auto borrow = [](void* owner, std::size_t bytes) {
      arena& self = *static_cast<arena*>(owner);
      const std::uintptr_t address = self.first + std::exchange(self.used, self.used + bytes);
      return core::scratch_block{reinterpret_cast<char*>(address), static_cast<std::ptrdiff_t>(bytes)};
    };
    return {this, borrow, [](void* /*owner*/, core::scratch_block /*block*/) {}};
  }
};

/// If `scratch` is null, sets `bytes` to the temporary storage that `queue(call, size)` needs. Otherwise it queues that
/// work, provided that `bytes` is enough.
template <class Queue>
RAMJET_HOST_API hipError_t run_two_phase(void* scratch, std::size_t& bytes, std::int64_t size, hipStream_t stream,
                                         Queue queue) {
  if (size < 0) return hipErrorInvalidValue;
  const auto run_as = [&](core::call_mode mode) {
    arena storage{mode == core::call_mode::real ? reinterpret_cast<std::uintptr_t>(scratch) : 1};
    gpu_call call(stream, storage.as_source(), mode);
    queue(call, static_cast<std::size_t>(size));
    call.finish();
    return storage.used;
  };
  try {
    // The size may be queried outside a capture and the storage used inside one. CUB never asks for 0 bytes.
    const std::size_t needed =
        std::max({run_as(core::call_mode::dry_run), run_as(core::call_mode::dry_run_for_capture), std::size_t{1}});
    if (scratch == nullptr) {
      bytes = needed;
    } else if (bytes < needed) {
      return hipErrorInvalidValue;
    } else if (const hipError_t pending = hipGetLastError(); pending != hipSuccess) {
      return pending;  // Queueing work would clear this error of an earlier call.
    } else {
      run_as(core::call_mode::real);
    }
    return hipSuccess;
  } catch (const thrust::system_error& error) {
    return static_cast<hipError_t>(error.code().value());
  } catch (const std::bad_alloc&) {  // The size of the storage overflows a size_t.
    return hipErrorMemoryAllocation;
  }
}

/// Stands in for the temporary storage of a call that uses none: pass its address as `scratch`, and its `bytes`.
struct no_storage {
  std::size_t bytes = 1;
};

template <class T, class Function>
using computed_items_t = thrust::transform_iterator<Function, thrust::counting_iterator<std::size_t>, T, T>;

/// An iterator over `function(0)`, `function(1)` and so on, as values of type T.
template <class T, class Function>
computed_items_t<T, Function> computed_items(const Function& function) {
  return {thrust::counting_iterator<std::size_t>(0), function};
}

/// run_two_phase for a primitive whose arguments begin with a range, and whose results all stay on the device.
template <class Primitive, class Input, class... Args>
RAMJET_HOST_API hipError_t run_primitive(void* scratch, std::size_t& bytes, std::int64_t size, hipStream_t stream,
                                         Primitive which, Input input, const Args&... args) {
  return detail::run_two_phase(scratch, bytes, size, stream, [&](gpu_call& call, std::size_t count) {
    run_on_gpu(which, call, core::default_provider(), input, core::advanced(input, count), args...);
  });
}

template <class Output>
struct store_counts {
  const std::size_t* counts;  // Null if all counts are 0.
  Output result;

  __device__ void operator()(std::size_t index) const {
    native::store(result, index, counts == nullptr ? 0 : counts[index]);
  }
};

/// run_two_phase for a call that also outputs counts. `queue(call, size, counts)` queues the work, and the first
/// `Count` counts are then copied to `result`. For an empty range, it only writes zeros there.
template <std::size_t Count = 1, class Output, class Queue>
RAMJET_HOST_API hipError_t run_with_counts(void* scratch, std::size_t& bytes, std::int64_t size, hipStream_t stream,
                                           Output result, Queue queue) {
  return detail::run_two_phase(scratch, bytes, size, stream, [&](gpu_call& call, std::size_t items) {
    std::size_t* const counts = items > 0 ? call.scratch<std::size_t>(Count + 1) : nullptr;
    if (items > 0) queue(call, items, counts);
    native::for_each_index(call, Count, store_counts<decltype(core::unwrap(result))>{counts, core::unwrap(result)});
  });
}

}  // namespace cub::detail
CUB_NS_POSTFIX
