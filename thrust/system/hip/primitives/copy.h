// Copies on the GPU, and to and from it. Those of plain bytes need no kernel, so any compiler builds them.
#pragma once

#include <thrust/detail/primitive/footprint.h>
#include <thrust/detail/primitive/overlap.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/system/hip/primitives/run.h>
#include <thrust/system/hip/primitives/transform.h>
#include <thrust/system/sequential/construct.h>

#if RAMJET_HAS_HIP

#include <algorithm>
#include <vector>

namespace thrust::detail::primitive {

/// The item's value, so that a kernel can hold it while it loads the next.
template <class T>
struct copy_of {
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE T operator()(const T& item) const { return item; }
};

/// Assigns `size` items in any order.
template <class Provider, class Input, class Output>
RAMJET_HOST_API void assign_on_gpu(gpu_call& call, [[maybe_unused]] Provider provider, Input first, std::size_t size,
                                   Output result) {
  using T = value_t<Input>;
  if constexpr (copies_as_bytes<Input, Output>()) {
    call.copy_bytes(detail::unwrap(result), detail::unwrap(first), size * sizeof(T), hipMemcpyDefault);
  } else if constexpr (std::is_trivially_copyable_v<T>) {
    run_on_gpu(transform(), call, provider, first, detail::advanced(first, size), result, copy_of<T>());
  } else {
    const auto pairs = thrust::make_zip_iterator(detail::unwrap(first), detail::unwrap(result));
    const auto assign = returning<void>(hip::tag(), assign_element());
    run_on_gpu(for_each(), call, provider, pairs, detail::advanced(pairs, size),
               detail::unzipping(flipped<decltype(assign)>{assign}));
  }
}

/// Copy-constructs `size` items in raw memory.
template <class Provider, class Input, class Output>
RAMJET_HOST_API void construct_on_gpu(gpu_call& call, Provider provider, Input first, std::size_t size, Output result) {
  if constexpr (constructs_by_assignment_v<value_t<Output>, value_t<Input>>) {
    primitive::assign_on_gpu(call, provider, first, size, result);
  } else {
    const auto pairs = thrust::make_zip_iterator(result, first);
    run_on_gpu(for_each(), call, provider, pairs, detail::advanced(pairs, size),
               detail::unzipping(returning<void>(hip::tag(), construct_element())));
  }
}

/// Memory of a GPU. Reading a permutation's indices would need a launch and a wait, but an array lies within one of the
/// runtime's allocations.
struct gpu_arrays {
  static constexpr bool reads_indices = false;

