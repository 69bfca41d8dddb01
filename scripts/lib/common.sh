# shellcheck shell=bash
# What the scripts share: where things are, and getting the tools that each platform needs.

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
# shellcheck disable=SC2034  # for the scripts that read this file
build=$(realpath -m "${RAMJET_BUILD_DIR:-$root/build}")
PATH=$PATH:/opt/rocm/bin:/usr/local/cuda/bin
export CMAKE_GENERATOR=Ninja
# Left to guess, Debian's hipcc calls nvcc on a machine that has it and has no clang++.
export HIP_PLATFORM=amd

say() { printf 'scripts/%s: %s\n' "${0##*/}" "$*" >&2; }

refuse() {
  say "$*; see --help"
  exit 2
}

# The Debian package that holds each program and <header>.
declare -A package_of=(
  [git]=git [pkg-config]=pkgconf [dpkg]=dpkg [cmake]=cmake [ninja]=ninja-build [c++]=g++ [python3]=python3 [hipcc]=hipcc
  [doxygen]=doxygen [gdb]=gdb [gdb-stubs]=python3-typeshed [clangd]=clangd
  [clang-format]=clang-format [clang-tidy]=clang-tidy [shellcheck]=shellcheck [flake8]=flake8 [mypy]=mypy
  [clang++]=clang [tsan-for-clang]=libclang-rt-dev [omp.h-for-clang]=libomp-dev [llvm-symbolizer]=llvm
  [apt-get]=apt [clang++-19]=clang-19 [ld.lld-19]=lld-19 [clang-offload-bundler-19]=clang-tools-19
  [llvm-objcopy-19]=llvm-19 [llvm-objcopy-22]=llvm-22
  [clang++-22]=clang-22 [ld.lld-22]=lld-22 [clang-offload-bundler-22]=clang-tools-22
  ['<rocprim/rocprim.hpp>']=librocprim-dev ['<boost/context/fiber.hpp>']=libboost-context-dev
  ['<gtest/gtest.h>']=libgtest-dev ['<gmock/gmock.h>']=libgmock-dev
  ['<benchmark/benchmark.h>']=libbenchmark-dev ['<tbb/version.h>']=libtbb-dev [omp.h-for-clang-tidy]=libomp-dev
  ['<eigen3/Eigen/Core>']=libeigen3-dev [mpi.h]=libopenmpi-dev [mpirun]=openmpi-bin
)

have() {
  case $1 in
    '<'*) c++ -E -x c++ -I/opt/rocm/include - <<<$'#if !__has_include('"$1"$')\n#error\n#endif' &>/dev/null ;;
    omp.h-for-clang-tidy) clang-tidy /dev/null -- -x c++ -include omp.h &>/dev/null ;;
    omp.h-for-clang) clang++ -E -x c++ -include omp.h /dev/null &>/dev/null ;;
    mpi.h) mpicxx -E -x c++ -include mpi.h /dev/null &>/dev/null ;;
    gdb-stubs) mypy --config-file= --cache-dir=/dev/null -c 'import gdb' &>/dev/null ;;
    tsan-for-clang) clang++ -fsanitize=thread -x c++ -o /dev/null - <<<'int main() {}' &>/dev/null ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

# Installs those of the named programs and headers that are missing, or says what to install and fails.
require() {
  local need missing=() as_root=()
  for need in "$@"; do
    have "$need" || missing+=("${package_of[$need]}")
  done
  ((${#missing[@]})) || return 0

  ((EUID == 0)) || as_root=(sudo)
  if have apt-get && have "${as_root[0]:-apt-get}"; then
    say "installing ${missing[*]}"
    # The lock makes a second script wait, where apt-get would fail. ccache is never needed, so it only rides along.
    local apt=("${as_root[@]}" flock /etc/apt env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=600)
    "${apt[@]}" update </dev/null >&2 || say "trying the package lists at hand"
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" ccache </dev/null >&2 && return 0
  fi
  say "please install what Debian calls: ${missing[*]}"
  return 1
}

# require_platform PLATFORM [MORE...]
require_platform() {
  local needs=(cmake ninja c++ "${@:2}")
  case $1 in
    emulator) needs+=(python3 '<boost/context/fiber.hpp>' '<rocprim/rocprim.hpp>') ;;
    amd) needs+=(hipcc '<rocprim/rocprim.hpp>') ;;
    nvidia)
      if ! have nvcc; then
        say "nvcc is not on PATH: install NVIDIA's CUDA toolkit, which Debian's main archive does not hold"
        return 1
      fi
      ;;
  esac
  require "${needs[@]}"
}

# configure PRESET FOLDER [CMAKE ARGUMENTS...]
configure() { cmake -S "$root" --preset "$1" -B "$2" "${@:3}"; }

# Runs a command, and shows its output, on stderr, only if it fails.
quietly() {
  local output
  output=$("$@" </dev/null 2>&1) && return 0
  printf '%s\n' "$output" >&2
  return 1
}
