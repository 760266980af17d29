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
}
