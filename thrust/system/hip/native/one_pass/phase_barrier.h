// A barrier in shared memory between the roles of a block: some threads arrive, and others wait. It also counts the
// bytes of bulk copies. It is Hopper's `mbarrier`, and a counter on the emulator.
#pragma once

#include <thrust/cooperative/detail/lanes.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Whether the code that is being compiled has phase_barrier's functions.
#if RAMJET_ON_EMULATOR || (RAMJET_ON_NVIDIA && __CUDA_ARCH__ >= 900)
#define RAMJET_HAS_PHASE_BARRIERS 1
#else
#define RAMJET_HAS_PHASE_BARRIERS 0
#endif

/// A phase ends once `arrivals` threads have arrived and all their copies have landed. The next then begins, so a
/// waiter must not fall more than one phase behind.
class phase_barrier {
 public:
#if RAMJET_ON_EMULATOR
  __device__ void start(unsigned arrivals) {
    arrivals_ = arrivals;
    arrived_ = 0;
  }

  __device__ void arrive() {
    __threadfence_block();
    atomicAdd(&arrived_, 1U);
  }

  __device__ void wait(unsigned phase) {
    while (atomicAdd(&arrived_, 0U) < (phase + 1) * arrivals_) pause();
    __threadfence_block();
  }

  __device__ void start_copy(void* shared, const void* global, unsigned bytes) { memcpy(shared, global, bytes); }

  __device__ static void order_before_copies() {}

 private:
  unsigned arrivals_;
  unsigned arrived_;
#elif RAMJET_HAS_PHASE_BARRIERS
  __device__ void start(unsigned arrivals) {
    asm volatile("mbarrier.init.shared.b64 [%0], %1;" : : "r"(address_of(this)), "r"(arrivals) : "memory");
  }

  __device__ void arrive() { asm volatile("mbarrier.arrive.shared.b64 _, [%0];" : : "r"(address_of(this)) : "memory"); }

  __device__ void wait(unsigned phase) {
    for (unsigned is_over = 0; is_over == 0;) {
      asm volatile("{ .reg .pred over; mbarrier.try_wait.parity.shared.b64 over, [%1], %2; selp.u32 %0, 1, 0, over; }"
                   : "=r"(is_over)
                   : "r"(address_of(this)), "r"(phase % 2)
                   : "memory");
    }
  }

  /// Starts a bulk copy that the phase also waits for. The caller arrives afterwards. The addresses and the size are
  /// multiples of 16.
  __device__ void start_copy(void* shared, const void* global, unsigned bytes) {
    asm volatile("mbarrier.expect_tx.shared.b64 [%0], %1;" : : "r"(address_of(this)), "r"(bytes) : "memory");
    asm volatile("cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];"
                 :
                 : "r"(address_of(shared)), "l"(global), "r"(bytes), "r"(address_of(this))
                 : "memory");
  }

  /// Orders the accesses to shared memory that the caller has made or waited for before its later bulk copies.
  __device__ static void order_before_copies() { asm volatile("fence.proxy.async.shared::cta;" : : : "memory"); }

 private:
  __device__ static unsigned address_of(const void* shared) {
    return static_cast<unsigned>(__cvta_generic_to_shared(shared));
  }

  state_word word_;
#else
  state_word unused;
#endif
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX
