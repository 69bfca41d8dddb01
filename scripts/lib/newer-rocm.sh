# shellcheck shell=bash
# Makes a hipcc for a ROCm newer than Debian 12's, out of Debian's later suites. Their packages are only unpacked.

# unpack_from SUITE FOLDER PACKAGE...
unpack_from() {
  local suite=$1 folder=$2 state=$2/apt-$1 mirror package
  # shellcheck disable=SC2016  # apt-get fills in the field
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
  mkdir -p "$state/lists/partial" || return
  echo "deb $mirror $suite main" >"$state/sources.list"
  local apt=(apt-get -qq "-oDir::Etc::SourceList=$state/sources.list" -oDir::Etc::SourceParts=/dev/null
    "-oDir::State::Lists=$state/lists" -oDir::State::status=/dev/null "-oDir::Cache=$state" -oAPT::Sandbox::User=root)
  (cd "$state" && "${apt[@]}" update && "${apt[@]}" download "${@:3}") || return
  for package in "$state"/*.deb; do
    dpkg -x "$package" "$folder" || return
  done
  rm -r "$state"
}

# make_hipcc FOLDER CLANG_VERSION HEADERS_SUITE DEVICE_LIBRARIES_SUITE DEVICE_LIBRARIES_PACKAGE
make_hipcc() {
  local folder=$1 clang=$2 bitcode version
  require apt-get "clang++-$clang" "ld.lld-$clang" "clang-offload-bundler-$clang" || return
  [[ ! -x $folder/hipcc ]] || return 0
  unpack_from "$3" "$folder" libamdhip64-dev librocprim-dev && unpack_from "$4" "$folder" "$5" || return

  bitcode=$(find "$folder" -name ocml.bc -printf %h -quit)
  version=$(awk '/^#define HIP_VERSION_M/ { printf "%s.", $3 }' "$folder/usr/include/hip/hip_version.h")0
  say "unpacked HIP $version"
  # As a system folder the headers come before Debian 12's. The runtime does not load here, so it is not linked.
  cat >"$folder/hipcc" <<EOF
#!/usr/bin/env bash
case " \$* " in
  *' -c '*) step=(-x hip -O3 -isystem ${folder@Q}/usr/include --rocm-path=${folder@Q}/usr
    --rocm-device-lib-path=${bitcode@Q} --hip-version=$version) ;;
  *) step=(-Qunused-arguments -Wl,--unresolved-symbols=ignore-all) ;;
esac
exec clang++-$clang "\${step[@]}" "\$@"
EOF
  chmod +x "$folder/hipcc"
}
