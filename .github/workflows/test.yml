name: test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, python: "3.11", cargo-tests: "", python-tests: "" }
          # The command's own tests need GNU's tools, so here it is tested through the wheel.
          - { system: macos-latest, python: "3.10", cargo-tests: --lib --test library, python-tests: --alone }
          - { system: windows-latest, python: "3.10", cargo-tests: --lib --test library, python-tests: --alone }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: rustup default 1.95
      - run: cargo test --locked ${{ matrix.cargo-tests }}
      - run: .ci/python ${{ matrix.python-tests }}
