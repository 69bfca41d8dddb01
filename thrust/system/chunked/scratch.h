// The temporary storage of the parallel host primitives. Only the calling thread allocates from the policy.
#pragma once

#include <thrust/detail/memory/scratch_buffer.h>
#include <thrust/detail/vocabulary/slot.h>
#include <thrust/system/chunked/chunks.h>

namespace thrust::detail::chunked {

/// A value-initialised T for each chunk, and one more for the end of the range.
template <class T, class Policy>
class per_chunk {
 public:
  per_chunk(Policy& policy, const chunks& parts) : room_(policy, parts.count() + 1) {
    for (made_.first = room_.get(); made_.count <= parts.count(); ++made_.count) {
      detail::construct_in(made_.first + made_.count);
    }
  }

  T& operator[](std::size_t index) const { return made_.first[index]; }

 private:
  scratch_buffer<T, Policy> room_;
  constructed_items<T> made_;
};

/// Uninitialised temporary storage for all items of a range, which may be absent. It destroys what `take` constructed.
template <class Iterator, class Policy>
class spare_range {
  using T = value_t<Iterator>;

 public:
  spare_range(Policy& policy, const chunks& parts, Iterator range)
      : range_(range), room_(policy, parts.size()), made_(policy, parts) {}

  [[nodiscard]] T* get() const { return room_.get(); }

  /// Move-constructs the items of one chunk from the range.
  void take(chunk part) const {
    T* const target = get();
    constructed_items<T> made;
    made.first = part.first(target);
    for (Iterator source = part.first(range_); made.count != part.end - part.begin; ++made.count, ++source) {
      auto&& item = thrust::raw_reference_cast(*source);
      detail::construct_in(made.first + made.count, std::move(item));
    }
    made_[part.index].first = made.first;
    std::swap(made_[part.index].count, made.count);
  }

 private:
  Iterator range_;
  scratch_buffer<T, Policy> room_;
  per_chunk<constructed_items<T>, Policy> made_;
};

template <class Policy>
class spare_range<absent, Policy> {
 public:
  spare_range(Policy& /*policy*/, const chunks& /*parts*/, absent /*range*/) {}
  [[nodiscard]] absent get() const { return {}; }
  void take(chunk /*part*/) const {}
};

}  // namespace thrust::detail::chunked
