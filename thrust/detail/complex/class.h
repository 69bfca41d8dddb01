// The class thrust::complex and its stream operators.
#pragma once

#include <thrust/detail/type_traits.h>

#include <complex>

THRUST_NS_PREFIX
namespace thrust {

/// A complex number that works on the host and in kernels. It has the layout of `T[2]`, and is aligned to its size so
/// that a GPU can use one vectorised load.
template <class T>
struct alignas(2 * sizeof(T)) complex {
  using value_type = T;

  /// Leaves the parts uninitialised, so that a complex can be `__shared__`. Value initialisation, `complex()`, gives
  /// zero.
  complex() = default;

  /// Constructs from the two parts, or from another complex number. An omitted imaginary part is zero.
  THRUST_HOST_DEVICE constexpr complex(const T& real_part) : real_(real_part), imag_() {}
  THRUST_HOST_DEVICE constexpr complex(const T& real_part, const T& imag_part) : real_(real_part), imag_(imag_part) {}

  template <class U>
  THRUST_HOST_DEVICE constexpr complex(const complex<U>& z)
      : real_(static_cast<T>(z.real())), imag_(static_cast<T>(z.imag())) {}

  // Device code cannot call the members of std::complex, but the standard fixes its layout.
  template <class U>
  THRUST_HOST_DEVICE complex(const std::complex<U>& z)
      : real_(static_cast<T>(reinterpret_cast<const U*>(&z)[0])),
        imag_(static_cast<T>(reinterpret_cast<const U*>(&z)[1])) {}

  /// Assigns the real part, and sets the imaginary part to zero.
  THRUST_HOST_DEVICE constexpr complex& operator=(const T& real_part) { return *this = complex(real_part); }

  /// The same number as a std::complex.
  constexpr operator std::complex<T>() const { return {real_, imag_}; }

  /// The real part.
  THRUST_HOST_DEVICE constexpr T real() const { return real_; }
  /// The imaginary part.
  THRUST_HOST_DEVICE constexpr T imag() const { return imag_; }
  /// The real part.
  THRUST_HOST_DEVICE T real() const volatile { return real_; }
  /// The imaginary part.
  THRUST_HOST_DEVICE T imag() const volatile { return imag_; }

  /// Sets the real or the imaginary part.
  THRUST_HOST_DEVICE constexpr void real(T value) { real_ = value; }
  THRUST_HOST_DEVICE constexpr void imag(T value) { imag_ = value; }
  THRUST_HOST_DEVICE void real(T value) volatile { real_ = value; }
  THRUST_HOST_DEVICE void imag(T value) volatile { imag_ = value; }

  /// The operand is a complex or a real number of any type. The result is computed in the common type.
  template <class Operand>
  THRUST_HOST_DEVICE constexpr complex& operator+=(const Operand& operand) {
    return *this = *this + operand;
  }
  template <class Operand>
  THRUST_HOST_DEVICE constexpr complex& operator-=(const Operand& operand) {
    return *this = *this - operand;
  }
  template <class Operand>
  THRUST_HOST_DEVICE constexpr complex& operator*=(const Operand& operand) {
    return *this = *this * operand;
  }
  template <class Operand>
  THRUST_HOST_DEVICE constexpr complex& operator/=(const Operand& operand) {
    return *this = *this / operand;
  }

 private:
  T real_;
  T imag_;
};

/// Writes `(real,imag)`.
template <class T, class Char, class Traits>
std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& stream, const complex<T>& z) {
  return stream << std::complex<T>(z.real(), z.imag());
}

/// Reads `real`, `(real)` or `(real,imag)`. Anything else sets failbit and leaves `z` as it was.
template <class T, class Char, class Traits>
std::basic_istream<Char, Traits>& operator>>(std::basic_istream<Char, Traits>& stream, complex<T>& z) {
  std::complex<T> read;
  if (stream >> read) z = read;
  return stream;
}

namespace detail {

/// The result of mixing a `complex<T>` and a `complex<U>`.
template <class T, class U>
using common_complex_t = complex<std::common_type_t<T, U>>;

/// The result of mixing a `complex<T>` and a `RealType`. Other operands, such as placeholders, keep their own
/// operators.
template <class T, class RealType>
using complex_with_real_t = std::enable_if_t<std::is_convertible_v<const RealType&, T>, common_complex_t<T, RealType>>;

}  // namespace detail
}  // namespace thrust
THRUST_NS_POSTFIX
