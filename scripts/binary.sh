#!/usr/bin/env bash
# Builds the plain command for this machine's system and CPU, and runs it once. On Linux it runs with
# glibc 2.17 or later, and on Windows without the Visual C++ runtime.
set -euo pipefail
source "$(dirname "$0")/release-common.sh"
begin binary.sh "Writes FOLDER/queens-TARGET.tar.gz, with the command and its licences." "$@"

# With the features that the Python package asks for, the wheel can reuse all that is built here.
build=(cargo build --locked --release --target "$target" --package queens --package queens-python --bin queens)
name=queens
case $target in
  *-windows-*)
    name=queens.exe
    RUSTFLAGS="${RUSTFLAGS-} -Ctarget-feature=+crt-static" "${build[@]}"
    ;;
  *) "${build[@]}" ;;
esac

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "${CARGO_TARGET_DIR:-target}/$target/release/$name" LICENSE-* "$scratch"
[ "$("$scratch/$name" count 10)" = 724 ] || fail "the command that was built does not work"
(cd "$scratch" && tar -czf - -- *) >"$folder/queens-$target.tar.gz"
echo "Wrote $folder/queens-$target.tar.gz"
