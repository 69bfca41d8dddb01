// A static 8-way search tree over a long sorted range, which speeds up very many binary searches in it.
//
// Nearly every step of a binary search misses the cache. A step in the tree reads one node of eight adjacent keys, and
// replaces three such steps.
#pragma once

#include <thrust/detail/primitive/radix_order.h>
#include <thrust/system/hip/native/transform.h>
#include <thrust/system/sequential/search.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Level 1 holds every 8th item, level 2 every 64th, and so on up to a root of one node. The levels are stored from the
/// root down.
template <class T>
class search_index {
 public:
  static constexpr int fan_out_bits = 3;
  static constexpr std::size_t fan_out = 1 << fan_out_bits;

  /// Allocates the tree in temporary storage, and queues the kernel that fills it.
  RAMJET_HOST_API static search_index build(gpu_call& call, const T* items, std::size_t size) {
    search_index index(items, size);
    index.nodes_ = call.scratch<node>(index.node_count_);
    native::for_each_index(call, index.keys_in(1), index);
    return index;
  }

  /// The body of that kernel. It copies one key of level 1 to every level that holds it.
  __device__ void operator()(std::size_t key) const {
    const T item = items_[key * fan_out + fan_out - 1];
    node* level_nodes = nodes_ + node_count_;
    for (int level = 1;; ++level, key /= fan_out) {
      level_nodes -= nodes_in(level);
      level_nodes[key / fan_out].keys[key % fan_out] = item;
      if (key % fan_out != fan_out - 1) return;
    }
  }

  /// Returns the number of items that satisfy `predicate`, rounded down to a multiple of `fan_out`. Those items must
  /// all come before the others.
  template <class Predicate>
  __device__ std::size_t count_rounded_down(const Predicate& predicate) const {
    std::size_t passed = 0;
    const node* level_nodes = nodes_;
    for (int level = levels_; level > 0; --level) {
      const node own = level_nodes[passed];
      // The node's last key, if it has one, has already failed the predicate one level up.
      const auto keys = static_cast<unsigned>(native::lesser(keys_in(level) - passed * fan_out, fan_out - 1));
      unsigned count = 0;
      RAMJET_UNROLL
      for (unsigned i = 0; i < fan_out - 1; ++i) count += i < keys && predicate(own.keys[i]) ? 1 : 0;
      passed = passed * fan_out + count;
      level_nodes += nodes_in(level);
    }
    return passed * fan_out;
  }

 private:
  struct alignas(fan_out * sizeof(T)) node {
    T keys[fan_out];
  };

  search_index(const T* items, std::size_t size) : items_(items), size_(size) {
    while (keys_in(levels_ + 1) > 0) node_count_ += nodes_in(++levels_);
  }

  [[nodiscard]] THRUST_HOST_DEVICE std::size_t keys_in(int level) const { return size_ >> fan_out_bits * level; }
  [[nodiscard]] THRUST_HOST_DEVICE std::size_t nodes_in(int level) const { return keys_in(level) / fan_out + 1; }

  const T* items_;
  std::size_t size_;
  int levels_ = 0;
  std::size_t node_count_ = 0;
  node* nodes_ = nullptr;
};

/// The tree compares copies of the items, and makes more comparisons than a binary search. It is therefore used only
/// for arrays of numbers under `less` or `greater`.
template <class Input, class Less>
inline constexpr bool can_index_v = std::is_arithmetic_v<value_t<Input>>&& has_vector_access_v<Input, value_t<Input>>&&
    sorts_by_radix_v<value_t<Input>, Less>;

/// Building the tree reads the whole range, which pays off only with enough needles.
inline bool is_worth_an_index(std::size_t size, std::size_t needles) {
  const auto many = static_cast<std::size_t>(tuning.many_needles);
  return size >= many / 4 && needles >= many && needles >= size / 16;
}

/// Narrows a search to `fan_out` items with the tree, and finishes it in the range itself.
template <search_for Answer, class T, class Less>
struct indexed_search {
  const T* first;
  std::size_t size;
  Less less;
  search_index<T> index;

  template <class Needle>
  __device__ auto operator()(Needle&& needle) const {
    const std::size_t skipped = index.count_rounded_down(before_bound<Answer, Needle&, const Less&>{needle, less});
    const std::size_t rest = native::lesser(size - skipped, std::size_t{search_index<T>::fan_out});
    auto answer = needle_search<Answer, const T*, Less>{first + skipped, rest, less}(needle);
    if constexpr (Answer != search_for::presence) answer += static_cast<std::ptrdiff_t>(skipped);
    return answer;
  }
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
