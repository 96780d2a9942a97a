name: wheels

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      # Windows would otherwise change the line ends of the templates that are compiled in.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.10"
      # On Linux, the backend is built in maturin's container instead.
      - if: runner.os == 'macOS'
        run: cargo build --release -p bitbeat-ggml && cp target/release/libbitbeat_ggml.dylib python/bitbeat
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out dist
          manylinux: auto
          rust-toolchain: stable
          before-script-linux: cargo build --release -p bitbeat-ggml && cp target/release/libbitbeat_ggml.so python/bitbeat
      - name: Hold the wheel to hls4ml's bits
        run: |
          pip install dist/*.whl
          bitbeat check models/digits --input golden/digits/input.npy --expect golden/digits/digits_csim.npy
          python -c "import bitbeat, numpy as np; x, y = (np.load(f'golden/digits/{n}.npy') for n in ('input', 'digits_csim')); assert (bitbeat.load('models/digits').predict(x) == y).all()"
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: dist
