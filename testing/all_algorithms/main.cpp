// Calls every algorithm and vector operation on the GPU, and compares the results with the standard library's.
//
// Usage: all_algorithms [CHECK...]. With no names it runs every check.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <map>
#include <string>

#include "check.h"

namespace all_algorithms {
namespace {

std::map<std::string, check_function>& checks() {
  static std::map<std::string, check_function> all;
  return all;
}

const char* provider = RAMJET_PROVIDER_NAME;
int present_length = 0;
int comparisons = 0;
int failures = 0;

/// One short tile, and several tiles of which the last is short. A real GPU also takes a range that is long enough for
/// rocPRIM's other sorts.
std::vector<int> lengths() {
  if (RAMJET_ON_EMULATOR) return {100, 12001};
  if (std::getenv("RAMJET_TEST_SHORT") != nullptr) return {100, 7001};
  return {100, 7001, 1200007};
}

void run(const std::string& name) {
  std::printf("%s\n", name.c_str());
  std::fflush(stdout);
  for (const int length : lengths()) {
    present_length = length;
    set_provider(RAMJET_PROVIDER_NAME);
    try {
      checks().at(name)(length);
    } catch (const std::exception& error) {
      record(false, error.what(), name.c_str(), 0);
    }
  }
}

}  // namespace

bool add_check(const char* name, check_function check) { return checks().emplace(name, check).second; }

void set_provider(const char* name) { provider = name; }

void record(bool passed, const char* text, const char* file, int line) {
  ++comparisons;
  if (passed) return;
  ++failures;
  std::printf("%s:%d: wrong for length %d on %s: %s\n", file, line, present_length, provider, text);
  std::fflush(stdout);
}

}  // namespace all_algorithms

int main(int argc, char** argv) {
  using namespace all_algorithms;
  std::vector<std::string> names(argv + 1, argv + argc);
  for (const std::string& name : names) {
    if (checks().count(name) != 0) continue;
    std::fprintf(stderr, "%s: there is no check named '%s'\n", argv[0], name.c_str());
    return 2;
  }
  if (names.empty()) {
    for (const auto& check : checks()) names.push_back(check.first);
  }
  std::for_each(names.begin(), names.end(), run);
  std::printf("%d of %d comparisons failed\n", failures, comparisons);
  return failures == 0 && comparisons > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
