// Sorts of items that cannot be copied as bytes. The kernels sort indices, and the items are then permuted once.
#pragma once

#include <thrust/system/hip/indirect/items.h>

THRUST_NS_PREFIX
namespace thrust::detail::indirect {

struct own_index {
  __device__ std::size_t operator()(std::size_t index) const { return index; }
};

template <class Keys, class Less>
struct key_is_less {
  Keys keys;
  Less less;

  __device__ bool operator()(std::size_t left, std::size_t right) const {
    return less(native::at(keys, left), native::at(keys, right));
  }
};

/// Moves the item that belongs at `index` out of its range.
template <class Items>
struct take_item {
  Items items;
  const std::size_t* order;

  __device__ value_t<Items> operator()(std::size_t index) const {
    auto&& item = native::at(items, order[index]);
    return std::move(item);
  }
};

template <class Items>
struct put_item_back {
  value_t<Items>* sorted;
  Items items;

  __device__ void operator()(std::size_t index) const { native::at(items, index) = std::move(sorted[index]); }
};

/// Permutes a range, which may be `absent`. The constructor allocates the temporary storage, so that running out of
/// memory happens before any item has been moved from.
template <class Items>
class RAMJET_HOST_API permutation {
 public:
  permutation(gpu_call& call, Items items, std::size_t size) : call_(call), items_(items), size_(size) {
    if constexpr (is_present_v<Items>) storage_ = call.scratch<item_t<Items>>(size);
  }

  void apply([[maybe_unused]] const std::size_t* order) const {
    if constexpr (is_present_v<Items>) {
      scratch_array<value_t<Items>> sorted(call_, storage_);
      sorted.construct(size_, take_item<Items>{items_, order});
      native::for_each_index(call_, size_, put_item_back<Items>{storage_, items_});
      sorted.destroy();
    }
  }

 private:
  gpu_call& call_;
  Items items_;
  std::size_t size_;
  item_t<Items>* storage_ = nullptr;
};

/// `sort_plain(keys, values, less)` sorts `size` items that can be copied as bytes.
template <class Keys, class Values, class Less, class SortPlain>
RAMJET_HOST_API void sort(gpu_call& call, Keys keys, std::size_t size, Values values, const Less& less,
                          const SortPlain& sort_plain) {
  scratch_array<std::size_t> order(call, call.scratch<std::size_t>(size));
  const permutation<Values> of_values(call, values, size);
  order.construct(size, own_index());
  if constexpr (is_plain_value_v<value_t<Keys>>) {
    sort_plain(keys, order.data(), less);
  } else {
    const permutation<Keys> of_keys(call, keys, size);
    sort_plain(order.data(), absent(), key_is_less<Keys, Less>{keys, less});
    of_keys.apply(order.data());
  }
  of_values.apply(order.data());
}

}  // namespace thrust::detail::indirect
THRUST_NS_POSTFIX