  static bool may_share_array(std::uintptr_t first, std::uintptr_t second) {
    const auto allocation_of = [](std::uintptr_t address) {
      unsigned long long id = 0;
      if (hipPointerGetAttribute(&id, HIP_POINTER_ATTRIBUTE_BUFFER_ID, reinterpret_cast<void*>(address)) == hipSuccess)
        return id;
      clear_last_error();
      return 0ULL;
    };
    const unsigned long long ids[] = {allocation_of(first), allocation_of(second)};
    return ids[0] == ids[1] || ids[0] == 0 || ids[1] == 0;
  }
};

/// Whether a copy's types allow it to shift items, and its items can wait in scratch.
template <bool MayShift, class Input, class Output>
constexpr bool can_shift_on_gpu() {
  if constexpr (MayShift && (RAMJET_CAN_LAUNCH || is_contiguous_iterator_v<Input>)) {
    return may_alias_v<Input, Output> && std::is_copy_constructible_v<value_t<Input>> &&
           !std::is_volatile_v<std::remove_pointer_t<try_unwrap_contiguous_iterator_t<Input>>>;
  } else {
    return false;
  }
}

/// A shift within one array goes by way of a copy in scratch.
template <bool MayShift, class Provider, class Input, class Output>
RAMJET_HOST_API Output run_on_gpu(copy_items<MayShift> /*primitive*/, gpu_call& call, Provider provider, Input first,
                                  Input last, Output result) {
  const std::size_t size = detail::size_of(first, last);
  if constexpr (can_shift_on_gpu<MayShift, Input, Output>()) {
    if (detail::shifts_items(gpu_arrays(), first, result, size)) {
      // A lazy item may refer to the memory that is about to be written, so it is evaluated first.
      constexpr bool evaluates = has_lazy_items_v<Input> && std::is_constructible_v<value_t<Output>, value_t<Input>>;
      using T = value_t<std::conditional_t<evaluates, Output, Input>>;
      T* const temporary = call.scratch<T>(size);
      primitive::construct_on_gpu(call, provider, detail::unwrap(first), size, temporary);
      primitive::assign_on_gpu(call, provider, temporary, size, result);
      if constexpr (!std::is_trivially_destructible_v<T>) {
        run_on_gpu(for_each(), call, provider, temporary, temporary + size,
                   returning<void>(hip::tag(), destroy_element()));
      }
      return detail::advanced(result, size);
    }
    // The runtime's copy allows no overlap at all.
    if (copies_as_bytes<Input, Output>() && detail::may_overlap(first, result, size))
      return detail::advanced(result, size);
  }
  primitive::assign_on_gpu(call, provider, first, size, result);
  return detail::advanced(result, size);
}

/// Hides a T from std::vector, which would pack bools.
template <class T>
struct boxed {
  T value;
};

template <class T, class Input>
std::vector<boxed<T>> host_copy(Input first, Input last) {
  std::vector<boxed<T>> items;
  if constexpr (all_forward_v<Input>) items.reserve(detail::checked_length(first, last));
  for (; first != last; ++first) items.push_back({detail::value_at<T>(first)});
  return items;
}

/// Items cross as bytes. A constructor or an assignment that is more than that runs on the GPU, from those bytes.
template <bool Construct, class Provider, class Input, class Output>
RAMJET_HOST_API Output run_on_gpu(upload<Construct> primitive, gpu_call& call, Provider provider, Input first,
                                  Input last, Output result) {
  using T = value_t<Input>;
  constexpr bool converts_on_host = is_contiguous_iterator_v<Output> && constructs_by_assignment_v<item_t<Output>, T>;
  using Staged = std::conditional_t<converts_on_host, item_t<Output>, T>;
  if constexpr (!is_contiguous_iterator_v<Input> || !std::is_same_v<Staged, T>) {
    const auto items = primitive::host_copy<Staged>(first, last);
    const auto* const staged = reinterpret_cast<const Staged*>(items.data());
    return primitive::run_on_gpu(primitive, call, provider, staged, staged + items.size(), result);
  } else {
    const std::size_t size = detail::size_of(first, last);
    if (size == 0) return result;
    call.will_wait();
    if constexpr (copies_as_bytes<Input, Output>()) {
      call.copy_bytes(detail::unwrap(result), detail::unwrap(first), size * sizeof(T), hipMemcpyDefault);
    } else {
      T* const temporary = call.scratch<T>(size);
      call.copy_bytes(temporary, detail::unwrap(first), size * sizeof(T), hipMemcpyDefault);
      if constexpr (Construct) {
        primitive::construct_on_gpu(call, provider, temporary, size, result);
      } else {
        primitive::assign_on_gpu(call, provider, temporary, size, result);
      }
    }
    call.wait();
    return detail::advanced(result, size);
  }
}

template <bool Construct, class Provider, class Input, class Output>
RAMJET_HOST_API Output run_on_gpu([[maybe_unused]] download<Construct> primitive, gpu_call& call,
                                  [[maybe_unused]] Provider provider, Input first, Input last, Output result) {
  using T = value_t<Input>;
  const std::size_t size = detail::size_of(first, last);
  if (size == 0) return result;
  call.will_wait();
  if constexpr (!is_contiguous_iterator_v<Input>) {
    T* const items = call.scratch<T>(size);
    primitive::construct_on_gpu(call, provider, first, size, items);
    return primitive::run_on_gpu(primitive, call, provider, items, items + size, result);
  } else if constexpr (copies_as_bytes<Input, Output>()) {
    call.copy_bytes(detail::unwrap(result), detail::unwrap(first), size * sizeof(T), hipMemcpyDefault);
    call.wait();
    return detail::advanced(result, size);
  } else {
    std::vector<slot<T>> temporary(size);
    call.copy_bytes(temporary.data(), detail::unwrap(first), size * sizeof(T), hipMemcpyDefault);
    call.wait();
    const T* const items = &temporary.front().value;
    return run_serial(primitive, items, items + size, result);
  }
}

}  // namespace thrust::detail::primitive

#endif
