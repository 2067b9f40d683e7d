# Runs the repository's matrix.toml in shards, and merges them into one verdict. Copy it to .github/workflows/.
# It expects the suite as a submodule, which pins its revision. The launcher installs lit, nvcc and NVRTC.
name: conformance

on: [push, pull_request]

permissions:
  contents: read

env:
  CONFORM: third_party/cccl-conform/utils/cccl-conform

jobs:
  shard:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - uses: actions/cache@v4
        with:
          path: ~/.cache/cccl-conform
          key: conformance-${{ matrix.shard }}-${{ github.sha }}
          restore-keys: conformance-${{ matrix.shard }}-
      - name: Run this shard
        run: |
          "$CONFORM" matrix matrix.toml --shard "$SHARD" --output shards
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shards
          overwrite: true

  # Make this the required check. It runs whatever became of the shards, because a skipped check counts as passed.
  verdict:
    needs: shard
    if: ${{ always() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - name: Merge the shards
        run: |
          "$CONFORM" merge shards --output report --html report/matrix.html --markdown "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: report
          overwrite: true
