#include "module.h"

#include <link.h>

#include <array>
#include <cstdint>
#include <fstream>

// The ELF ABI's function that turns a module's id and an offset into a thread-local address.
extern "C" void* __tls_get_addr(std::size_t* id_and_offset);

namespace ramjet::emulator::detail {
namespace {

/// Reads an array from the file. The result is empty if the file ends too early.
template <class T>
std::vector<T> read_table(std::ifstream& file, std::size_t offset, std::size_t bytes) {
  std::vector<T> table(bytes / sizeof(T));
  file.seekg(static_cast<std::streamoff>(offset));
  file.read(reinterpret_cast<char*>(table.data()), static_cast<std::streamsize>(table.size() * sizeof(T)));
  if (!file) table.clear();
  return table;
}

struct module_search {
  std::uintptr_t address;
  std::optional<loaded_module> result;
};

int examine(dl_phdr_info* info, std::size_t /*info_bytes*/, void* data) {
  auto& search = *static_cast<module_search*>(data);
  bool holds = false;
  std::size_t storage_bytes = 0;
  for (const Elf64_Phdr* segment = info->dlpi_phdr; segment != info->dlpi_phdr + info->dlpi_phnum; ++segment) {
    if (segment->p_type == PT_TLS) storage_bytes = segment->p_memsz;
    if (segment->p_type == PT_LOAD) holds |= search.address - info->dlpi_addr - segment->p_vaddr < segment->p_memsz;
  }
  if (!holds) return 0;
  const char* path = *info->dlpi_name != '\0' ? info->dlpi_name : "/proc/self/exe";
  search.result = {path, info->dlpi_tls_modid, storage_bytes, info->dlpi_subs};
  return 1;
}

}  // namespace

char* loaded_module::thread_storage() const {
  std::array<std::size_t, 2> start{storage_id, 0};
  return static_cast<char*>(__tls_get_addr(start.data()));
}

std::vector<thread_variable> loaded_module::thread_variables_tagged(std::string_view tag) const {
  std::ifstream file(path, std::ios::binary);
  const auto header = read_table<Elf64_Ehdr>(file, 0, sizeof(Elf64_Ehdr));
  if (header.empty()) return {};
  const auto sections = read_table<Elf64_Shdr>(file, header[0].e_shoff, header[0].e_shnum * sizeof(Elf64_Shdr));

  std::vector<thread_variable> result;
  for (const Elf64_Shdr& section : sections) {
    if (section.sh_type != SHT_SYMTAB) continue;
    const Elf64_Shdr& strings = sections.at(section.sh_link);
    const auto names = read_table<char>(file, strings.sh_offset, strings.sh_size);
    for (const Elf64_Sym& symbol : read_table<Elf64_Sym>(file, section.sh_offset, section.sh_size)) {
      if (ELF64_ST_TYPE(symbol.st_info) != STT_TLS || symbol.st_shndx == SHN_UNDEF) continue;
      const std::string_view name = &names.at(symbol.st_name);
      const bool guards_a_constructor = name.rfind("_ZGV", 0) == 0;
      if (name.find(tag) != std::string_view::npos && !guards_a_constructor &&
          symbol.st_value + symbol.st_size <= storage_bytes) {
        result.push_back({symbol.st_value, symbol.st_size});
      }
    }
  }
  return result;
}

std::optional<loaded_module> module_holding(const void* address) {
  module_search search{reinterpret_cast<std::uintptr_t>(address), std::nullopt};
  dl_iterate_phdr(examine, &search);
  return search.result;
}

}  // namespace ramjet::emulator::detail
