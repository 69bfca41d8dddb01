// An all-to-all exchange of items in the memory of a policy's system, in messages of bounded size.
#pragma once

#include <thrust/mpi/detail/collective.h>
#include <thrust/mpi/detail/mirror.h>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <optional>

THRUST_NS_PREFIX
namespace thrust::detail::distributed {

/// The offsets of an all-to-all exchange, counted in items. This rank sends `[sent[r], sent[r + 1])` of its source to
/// rank r, and receives the items of rank r at `received[r]` in its target.
struct traffic {
  std::vector<std::uint64_t> sent;
  std::vector<std::uint64_t> received;

  traffic(collective& call, std::vector<std::uint64_t> splits) : sent(std::move(splits)) {
    call.try_on_all_ranks([&] { received.resize(sent.size()); });
    std::adjacent_difference(sent.begin(), sent.end(), received.begin());
    check_mpi(MPI_Alltoall(MPI_IN_PLACE, 1, MPI_UINT64_T, &received[1], 1, MPI_UINT64_T, call.handle()));
    std::partial_sum(received.begin(), received.end(), received.begin());
  }
};

struct message {
  int peer = MPI_PROC_NULL;
  std::size_t offset = 0;
  std::size_t bytes = 0;
};

/// The two messages of one MPI_Sendrecv.
struct trade {
  message out;
  message in;
};

/// Splits the exchange into messages of at most `call.piece_bytes()`. In step s, each rank sends to the rank s above it
/// and receives from the rank s below it, so every send meets its receive.
inline std::vector<trade> plan_trades(const collective& call, const traffic& offsets, std::size_t item_bytes) {
  const auto piece = [&](const std::vector<std::uint64_t>& starts, std::size_t peer, std::size_t done) {
    const std::size_t first = starts[peer] * item_bytes + done;
    const std::size_t last = starts[peer + 1] * item_bytes;
    return first < last ? message{static_cast<int>(peer), first, std::min(last - first, call.piece_bytes())}
                        : message();
  };
  std::vector<trade> pairs;
  for (std::size_t step = 1; step < call.size(); ++step) {
    for (std::size_t done = 0;; done += call.piece_bytes()) {
      const trade next{piece(offsets.sent, (call.rank() + step) % call.size(), done),
                       piece(offsets.received, (call.rank() + call.size() - step) % call.size(), done)};
      if (next.out.bytes == 0 && next.in.bytes == 0) break;
      pairs.push_back(next);
    }
  }
  return pairs;
}

inline void send_and_receive(const trade& messages, const char* out, char* in, MPI_Comm channel) {
  check_mpi(MPI_Sendrecv(out, static_cast<int>(messages.out.bytes), MPI_BYTE, messages.out.peer, 0, in,
                         static_cast<int>(messages.in.bytes), MPI_BYTE, messages.in.peer, 0, channel,
                         MPI_STATUS_IGNORE));
}

#if RAMJET_HAS_HIP

/// Exchanges GPU memory through double-buffered pinned memory. During each MPI_Sendrecv, the GPU downloads the next
/// outgoing message and uploads the previous incoming one. A rank that fails keeps sending whatever its buffers hold,
/// so that no peer waits for it forever.
template <class Policy>
RAMJET_HOST_API void exchange_through_pinned_memory(collective& call, Policy& policy, const std::vector<trade>& pairs,
                                                    const char* source, char* target, MPI_Comm channel) {
  std::size_t longest = 0;
  for (const trade& messages : pairs) longest = std::max({longest, messages.out.bytes, messages.in.bytes});
  std::optional<gpu_call> gpu;
  char* buffers = nullptr;
  const auto out = [&](std::size_t i) { return buffers + i % 2 * longest; };
  const auto in = [&](std::size_t i) { return buffers + (2 + i % 2) * longest; };
  const auto fetch = [&](std::size_t i) {
    if (i < pairs.size()) gpu->copy_bytes(out(i), source + pairs[i].out.offset, pairs[i].out.bytes, hipMemcpyDefault);
  };
  const auto store = [&](std::size_t i) {
    gpu->copy_bytes(target + pairs[i].in.offset, in(i), pairs[i].in.bytes, hipMemcpyDefault);
  };

  call.try_on_all_ranks([&] {
    if (pairs.empty()) return;
    buffers = gpu.emplace(policy).template result<char>(4 * longest);
    gpu->queue();  // Earlier work on the stream may still use that memory.
    fetch(0);
  });
  if (pairs.empty()) return;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    call.try_locally([&] {
      gpu->wait();
      fetch(i + 1);
      if (i > 0) store(i - 1);
    });
    send_and_receive(pairs[i], out(i), in(i), channel);
  }
  call.try_locally([&] {
    store(pairs.size() - 1);
    gpu->wait();
  });
}

#endif

/// Fills `target` with the items that the ranks send, in rank order. The next throw_if_any_failed reports a failure.
template <class Policy, class T>
RAMJET_HOST_API void exchange(collective& call, Policy& policy, [[maybe_unused]] mpi::route route,
                              const traffic& offsets, const T* source, T* target, MPI_Comm channel) {
  std::vector<trade> pairs;
  call.try_locally([&] {
    pairs = plan_trades(call, offsets, sizeof(T));
    // MPI is not stream-ordered, so this synchronisation also makes `source` ready for it.
    const std::size_t self = call.rank();
    distributed::copy_and_wait(policy, target + offsets.received[self], source + offsets.sent[self],
                               (offsets.sent[self + 1] - offsets.sent[self]) * sizeof(T));
  });
  const auto* const from = reinterpret_cast<const char*>(source);
  auto* const to = reinterpret_cast<char*>(target);
#if RAMJET_HAS_HIP
  if constexpr (is_gpu_system_v<Policy>) {
    if (route == mpi::route::staged || (route == mpi::route::automatic && !mpi::is_gpu_aware())) {
      return distributed::exchange_through_pinned_memory(call, policy, pairs, from, to, channel);
    }
  }
#endif
  call.throw_if_any_failed();
  for (const trade& messages : pairs) {
    send_and_receive(messages, from + messages.out.offset, to + messages.in.offset, channel);
  }
}

}  // namespace thrust::detail::distributed
THRUST_NS_POSTFIX
