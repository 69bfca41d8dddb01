// The common parts of this folder, which runs the GPU algorithms on items that cannot be copied as bytes.
//
// The tile kernels move values through registers and shared memory as bytes, and never destroy them. That would break a
// value that owns memory or points into itself. The files here run those kernels on indices instead, and touch the
// items only through their constructors, assignment operators and destructors.
#pragma once

#include <thrust/detail/vocabulary/slot.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/tabulate_output_iterator.h>
#include <thrust/system/hip/native/transform.h>

THRUST_NS_PREFIX
namespace thrust::detail::indirect {

/// Whether any of these types cannot be copied as bytes, so that a call must use this folder.
template <class... Ts>
inline constexpr bool is_needed_v = !(is_plain_value_v<Ts> && ...);

template <class T, class Make>
struct construct_item {
  T* items;
  Make make;

  __device__ void operator()(std::size_t index) const { detail::construct_in(items + index, make(index)); }
};

template <class T>
struct destroy_item {
  T* items;

  __device__ void operator()(std::size_t index) const { items[index].~T(); }
};

/// An array of objects in temporary storage. Kernels construct them, and a kernel destroys them.
template <class T>
class RAMJET_HOST_API scratch_array {
 public:
  scratch_array(gpu_call& call, T* storage) : call_(call), items_(storage) {}
  scratch_array(const scratch_array&) = delete;
  scratch_array& operator=(const scratch_array&) = delete;

  /// Callers call destroy() themselves, so objects remain only if an exception is already propagating.
  ~scratch_array() {
    try {
      destroy();
    } catch (const std::exception&) {
      return;
    }
  }

  /// Constructs `size` objects from `make(i)`.
  template <class Make>
  void construct(std::size_t size, const Make& make) {
    native::for_each_index(call_, size, construct_item<T, Make>{items_, make});
    add_constructed(size);
  }

  /// Records that work which the caller has queued constructs the next `count` objects.
  void add_constructed(std::size_t count) { size_ += count; }

  void destroy() {
    if constexpr (!std::is_trivially_destructible_v<T>) native::for_each_index(call_, size_, destroy_item<T>{items_});
    size_ = 0;
  }

  [[nodiscard]] T* data() const { return items_; }
  [[nodiscard]] T* end() const { return items_ + size_; }

 private:
  gpu_call& call_;
  T* items_;
  std::size_t size_ = 0;
};

/// Assigns `input[from]` to `output[to]`, unless `output` is `absent`.
template <class Input, class Output>
__device__ void copy_item(const Input& input, std::size_t from, const Output& output, std::size_t to) {
  if constexpr (is_present_v<Output>)
    native::store(output, to, detail::as_value<value_t<Input>>(native::at(input, from)));
}

/// Flags each item whose key differs from the one before it, and the first.
template <class Keys, class Equal>
struct flag_head {
  Keys keys;
  Equal equal;
  bool* heads;

  __device__ void operator()(std::size_t index) const {
    heads[index] = index == 0 || !equal(native::at(keys, index - 1), native::at(keys, index));
  }
};

/// Computes a flag for each key that tells whether it starts a run. Later kernels may then overwrite the keys.
template <class Keys, class Equal>
RAMJET_HOST_API const bool* head_flags(gpu_call& call, Keys keys, std::size_t size, const Equal& equal) {
  bool* const heads = call.scratch<bool>(size);
  native::for_each_index(call, size, flag_head<Keys, Equal>{keys, equal, heads});
  return heads;
}

}  // namespace thrust::detail::indirect
THRUST_NS_POSTFIX
