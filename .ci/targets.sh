# shellcheck shell=bash
# Sourced by the scripts that build for other targets, from the root of the repository.

# Makes `cargo` able to build for these targets: as it is, else through rustup, else with a Rust from conda-forge.
use_targets() {
  # conda-forge has no library for WebAssembly with an older Rust.
  local version=1.96.0 target packages=()
  local toolchain=${CARGO_TARGET_DIR:-$PWD/target}/rust-$version
  has_targets "$@" && return
  [[ ! -d $toolchain ]] && rustup target add "$@" && return
  PATH=$toolchain/bin:$PATH
  has_targets "$@" && return
  if ! command -v micromamba > /dev/null; then
    echo "Rust's library for another target is missing. Run: rustup target add $*" >&2
    exit 1
  fi
  echo "Taking Rust $version from conda-forge instead." >&2
  for target; do
    packages+=("rust-std-$target=$version")
  done
  micromamba "$([[ -d $toolchain ]] && echo install || echo create)" --yes --quiet --prefix "$toolchain" \
    --channel conda-forge "rust=$version" "${packages[@]}"
  hash -r
}

has_targets() {
  local target
  for target; do
    [[ -d "$(rustc --print target-libdir --target "$target")" ]] || return
  done
}
