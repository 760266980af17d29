#!/usr/bin/env bash
# Installs a wheel in a new environment, and runs the Python tests there with no Rust on the PATH.
set -euo pipefail

if [ $# != 2 ] || [ ! -f "$1" ] || [ -e "$2" ]; then
  echo "usage: [PYTHON=python3] scripts/test-wheel.sh WHEEL NEW_FOLDER" >&2
  exit 2
fi
tests=$(CDPATH='' cd "$(dirname "$0")/../crates/python/tests" && pwd)

"${PYTHON:-python3}" -m venv "$2"
environment=$(CDPATH='' cd "$2" && pwd)
# Windows has the second.
export PATH=$environment/bin:$environment/Scripts
unset PYTHONPATH

# First alone, to show that it needs no other package.
python -m pip install -q --no-index "$1"
[ "$(queens count 10)" = 724 ]
python -c 'import queens_rs; assert queens_rs.count(10) == 724'

python -m pip install -q --no-compile -r "$tests/requirements.txt"
python -m pytest -q -p no:cacheprovider "$tests"
