#!/usr/bin/env bash
# Builds the Python wheel for this machine's system and CPU. On Linux it runs with glibc 2.17 or later.
set -euo pipefail
source "$(dirname "$0")/release-common.sh"
begin wheel.sh "Writes FOLDER/queens_rs-*.whl, for Python 3.9 and later." "$@"

need maturin
options=()
[[ $target != *-linux-gnu ]] || options=(--compatibility manylinux2014)
maturin build --release --target "$target" --out "$folder" ${options[@]+"${options[@]}"}
