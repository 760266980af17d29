# Builds all that a release has. For a tag such as v0.1.0 it also drafts a GitHub release with those
# files, which a maintainer then publishes. Nothing goes to PyPI or crates.io.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: stable

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      # The page's files are built in, and the scripts are run, with the line ends that they have.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: rustup toolchain install stable --profile minimal
      - run: python -m pip install -r scripts/release-tools.txt
      - run: scripts/binary.sh dist
      - run: scripts/wheel.sh dist
      - run: scripts/test-wheel.sh dist/*.whl target/installed
        env:
          PYTHON: python
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist
          if-no-files-found: error

  page:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
      - run: scripts/site.sh dist && mv dist/index.html dist/queens.html
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: dist
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [native, page]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Check that the tag is the version that was built
        run: ls queens_rs-"${GITHUB_REF_NAME#v}"-*.whl
      - run: sha256sum queens* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes queens* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
