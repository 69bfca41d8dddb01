// The emulator has no textures. <rocprim/rocprim.hpp> names these, and the two calls give hipErrorNotSupported.
#pragma once

#include <cstddef>

#include "driver_types.h"

using hipTextureObject_t = struct ihipTexture_t*;

enum hipResourceType { hipResourceTypeLinear };
enum hipTextureReadMode { hipReadModeElementType };

struct hipChannelFormatDesc {};

struct hipResourceDesc {
  hipResourceType resType;
  struct {
    struct {
      void* devPtr;
      hipChannelFormatDesc desc;
      std::size_t sizeInBytes;
    } linear;
  } res;
};

struct hipTextureDesc {
  hipTextureReadMode readMode;
};

template <class T>
hipChannelFormatDesc hipCreateChannelDesc() {
  return {};
}

hipError_t hipCreateTextureObject(hipTextureObject_t* texture, const hipResourceDesc* resource,
                                  const hipTextureDesc* description, const void* view);
hipError_t hipDestroyTextureObject(hipTextureObject_t texture);
