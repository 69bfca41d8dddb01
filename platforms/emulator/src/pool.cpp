#include "pool.h"

#include <algorithm>
#include <iterator>
#include <map>

#include "runtime_call.h"

std::shared_ptr<void> ihipMemPoolHandle_t::charge(std::size_t bytes) {
  used_bytes += bytes;
  most_used_bytes = std::max(most_used_bytes, used_bytes);
  most_reserved_bytes = std::max(most_reserved_bytes, used_bytes);
  return {this, [pool = shared_from_this(), bytes](void*) { pool->used_bytes -= bytes; }};
}

namespace ramjet::emulator::detail {
namespace {

struct pool_table {
  std::map<hipMemPool_t, std::shared_ptr<ihipMemPoolHandle_t>> live;
  std::array<hipMemPool_t, max_devices> defaults{};
  std::array<hipMemPool_t, max_devices> chosen{};
};

pool_table& pools() { return singleton<pool_table>(); }
std::size_t slot(int device) { return static_cast<std::size_t>(device); }

hipMemPool_t create_pool(int device) {
  const auto pool = std::make_shared<ihipMemPoolHandle_t>();
  pool->device = device;
  pool->access[slot(device)] = hipMemAccessFlagsProtReadWrite;
  pools().live.emplace(pool.get(), pool);
  return pool.get();
}

hipMemPool_t default_pool(int device) {
  hipMemPool_t& pool = pools().defaults[slot(device)];
  if (pool == nullptr) pool = create_pool(device);
  return pool;
}

bool names_device(const hipMemLocation& location) {
  return location.type == hipMemLocationTypeDevice && is_device(location.id);
}

int* reuse_policy(hipMemPool_t pool, hipMemPoolAttr attribute) {
  const auto index = static_cast<std::size_t>(attribute - hipMemPoolReuseFollowEventDependencies);
  return index < pool->reuse_policies.size() ? &pool->reuse_policies[index] : nullptr;
}

std::uint64_t* byte_count(hipMemPool_t pool, hipMemPoolAttr attribute) {
  // clang-format off
  switch (attribute) {
    case hipMemPoolAttrReleaseThreshold: return &pool->release_threshold;
    case hipMemPoolAttrReservedMemCurrent:
    case hipMemPoolAttrUsedMemCurrent: return &pool->used_bytes;
    case hipMemPoolAttrReservedMemHigh: return &pool->most_reserved_bytes;
    case hipMemPoolAttrUsedMemHigh: return &pool->most_used_bytes;
    default: return nullptr;
  }
  // clang-format on
}

hipError_t pool_call(hipMemPool_t pool, const std::function<hipError_t()>& body) {
  return runtime_call(call_kind::any, [&] { return is_pool(pool) ? body() : hipErrorInvalidValue; });
}

}  // namespace

bool is_pool(hipMemPool_t pool) { return pools().live.count(pool) != 0; }

hipMemPool_t current_pool(int device) {
  hipMemPool_t chosen = pools().chosen[slot(device)];
  return chosen != nullptr ? chosen : default_pool(device);
}

device_set pool_peers_of(int device) {
  device_set owners;
  for (const auto& [handle, pool] : pools().live) {
    if (pool->access[slot(device)] != hipMemAccessFlagsProtNone) owners.set(slot(pool->device));
  }
  return owners;
}

void destroy_pools_of(int device) {
  auto& live = pools().live;
  for (auto entry = live.begin(); entry != live.end();) {
    entry = entry->second->device == device ? live.erase(entry) : std::next(entry);
  }
  pools().defaults[slot(device)] = pools().chosen[slot(device)] = nullptr;
}

}  // namespace ramjet::emulator::detail

using ramjet::emulator::call_kind;
using namespace ramjet::emulator::detail;

hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t* pool, int device) {
  return runtime_call(call_kind::any, [&] {
    return is_device(device) ? store_result(pool, default_pool(device)) : hipErrorInvalidDevice;
  });
}

hipError_t hipDeviceGetMemPool(hipMemPool_t* pool, int device) {
  return runtime_call(call_kind::any, [&] {
    return is_device(device) ? store_result(pool, current_pool(device)) : hipErrorInvalidDevice;
  });
}

hipError_t hipDeviceSetMemPool(int device, hipMemPool_t pool) {
  return pool_call(pool, [&] {
    return pool->device == device ? store_result(&pools().chosen[slot(device)], pool) : hipErrorInvalidDevice;
  });
}

hipError_t hipMemPoolCreate(hipMemPool_t* pool, const hipMemPoolProps* properties) {
  return runtime_call(call_kind::any, [&] {
    if (pool == nullptr || properties == nullptr || properties->allocType != hipMemAllocationTypePinned ||
        !names_device(properties->location)) {
      return hipErrorInvalidValue;
    }
    *pool = create_pool(properties->location.id);
    (*pool)->max_bytes = properties->maxSize;
    return hipSuccess;
  });
}

// The pool's allocations stay valid until they are freed.
hipError_t hipMemPoolDestroy(hipMemPool_t pool) {
  return pool_call(pool, [&] {
    if (pool == default_pool(pool->device)) return hipErrorInvalidValue;
    if (pool == current_pool(pool->device)) pools().chosen[slot(pool->device)] = nullptr;
    pools().live.erase(pool);
    return hipSuccess;
  });
}

hipError_t hipMemPoolGetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void* value) {
  return pool_call(pool, [&] {
    if (const int* policy = reuse_policy(pool, attribute)) return store_result(static_cast<int*>(value), *policy);
    const std::uint64_t* bytes = byte_count(pool, attribute);
    return bytes != nullptr ? store_result(static_cast<std::uint64_t*>(value), *bytes) : hipErrorInvalidValue;
  });
}

hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void* value) {
  return pool_call(pool, [&] {
    if (value == nullptr) return hipErrorInvalidValue;
    if (int* policy = reuse_policy(pool, attribute)) return store_result(policy, *static_cast<const int*>(value));
    std::uint64_t* bytes = byte_count(pool, attribute);
    if (bytes == nullptr || bytes == &pool->used_bytes) return hipErrorInvalidValue;
    const std::uint64_t given = *static_cast<const std::uint64_t*>(value);
    if (attribute == hipMemPoolAttrReleaseThreshold) return store_result(bytes, given);
    // A high-water mark can only be reset.
    return given == 0 ? store_result(bytes, pool->used_bytes) : hipErrorInvalidValue;
  });
}

hipError_t hipMemPoolGetAccess(hipMemAccessFlags* flags, hipMemPool_t pool, hipMemLocation* location) {
  return pool_call(pool, [&] {
    if (location == nullptr || !names_device(*location)) return hipErrorInvalidValue;
    return store_result(flags, pool->access[slot(location->id)]);
  });
}

hipError_t hipMemPoolSetAccess(hipMemPool_t pool, const hipMemAccessDesc* accesses, std::size_t count) {
  return pool_call(pool, [&] {
    const auto is_valid = [&](const hipMemAccessDesc& access) {
      return names_device(access.location) &&
             (access.location.id != pool->device || access.flags == hipMemAccessFlagsProtReadWrite);
    };
    if (accesses == nullptr || !std::all_of(accesses, accesses + count, is_valid)) return hipErrorInvalidValue;
    std::for_each(accesses, accesses + count,
                  [&](auto access) { pool->access[slot(access.location.id)] = access.flags; });
    return hipSuccess;
  });
}

hipError_t hipMemPoolTrimTo(hipMemPool_t pool, std::size_t /*bytes_to_keep*/) {
  return pool_call(pool, [] { return hipSuccess; });
}
