name: Test

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, python: "3.11" }
          - { runner: ubuntu-24.04, python: "3.15" }
          - { runner: windows-2025, python: "3.12" }
          - { runner: macos-15, python: "3.12" }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: packaging/constraints.txt
      - name: Install what the desktop tests need
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends \
            at-spi2-core dbus nsis openbox pulseaudio pulseaudio-utils python3-pyatspi xauth xdotool xvfb
      - name: Check style, types and layers
        if: runner.os == 'Linux' && matrix.python == '3.11'
        run: python packaging/bootstrap.py lint
      - name: Run the tests
        run: python packaging/bootstrap.py test
