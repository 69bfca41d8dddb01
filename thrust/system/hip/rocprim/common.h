// What all rocPRIM adapters share: its two-phase protocol for temporary storage, and iterators that it accepts.
#pragma once

#include <thrust/cooperative/detail/items.h>
#include <thrust/system/hip/common/provider.h>
#include <thrust/system/hip/native/fill.h>

// rocPRIM 5.3's device headers use these without including them.
#include <chrono>
#include <iostream>
#include <iterator>
#include <rocprim/functional.hpp>
#include <rocprim/iterator/counting_iterator.hpp>
#include <rocprim/iterator/transform_iterator.hpp>

// rocPRIM picks its tuning by the real chip on the host, and by the target in kernels. For a generic target the two
// differ: 6.4 then launches blocks of the wrong size, and 7.2 kernels that it has left empty. Only the device pass sees
// the target, and both passes must choose one provider, so the native kernels cannot step in.
#if defined(__gfx9_generic__) || defined(__gfx9_4_generic__) || defined(__gfx10_3_generic__) || \
    defined(__gfx11_generic__) || defined(__gfx12_generic__)
#error "rocPRIM gives wrong results for a generic target: name the chips, or build with -DRAMJET_PRIMITIVES=native"
#endif

THRUST_NS_PREFIX
namespace thrust::detail::via_rocprim {

/// Calls `invoke(scratch, bytes, stream)` twice: with a null pointer to query the size of the temporary storage, and
/// then to queue the work. It allocates `spare_bytes` more than rocPRIM asks for. The default of 1 ensures that the
/// pointer is not null when rocPRIM asks for nothing, since a null pointer would mean another query.
///
/// The storage that rocPRIM is given ends at a multiple of 256 bytes. By default its size is rounded up for that. With
/// `aligns_end`, the size is kept and the start is moved instead.
template <class Invoke>
RAMJET_HOST_API void run_with_scratch(gpu_call& call, Invoke invoke, std::size_t spare_bytes = 1,
                                      bool aligns_end = false) {
  std::size_t bytes = 0;
  check(invoke(nullptr, bytes, call.queue()), "asking rocPRIM for its scratch size");
  const std::size_t skipped = aligns_end ? (256 - bytes % 256) % 256 : 0;
  // Beyond 2^32 items, rocPRIM 5.3's scan keeps two sums at the end of its storage, and assumes that end is aligned.
  if (!aligns_end) bytes += (256 - bytes % 256) % 256;
  void* const scratch = call.scratch<char>(skipped + bytes + spare_bytes) + skipped;
  if (call.is_dry_run()) return;
  detail::require_registered_kernels();
#if RAMJET_ON_EMULATOR
  // rocPRIM's look-back calls the operator on uninitialised storage and discards the result. Zeroing it keeps UBSan
  // from reporting an overflow there.
  if (::ramjet::emulator::detail::has_undefined_behavior_sanitizer()) {
    const unsigned char zero = 0;
    native::fill_bytes(call, scratch, bytes, &zero, 1);
  }
#endif
  check(invoke(scratch, bytes, call.queue()), "launching rocPRIM's kernels");
}

/// An input iterator over `compute(first)`, `compute(first + 1)` and so on, with value type T.
template <class T, class Compute>
auto computed_input(const Compute& compute, std::size_t first = 0) {
  using indices = ::rocprim::counting_iterator<std::size_t>;
  return ::rocprim::transform_iterator<indices, Compute, T>(indices(first), compute);
}

/// Presents `items` to rocPRIM as a range of T. Its choice of accumulator type varies with the call and the version,
/// and converting the input first leaves it no choice.
template <class T, class Iterator>
auto as_input(const Iterator& items) {
  if constexpr (std::is_convertible_v<Iterator, const T*> && std::is_same_v<value_t<Iterator>, T>) {
    return static_cast<const T*>(items);
  } else {
    return via_rocprim::computed_input<T>(native::item_as<T, Iterator>{items});
  }
}

/// An output iterator with value type T, for which `iterator[index] = value` calls `store(index, value)`.
template <class T, class Store>
struct callback_output {
  struct reference {
    Store store;
    std::ptrdiff_t index;
    // NOLINTNEXTLINE(misc-unconventional-assign-operator): it is a proxy
    __device__ void operator=(const T& value) const { store(index, value); }
  };

  using value_type = T;
  using pointer = void;
  using difference_type = std::ptrdiff_t;
  using iterator_category = std::random_access_iterator_tag;

  Store store;
  std::ptrdiff_t offset = 0;

  THRUST_HOST_DEVICE reference operator*() const { return {store, offset}; }

  template <class Index>
  THRUST_HOST_DEVICE reference operator[](Index index) const {
    return *(*this + index);
  }

  template <class Index>
  THRUST_HOST_DEVICE callback_output operator+(Index count) const {
    return {store, offset + static_cast<std::ptrdiff_t>(count)};
  }

  template <class Index>
  THRUST_HOST_DEVICE callback_output operator-(Index count) const {
    return *this + -static_cast<std::ptrdiff_t>(count);
  }

  template <class Index>
  THRUST_HOST_DEVICE callback_output& operator+=(Index count) {
    offset += static_cast<std::ptrdiff_t>(count);
    return *this;
  }
};

template <class T, class Iterator>
struct store_as {
  Iterator items;
  __device__ void operator()(std::ptrdiff_t index, const T& value) const { native::store(items, index, value); }
};

/// Presents any output, even an `absent` one, to rocPRIM as a range of T. rocPRIM creates objects of an output's value
/// type, which for a proxy iterator may be void.
template <class T, class Iterator>
auto as_output(const Iterator& items) {
  if constexpr (std::is_same_v<Iterator, T*>) {
    return items;
  } else {
    return callback_output<T, store_as<T, Iterator>>{{items}};
  }
}

}  // namespace thrust::detail::via_rocprim
THRUST_NS_POSTFIX
