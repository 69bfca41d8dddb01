// Checks that a template's argument is a memory resource.
#pragma once

#include <thrust/mr/memory_resource.h>

#include <type_traits>

THRUST_NS_PREFIX
namespace thrust::mr {

/// Deriving from this checks at compile time that `Resource` derives from memory_resource.
template <class Resource>
struct validator {
  static_assert(std::is_base_of_v<memory_resource<typename Resource::pointer>, Resource>,
                "derive this memory resource from thrust::mr::memory_resource<its pointer type>");
};

/// Checks two resources as `validator` does. They may have the same type.
template <class First, class Second>
struct validator2 {
  static_assert(std::is_empty_v<validator<First>> && std::is_empty_v<validator<Second>>);
};

}  // namespace thrust::mr
THRUST_NS_POSTFIX
