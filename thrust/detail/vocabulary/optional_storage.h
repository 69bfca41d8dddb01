// The storage classes of thrust::optional. Each has the members has_value, get, construct, assign and reset.
#pragma once

#include <thrust/addressof.h>
#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/vocabulary/construct_in.h>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust::detail {

/// Uninitialised storage for a `T`. It never destroys the value.
template <class T, bool = std::is_trivially_destructible_v<T>>
union optional_cell {
  THRUST_HOST_DEVICE constexpr optional_cell() : nothing() {}

  RAMJET_ANY_CALLEE
  template <class... Args>
  THRUST_HOST_DEVICE constexpr explicit optional_cell(std::in_place_t /*tag*/, Args&&... args)
      : value(std::forward<Args>(args)...) {}

  char nothing;
  T value;
};

template <class T>
union optional_cell<T, false> {
  THRUST_HOST_DEVICE constexpr optional_cell() : nothing() {}

  RAMJET_ANY_CALLEE
  template <class... Args>
  THRUST_HOST_DEVICE constexpr explicit optional_cell(std::in_place_t /*tag*/, Args&&... args)
      : value(std::forward<Args>(args)...) {}

  THRUST_HOST_DEVICE ~optional_cell() {}

  char nothing;
  T value;
};

/// The storage for a trivially copyable `T`, and the base of managed_optional_storage for any other.
template <class T>
class plain_optional_storage {
 public:
  plain_optional_storage() = default;

  template <class... Args>
  THRUST_HOST_DEVICE constexpr explicit plain_optional_storage(std::in_place_t tag, Args&&... args)
      : cell_(tag, std::forward<Args>(args)...), engaged_(true) {}

  THRUST_HOST_DEVICE constexpr bool has_value() const { return engaged_; }
  THRUST_HOST_DEVICE constexpr T& get() { return cell_.value; }
  THRUST_HOST_DEVICE constexpr const T& get() const { return cell_.value; }

  /// Constructs the value. The storage must be empty.
  RAMJET_ANY_CALLEE
  template <class... Args>
  THRUST_HOST_DEVICE void construct(Args&&... args) {
    detail::construct_in(thrust::addressof(cell_.value), std::forward<Args>(args)...);
    engaged_ = true;
  }

  RAMJET_ANY_CALLEE
  template <class Source>
  THRUST_HOST_DEVICE void assign(Source&& source) {
    if (engaged_) {
      get() = std::forward<Source>(source);
    } else {
      construct(std::forward<Source>(source));
    }
  }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE void reset() {
    if (engaged_) cell_.value.~value_type();
    engaged_ = false;
  }

 private:
  using value_type = std::remove_const_t<T>;

  optional_cell<value_type> cell_;
  bool engaged_ = false;
};

/// Adds the copy, move and destruction of a value that is not trivially copyable.
template <class T>
class managed_optional_storage : public plain_optional_storage<T> {
  using base = plain_optional_storage<T>;

 public:
  managed_optional_storage() = default;

  template <class... Args>
  THRUST_HOST_DEVICE explicit managed_optional_storage(std::in_place_t tag, Args&&... args)
      : base(tag, std::forward<Args>(args)...) {}

  // NOLINTNEXTLINE(bugprone-copy-constructor-init): the base cannot be copied
  THRUST_HOST_DEVICE managed_optional_storage(const managed_optional_storage& other) : base() {
    if (other.has_value()) this->construct(other.get());
  }

  THRUST_HOST_DEVICE managed_optional_storage(managed_optional_storage&& other) noexcept(
      std::is_nothrow_move_constructible_v<T>)
      : base() {
    if (other.has_value()) this->construct(std::move(other.get()));
  }

  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): the value assigns to itself
  THRUST_HOST_DEVICE managed_optional_storage& operator=(const managed_optional_storage& other) {
    other.has_value() ? this->assign(other.get()) : this->reset();
    return *this;
  }

  THRUST_HOST_DEVICE managed_optional_storage& operator=(managed_optional_storage&& other) noexcept(
      std::conjunction_v<std::is_nothrow_move_constructible<T>, std::is_nothrow_move_assignable<T>>) {
    other.has_value() ? this->assign(std::move(other.get())) : this->reset();
    return *this;
  }

  THRUST_HOST_DEVICE ~managed_optional_storage() { this->reset(); }
};

/// The storage of `optional<T&>`. Assignment rebinds the reference.
template <class T>
class optional_reference_storage {
 public:
  optional_reference_storage() = default;
  THRUST_HOST_DEVICE constexpr optional_reference_storage(std::in_place_t /*tag*/, T& target)
      : target_(thrust::addressof(target)) {}
  optional_reference_storage(std::in_place_t, std::remove_const_t<T>&& temporary) = delete;

  THRUST_HOST_DEVICE constexpr bool has_value() const { return target_ != nullptr; }
  THRUST_HOST_DEVICE constexpr T& get() const { return *target_; }

  template <class Target>
  THRUST_HOST_DEVICE constexpr void construct(Target&& target) {
    *this = optional_reference_storage(std::in_place_t(), std::forward<Target>(target));
  }

  template <class Target>
  THRUST_HOST_DEVICE constexpr void assign(Target&& target) {
    construct(std::forward<Target>(target));
  }

  THRUST_HOST_DEVICE constexpr void reset() { target_ = nullptr; }

 private:
  T* target_ = nullptr;
};

template <class T>
using optional_storage = std::conditional_t<
    std::is_reference_v<T>, optional_reference_storage<std::remove_reference_t<T>>,
    std::conditional_t<std::is_trivially_copyable_v<T>, plain_optional_storage<T>, managed_optional_storage<T>>>;

/// An empty base that deletes the copy operations of an optional whose value cannot be copied.
template <class T, bool = std::is_copy_constructible_v<T>>
struct copyable_like {};
template <class T>
struct copyable_like<T, false> {
  copyable_like() = default;
  copyable_like(copyable_like&&) noexcept = default;
  copyable_like& operator=(copyable_like&&) noexcept = default;
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS
