#!/usr/bin/env bash
# Writes the page as one file, FOLDER/index.html, with the library inside it as WebAssembly.
# It needs Rust with the target below, gzip and base64.
set -euo pipefail

target=wasm32-unknown-unknown
usage="usage: scripts/site.sh FOLDER
Writes FOLDER/index.html: the whole page as one file, which needs no server."

fail() {
  echo "site.sh: $1" >&2
  exit 2
}

case "$#:${1-}" in
  1:-h | 1:--help) echo "$usage" && exit ;;
  1:[!-]*) ;;
  *) echo "$usage" >&2 && exit 2 ;;
esac

root=$(CDPATH='' cd "$(dirname "$0")/.." && pwd)
build=${CARGO_TARGET_DIR:-$root/target}
file=${1%/}/index.html

# The mark is how a later run knows that it replaces only its own work.
mark='<script type="application/gzip" id="library">'
[ ! -e "$file" ] || grep -qsF "$mark" "$file" ||
  fail "$file exists and is another page; move it, or name another folder"
command -v cargo >/dev/null || fail "this needs Rust, which https://rustup.rs installs"
[ -d "$(rustc --print target-libdir --target $target)" ] ||
  fail "Rust cannot build WebAssembly yet; run: rustup target add $target"
mkdir -p "$1" && [ -w "$1" ] || fail "cannot write into the folder '$1'"

# The second flag keeps the name of your home folder out of a file that you will publish.
flags=(-Ctarget-feature=+simd128 "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo")
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") cargo build --locked \
  --manifest-path "$root/crates/web/Cargo.toml" --profile web --target $target --target-dir "$build"

# Windows needs the ending, and no other system minds it.
rustc --edition 2024 "$root/scripts/bundle.rs" -o "$build/bundle.exe"

# A site whose policy forbids the scripts would otherwise show a blank page.
unstarted='<style>body:has(main) #unstarted { display: none }</style>
<p id="unstarted">Starting… If this stays, the site or the browser does not let the page run.
Save the file, and open it in a browser from 2024 or later.</p>'

data() {
  printf '%s\n%s' "$unstarted" "$mark"
  gzip -9n <"$build/$target/web/queens_web.wasm" | base64 | tr -d '\r\n'
  echo "</script>"
}

draft=$file.$$.part
trap 'rm -f "$draft"' EXIT
data | "$build/bundle.exe" "$root/web/page" >"$draft"
mv "$draft" "$file"
echo "Wrote $file, $(($(wc -c <"$file") / 1000)) kB. Open it in a browser, or put it on any site."
