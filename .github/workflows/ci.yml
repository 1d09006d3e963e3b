name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  all:
    name: Every test and linter
    runs-on: ubuntu-24.04
    # Ubuntu has its browsers only as snaps.
    container: rust:1.95-trixie
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown "$RUSTUP_TOOLCHAIN"
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run

  systems:
    name: The engines and the command on ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04-arm, macos-15, windows-2025]
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install --profile minimal "$RUSTUP_TOOLCHAIN"
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked -p takegaki-queens -p takegaki-slitherlink -p takegaki-api
      - run: cargo build --locked
      - run: scripts/try-command target/debug/takegaki
