// The look-back state in global memory: the counter from which blocks draw tickets, and the sums that they publish.
#pragma once

#include <thrust/cooperative/detail/warp.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// The counters have a cache line to themselves.
inline constexpr std::size_t state_header_words = 16;

/// A header of counters, which each kernel leaves zeroed, and then the entries of sums.
///
/// Each 64-bit word of an entry packs 32 bits of a sum with the kernel's epoch, a number that no earlier kernel has
/// used on this memory. A word is ready once it has that epoch. So relaxed loads and stores are enough, no fence is
/// needed, and the next kernel can use the entries as they are.
struct kernel_state {
  state_word* words = nullptr;  // Null in a kernel that has one block and needs none.
  unsigned epoch = 1;

  /// The number of words for so many sums of type T.
  template <class T>
  static constexpr std::size_t words_for(std::size_t sums) {
    return state_header_words + sums * words_of<T>::count;
  }

  /// Returns the kernel's next ticket, counted from 0. Blocks may start in any order, so a block index
  /// will not do: this way, every earlier ticket belongs to a block that is already running.
  [[nodiscard]] __device__ std::size_t draw_ticket() const { return atomicAdd(words, state_word{1}); }

  /// The thread that has drawn the last ticket calls this.
  __device__ void reset_tickets() const { store_relaxed(words, state_word{0}); }

  template <class T>
  [[nodiscard]] __device__ state_word* entry(std::size_t index) const {
    return words + state_header_words + index * words_of<T>::count;
  }

  [[nodiscard]] __device__ state_word ready_word(unsigned payload) const { return state_word{epoch} << 32 | payload; }
  [[nodiscard]] __device__ bool is_ready(state_word word) const { return word >> 32 == epoch; }

  template <class T>
  __device__ void publish(std::size_t index, const slot<T>& sum) const {
    const words_of<T> payload(sum);
    RAMJET_UNROLL_BY(is_large_v<T> ? 1 : 16)
    for (int i = 0; i < words_of<T>::count; ++i) store_relaxed(entry<T>(index) + i, ready_word(payload.word[i]));
  }
};

/// A sum that another block publishes. Several can be constructed before the first wait, so that their loads are in
/// flight together.
template <class T>
class published_sum {
 public:
  /// Reads entry `index` once. If `exists` is false it reads nothing, and the sum has no value.
  __device__ published_sum(const kernel_state& state, std::size_t index, bool exists)
      : entry_(state.entry<T>(exists ? index : 0)), epoch_(state.epoch), stale_(exists ? 1 : 0) {
    poll();
  }

  /// A whole warp calls it, and leaves the loop together. If its lanes left one by one, each later shuffle would be
  /// several times as slow on an H200.
  __device__ slot<T> wait() {
    while (ballot(stale_ != 0) != 0) {
      pause();
      poll();
    }
    return words_.value();
  }

 private:
  __device__ void poll() {
    if (stale_ == 0) return;
    stale_ = 0;
    RAMJET_UNROLL_BY(is_large_v<T> ? 1 : 16)
    for (int i = 0; i < words_of<T>::count; ++i) {
      const state_word word = load_relaxed(entry_ + i);
      words_.word[i] = static_cast<unsigned>(word);
      stale_ |= static_cast<unsigned>(word >> 32) ^ epoch_;
    }
  }

  const state_word* entry_;
  unsigned epoch_;
  /// Nonzero while a word is not ready. With a `bool`, clang 22's code for AMD GPUs fails LLVM's machine verifier.
  unsigned stale_;
  words_of<T> words_;
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
