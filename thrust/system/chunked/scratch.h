// The temporary storage of the parallel host primitives. Only the calling thread allocates from the policy.
#pragma once

#include <thrust/detail/memory/scratch_buffer.h>
#include <thrust/detail/vocabulary/slot.h>
#include <thrust/system/chunked/chunks.h>

THRUST_NS_PREFIX
namespace thrust::detail::chunked {

/// A value-initialised T for each chunk, and one more for the end of the range.
template <class T, class Policy>
class per_chunk {
 public:
  per_chunk(Policy& policy, const chunks& parts) : buffer_(policy, parts.count() + 1) {
    for (constructed_.first = buffer_.get(); constructed_.count <= parts.count(); ++constructed_.count) {
      detail::construct_in(constructed_.first + constructed_.count);
    }
  }

  T& operator[](std::size_t index) const { return constructed_.first[index]; }

 private:
  scratch_buffer<T, Policy> buffer_;
  constructed_items<T> constructed_;
};

/// Uninitialised temporary storage for all items of a range, which may be absent. It destroys what `take` constructed.
template <class Iterator, class Policy>
class chunked_buffer {
  using T = value_t<Iterator>;

 public:
  chunked_buffer(Policy& policy, const chunks& parts, Iterator range)
      : range_(range), buffer_(policy, parts.size()), constructed_(policy, parts) {}

  [[nodiscard]] T* get() const { return buffer_.get(); }

  /// Move-constructs the items of one chunk from the range.
  void take(chunk part) const {
    T* const target = get();
    constructed_items<T> made;
    made.first = part.first(target);
    for (Iterator source = part.first(range_); made.count != part.end - part.begin; ++made.count, ++source) {
      auto&& item = thrust::raw_reference_cast(*source);
      detail::construct_in(made.first + made.count, std::move(item));
    }
    constructed_[part.index].first = made.first;
    std::swap(constructed_[part.index].count, made.count);
  }

 private:
  Iterator range_;
  scratch_buffer<T, Policy> buffer_;
  per_chunk<constructed_items<T>, Policy> constructed_;
};

template <class Policy>
class chunked_buffer<absent, Policy> {
 public:
  chunked_buffer(Policy& /*policy*/, const chunks& /*parts*/, absent /*range*/) {}
  [[nodiscard]] absent get() const { return {}; }
  void take(chunk /*part*/) const {}
};

}  // namespace thrust::detail::chunked
THRUST_NS_POSTFIX
