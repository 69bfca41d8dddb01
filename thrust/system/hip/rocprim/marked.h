// Protects a user's operator from the uninitialised values on which rocPRIM calls it.
//
// rocPRIM's scans and reductions apply the operator to the lanes past the end of a tile, to look-back entries that were
// never written and to registers that a shuffle left undefined, and then discard the result. An operator that follows
// an index or a pointer would fault there. So each valid value is "marked" with a checksum, and rocPRIM gets a wrapper
// that calls the user's operator only if both operands' checksums are right.
#pragma once

#include <thrust/cooperative/detail/warp.h>
#include <thrust/system/hip/common/known_functors.h>
#include <thrust/system/hip/rocprim/common.h>

#include <cstdint>

THRUST_NS_PREFIX
namespace thrust::detail::via_rocprim {

/// A value and its checksum. A default-constructed one is not valid. The initialisers are needed, since a compiler may
/// assume anything about an uninitialised variable.
template <class T>
struct marked {
  native::words_of<T> bytes;
  unsigned checksum = 0;
};

/// One counter serves all value types, since they share temporary storage. It starts from its own address, so that
/// another library or process with a counter of its own does not count in step.
inline unsigned new_seed() noexcept {
  static unsigned calls = 0;
  const auto start = static_cast<unsigned>(reinterpret_cast<std::uintptr_t>(&calls) * 0x9e3779b97f4a7c15ULL >> 32);
  return (start + __atomic_add_fetch(&calls, 1U, __ATOMIC_RELAXED)) * 0x85ebca6aU + 1U;
}

/// Computes and verifies the checksums of one call. Each call has its own seed, so that a value that an earlier call
/// left in a register or in temporary storage is rejected.
template <class T>
struct marker {
  unsigned seed;

  static marker for_new_call() { return {via_rocprim::new_seed()}; }

  [[nodiscard]] __host__ __device__ marked<T> mark(const T& value) const {
    native::words_of<T> bytes{slot<T>(value)};
    // Padding bytes are undefined, and so would their checksum be. The empty asm gives them some fixed value.
    for (unsigned& word : bytes.word) {
#if RAMJET_ON_AMD && RAMJET_DEVICE_PASS
      asm("" : "+v"(word));
#else
      asm("" : "+r"(word));
#endif
    }
    return {bytes, checksum_of(bytes)};
  }

  /// A value whose checksum is certainly wrong.
  [[nodiscard]] marked<T> unmarked() const {
    const native::words_of<T> zeros{};
    return {zeros, ~checksum_of(zeros)};
  }

  /// Returns 0 if the item's checksum is right.
  [[nodiscard]] __device__ unsigned mismatch(const marked<T>& item) const {
    return item.checksum ^ checksum_of(item.bytes);
  }

 private:
  [[nodiscard]] __host__ __device__ unsigned checksum_of(const native::words_of<T>& bytes) const {
    unsigned checksum = seed;
    for (const unsigned word : bytes.word) checksum = (checksum + word) * 0x9e3779b1U;
    return checksum;
  }
};

template <class T, class Op>
struct on_marked {
  marker<T> marks;
  Op op;

  __device__ marked<T> operator()(const marked<T>& left, const marked<T>& right) const {
    // rocPRIM discards the result if an operand is invalid. Returning `right` makes unmarked() a left identity.
    if ((marks.mismatch(left) | marks.mismatch(right)) != 0) return right;
    return marks.mark(op(left.bytes.value().value, right.bytes.value().value));
  }
};

template <class T, class Input>
struct marked_item {
  marker<T> marks;
  Input items;

  __device__ marked<T> operator()(std::size_t index) const { return marks.mark(items[index]); }
};

template <class T, class Output>
struct store_unmarked {
  Output items;

  __device__ void operator()(std::ptrdiff_t index, const marked<T>& item) const {
    native::store(items, index, item.bytes.value().value);
  }
};

/// Builds the operator, the inputs, the outputs and the initial value to pass to rocPRIM for sums of type T under `Op`.
/// This primary template passes them unchanged, and the specialisation below adds checksums.
template <class T, class Op, bool NeedsMarks = !takes_any_operands_v<T, plain_function_t<Op>>>
class operands {
 public:
  explicit operands(const Op& op) : op_(op) {}

  [[nodiscard]] const Op& op() const { return op_; }
  [[nodiscard]] const T& start(const T& value) const { return value; }

  /// `items` is a range of T that rocPRIM can read.
  template <class Input>
  [[nodiscard]] Input input(const Input& items) const {
    return items;
  }

  template <class Output>
  [[nodiscard]] auto output(const Output& items) const {
    return via_rocprim::as_output<T>(items);
  }

 private:
  Op op_;
};

template <class T, class Op>
class operands<T, Op, true> {
 public:
  explicit operands(const Op& op) : op_{marker<T>::for_new_call(), op} {}

  [[nodiscard]] const on_marked<T, Op>& op() const { return op_; }
  [[nodiscard]] marked<T> start(const T& value) const { return op_.marks.mark(value); }

  /// An initial value that leaves the sum unchanged.
  [[nodiscard]] marked<T> no_start() const { return op_.marks.unmarked(); }

  template <class Input>
  [[nodiscard]] auto input(const Input& items) const {
    return via_rocprim::computed_input<marked<T>>(marked_item<T, Input>{op_.marks, items});
  }

  template <class Output>
  [[nodiscard]] auto output(const Output& items) const {
    return callback_output<marked<T>, store_unmarked<T, Output>>{{items}};
  }

 private:
  on_marked<T, Op> op_;
};

}  // namespace thrust::detail::via_rocprim
THRUST_NS_POSTFIX
