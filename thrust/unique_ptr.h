// A smart pointer that lives on the host and owns an object or an array on the device.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/device_delete.h>
#include <thrust/device_new.h>

#include <functional>
#include <tuple>

THRUST_NS_PREFIX
namespace thrust {

/// Destroys an object on the device, and frees its memory.
template <class T, class = void>
struct default_delete {
  using pointer = device_ptr<T>;

  /// The deleter is stateless, and converts from `default_delete<Other>` if `Other*` converts to `T*`.
  default_delete() = default;

  template <class Other, std::enable_if_t<std::is_convertible_v<Other*, T*>, int> = 0>
  default_delete(const default_delete<Other>& /*other*/) noexcept {}

  RAMJET_HOST_API void operator()(pointer object) const noexcept { thrust::device_delete(object); }
};

/// Destroys the first `count` objects of an array on the device, and frees the array's memory.
template <class T>
struct default_delete<T[]> {
  using pointer = device_ptr<T>;

  /// Stores the number of objects to destroy.
  constexpr default_delete(std::size_t count = 0) noexcept : count_(count) {}

  template <class Other, std::enable_if_t<std::is_convertible_v<Other (*)[], T (*)[]>, int> = 0>
  default_delete(const default_delete<Other[]>& other) noexcept : count_(other.count_) {}

  RAMJET_HOST_API void operator()(pointer first) const noexcept { thrust::device_delete(first, count_); }

 private:
  template <class, class>
  friend struct default_delete;

  std::size_t count_;
};

namespace detail {

template <class Deleter>
using deleter_pointer_t = typename std::remove_reference_t<Deleter>::pointer;

template <class T>
RAMJET_HOST_API device_ptr<T> new_for_overwrite(std::size_t count) {
  const named_call named("thrust::make_unique_for_overwrite");
  if constexpr (std::is_trivially_default_constructible_v<T>) {
    return thrust::device_malloc<T>(count);
  } else {
    return thrust::device_new<T>(count);
  }
}

}  // namespace detail

/// Owns an object on the device, or an array if `T` is an array type. It works like std::unique_ptr, but holds a
/// device_ptr, dereferences to a device_reference, and has no `operator->`.
///
///     thrust::unique_ptr<int> object = thrust::make_unique<int>(7);  // *object is 7
template <class T, class Deleter = default_delete<T>>
class unique_ptr {
 public:
  using element_type = std::remove_extent_t<T>;
  using deleter_type = Deleter;
  using pointer = detail::detected_or_t<device_ptr<element_type>, detail::deleter_pointer_t, Deleter>;

 private:
  template <class Other, class OtherDeleter>
  static constexpr bool converts_from =
      std::is_convertible_v<Other*, T*>&&
          std::is_convertible_v<typename unique_ptr<Other, OtherDeleter>::pointer, pointer> &&
      (std::is_reference_v<Deleter> ? std::is_same_v<OtherDeleter, Deleter>
                                    : std::is_convertible_v<OtherDeleter, Deleter>);

 public:
  /// Constructs a null pointer.
  unique_ptr() = default;
  unique_ptr(std::nullptr_t) noexcept {}

  /// Takes ownership of `address`. With the default deleter, it must come from device_new.
  explicit unique_ptr(pointer address) noexcept : parts_(address, Deleter()) {
    static_assert(!std::is_pointer_v<Deleter>, "pass the deleter too: a function pointer has no default");
    static_assert(
        !std::is_same_v<Deleter, default_delete<element_type[]>> || std::is_trivially_destructible_v<element_type>,
        "pass the array's length too, so that its objects can be destroyed");
  }

  template <class Element, std::enable_if_t<std::is_convertible_v<Element*, element_type*>, int> = 0>
  explicit unique_ptr(Element* address) noexcept : unique_ptr(pointer(address)) {}

  /// Takes ownership of `address`. The second argument is the deleter or, for the default_delete of an array, the
  /// array's length.
  template <class Source, std::enable_if_t<std::is_constructible_v<Deleter, Source>, int> = 0>
  unique_ptr(pointer address, Source&& deleter) noexcept : parts_(address, std::forward<Source>(deleter)) {
    static_assert(!std::is_reference_v<Deleter> || std::is_lvalue_reference_v<Source>,
                  "a deleter that is held by reference must not be a temporary");
  }

  template <class Element,
            std::enable_if_t<std::is_array_v<T> && std::is_convertible_v<Element*, element_type*>, int> = 0>
  unique_ptr(Element* address, std::size_t count) noexcept : unique_ptr(pointer(address), count) {}

  /// Takes the object and the deleter of `other`.
  unique_ptr(unique_ptr&& other) noexcept : parts_(other.release(), std::forward<Deleter>(other.get_deleter())) {}

  template <class Other, class OtherDeleter, std::enable_if_t<converts_from<Other, OtherDeleter>, int> = 0>
  unique_ptr(unique_ptr<Other, OtherDeleter>&& other) noexcept
      : parts_(other.release(), std::forward<OtherDeleter>(other.get_deleter())) {}

  /// Deletes the owned object, if there is one.
  RAMJET_HOST_API ~unique_ptr() { reset(); }

  /// Deletes the owned object. It then takes the object and the deleter of `other`, or becomes null.
  RAMJET_HOST_API unique_ptr& operator=(unique_ptr&& other) noexcept {
    reset(other.release());
    get_deleter() = std::forward<Deleter>(other.get_deleter());
    return *this;
  }

  RAMJET_HOST_API unique_ptr& operator=(std::nullptr_t) noexcept {
    reset();
    return *this;
  }

