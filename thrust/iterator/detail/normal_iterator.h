// The iterator of the vectors.
#pragma once

#include <thrust/detail/error/errors.h>
#include <thrust/detail/raw_pointer_cast.h>
#include <thrust/iterator/iterator_adaptor.h>

#include <cstdint>
#if RAMJET_DEBUG
#include <atomic>
#endif

THRUST_NS_PREFIX
namespace thrust::detail {

#if RAMJET_DEBUG

/// Counts how often any vector has grown within its capacity. Such growth keeps iterators valid, but makes the bounds
/// that they recorded stale.
inline std::atomic<std::size_t> growths_in_place{0};

/// The bounds of a vector's elements and capacity when it created an iterator. The defaults allow any address.
struct vector_bounds {
  std::uintptr_t first = 0;
  std::uintptr_t last = UINTPTR_MAX;
  std::uintptr_t capacity_last = UINTPTR_MAX;
  std::size_t growths = 0;

  /// Returns the end of the elements, or the end of the capacity if the vector may have grown since. A kernel cannot
  /// read the counter, so it always uses the capacity.
  [[nodiscard]] THRUST_HOST_DEVICE std::uintptr_t limit() const {
    return !in_kernel() && growths == growths_so_far() ? last : capacity_last;
  }

  THRUST_HOST_DEVICE static std::size_t growths_so_far() {
#if RAMJET_DEVICE_PASS
    return 0;
#else
    return growths_in_place.load(std::memory_order_relaxed);
#endif
  }
};

namespace debug {
inline void note_growth_in_place() { ++growths_in_place; }
}  // namespace debug

#endif

/// Wraps a raw or tagged pointer in a distinct type, so that a vector's iterators and pointers are not confused. Under
/// THRUST_DEBUG it checks each access against the vector's bounds.
template <class Pointer>
class RAMJET_ABI_TAG_DEBUG normal_iterator : public iterator_adaptor<normal_iterator<Pointer>, Pointer> {
  using adaptor = iterator_adaptor<normal_iterator<Pointer>, Pointer>;

 public:
  using contiguous_iterator_hint = void;

  THRUST_HOST_DEVICE normal_iterator() : adaptor(Pointer()) {}
  THRUST_HOST_DEVICE normal_iterator(Pointer address) : adaptor(address) {}

  template <class Other, std::enable_if_t<std::is_convertible_v<Other, Pointer>, int> = 0>
  THRUST_HOST_DEVICE normal_iterator(const normal_iterator<Other>& other) : adaptor(other.base()) {
#if RAMJET_DEBUG
    bounds_ = other.bounds();
#endif
  }

#if RAMJET_DEBUG
  THRUST_HOST_DEVICE normal_iterator(Pointer address, Pointer first, Pointer last, Pointer capacity_last)
      : adaptor(address),
        bounds_{number_of(first), number_of(last), number_of(capacity_last), vector_bounds::growths_so_far()} {}

  [[nodiscard]] THRUST_HOST_DEVICE vector_bounds bounds() const { return bounds_; }

  /// Whether the vector holds `count` elements from here on.
  [[nodiscard]] THRUST_HOST_DEVICE bool has_elements(std::size_t count) const {
    const std::uintptr_t here = number_of(this->base());
    const std::uintptr_t limit = bounds_.limit();
    return here >= bounds_.first && here <= limit && count <= (limit - here) / sizeof(typename adaptor::value_type);
  }

 private:
  THRUST_HOST_DEVICE static std::uintptr_t number_of(Pointer address) {
    return reinterpret_cast<std::uintptr_t>(thrust::raw_pointer_cast(address));
  }

  THRUST_HOST_DEVICE typename adaptor::reference dereference() const {
    if (!has_elements(1)) fail<std::out_of_range>("an iterator is read or written outside its vector");
    return *this->base();
  }

  vector_bounds bounds_;

  friend class thrust::iterator_core_access;
#endif
};

template <class Pointer>
THRUST_HOST_DEVICE normal_iterator<Pointer> make_normal_iterator(Pointer address) {
  return normal_iterator<Pointer>(address);
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX
