// Counts the CPU cores that the calling thread may use, under its affinity mask and the quota of its cgroup.
//
// The functions are templates only so that a file that does not call them does not compile them.
#pragma once

#include <sched.h>
#include <thrust/detail/config.h>
#include <thrust/detail/config/light_std.h>

#include <cstdio>
#include <cstring>

THRUST_NS_PREFIX
namespace thrust::detail {

inline constexpr int unlimited_cores = 1 << 20;

/// Reads up to two numbers from the file `folder/name`, and returns how many there were.
template <class = void>
RAMJET_COLD int read_numbers(const char* folder, const char* name, long long* numbers) noexcept {
  char path[FILENAME_MAX];
  if (std::snprintf(path, sizeof(path), "%s/%s", folder, name) >= FILENAME_MAX) return 0;
  std::FILE* const file = std::fopen(path, "re");
  if (file == nullptr) return 0;
  const int count = std::fscanf(file, "%lld %lld", numbers, numbers + 1);
  static_cast<void>(std::fclose(file));
  return count;
}

/// The whole cores that one cgroup's quota allows. Version 2 keeps the quota and its period in one file, and version 1
/// in two.
template <class = void>
RAMJET_COLD int cores_in_cgroup(const char* folder) noexcept {
  long long numbers[3] = {};
  if (read_numbers(folder, "cpu.max", numbers) != 2 && read_numbers(folder, "cpu.cfs_quota_us", numbers) == 1) {
    read_numbers(folder, "cpu.cfs_period_us", numbers + 1);
  }
  const long long quota = numbers[0];
  const long long period = numbers[1];
  if (quota <= 0 || period <= 0) return unlimited_cores;
  return static_cast<int>(std::min<long long>(std::max(quota / period, 1LL), unlimited_cores));
}

/// The smallest quota of the process's cgroup and its ancestors, in whole cores. `membership` is the file that lists
/// the process's cgroups, and `mount` is their root folder. In a container, often only that root exists.
template <class = void>
RAMJET_COLD int cores_in_quota(const char* membership, const char* mount) noexcept {
  std::FILE* const file = std::fopen(membership, "re");
  if (file == nullptr) return unlimited_cores;
  int cores = unlimited_cores;
  // A line reads "NUMBER:CONTROLLERS:PATH". Under version 1, the folder of a hierarchy is named after its controllers.
  for (char line[FILENAME_MAX]; std::fgets(line, sizeof(line), file) != nullptr;) {
    line[std::strcspn(line, "\n")] = '\0';
    char* const controllers = std::strchr(line, ':');
    char* const path = controllers != nullptr ? std::strchr(controllers + 1, ':') : nullptr;
    if (path == nullptr) continue;
    *path = '\0';
    char folder[FILENAME_MAX];
    if (std::snprintf(folder, sizeof(folder), "%s/%s%s", mount, controllers + 1, path + 1) >= FILENAME_MAX) continue;
    const char* const root_end = folder + std::strlen(mount);
    for (char* end = folder + std::strlen(folder); end > root_end; end = std::strrchr(folder, '/')) {
      *end = '\0';
      cores = std::min(cores, cores_in_cgroup(folder));
    }
  }
  static_cast<void>(std::fclose(file));
  return cores;
}

/// The number of cores that the calling thread and the threads it starts may keep busy. The quota is read only once.
template <class = void>
int usable_cores() noexcept {
  static const int quota = cores_in_quota("/proc/self/cgroup", "/sys/fs/cgroup");
  cpu_set_t mask[8];  // One holds 1,024 cores, and Linux refuses a mask that is too small for the machine.
  if (sched_getaffinity(0, sizeof(mask), mask) != 0) return 1;
  return std::min(quota, CPU_COUNT_S(sizeof(mask), mask));
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX
