// Reductions, scans and copies that the threads of a cooperative group do together.
#pragma once

#include <cstddef>

#include "groups.h"

#define RAMJET_SITE detail::call_site site = detail::call_site::here()

namespace cooperative_groups {

#define RAMJET_DEFINE_OPERATOR(name, result)                                          \
  template <class T>                                                                  \
  struct name {                                                                       \
    __device__ T operator()(T left, T right) const { return static_cast<T>(result); } \
  };

// `less` and `greater` return the smaller and the larger operand, not a bool.
RAMJET_DEFINE_OPERATOR(plus, left + right)
RAMJET_DEFINE_OPERATOR(less, right < left ? right : left)
RAMJET_DEFINE_OPERATOR(greater, left < right ? right : left)
RAMJET_DEFINE_OPERATOR(bit_and, (left & right))
RAMJET_DEFINE_OPERATOR(bit_or, left | right)
RAMJET_DEFINE_OPERATOR(bit_xor, left ^ right)

#undef RAMJET_DEFINE_OPERATOR

/// Combines the values of the ranks up to and including the caller's, in their order.
template <class Bits, class T, class Operator = plus<T>>
__device__ auto inclusive_scan(const detail::wave_group<Bits>& group, T value, Operator&& op = {}, RAMJET_SITE) {
  std::decay_t<decltype(op(value, value))> sum = value;
  for (unsigned distance = 1; distance < group.size(); distance *= 2) {
    const auto earlier = group.shfl_up(sum, distance, site);
    if (distance <= group.thread_rank()) sum = op(earlier, sum);
  }
  return sum;
}

/// Combines the values of the ranks before the caller's. Rank 0 gets a value-initialised result.
template <class Bits, class T, class Operator = plus<T>>
__device__ auto exclusive_scan(const detail::wave_group<Bits>& group, T value, Operator&& op = {}, RAMJET_SITE) {
  auto earlier = group.shfl_up(cooperative_groups::inclusive_scan(group, value, op, site), 1, site);
  return group.thread_rank() == 0 ? decltype(earlier){} : earlier;
}

/// Combines the values of all ranks, in their order, and returns the result to each.
template <class Bits, class T, class Operator>
__device__ auto reduce(const detail::wave_group<Bits>& group, T value, Operator&& op, RAMJET_SITE) {
  return group.shfl(cooperative_groups::inclusive_scan(group, value, op, site), group.size() - 1, site);
}

/// Copies `bytes` bytes, each thread a share. The whole copy is visible after `wait`.
template <class Group, class T, class Size>
__device__ void memcpy_async(const Group& group, T* target, const T* source, const Size& bytes) {
  const std::size_t count = static_cast<std::size_t>(bytes) / sizeof(T);
  for (std::size_t index = group.thread_rank(); index < count; index += group.size()) target[index] = source[index];
  for (std::size_t byte = count * sizeof(T) + group.thread_rank(); byte < static_cast<std::size_t>(bytes);
       byte += group.size()) {
    reinterpret_cast<unsigned char*>(target)[byte] = reinterpret_cast<const unsigned char*>(source)[byte];
  }
}

/// Copies as many elements as the shorter of the two ranges has.
template <class Group, class T, class TargetSize, class SourceSize>
__device__ void memcpy_async(const Group& group, T* target, const TargetSize& target_count, const T* source,
                             const SourceSize& source_count) {
  const auto count =
      less<std::size_t>()(static_cast<std::size_t>(target_count), static_cast<std::size_t>(source_count));
  cooperative_groups::memcpy_async(group, target, source, count * sizeof(T));
}

template <class Group>
__device__ void wait(const Group& group, RAMJET_SITE) {
  group.sync(site);
}

/// The copies are not asynchronous here, so this too waits for all of them.
template <unsigned Pending, class Group>
__device__ void wait_prior(const Group& group, RAMJET_SITE) {
  group.sync(site);
}

}  // namespace cooperative_groups

#undef RAMJET_SITE
