// The range of a set of radix keys, which tells the bits that a sort must look at.
//
// A key's "number" is the unsigned integer that its radix_order maps it to, and whose ascending order is the sort's.
#pragma once

#include <thrust/detail/primitive/radix_order.h>
#include <thrust/system/hip/native/launch.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// The type in which kernels compute with the numbers of keys of this size.
template <class Bits>
using number_t = std::conditional_t<(sizeof(Bits) > 4), std::uint64_t, std::uint32_t>;

/// The number of bits that it takes to write `number`.
__host__ __device__ inline int significant_bits(std::uint64_t number) {
#if RAMJET_DEVICE_PASS
  return 64 - static_cast<int>(__clzll(static_cast<long long>(number)));
#else
  return number == 0 ? 0 : 64 - __builtin_clzll(number);
#endif
}

template <class Number>
struct key_range {
  Number low;
  Number high;
  Number varying;  // The bits in which any two numbers differ.

  __host__ __device__ static key_range of(Number number) { return {number, number, 0}; }

  /// The range of all keys of this size.
  template <class Bits>
  static key_range of_all() {
    constexpr auto highest = static_cast<Bits>(~Bits{0});
    return {0, highest, highest};
  }

  __host__ __device__ void add(const key_range& other) {
    varying |= other.varying | (low ^ other.low);
    low = native::lesser(low, other.low);
    high = native::larger(high, other.high);
  }

  __host__ __device__ void add(Number number) { add(of(number)); }

  /// The number of low bits that all numbers share.
  [[nodiscard]] __host__ __device__ int shared_low_bits() const {
    return varying == 0 ? 0 : significant_bits(varying & (0 - varying)) - 1;
  }

  /// A number's offset is its distance from `low`, without the shared low bits. Offsets order the keys as numbers do.
  [[nodiscard]] __host__ __device__ Number max_offset() const { return (high - low) >> shared_low_bits(); }

  [[nodiscard]] __host__ __device__ int offset_bits() const { return significant_bits(max_offset()); }
};

/// Reduces one number for each lane by `minimum`, `maximum` or `bit_or`, and gives all lanes the result. It works on 32
/// bits at a time, for which some GPUs have an instruction.
template <template <class> class Op, class Number>
__device__ Number over_lanes(Number number) {
  const auto reduce = [](unsigned word) {
    return native::reduce_in_warp<kernel_warp, true>(slot<unsigned>(word), warp_size, Op<unsigned>()).value;
  };
  if constexpr (sizeof(Number) == sizeof(unsigned)) {
    return reduce(number);
  } else {
    const auto own_high = static_cast<unsigned>(number >> 32);
    const unsigned high = reduce(own_high);
    const bool takes_part = own_high == high || std::is_same_v<Op<unsigned>, bit_or<unsigned>>;
    const unsigned identity = std::is_same_v<Op<unsigned>, minimum<unsigned>> ? ~0U : 0U;
    return Number{high} << 32 | reduce(takes_part ? static_cast<unsigned>(number) : identity);
  }
}

/// Returns the union of all threads' ranges in every thread. A kernel may call it only once.
template <int Threads, class Number>
RAMJET_USES_SHARED key_range<Number> range_in_block(const key_range<Number>& own) {
  constexpr int warps = Threads / warp_size;
  __shared__ key_range<Number> in_warp[warps];
  const auto unite_lanes = [](const key_range<Number>& range) {
    const Number low = native::over_lanes<minimum>(range.low);
    return key_range<Number>{low, native::over_lanes<maximum>(range.high),
                             native::over_lanes<bit_or>(range.varying | (range.low ^ low))};
  };
  const key_range<Number> of_warp = unite_lanes(own);
  if (lane_index() == 0) in_warp[warp_index()] = of_warp;
  __syncthreads();
  return unite_lanes(in_warp[lane_index() < warps ? lane_index() : 0]);
}

/// Whether the keys of a radix_order are `float` or `double`.
template <class Order>
inline constexpr bool has_value_scale_v = false;
template <class Bits>
inline constexpr bool has_value_scale_v<radix_order<Bits, true>> = sizeof(Bits) >= sizeof(float);

/// Places floating-point keys on a linear scale of their values, in the order of the sort.
template <class Bits>
struct value_scale {
  using Value = std::conditional_t<sizeof(Bits) == sizeof(double), double, float>;

  Value start;
  Value factor;

  __device__ static Value value_of(Bits key) {
    Value value = 0;
    memcpy(&value, &key, sizeof(value));
    return value;
  }

  /// Puts the keys with the numbers `low` and `high` at 0 and at about `length`.
  template <class Order>
  __device__ static value_scale between(const Order& order, Bits low, Bits high, unsigned length) {
    const Value start = value_of(order.key(low));
    return {start, static_cast<Value>(length) / (value_of(order.key(high)) - start)};
  }

  /// False if an end is infinite or a NaN, or if the ends are extremely near or far. It tests the factor's exponent,
  /// since under -ffast-math a comparison need not notice a NaN.
  [[nodiscard]] __device__ bool is_usable() const {
    constexpr int exponent_bits = sizeof(Bits) == sizeof(double) ? 11 : 8;
    const auto exponent = static_cast<unsigned>(detail::bits_of(factor) << 1 >> (8 * sizeof(Bits) - exponent_bits));
    return exponent > 48 && exponent < (1U << exponent_bits) - 48;
  }

  /// The key must lie between the ends.
  [[nodiscard]] __device__ unsigned place_of(Bits key) const {
    return static_cast<unsigned>((value_of(key) - start) * factor);
  }
};

/// The position of sample `index` in a range that is divided into strata of `stride` items. Each stratum has one
/// sample, at a pseudo-random place, so that no regular pattern in the keys can mislead it.
__device__ inline unsigned sample_position(unsigned index, unsigned stride, unsigned seed) {
  unsigned hash = (index + seed) * 0x9e3779b1U;
  hash = (hash ^ hash >> 15) * 0x85ebca6bU;
  hash = (hash ^ hash >> 13) * 0xc2b2ae35U;
  return index * stride + __umulhi(hash, stride);
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
