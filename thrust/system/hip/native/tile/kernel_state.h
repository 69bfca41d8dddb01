// A sum that one block publishes in zeroed global memory, and others poll.
#pragma once

#include <thrust/cooperative/detail/warp.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

inline constexpr state_word ready_flag = state_word{1} << 32;

/// Each 64-bit word of an entry packs 32 bits of the sum with a ready flag, so relaxed loads and stores are enough and
/// no fence is needed.
template <class T>
class published_sum {
 public:
  __device__ static void publish(state_word* entry, const slot<T>& sum) {
    const words_of<T> words(sum);
    RAMJET_UNROLL_BY(is_large_v<T> ? 1 : 8)
    for (int i = 0; i < words_of<T>::count; ++i) store_relaxed(entry + i, ready_flag | words.word[i]);
  }

  /// Reads the entry once. A null one is complete, and has no value.
  __device__ explicit published_sum(const state_word* entry) : entry_(entry), is_complete_(entry == nullptr) { poll(); }

  __device__ slot<T> wait() {
    while (!is_complete_) {
      pause();
      poll();
    }
    return words_.value();
  }

 private:
  __device__ void poll() {
    if (is_complete_) return;
    is_complete_ = true;
    RAMJET_UNROLL_BY(is_large_v<T> ? 1 : 8)
    for (int i = 0; i < words_of<T>::count; ++i) {
      const state_word word = load_relaxed(entry_ + i);
      words_.word[i] = static_cast<unsigned>(word);
      is_complete_ &= word >= ready_flag;
    }
  }

  const state_word* entry_;
  words_of<T> words_;
  bool is_complete_;
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
