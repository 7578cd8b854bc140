# docs/installing.md says what the owner sets up once.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      matrix:
        # What is built on Linux needs a C library as new as the builder's. These containers have RHEL 8's.
        include:
          - { system: ubuntu-24.04, container: quay.io/pypa/manylinux_2_28_x86_64 }
          - { system: ubuntu-24.04-arm, container: quay.io/pypa/manylinux_2_28_aarch64 }
          - { system: macos-latest, container: "" }
          - { system: macos-15-intel, container: "" }
          - { system: windows-latest, container: "" }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - if: matrix.container
        run: |
          curl --proto =https --fail --silent https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          printf '%s\n' "$HOME/.cargo/bin" /opt/python/cp313-cp313/bin >> "$GITHUB_PATH"
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup default 1.95
      # Or the command would need Visual C++'s runtime, which Windows does not come with.
      - if: runner.os == 'Windows'
        run: echo "RUSTFLAGS=-C target-feature=+crt-static" >> "$GITHUB_ENV"
      - run: python3 .ci/registry_pages.py "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" "$GITHUB_REF_NAME"
      - run: .ci/release command
      - run: .ci/release wheel
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: dist
          if-no-files-found: error

  portable:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - run: rustup default 1.95
      - name: The tag must be the version of both packages
        run: |
          for manifest in Cargo.toml python/Cargo.toml; do
            grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" "$manifest"
          done
      - run: python3 .ci/registry_pages.py "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" "$GITHUB_REF_NAME"
      - run: cargo publish --locked --allow-dirty --dry-run --package tower-of-hanoi
      - run: .ci/release page
      - run: .ci/before-release
      - uses: actions/upload-artifact@v6
        with:
          name: portable
          path: dist
          if-no-files-found: error

  draft:
    needs: [test, build, portable]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}

  pypi:
    needs: [test, build, portable]
    runs-on: ubuntu-24.04
    environment: release
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: rm dist/*.zip
      - uses: pypa/gh-action-pypi-publish@release/v1

  crates-io:
    needs: [test, build, portable]
    runs-on: ubuntu-24.04
    environment: release
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v6
      - run: rustup default 1.95
      - run: python3 .ci/registry_pages.py "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" "$GITHUB_REF_NAME"
      - id: auth
        uses: rust-lang/crates-io-auth-action@v1
      - run: cargo publish --locked --allow-dirty --package tower-of-hanoi
        env:
          CARGO_REGISTRY_TOKEN: ${{ steps.auth.outputs.token }}
