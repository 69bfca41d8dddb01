#include "access.h"

#include <algorithm>
#include <array>

#include "report.h"
#include "runtime_call.h"

namespace ramjet::emulator::detail {
namespace {

struct arenas {
  std::array<arena, max_devices> devices;
  arena host;
};

void set_open(device_set devices, bool open) {
  for (std::size_t device = 0; device < max_devices; ++device) {
    if (devices[device]) singleton<arenas>().devices[device].set_open(open);
  }
}

std::string memory_text(const arena& source) {
  if (&source == &host_arena()) return "pinned or managed memory";
  return "device " + std::to_string(&source - singleton<arenas>().devices.data());
}

}  // namespace

arena& device_arena(int device) { return singleton<arenas>().devices.at(static_cast<std::size_t>(device)); }

arena& host_arena() { return singleton<arenas>().host; }

const arena* arena_holding(const void* address) {
  for (const arena& candidate : singleton<arenas>().devices) {
    if (candidate.contains(address)) return &candidate;
  }
  return host_arena().contains(address) ? &host_arena() : nullptr;
}

device_set& peers_of(int device) {
  return singleton<std::array<device_set, max_devices>>().at(static_cast<std::size_t>(device));
}

device_access::device_access(device_set devices) : devices_(devices) { set_open(devices_, true); }

device_access::~device_access() { set_open(devices_, false); }

void device_access::grant_to_this_thread() {
  for (const arena& memory : singleton<arenas>().devices) memory.apply_to_this_thread();
}

range_access::range_access(const void* begin, std::size_t bytes)
    : owner_(arena_holding(begin)), begin_(begin), bytes_(bytes) {
  if (owner_ != nullptr) owner_->set_range_open(begin_, bytes_, true);
}

range_access::~range_access() {
  if (owner_ != nullptr) owner_->set_range_open(begin_, bytes_, false);
}

diagnosis diagnose(const void* address) {
  const std::string subject = "address " + address_text(address) + " is ";
  const arena* source = arena_holding(address);
  const allocation* near = source != nullptr ? source->nearest(address) : nullptr;
  if (near == nullptr) return {"invalid access", subject + "in no allocation of the runtime."};

  const auto* byte = static_cast<const char*>(address);
  const std::string object = std::string(near->freed ? "the freed " : "the ") + std::to_string(near->bytes) +
                             "-byte allocation at " + address_text(near->begin) + " (" + memory_text(*source) + ").";
  const auto place = [&](std::ptrdiff_t distance, const char* relation) {
    return subject + std::to_string(distance) + " bytes " + relation + " " + object;
  };
  // An address that is further away may just as well belong to an allocation that was freed long ago.
  const bool close = std::max(near->pages - byte, byte - near->pages_end()) < std::ptrdiff_t{full_guard_bytes};
  const char* outside = close ? "access out of bounds" : "invalid access";
  if (byte < near->begin) return {outside, place(near->begin - byte, "before")};
  if (byte >= near->end()) return {outside, place(byte - near->end(), "past the end of")};
  const char* problem = in_kernel() ? "access to another device without peer access" : "access to device memory";
  return {near->freed ? "use after free" : problem, place(byte - near->begin, "into")};
}

std::string overwritten_canary_text(const std::string& when, const void* address) {
  return "write out of bounds " + when + ": " + diagnose(address).detail + canary_advice;
}

}  // namespace ramjet::emulator::detail
