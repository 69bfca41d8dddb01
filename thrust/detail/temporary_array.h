// temporary_array, an array of constructed objects in a policy's temporary storage.
#pragma once

#include <thrust/detail/memory/scratch_buffer.h>
#include <thrust/system/generic/uninitialized_copy.h>
#include <thrust/system/generic/uninitialized_fill.h>

THRUST_NS_PREFIX
namespace thrust::detail {

/// A constructor tag that asks for objects that can be assigned to, whatever their initial values.
struct any_values {};

/// Owns an array in temporary storage from `Policy`, and constructs and destroys its items on that policy's system. The
/// policy must outlive it.
template <class T, class Policy>
class temporary_array {
 public:
  using value_type = T;
  using pointer = thrust::pointer<T, Policy, tagged_reference<T, Policy>>;
  using iterator = pointer;
  using size_type = std::size_t;

  /// Holds `size` default-initialised items.
  RAMJET_API temporary_array(execution_policy<Policy>& policy, std::size_t size)
      : size_(size), buffer_(derived_cast(policy), size) {
    if constexpr (!std::is_trivially_default_constructible_v<T>) {
      generic::construct_each(buffer_.policy(), begin(), end(),
                              returning<void>(buffer_.policy(), default_construct_element()));
    }
  }

  /// Holds a copy of a range, which must be accessible to the policy's system.
  RAMJET_ANY_CALLEE
  template <class Iterator, class = this_build>
  RAMJET_HIDDEN THRUST_HOST_DEVICE temporary_array(execution_policy<Policy>& policy, Iterator first, Iterator last)
      : temporary_array(policy, first, detail::checked_length(first, last), true_type()) {}

  RAMJET_ANY_CALLEE
  template <class Iterator, class = this_build>
  RAMJET_HIDDEN THRUST_HOST_DEVICE temporary_array(execution_policy<Policy>& policy, Iterator first, std::size_t size)
      : temporary_array(policy, first, size, true_type()) {}

  /// Thrust's spelling of a request for items that need no initial value.
  RAMJET_API temporary_array(int /*uninitialized*/, execution_policy<Policy>& policy, std::size_t size)
      : temporary_array(policy, size) {}

  /// Holds as many items as the range has. They are copied from it only if T cannot be left uninitialised.
  RAMJET_ANY_CALLEE
  template <class Iterator, class = this_build>
  RAMJET_HIDDEN THRUST_HOST_DEVICE temporary_array(execution_policy<Policy>& policy, Iterator first, Iterator last,
                                                   any_values /*values*/)
      : temporary_array(policy, first, detail::checked_length(first, last), any_values()) {}

  RAMJET_ANY_CALLEE
  template <class Iterator, class = this_build>
  RAMJET_HIDDEN THRUST_HOST_DEVICE temporary_array(execution_policy<Policy>& policy, Iterator first, std::size_t size,
                                                   any_values /*values*/)
      : temporary_array(policy, first, size, std::bool_constant<!constructs_by_assignment_v<T, T>>()) {}

  RAMJET_API ~temporary_array() {
    if constexpr (!std::is_trivially_destructible_v<T>) {
      generic::destroy_each(buffer_.policy(), begin(), end(), returning<void>(buffer_.policy(), destroy_element()));
    }
  }

  temporary_array(const temporary_array&) = delete;
  temporary_array& operator=(const temporary_array&) = delete;

  [[nodiscard]] THRUST_HOST_DEVICE std::size_t size() const { return size_; }
  [[nodiscard]] THRUST_HOST_DEVICE pointer data() const { return pointer(buffer_.get()); }
  [[nodiscard]] THRUST_HOST_DEVICE iterator begin() const { return data(); }
  [[nodiscard]] THRUST_HOST_DEVICE iterator end() const { return pointer(buffer_.get() + size_); }
  THRUST_HOST_DEVICE tagged_reference<T, Policy> operator[](std::size_t index) const {
    return *pointer(buffer_.get() + index);
  }

 private:
  RAMJET_ANY_CALLEE
  template <class Iterator, bool Copies, class = this_build>
  RAMJET_HIDDEN THRUST_HOST_DEVICE temporary_array(execution_policy<Policy>& policy, [[maybe_unused]] Iterator first,
                                                   std::size_t size, std::bool_constant<Copies> /*copies*/)
      : size_(size), buffer_(derived_cast(policy), size_) {
    using generic::uninitialized_copy;
    if constexpr (Copies) {
      const auto items = detail::counted_range(first, size);
      uninitialized_copy(buffer_.policy(), items.first, items.second, begin());
    }
  }

  std::size_t size_;
  scratch_buffer<T, Policy> buffer_;
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX
