// The systems that algorithms run on: the policy base and the tag of each, and the common system of several iterators.
#pragma once

#include <thrust/detail/execution_policy.h>
#include <thrust/detail/type_traits.h>

THRUST_NS_PREFIX
namespace thrust {
namespace system {
namespace detail::sequential {

/// Runs in the calling thread, on the host or in a kernel.
template <class Derived>
struct execution_policy : thrust::execution_policy<Derived> {};

struct tag : execution_policy<tag>, thrust::detail::library_policy {};

}  // namespace detail::sequential

// Defines a system's `execution_policy` and `tag`, derived from those of `Base`. A policy converts to the tag of its
// own system, and to the tag of each system that it derives from, as omp does from cpp.
#define RAMJET_DEFINE_SYSTEM(Base)                                       \
  struct tag;                                                            \
  template <class Derived>                                               \
  struct execution_policy;                                               \
  template <>                                                            \
  struct execution_policy<tag> : Base<tag> {                             \
    using tag_type = tag;                                                \
  };                                                                     \
  struct tag : execution_policy<tag>, thrust::detail::library_policy {}; \
  template <class Derived>                                               \
  struct execution_policy : Base<Derived> {                              \
    using tag_type = tag;                                                \
    /** The tag of the policy's system. */                               \
    THRUST_HOST_DEVICE constexpr operator tag() const { return tag(); }  \
  };

/// The serial host system.
namespace cpp {
RAMJET_DEFINE_SYSTEM(detail::sequential::execution_policy)
}

/// The host system on OpenMP's threads.
namespace omp {
RAMJET_DEFINE_SYSTEM(cpp::execution_policy)
}

/// The host system on oneTBB's threads.
namespace tbb {
RAMJET_DEFINE_SYSTEM(cpp::execution_policy)
}

/// The GPU system, on every GPU platform and on the emulator.
namespace hip {
RAMJET_DEFINE_SYSTEM(thrust::execution_policy)
}

#undef RAMJET_DEFINE_SYSTEM

namespace cuda {
using namespace system::hip;
}

}  // namespace system

namespace cpp {
using namespace system::cpp;
}
namespace omp {
using namespace system::omp;
}
namespace tbb {
using namespace system::tbb;
}
namespace hip {
using namespace system::hip;
}
namespace hip_rocprim {
using namespace system::hip;
}
namespace cuda {
using namespace system::hip;
}
namespace cuda_cub {
using namespace system::hip;
}

namespace detail {

#if THRUST_HOST_SYSTEM == THRUST_HOST_SYSTEM_CPP
namespace host_system = system::cpp;
#elif THRUST_HOST_SYSTEM == THRUST_HOST_SYSTEM_OMP
namespace host_system = system::omp;
#elif THRUST_HOST_SYSTEM == THRUST_HOST_SYSTEM_TBB
namespace host_system = system::tbb;
#else
#error "THRUST_HOST_SYSTEM must be THRUST_HOST_SYSTEM_CPP, _OMP or _TBB"
#endif

#if RAMJET_DEVICE_IS_GPU
namespace device_system = system::hip;
#elif THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CPP
namespace device_system = system::cpp;
#elif THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_OMP
namespace device_system = system::omp;
#elif THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_TBB
namespace device_system = system::tbb;
#else
#error "THRUST_DEVICE_SYSTEM must be THRUST_DEVICE_SYSTEM_HIP, _CUDA, _CPP, _OMP or _TBB"
#endif

/// Tests whether a policy or tag derives from `SystemPolicy`, and so belongs to that system or to one derived from it.
template <template <class> class SystemPolicy>
struct system_membership {
  template <class Derived>
  static true_type test(const SystemPolicy<Derived>*);
  static false_type test(const void*);
};
template <template <class> class SystemPolicy, class Policy>
inline constexpr bool is_in_system_v =
    decltype(system_membership<SystemPolicy>::test(static_cast<Policy*>(nullptr)))::value;

template <class Policy>
inline constexpr bool is_gpu_system_v = is_in_system_v<system::hip::execution_policy, Policy>;

/// Whether algorithms with this policy run in the calling thread.
template <class Policy>
inline constexpr bool is_serial_system_v =
    is_in_system_v<system::detail::sequential::execution_policy, Policy> &&
    !is_in_system_v<system::omp::execution_policy, Policy> && !is_in_system_v<system::tbb::execution_policy, Policy>;

}  // namespace detail

using host_system_tag = detail::host_system::tag;
using device_system_tag = detail::device_system::tag;

/// The system of an iterator that accesses no memory, such as a counting_iterator. It is compatible with every system.
struct any_system_tag : execution_policy<any_system_tag> {
  /// Converts to the tag of any system.
  template <class System, std::enable_if_t<std::is_base_of_v<detail::execution_policy_marker, System>, int> = 0>
  THRUST_HOST_DEVICE constexpr operator System() const {
    return System();
  }
};

namespace detail {

/// The result of common_system_t for incompatible systems, such as the host and the GPU.
struct unrelated_systems {};

template <class... Systems>
struct common_system : type_tag<any_system_tag> {};

template <class System>
struct common_system<System> : type_tag<System> {};

template <class First, class Second, class... Others>
struct common_system<First, Second, Others...>
    : common_system<
          std::conditional_t<
              std::is_same_v<Second, any_system_tag>, First,
              std::conditional_t<std::is_same_v<First, any_system_tag> || std::is_convertible_v<First, Second>, Second,
                                 std::conditional_t<std::is_convertible_v<Second, First>, First, unrelated_systems>>>,
          Others...> {};

/// The system that all of `Systems` convert to, or unrelated_systems.
template <class... Systems>
using common_system_t = typename common_system<Systems...>::type;

}  // namespace detail
}  // namespace thrust
THRUST_NS_POSTFIX
