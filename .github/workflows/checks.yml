name: Checks and bundles

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Check, with a virtual screen
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Check, without the tests that need a screen
        if: runner.os != 'Linux'
        run: python tools/check.py

  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs a C library at least as new as the one it was built on, so this is not the latest.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Build the game and try it
        run: python tools/bundle.py dist
      # The zip is uploaded instead of the folder, whose file modes and links an artifact would lose.
      - uses: actions/upload-artifact@v5
        with:
          name: rondel-${{ runner.os }}
          path: dist/*.zip
          compression-level: 0
          if-no-files-found: error
