// Vector types such as `int2` and `float4`, with HIP's sizes, alignments and element-wise operators.
#pragma once

#include <type_traits>

template <class T, unsigned Size>
struct HIP_vector_type;

template <class T>
struct HIP_vector_type<T, 1> {
  using value_type = T;
  T x;
  HIP_vector_type() = default;
  constexpr explicit HIP_vector_type(T all) : x(all) {}
};

template <class T>
struct alignas(2 * sizeof(T)) HIP_vector_type<T, 2> {
  using value_type = T;
  T x, y;
  HIP_vector_type() = default;
  constexpr explicit HIP_vector_type(T all) : x(all), y(all) {}
  constexpr HIP_vector_type(T first, T second) : x(first), y(second) {}
};

template <class T>
struct HIP_vector_type<T, 3> {
  using value_type = T;
  T x, y, z;
  HIP_vector_type() = default;
  constexpr explicit HIP_vector_type(T all) : x(all), y(all), z(all) {}
  constexpr HIP_vector_type(T first, T second, T third) : x(first), y(second), z(third) {}
};

template <class T>
struct alignas(4 * sizeof(T)) HIP_vector_type<T, 4> {
  using value_type = T;
  T x, y, z, w;
  HIP_vector_type() = default;
  constexpr explicit HIP_vector_type(T all) : x(all), y(all), z(all), w(all) {}
  constexpr HIP_vector_type(T first, T second, T third, T fourth) : x(first), y(second), z(third), w(fourth) {}
};

template <class T, unsigned Size>
constexpr bool operator==(const HIP_vector_type<T, Size>& left, const HIP_vector_type<T, Size>& right) {
  bool equal = left.x == right.x;
  if constexpr (Size > 1) equal = equal && left.y == right.y;
  if constexpr (Size > 2) equal = equal && left.z == right.z;
  if constexpr (Size > 3) equal = equal && left.w == right.w;
  return equal;
}

template <class T, unsigned Size>
constexpr bool operator!=(const HIP_vector_type<T, Size>& left, const HIP_vector_type<T, Size>& right) {
  return !(left == right);
}

// Defines `op` and `op=` between two vectors, and between a vector and a number.
#define RAMJET_DEFINE_VECTOR_OPERATOR(op)                                                                             \
  template <class T, unsigned Size>                                                                                   \
  constexpr auto operator op(HIP_vector_type<T, Size> left, const HIP_vector_type<T, Size>& right) {                  \
    left.x = static_cast<T>(left.x op right.x);                                                                       \
    if constexpr (Size > 1) left.y = static_cast<T>(left.y op right.y);                                               \
    if constexpr (Size > 2) left.z = static_cast<T>(left.z op right.z);                                               \
    if constexpr (Size > 3) left.w = static_cast<T>(left.w op right.w);                                               \
    return left;                                                                                                      \
  }                                                                                                                   \
  template <class T, unsigned Size>                                                                                   \
  constexpr auto operator op(const HIP_vector_type<T, Size>& left, std::remove_cv_t<T> right) {                       \
    return left op HIP_vector_type<T, Size>(right);                                                                   \
  }                                                                                                                   \
  template <class T, unsigned Size>                                                                                   \
  constexpr auto operator op(std::remove_cv_t<T> left, const HIP_vector_type<T, Size>& right) {                       \
    return HIP_vector_type<T, Size>(left) op right;                                                                   \
  }                                                                                                                   \
  template <class T, unsigned Size, class Right>                                                                      \
  constexpr auto operator op##=(HIP_vector_type<T, Size>& left, const Right& right)->decltype(left = left op right) { \
    return left = left op right;                                                                                      \
  }

RAMJET_DEFINE_VECTOR_OPERATOR(+)
RAMJET_DEFINE_VECTOR_OPERATOR(-)
RAMJET_DEFINE_VECTOR_OPERATOR(*)
RAMJET_DEFINE_VECTOR_OPERATOR(/)
RAMJET_DEFINE_VECTOR_OPERATOR(%)
RAMJET_DEFINE_VECTOR_OPERATOR(&)
RAMJET_DEFINE_VECTOR_OPERATOR(|)
RAMJET_DEFINE_VECTOR_OPERATOR(^)

#undef RAMJET_DEFINE_VECTOR_OPERATOR

template <class T, unsigned Size>
constexpr HIP_vector_type<T, Size> operator-(const HIP_vector_type<T, Size>& vector) {
  return vector * static_cast<T>(-1);
}

#define RAMJET_DEFINE_VECTORS(name, T)                                  \
  using name##1 = HIP_vector_type<T, 1>;                                \
  using name##2 = HIP_vector_type<T, 2>;                                \
  using name##3 = HIP_vector_type<T, 3>;                                \
  using name##4 = HIP_vector_type<T, 4>;                                \
  constexpr name##1 make_##name##1(T x) { return name##1(x); }          \
  constexpr name##2 make_##name##2(T x, T y) { return {x, y}; }         \
  constexpr name##3 make_##name##3(T x, T y, T z) { return {x, y, z}; } \
  constexpr name##4 make_##name##4(T x, T y, T z, T w) { return {x, y, z, w}; }

RAMJET_DEFINE_VECTORS(char, char)
RAMJET_DEFINE_VECTORS(uchar, unsigned char)
RAMJET_DEFINE_VECTORS(short, short)
RAMJET_DEFINE_VECTORS(ushort, unsigned short)
RAMJET_DEFINE_VECTORS(int, int)
RAMJET_DEFINE_VECTORS(uint, unsigned)
RAMJET_DEFINE_VECTORS(long, long)
RAMJET_DEFINE_VECTORS(ulong, unsigned long)
RAMJET_DEFINE_VECTORS(longlong, long long)
RAMJET_DEFINE_VECTORS(ulonglong, unsigned long long)
RAMJET_DEFINE_VECTORS(float, float)
RAMJET_DEFINE_VECTORS(double, double)

#undef RAMJET_DEFINE_VECTORS
