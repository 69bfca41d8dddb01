// Carries a value that an algorithm was given, such as that of `fill`, into a kernel.
//
// A kernel's arguments are copied as bytes, so a value that points into itself, as a small vector does, would arrive
// with pointers into the host's stack. value_argument remembers the address at which its value was constructed. If it
// is read at another address, it presents a copy of the bytes in which those pointers have moved along.
#pragma once

#include <thrust/addressof.h>
#include <thrust/type_traits/is_trivially_relocatable.h>

#include <cstdint>
#include <cstring>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Acts as a pointer to `value`, or to a repaired copy of it if its bytes were copied from `home`.
template <class T>
class repaired_value {
 public:
  THRUST_HOST_DEVICE repaired_value(const T& value, std::uintptr_t home) : value_(thrust::addressof(value)) {
    if (reinterpret_cast<std::uintptr_t>(value_) == home) return;
    const auto* const source = reinterpret_cast<const unsigned char*>(value_);
    for (std::size_t at = 0; at < sizeof(T); at += sizeof(std::uintptr_t)) {
      std::uintptr_t word = 0;
      memcpy(&word, source + at, sizeof(word));
      if (word - home <= sizeof(T)) word = reinterpret_cast<std::uintptr_t>(bytes_ + (word - home));
      memcpy(bytes_ + at, &word, sizeof(word));
    }
    value_ = reinterpret_cast<const T*>(bytes_);
  }

  repaired_value(const repaired_value&) = delete;
  repaired_value& operator=(const repaired_value&) = delete;

  THRUST_HOST_DEVICE const T& operator*() const { return *value_; }

 private:
  const T* value_;
  alignas(T) unsigned char bytes_[sizeof(T)];
};

template <class T>
class value_argument {
  // If T cannot be assigned, this leaves the implicit assignment operator, which is deleted.
  struct nothing;
  using assigned = std::conditional_t<std::is_copy_assignable_v<T>, value_argument, nothing>;

 public:
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE value_argument() : value() {}

  RAMJET_ANY_CALLEE
  template <class From, std::enable_if_t<std::is_convertible_v<const From&, T>, int> = 0>
  THRUST_HOST_DEVICE value_argument(const From& from) : value(from) {}

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE value_argument(const value_argument& other) : value(*other.read()) {}

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE value_argument& operator=(const assigned& other) {
    if (this != &other) value = *other.read();
    return *this;
  }

  RAMJET_ANY_CALLEE
  ~value_argument() = default;

  [[nodiscard]] THRUST_HOST_DEVICE repaired_value<T> read() const { return {value, home_}; }

  std::remove_const_t<T> value;

 private:
  std::uintptr_t home_ = reinterpret_cast<std::uintptr_t>(thrust::addressof(value));
};

template <class T>
constexpr bool may_point_into_itself() {
  if constexpr (std::is_class_v<T>) {
    return alignof(T) >= alignof(void*) && std::is_copy_constructible_v<T> &&
           !std::is_trivially_copy_constructible_v<T> && !is_trivially_relocatable_v<T>;
  } else {
    return false;
  }
}

/// The type of a member that carries a T into a kernel. For most types it is T itself.
template <class T>
using value_argument_t = std::conditional_t<detail::may_point_into_itself<T>(), value_argument<T>, T>;

/// `*read_argument(member)` is the value of a value_argument_t, and is valid until the end of the full expression.
template <class T>
THRUST_HOST_DEVICE constexpr T* read_argument(T& member) {
  return thrust::addressof(member);
}

template <class T>
THRUST_HOST_DEVICE repaired_value<T> read_argument(const value_argument<T>& member) {
  return member.read();
}

/// The value of a value_argument_t without the repair, for a caller that needs a lasting reference.
template <class T>
THRUST_HOST_DEVICE constexpr const T& held_value(const T& member) {
  return member;
}

template <class T>
THRUST_HOST_DEVICE const T& held_value(const value_argument<T>& member) {
  return member.value;
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX
