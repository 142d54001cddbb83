name: Nightly sweep

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  sweep:
    runs-on: ubuntu-latest
    timeout-minutes: 80
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install . jax==0.10.2
      # The run's id is a fresh seed that all shards share. The report job gives the verdict.
      - name: Sweep
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: >-
          difftest sweep --dtype float32 --budget 1h --seed "$GITHUB_RUN_ID" --shard "$SHARD"
          --baseline baseline.yaml --out shard || [ $? = 1 ]
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: shard
          include-hidden-files: true
          overwrite: true

  report:
    needs: sweep
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install .
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - run: difftest report shards/* --out nightly
      - if: always()
        run: cat nightly/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: nightly
          path: nightly
          include-hidden-files: true
          overwrite: true
