// Copies within the GPU, to it and from it. A copy of plain bytes needs no kernel, so any compiler can build it.
#pragma once

#include <thrust/detail/config/light_std.h>
#include <thrust/detail/primitive/overlap.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/system/hip/common/gpu_arrays.h>
#include <thrust/system/hip/primitives/for_each.h>
#include <thrust/system/hip/primitives/run.h>
#include <thrust/system/hip/primitives/transform.h>
#include <thrust/system/hip/runtime/staged_copy.h>
#include <thrust/system/sequential/construct.h>

#if RAMJET_HAS_HIP

#include <cstdint>
#include <vector>

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

/// The identity function. It returns by value, so that transform can hold one item while it loads the next.
template <class T>
struct copy_of {
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE T operator()(const T& item) const { return item; }
};

/// Copies bytes between the host and the GPU. A long copy is staged if the call synchronises anyway. This is a template
/// so that a file without such a copy does not compile staged_copy.
template <copy_direction Direction>
RAMJET_HOST_API void transfer_bytes(gpu_call& call, void* to, const void* from, std::size_t bytes) {
#if RAMJET_STAGES_COPIES
  if (bytes >= staging_tuning().min_bytes && call.waits() && !call.is_dry_run() &&
      detail::try_staged_copy<Direction>(to, from, bytes, call.queue())) {
    return;
  }
#endif
  call.copy_bytes(to, from, bytes, hipMemcpyDefault);
}

/// Assigns `size` items in no particular order, by hipMemcpyAsync if the types allow it.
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

/// Copy-constructs `size` items in uninitialised memory.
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

/// Destroys `size` objects in GPU memory.
template <class Provider, class T>
RAMJET_HOST_API void destroy_on_gpu([[maybe_unused]] gpu_call& call, [[maybe_unused]] Provider provider,
                                    [[maybe_unused]] T* items, [[maybe_unused]] std::size_t size) {
  if constexpr (!std::is_trivially_destructible_v<T>) {
    run_on_gpu(for_each(), call, provider, items, items + size, returning<void>(hip::tag(), destroy_element()));
  }
}

template <class T>
struct without_references : type_tag<T> {};
template <class... Elements>
struct without_references<tuple<Elements...>>
    : type_tag<tuple<typename without_references<stored_t<remove_cvref_t<Elements>>>::type...>> {};

template <class From, class To>
using own_conversion_t = decltype(std::declval<const From&>().operator To());

/// Whether a kernel evaluates a lazy `Item` to the `Target` type of an output. The constructors of a class on the host,
/// such as std::string, may be no device code, so for the host it does that only to a number or by the item's own
/// conversion operator.
template <class Item, class Target, bool ForHost>
inline constexpr bool evaluates_to_v = std::is_constructible_v<Target, Item> &&
                                       (!ForHost || is_self_contained_v<Target> ||
                                        is_detected_v<own_conversion_t, Item, Target>);

template <class Output>
using inserted_t = typename Output::container_type::value_type;

/// The type in which a copy keeps its items in temporary storage. It must not refer to other memory, so a lazy item is
/// evaluated to the output's type, and a tuple of references becomes a tuple of values.
template <class Input, class Output, bool ForHost,
          class Target = detected_or_t<detected_or_t<void, value_t, Output>, inserted_t, Output>>
using staged_item_t = typename without_references<std::conditional_t<
    has_lazy_items_v<Input> && evaluates_to_v<value_t<Input>, Target, ForHost>, Target, value_t<Input>>>::type;

/// Whether these types allow the output to overlap the input, and the items to be copied to temporary storage.
template <bool MayShift, class Input, class Output>
constexpr bool can_shift_on_gpu() {
  if constexpr (MayShift && (RAMJET_CAN_LAUNCH || is_contiguous_iterator_v<Input>)) {
    return may_alias_v<Input, Output> && std::is_copy_constructible_v<value_t<Input>> &&
           !std::is_volatile_v<std::remove_pointer_t<try_unwrap_contiguous_iterator_t<Input>>>;
  } else {
    return false;
  }
}

