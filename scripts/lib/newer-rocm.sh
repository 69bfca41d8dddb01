# shellcheck shell=bash
# Gets a ROCm newer than Debian 12's out of Debian's later suites. Their packages are only unpacked, never installed.

# unpack_with_apt FOLDER SUITES APT_COMMAND PACKAGE...: unpacks what the command downloads for those of the packages
# that the folder lacks.
unpack_with_apt() {
  local folder=$1 state=$1/apt suites command mirror suite package missing=()
  read -ra suites <<<"$2"
  read -ra command <<<"$3"
  for package in "${@:4}"; do
    [[ -e $folder/$package.unpacked ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  require apt-get || return
  # shellcheck disable=SC2016  # apt-get fills in the field
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
  mkdir -p "$state"/{lists,archives}/partial || return
  for suite in "${suites[@]}"; do echo "deb $mirror $suite main"; done >"$state/sources.list"
  local apt=(apt-get -qq "-oDir::Etc::SourceList=$state/sources.list" -oDir::Etc::SourceParts=/dev/null
    "-oDir::State::Lists=$state/lists" -oDir::State::status=/dev/null "-oDir::Cache=$state" -oAPT::Sandbox::User=root
    -oDebug::NoLocking=true)
  (cd "$state/archives" && "${apt[@]}" update && "${apt[@]}" "${command[@]}" "${missing[@]}") || return
  for package in "$state"/archives/*.deb; do dpkg -x "$package" "$folder" || return; done
  for package in "${missing[@]}"; do touch "$folder/$package.unpacked"; done
  rm -r "$state"
}

# unpack_from SUITE FOLDER PACKAGE...
unpack_from() { unpack_with_apt "$2" "$1" download "${@:3}"; }

# version_in HEADER PREFIX: prints MAJOR.MINOR of the header's version macros.
version_in() { sed -nE "s/^#define $2_VERSION_(MAJOR|MINOR) +([0-9]+).*/\2/p" "$1" | paste -sd .; }

# unpack_rocm SUITE FOLDER
unpack_rocm() {
  unpack_from "$1" "$2" libamdhip64-dev librocprim-dev || return
  say "Debian $1 gave HIP $(version_in "$2/usr/include/hip/hip_version.h" HIP)" \
    "and rocPRIM $(version_in "$2/usr/include/rocprim/rocprim_version.hpp" ROCPRIM)"
}

# unpack_runtime FOLDER: puts HIP 7's runtime into FOLDER/runtime, with the newer C library and all else that it needs.
unpack_runtime() {
  unpack_with_apt "$1/runtime" 'experimental testing' \
    'install --download-only --yes --no-install-recommends --target-release experimental' libamdhip64-7 libc6-dev &&
    ln -sfn usr/lib "$1/runtime/lib" && ln -sfn usr/lib64 "$1/runtime/lib64" || return
  # The runtime loads LLVM, which looks for its own libraries in ../lib and not in the program's search path.
  ln -sfn "$(c++ -print-multiarch)" "$1/runtime/usr/lib/lib"
}

# make_hipcc FOLDER CLANG_VERSION: the folder holds HIP's headers and the device libraries. Programs are linked with the
# runtime if the folder has that too. Otherwise they are linked without one, and cannot run.
make_hipcc() {
  local folder=$1 clang=$2 libraries bitcode version link=('-Wl,--unresolved-symbols=ignore-all')
  require "clang++-$clang" "ld.lld-$clang" "clang-offload-bundler-$clang" "llvm-objcopy-$clang" || return
  bitcode=$(find "$folder/usr" -name ocml.bc -printf %h -quit)
  version=$(version_in "$folder/usr/include/hip/hip_version.h" HIP).0
  if [[ -d $folder/runtime ]]; then
    libraries=$folder/runtime/usr/lib/$(c++ -print-multiarch)
    link=("--sysroot=$folder/runtime" "--gcc-install-dir=$(dirname "$(c++ -print-libgcc-file-name)")"
      "-Wl,--dynamic-linker=$(echo "$libraries"/ld-linux*),--disable-new-dtags,-rpath=$libraries"
      "$libraries/libstdc++.so.6" "$libraries/libamdhip64.so.7")
  fi
  # As a system folder the headers come before Debian 12's.
  cat >"$folder/hipcc.new" <<EOF
#!/usr/bin/env bash
case " \$* " in
  *' -c '* | *' -S '*) step=(-x hip -O3 -isystem ${folder@Q}/usr/include --rocm-path=${folder@Q}/usr
    --rocm-device-lib-path=${bitcode@Q} --hip-version=$version) ;;
  *) step=(-Qunused-arguments ${link[*]@Q}) ;;
esac
exec clang++-$clang "\${step[@]}" "\$@"
EOF
  # ccache takes a compiler with a new time for a new compiler.
  cmp -s "$folder/hipcc.new" "$folder/hipcc" || install "$folder/hipcc.new" "$folder/hipcc"
}
