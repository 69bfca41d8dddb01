// Makes a std::unique_ptr that owns memory from an allocator, which may be GPU memory.
#pragma once

#include <thrust/detail/memory_algorithms.h>

#include <memory>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

/// The common base of allocator_delete and array_allocator_delete.
template <class T, class Allocator, bool Uninitialized>
class allocator_deleter {
 public:
  using allocator_type = rebound_allocator<Allocator, T>;
  using pointer = typename rebound_traits<Allocator, T>::pointer;

  /// Returns the allocator that frees the memory.
  allocator_type& get_allocator() noexcept { return allocator_; }
  const allocator_type& get_allocator() const noexcept { return allocator_; }

 protected:
  explicit allocator_deleter(allocator_type allocator) noexcept : allocator_(std::move(allocator)) {}

  RAMJET_HOST_API void dispose(pointer first, std::size_t count) {
    if (first == nullptr) return;
    if constexpr (!Uninitialized) thrust::destroy_n(allocator_, first, count);
    allocator_.deallocate(first, count);
  }

 private:
  allocator_type allocator_;
};

}  // namespace detail

/// A deleter that destroys one object and frees its memory through an allocator. With `Uninitialized`, it only frees
/// the memory.
template <class T, class Allocator, bool Uninitialized = false>
class allocator_delete final : public detail::allocator_deleter<T, Allocator, Uninitialized> {
  using base = detail::allocator_deleter<T, Allocator, Uninitialized>;

 public:
  /// Copies the given allocator, or the allocator of another deleter.
  template <class Source,
            std::enable_if_t<std::is_constructible_v<typename base::allocator_type, const Source&>, int> = 0>
  allocator_delete(const Source& allocator) noexcept : base(typename base::allocator_type(allocator)) {}

  template <class Other, class OtherAllocator>
  allocator_delete(const allocator_delete<Other, OtherAllocator, Uninitialized>& other) noexcept
      : allocator_delete(other.get_allocator()) {}

  /// Destroys the object and frees its memory.
  RAMJET_HOST_API void operator()(typename base::pointer object) { this->dispose(object, 1); }
  /// Exchanges the allocators.
  void swap(allocator_delete& other) noexcept { std::swap(*this, other); }
};

/// A deleter that destroys an array of objects and frees its memory through an allocator. With `Uninitialized`, it only
/// frees the memory.
template <class T, class Allocator, bool Uninitialized = false>
class array_allocator_delete final : public detail::allocator_deleter<T, Allocator, Uninitialized> {
  using base = detail::allocator_deleter<T, Allocator, Uninitialized>;

 public:
  /// Copies the given allocator and number of objects, or those of another deleter.
  template <class Source>
  array_allocator_delete(const Source& allocator, std::size_t count) noexcept
      : base(typename base::allocator_type(allocator)), count_(count) {}

  template <class Other, class OtherAllocator>
  array_allocator_delete(const array_allocator_delete<Other, OtherAllocator, Uninitialized>& other) noexcept
      : array_allocator_delete(other.get_allocator(), other.count_) {}

  /// Destroys the objects and frees their memory.
  RAMJET_HOST_API void operator()(typename base::pointer first) { this->dispose(first, count_); }
  /// Exchanges the allocators and the counts.
  void swap(array_allocator_delete& other) noexcept { std::swap(*this, other); }

 private:
  template <class, class, bool>
  friend class array_allocator_delete;

  std::size_t count_;
};

/// These deleters free the memory and call no destructor.
template <class T, class Allocator>
using uninitialized_allocator_delete = allocator_delete<T, Allocator, true>;

template <class T, class Allocator>
using uninitialized_array_allocator_delete = array_allocator_delete<T, Allocator, true>;

/// Adapts a function object as the deleter of a std::unique_ptr whose pointer type is `Pointer`.
template <class Pointer, class Function>
struct tagged_deleter : Function {
  using pointer = Pointer;

  /// Wraps the function.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE tagged_deleter(Function function) : Function(std::move(function)) {}
};

/// Returns a tagged_deleter that calls `function`.
RAMJET_ANY_CALLEE
template <class Pointer, class Function>
THRUST_HOST_DEVICE tagged_deleter<Pointer, Function> make_tagged_deleter(Function function) {
  return {std::move(function)};
}

/// Allocates memory for one `T`, and returns a std::unique_ptr that frees it. The object is neither constructed nor
/// destroyed.
template <class T, class Allocator>
RAMJET_HOST_API auto uninitialized_allocate_unique(const Allocator& allocator) {
  using deleter_type = uninitialized_allocator_delete<T, detail::rebound_allocator<Allocator, T>>;
  deleter_type deleter(allocator);
  const auto memory = deleter.get_allocator().allocate(1);
  return std::unique_ptr<T, deleter_type>(memory, std::move(deleter));
}

/// Allocates memory for `n` objects, and returns a `std::unique_ptr<T[]>` that frees it. The objects are neither
/// constructed nor destroyed.
template <class T, class Allocator, class Size>
RAMJET_HOST_API auto uninitialized_allocate_unique_n(const Allocator& allocator, Size n) {
  using deleter_type = uninitialized_array_allocator_delete<T, detail::rebound_allocator<Allocator, T>>;
  deleter_type deleter(allocator, static_cast<std::size_t>(n));
  const auto memory = deleter.get_allocator().allocate(static_cast<std::size_t>(n));
  return std::unique_ptr<T[], deleter_type>(memory, std::move(deleter));
}

/// Allocates one `T`, constructs it from `args`, and returns a std::unique_ptr that owns it. If only the GPU can access
/// the memory, the object is constructed on the host and then copy-constructed on the GPU.
///
///     auto object = thrust::allocate_unique<int>(thrust::device_allocator<int>(), 7);  // *object.get() is 7
template <class T, class Allocator, class... Args>
RAMJET_HOST_API auto allocate_unique(const Allocator& allocator, Args&&... args) {
  const detail::named_call named("thrust::allocate_unique");
  using traits = detail::rebound_traits<Allocator, T>;
  using deleter_type = allocator_delete<T, typename traits::allocator_type>;
  auto memory = thrust::uninitialized_allocate_unique<T>(allocator);
  auto& source = memory.get_deleter().get_allocator();
  if constexpr (detail::is_gpu_only_v<typename traits::pointer>) {
    thrust::uninitialized_fill_n(memory.get(), 1, detail::constructed<T>(std::forward<Args>(args)...));
  } else {
    traits::construct(source, thrust::raw_pointer_cast(memory.get()), std::forward<Args>(args)...);
  }
  return std::unique_ptr<T, deleter_type>(memory.release(), deleter_type(source));
}

/// Allocates `n` objects, constructs each from `args`, and returns a `std::unique_ptr<T[]>` that owns them.
///
///     auto objects = thrust::allocate_unique_n<int>(thrust::device_allocator<int>(), 3, 7);  // objects.get()[2] is 7
template <class T, class Allocator, class Size, class... Args>
RAMJET_HOST_API auto allocate_unique_n(const Allocator& allocator, Size n, const Args&... args) {
  const detail::named_call named("thrust::allocate_unique_n");
  using deleter_type = array_allocator_delete<T, detail::rebound_allocator<Allocator, T>>;
  auto memory = thrust::uninitialized_allocate_unique_n<T>(allocator, n);
  const auto& source = memory.get_deleter().get_allocator();
  thrust::uninitialized_construct_n_with_allocator(source, memory.get(), n, args...);
  return std::unique_ptr<T[], deleter_type>(memory.release(), deleter_type(source, static_cast<std::size_t>(n)));
}

}  // namespace thrust
THRUST_NS_POSTFIX
