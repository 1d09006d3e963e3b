# A tag such as v0.2.0 builds everything, and drafts a release with it. A run by hand only builds.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  notes:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install --profile minimal "$RUSTUP_TOOLCHAIN"
      - run: scripts/release-notes ${{ github.ref_type == 'tag' && '"$GITHUB_REF_NAME"' || '' }} > notes.md
      - uses: actions/upload-artifact@v4
        with: { name: notes, path: notes.md }

  build:
    needs: notes
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
          - { runner: windows-11-arm, target: aarch64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions-rust-lang/setup-rust-toolchain@v1
        with: { toolchain: "1.95", target: "${{ matrix.target }}", rustflags: "", cache: false }
      - uses: actions/setup-python@v6
        with: { python-version: "3.13" }
      - if: runner.os == 'Linux'
        run: python -m pip install cargo-zigbuild
      - run: scripts/pack-command "$TARGET" downloads
      - uses: actions/upload-artifact@v4
        with: { name: "download-${{ matrix.target }}", path: downloads }
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out wheels --target-dir target/wheel
          manylinux: "2014"
          rust-toolchain: "1.95"
      - name: Try the wheel
        run: |
          python -m pip install wheels/*.whl
          python -c 'import takegaki; assert takegaki.solve("33").verdict == "unique"'
          scripts/try-command takegaki
      - uses: actions/upload-artifact@v4
        with: { name: "python-${{ matrix.target }}", path: wheels }

  source-and-site:
    needs: notes
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install --profile minimal --target wasm32-unknown-unknown "$RUSTUP_TOOLCHAIN"
      - run: cargo package --workspace --locked --exclude takegaki-bench --exclude takegaki-oracle
      - uses: PyO3/maturin-action@v1
        with: { command: sdist, args: --out wheels }
      - uses: actions/upload-artifact@v4
        with: { name: python-source, path: wheels }
      - run: |
          scripts/build-site takegaki-site
          tar -czf takegaki-site.tar.gz takegaki-site
      - uses: actions/upload-artifact@v4
        with: { name: download-site, path: takegaki-site.tar.gz }

  draft:
    if: github.ref_type == 'tag'
    needs: [build, source-and-site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with: { path: files, merge-multiple: true }
      - run: |
          mv files/notes.md .
          (cd files && sha256sum -- * > ../SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file notes.md files/* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  pypi:
    if: github.ref_type == 'tag' && vars.PUBLISH_TO_PYPI == 'true'
    needs: draft
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v5
        with: { pattern: python-*, path: dist, merge-multiple: true }
      - uses: pypa/gh-action-pypi-publish@release/v1
