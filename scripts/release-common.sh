# shellcheck shell=bash
# What wheel.sh and binary.sh share.

fail() {
  echo "$script: $1" >&2
  exit 2
}

need() {
  command -v "$1" >/dev/null || fail "this needs $1; run: pip install -r scripts/release-tools.txt"
}

# begin SCRIPT PURPOSE ARGUMENTS...: sets `folder` and Rust's `target`, and goes to the repository.
begin() {
  script=$1
  local usage="usage: scripts/$1 FOLDER"$'\n'$2
  case "$#:${3-}" in
    3:-h | 3:--help) echo "$usage" && exit ;;
    3:[!-]*) ;;
    *) echo "$usage" >&2 && exit 2 ;;
  esac
  command -v cargo >/dev/null || fail "this needs Rust, which https://rustup.rs installs"
  mkdir -p "$3" && [ -w "$3" ] || fail "cannot write into the folder '$3'"
  folder=$(CDPATH='' cd "$3" && pwd)
  target=$(rustc --print host-tuple)
  CDPATH='' cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
  export CARGO_PROFILE_RELEASE_STRIP=true
  [[ $target != *-linux-gnu ]] || link_for_old_glibc
}

# Both scripts name the same linker, so the second reuses what the first has compiled.
link_for_old_glibc() {
  need cargo-zigbuild
  local build=${CARGO_TARGET_DIR:-target} variable
  mkdir -p "$build"
  linker=$(CDPATH='' cd "$build" && pwd)/zig-cc
  printf '#!/bin/sh\nexec cargo-zigbuild zig cc -- -target %s.2.17 "$@"\n' "${target/-unknown/}" >"$linker"
  chmod +x "$linker"
  variable=CARGO_TARGET_$(tr a-z- A-Z_ <<<"$target")_LINKER
  export "$variable=$linker"
}
