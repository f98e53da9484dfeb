# Runs the tests on three systems. A tag such as v1.0 also gets a release with the three programs.
name: Build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: cargo test --locked

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the glibc that it was built with, and this one has 2.31.
          - { system: linux, os: ubuntu-latest, container: "rust:1.88-bullseye" }
          - { system: macos, os: macos-latest, container: "" }
          - { system: windows, os: windows-latest, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: cargo build --locked --release
      - run: target/release/hanoi 2
      # An artifact loses the mode of its files, so the program travels in an archive.
      - name: Make an archive
        env:
          NAME: hanoi-${{ matrix.system }}
        run: |
          mkdir "$NAME" archive
          cp README.md LICENSE "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            cp target/release/hanoi.exe "$NAME"
            7z a "archive/$NAME.zip" "$NAME"
          else
            cp target/release/hanoi "$NAME"
            tar czf "archive/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: hanoi-${{ matrix.system }}
          path: archive/*

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" hanoi-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
