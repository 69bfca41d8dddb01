// Runs a primitive on a parallel host system: in chunks if that is safe and worthwhile, and otherwise in the calling
// thread.
//
// Each primitive has an overload of `run_chunked(primitive, policy, chunks, arguments...)`. ADL finds those that are
// declared after this header.
#pragma once

#include <thrust/system/chunked/by_key.h>
#include <thrust/system/chunked/merge.h>
#include <thrust/system/chunked/scan.h>
#include <thrust/system/chunked/search.h>
#include <thrust/system/chunked/select.h>
#include <thrust/system/chunked/sort.h>
#include <thrust/system/chunked/transform.h>

#include <vector>

THRUST_NS_PREFIX
namespace thrust::detail::chunked {

/// Whether T is, or adapts, a mutable iterator of std::vector<bool>. Neighbouring items share a word, so parallel
/// writes would race.
template <class T>
inline constexpr bool is_vector_bool_iterator_v = std::is_same_v<T, std::vector<bool>::iterator>;
template <template <class...> class Adaptor, class... Parts>
inline constexpr bool is_vector_bool_iterator_v<Adaptor<Parts...>> = (is_vector_bool_iterator_v<Parts> || ...);

/// Whether an argument of a primitive lets it run in chunks.
template <class Argument, bool = is_iterator_v<Argument>>
inline constexpr bool allows_chunks_v = true;
template <class Iterator>
inline constexpr bool allows_chunks_v<Iterator, true> =
    is_random_access_v<Iterator> && !is_vector_bool_iterator_v<Iterator>;
template <class Keys, class Values>
inline constexpr bool allows_chunks_v<keyed_range<Keys, Values>, false> = (allows_chunks_v<Keys> &&
                                                                           allows_chunks_v<Values>);

template <class Primitive>
inline constexpr std::size_t min_chunk_items_v = chunk_items;
/// Each call of for_each's function may be expensive, so even one item is worth a thread.
template <>
inline constexpr std::size_t min_chunk_items_v<primitive::for_each> = 1;
/// A sort joins its threads after every pass, so it needs larger chunks.
template <>
inline constexpr std::size_t min_chunk_items_v<primitive::sort> = 4 * chunk_items;

/// Returns the number of items to divide into chunks.
template <class Primitive, class Iterator, class... Args>
std::size_t items_of(Primitive /*primitive*/, const Iterator& first, const Iterator& last, const Args&... /*args*/) {
  return static_cast<std::size_t>(last - first);
}

template <class Rule, class Keys, class Values, class Side, class... Args>
std::size_t items_of(primitive::merge<Rule> /*primitive*/, const Keys& keys, const Keys& keys_last,
                     const Values& /*values*/, const Side& second, const Args&... /*args*/) {
  return static_cast<std::size_t>(keys_last - keys) + static_cast<std::size_t>(second.last - second.first);
}

template <search_for Answer, class Iterator, class Needles, class... Args>
std::size_t items_of(primitive::search<Answer> /*primitive*/, const Iterator& /*first*/, const Iterator& /*last*/,
                     const Needles& needles, const Needles& needles_last, const Args&... /*args*/) {
  return detail::checked_length(needles, needles_last);
}

/// The run_primitive of a parallel host system. `Threads::loop` is that system's parallel_loop.
RAMJET_ANY_CALLEE
template <class Threads, class Policy, class Primitive, class... Args>
THRUST_HOST_DEVICE auto run(Policy& policy, Primitive primitive, const Args&... args) {
#if !RAMJET_DEVICE_PASS
  if constexpr (!std::is_same_v<Primitive, primitive::partition_point> && (allows_chunks_v<Args> && ...)) {
    const chunks parts(&Threads::loop, items_of(primitive, args...), min_chunk_items_v<Primitive>);
    if (parts.count() > 1 && !in_kernel()) return run_chunked(primitive, policy, parts, args...);
  }
#endif
  system::detail::sequential::execution_policy<Policy>& serial = policy;
  return run_primitive(serial, primitive, args...);
}

}  // namespace thrust::detail::chunked
THRUST_NS_POSTFIX