/// A copy that shifts items within one array goes through temporary storage, since threads copy in no fixed order.
template <bool MayShift, class Provider, class Input, class Output>
RAMJET_HOST_API Output run_on_gpu(copy_items<MayShift> /*primitive*/, gpu_call& call, Provider provider, Input first,
                                  Input last, Output result) {
  const std::size_t size = detail::size_of(first, last);
  if constexpr (can_shift_on_gpu<MayShift, Input, Output>()) {
    if (detail::shifts_items(gpu_arrays(), first, result, size)) {
      using T = staged_item_t<Input, Output, false>;
      T* const temporary = call.scratch<T>(size);
      primitive::construct_on_gpu(call, provider, detail::unwrap(first), size, temporary);
      primitive::assign_on_gpu(call, provider, temporary, size, result);
      primitive::destroy_on_gpu(call, provider, temporary, size);
      return detail::advanced(result, size);
    }
    // An overlap without a shift copies a range onto itself. That is skipped, since hipMemcpyAsync allows no overlap.
    if (copies_as_bytes<Input, Output>() && detail::may_overlap(first, result, size))
      return detail::advanced(result, size);
  }
  // With an explicit GPU policy, one of the iterators may still be the host's.
  constexpr bool to_gpu = is_gpu_system_v<iterator_system_t<Output>>;
  if constexpr (copies_as_bytes<Input, Output>() && to_gpu != is_gpu_system_v<iterator_system_t<Input>>) {
    constexpr copy_direction direction = to_gpu ? copy_direction::upload : copy_direction::download;
    transfer_bytes<direction>(call, detail::unwrap(result), detail::unwrap(first), size * sizeof(value_t<Input>));
  } else {
    primitive::assign_on_gpu(call, provider, first, size, result);
  }
  return detail::advanced(result, size);
}

/// Wraps a T so that a std::vector of them is a plain array even if T is bool.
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

/// Copies from the host to the GPU. The items are transferred as bytes, and any non-trivial constructor or assignment
/// then runs on the GPU with those bytes as its source.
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
      transfer_bytes<copy_direction::upload>(call, detail::unwrap(result), detail::unwrap(first), size * sizeof(T));
    } else {
      T* const temporary = call.scratch<T>(size);
      transfer_bytes<copy_direction::upload>(call, temporary, detail::unwrap(first), size * sizeof(T));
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

/// Copies from the GPU to the host in the same way. Any non-trivial constructor or assignment runs on the host.
template <bool Construct, class Provider, class Input, class Output>
RAMJET_HOST_API Output run_on_gpu([[maybe_unused]] download<Construct> primitive, gpu_call& call,
                                  [[maybe_unused]] Provider provider, Input first, Input last, Output result) {
  using T = value_t<Input>;
  const std::size_t size = detail::size_of(first, last);
  if (size == 0) return result;
  call.will_wait();
  if constexpr (!is_contiguous_iterator_v<Input>) {
    auto* const items = call.scratch<staged_item_t<Input, Output, true>>(size);
    primitive::construct_on_gpu(call, provider, first, size, items);
    std::size_t constructed = size;
    try {
      Output end = primitive::run_on_gpu(primitive, call, provider, items, items + size, result);
      primitive::destroy_on_gpu(call, provider, items, std::exchange(constructed, 0));
      return end;
    } catch (...) {
      primitive::destroy_on_gpu(call, provider, items, constructed);
      throw;
    }
  } else if constexpr (copies_as_bytes<Input, Output>()) {
    transfer_bytes<copy_direction::download>(call, detail::unwrap(result), detail::unwrap(first), size * sizeof(T));
    call.wait();
    return detail::advanced(result, size);
  } else {
    std::vector<slot<T>> temporary(size);
    transfer_bytes<copy_direction::download>(call, temporary.data(), detail::unwrap(first), size * sizeof(T));
    call.wait();
    const T* const items = &temporary.front().value;
    return run_serial(primitive, items, items + size, result);
  }
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

#endif