  /// Deletes the owned object, and takes ownership of `address`. The deleter keeps its array length, so a new array of
  /// objects with destructors must be as long as the old one.
  RAMJET_HOST_API void reset(pointer address = pointer()) noexcept {
    if (const pointer old = std::exchange(std::get<0>(parts_), address)) get_deleter()(old);
  }

  /// Returns the pointer and gives up ownership, without deleting the object.
  pointer release() noexcept { return std::exchange(std::get<0>(parts_), pointer()); }
  /// Exchanges the objects and the deleters.
  void swap(unique_ptr& other) noexcept { parts_.swap(other.parts_); }

  /// `get()` returns the owned pointer, and `get_raw()` returns it as a raw pointer.
  [[nodiscard]] pointer get() const noexcept { return std::get<0>(parts_); }
  [[nodiscard]] element_type* get_raw() const noexcept { return thrust::raw_pointer_cast(get()); }
  /// Returns the deleter.
  Deleter& get_deleter() noexcept { return std::get<1>(parts_); }
  const Deleter& get_deleter() const noexcept { return std::get<1>(parts_); }
  /// Returns whether the pointer is not null.
  explicit operator bool() const noexcept { return get() != nullptr; }

  /// Returns a reference to the object. The pointer must not be null.
  decltype(auto) operator*() const { return *get(); }

  /// Returns a reference to the array's element at `index`.
  decltype(auto) operator[](std::size_t index) const {
    static_assert(std::is_array_v<T>, "only a unique_ptr<T[]> has a subscript");
    return get()[static_cast<std::ptrdiff_t>(index)];
  }

 private:
  std::tuple<pointer, Deleter> parts_;
};

/// Exchanges the objects and the deleters.
template <class T, class Deleter>
void swap(unique_ptr<T, Deleter>& left, unique_ptr<T, Deleter>& right) noexcept {
  left.swap(right);
}

#define RAMJET_UNIQUE_PTR_COMPARISON(op, Function)                                                            \
  template <class Left, class LeftDeleter, class Right, class RightDeleter>                                   \
  bool operator op(const unique_ptr<Left, LeftDeleter>& left, const unique_ptr<Right, RightDeleter>& right) { \
    return Function<>()(left.get_raw(), right.get_raw());                                                     \
  }                                                                                                           \
  template <class T, class Deleter>                                                                           \
  bool operator op(const unique_ptr<T, Deleter>& left, std::nullptr_t) {                                      \
    return Function<const void*>()(left.get_raw(), nullptr);                                                  \
  }                                                                                                           \
  template <class T, class Deleter>                                                                           \
  bool operator op(std::nullptr_t, const unique_ptr<T, Deleter>& right) {                                     \
    return Function<const void*>()(nullptr, right.get_raw());                                                 \
  }
/// Compares the addresses.
RAMJET_UNIQUE_PTR_COMPARISON(==, std::equal_to)
RAMJET_UNIQUE_PTR_COMPARISON(!=, std::not_equal_to)
RAMJET_UNIQUE_PTR_COMPARISON(<, std::less)
RAMJET_UNIQUE_PTR_COMPARISON(>, std::greater)
RAMJET_UNIQUE_PTR_COMPARISON(<=, std::less_equal)
RAMJET_UNIQUE_PTR_COMPARISON(>=, std::greater_equal)
#undef RAMJET_UNIQUE_PTR_COMPARISON

#if THRUST_CPP_DIALECT >= 2020

// clang-format parses this file as C++17, and would split `<=>`.
// clang-format off
template <class Left, class LeftDeleter, class Right, class RightDeleter>
auto operator<=>(const unique_ptr<Left, LeftDeleter>& left, const unique_ptr<Right, RightDeleter>& right) {
  return std::compare_three_way()(left.get_raw(), right.get_raw());
}

template <class T, class Deleter>
auto operator<=>(const unique_ptr<T, Deleter>& left, std::nullptr_t) {
  return std::compare_three_way()(left.get_raw(), decltype(left.get_raw())());
}
// clang-format on

#endif

/// Constructs `T(args...)`, copies it to the device, and returns a unique_ptr that owns the copy.
template <class T, class... Args, std::enable_if_t<!std::is_array_v<T>, int> = 0>
RAMJET_HOST_API unique_ptr<T> make_unique(Args&&... args) {
  const detail::named_call named("thrust::make_unique");
  return unique_ptr<T>(detail::new_copies<T>(detail::constructed<T>(std::forward<Args>(args)...), 1));
}

/// Returns a unique_ptr that owns an array of `count` value-initialised objects on the device.
template <class T, std::enable_if_t<std::is_array_v<T> && std::extent_v<T> == 0, int> = 0>
RAMJET_HOST_API unique_ptr<T> make_unique(std::size_t count) {
  const detail::named_call named("thrust::make_unique");
  return {thrust::device_new<std::remove_extent_t<T>>(count), count};
}

/// Allocates as make_unique does, but leaves objects of a trivially default-constructible type uninitialised.
template <class T, std::enable_if_t<!std::is_array_v<T>, int> = 0>
RAMJET_HOST_API unique_ptr<T> make_unique_for_overwrite() {
  return unique_ptr<T>(detail::new_for_overwrite<T>(1));
}

template <class T, std::enable_if_t<std::is_array_v<T> && std::extent_v<T> == 0, int> = 0>
RAMJET_HOST_API unique_ptr<T> make_unique_for_overwrite(std::size_t count) {
  return {detail::new_for_overwrite<std::remove_extent_t<T>>(count), count};
}

}  // namespace thrust
THRUST_NS_POSTFIX
