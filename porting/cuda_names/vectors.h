// CUDA's vector types, such as `float3`.
//
// CUDA's are plain aggregates without operators, so programs define their own. Those would be ambiguous with the
// operators of HIP's types. RAMJET_HIP_VECTOR_TYPES keeps HIP's types, for a program whose other files are HIP.
#pragma once

#include <type_traits>

#include "platform.h"

#ifndef RAMJET_HIP_VECTOR_TYPES
#define RAMJET_ANYWHERE __host__ __device__ constexpr

// It is global, so that argument-dependent lookup finds a program's global operators from inside a template.
template <class T, unsigned Size>
struct cuda_vector_type;

namespace ramjet::cuda_names {

/// A vector, or a number that stands for each of its elements.
template <class T, unsigned Size>
struct operand {
  cuda_vector_type<T, Size> value{};

  RAMJET_ANYWHERE operand(const cuda_vector_type<T, Size>& whole) : value(whole) {}
  RAMJET_ANYWHERE operand(T each) {
    value = combined(*this, [each](T, T) { return each; });
  }

  template <class Operator>
  RAMJET_ANYWHERE cuda_vector_type<T, Size> combined(const operand& right, Operator op) const {
    cuda_vector_type<T, Size> result{};
    result.x = static_cast<T>(op(value.x, right.value.x));
    if constexpr (Size > 1) result.y = static_cast<T>(op(value.y, right.value.y));
    if constexpr (Size > 2) result.z = static_cast<T>(op(value.z, right.value.z));
    if constexpr (Size > 3) result.w = static_cast<T>(op(value.w, right.value.w));
    return result;
  }

  RAMJET_ANYWHERE bool equals(const operand& right) const {
    bool equal = value.x == right.value.x;
    if constexpr (Size > 1) equal = equal && value.y == right.value.y;
    if constexpr (Size > 2) equal = equal && value.z == right.value.z;
    if constexpr (Size > 3) equal = equal && value.w == right.value.w;
    return equal;
  }
};

/// The left side of an operator such as `+=`.
template <class T, unsigned Size>
struct target {
  cuda_vector_type<T, Size>* address;

  RAMJET_ANYWHERE target(cuda_vector_type<T, Size>& whole) : address(&whole) {}
};

}  // namespace ramjet::cuda_names

// HIP's headers and programs that have been ported use element-wise operators. Each of these needs a conversion for
// every argument, so overload resolution prefers any operator that the program defines.
#define RAMJET_VECTOR_OPERATOR(op)                                                                                 \
  friend RAMJET_ANYWHERE cuda_vector_type operator op(operand left, operand right) {                               \
    return left.combined(right, [](auto first, auto second) { return first op second; });                          \
  }                                                                                                                \
  friend RAMJET_ANYWHERE cuda_vector_type& operator op##=(target left, operand right) {                            \
    return *left.address = right.combined(*left.address, [](auto second, auto first) { return first op second; }); \
  }

#define RAMJET_VECTOR_OPERATORS(Size)                                                                \
 private:                                                                                            \
  using operand = ramjet::cuda_names::operand<T, Size>;                                              \
  using target = ramjet::cuda_names::target<T, Size>;                                                \
  RAMJET_VECTOR_OPERATOR(+)                                                                          \
  RAMJET_VECTOR_OPERATOR(-)                                                                          \
  RAMJET_VECTOR_OPERATOR(*)                                                                          \
  RAMJET_VECTOR_OPERATOR(/)                                                                          \
  RAMJET_VECTOR_OPERATOR(%)                                                                          \
  RAMJET_VECTOR_OPERATOR(&)                                                                          \
  RAMJET_VECTOR_OPERATOR(|)                                                                          \
  RAMJET_VECTOR_OPERATOR(^)                                                                          \
  friend RAMJET_ANYWHERE cuda_vector_type operator-(operand only) {                                  \
    return only.combined(only, [](auto each, T) { return -each; });                                  \
  }                                                                                                  \
  friend RAMJET_ANYWHERE bool operator==(operand left, operand right) { return left.equals(right); } \
  friend RAMJET_ANYWHERE bool operator!=(operand left, operand right) { return !left.equals(right); }

template <class T>
struct cuda_vector_type<T, 1> {
  T x;

  RAMJET_VECTOR_OPERATORS(1)
};

template <class T>
struct alignas(2 * sizeof(T)) cuda_vector_type<T, 2> {
  T x, y;

  RAMJET_VECTOR_OPERATORS(2)
};

template <class T>
struct cuda_vector_type<T, 3> {
  T x, y, z;

  template <class Sizes, std::enable_if_t<std::is_same_v<Sizes, dim3> && std::is_same_v<T, unsigned>, int> = 0>
  RAMJET_ANYWHERE operator Sizes() const {
    return {x, y, z};
  }

  RAMJET_VECTOR_OPERATORS(3)
};

template <class T>
struct alignas(sizeof(T) < 4 ? 4 * sizeof(T) : 16) cuda_vector_type<T, 4> {
  T x, y, z, w;

  RAMJET_VECTOR_OPERATORS(4)
};

#define RAMJET_DEFINE_VECTORS(name, T)                                        \
  using name##1 = cuda_vector_type<T, 1>;                                     \
  using name##2 = cuda_vector_type<T, 2>;                                     \
  using name##3 = cuda_vector_type<T, 3>;                                     \
  using name##4 = cuda_vector_type<T, 4>;                                     \
  RAMJET_ANYWHERE name##1 make_##name##1(T x) { return {x}; }                 \
  RAMJET_ANYWHERE name##2 make_##name##2(T x, T y) { return {x, y}; }         \
  RAMJET_ANYWHERE name##3 make_##name##3(T x, T y, T z) { return {x, y, z}; } \
  RAMJET_ANYWHERE name##4 make_##name##4(T x, T y, T z, T w) { return {x, y, z, w}; }

RAMJET_DEFINE_VECTORS(cuda_char, char)
RAMJET_DEFINE_VECTORS(cuda_uchar, unsigned char)
RAMJET_DEFINE_VECTORS(cuda_short, short)
RAMJET_DEFINE_VECTORS(cuda_ushort, unsigned short)
RAMJET_DEFINE_VECTORS(cuda_int, int)
RAMJET_DEFINE_VECTORS(cuda_uint, unsigned)
RAMJET_DEFINE_VECTORS(cuda_long, long)
RAMJET_DEFINE_VECTORS(cuda_ulong, unsigned long)
RAMJET_DEFINE_VECTORS(cuda_longlong, long long)
RAMJET_DEFINE_VECTORS(cuda_ulonglong, unsigned long long)
RAMJET_DEFINE_VECTORS(cuda_float, float)
RAMJET_DEFINE_VECTORS(cuda_double, double)

#if RAMJET_CUDA_NAMES_IN_KERNELS
template <class T, unsigned Size>
__device__ cuda_vector_type<T, Size> __ldg(const cuda_vector_type<T, Size>* address) {
  return *address;
}
#endif

#undef RAMJET_ANYWHERE
#undef RAMJET_DEFINE_VECTORS
#undef RAMJET_VECTOR_OPERATOR
#undef RAMJET_VECTOR_OPERATORS

#include "vector_names.h"
#endif
