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
page=$root/web/page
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

encode() { base64 | tr -d '\r\n'; }

# A module at a `data:` address has no folder to import from, so an import map names them all.
import_map() {
  local module separator=''
  printf '<script type="importmap">{"imports": {'
  for module in "$page"/*.js; do
    printf '%s\n"queens/%s": "data:text/javascript;base64,' "$separator" "${module##*/}"
    sed 's|from "\./|from "queens/|' "$module" | encode
    printf '"'
    separator=,
  done
  printf '\n}}</script>\n'
}

# A site whose policy forbids the scripts would otherwise show a blank page.
unstarted='<style>body:has(main) #unstarted { display: none }</style>
<p id="unstarted">Starting… If this stays, the site or the browser does not let the page run.
Save the file, and open it in a browser from 2024 or later.</p>'

# The page's own index.html, with what it refers to in the place of each reference.
assemble() {
  local line style='<link rel="stylesheet" href="([^"]+)"' script='<script type="module" src="([^"]+)"'
  while IFS= read -r line; do
    if [[ $line =~ $style ]]; then
      echo "<style>" && cat "$page/${BASH_REMATCH[1]}" && echo "</style>"
    elif [[ $line =~ $script ]]; then
      import_map
      echo "<script type=\"module\">import \"queens/${BASH_REMATCH[1]}\";</script>"
      printf %s "$mark"
      gzip -9n <"$build/$target/web/queens_web.wasm" | encode
      echo "</script>"
    elif [[ $line == *"</body>"* ]]; then
      echo "$unstarted$line"
    else
      printf '%s\n' "$line"
    fi
  done <"$page/index.html"
}

draft=$file.$$.part
trap 'rm -f "$draft"' EXIT
assemble >"$draft"
mv "$draft" "$file"
echo "Wrote $file, $(($(wc -c <"$file") / 1000)) kB. Open it in a browser, or put it on any site."
