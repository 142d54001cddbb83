name: Nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # The same inputs every night. Red means that the backend, or difftest, has changed.
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install . jax==0.10.2
      - uses: actions/cache@v5
        with:
          path: ~/.cache/difftest
          key: verdicts-${{ matrix.shard }}-${{ github.run_id }}
          restore-keys: verdicts-${{ matrix.shard }}-
      # The verdict comes from the merged shards, since suspects are ranked among all targets.
      - name: Check a shard of the gate
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: difftest gate --file records/gate.yaml --shard "$SHARD" --out shard || [ $? = 1 ]
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: gate-shard-${{ matrix.shard }}
          path: shard
          include-hidden-files: true
          overwrite: true

  gate-verdict:
    needs: gate
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install .
      - uses: actions/download-artifact@v8
        with:
          pattern: gate-shard-*
          path: shards
      - run: difftest report shards/* --out gate
      - if: always()
        run: cat gate/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: gate
          path: gate
          include-hidden-files: true
          overwrite: true

  # The tests that are too slow for each change, and the lowest versions that pyproject.toml allows.
  slow-tests:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m venv .venv-old && .venv-old/bin/pip install jax==0.4.30 jaxlib==0.4.30 'numpy<2.1'
      - run: pip install -e '.[dev]' uv
      - run: pytest -n 2 --dist worksteal -m nightly
      - run: .ci/lowest-versions

  # Corrupted outputs of every op. It fails if one that is wrong beyond rounding passes.
  audit:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install -e . jax==0.10.2
      - run: python -m benchmarks.audit --seed "$GITHUB_RUN_ID" >> "$GITHUB_STEP_SUMMARY"

  # The catalog on each backend. A finding (exit 1) and an op that went unchecked (exit 3) are cells of the page.
  conformance-run:
    runs-on: ubuntu-latest
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        backend: [jax, iree, interpreter]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install '.[iree]' jax==0.10.2
      - name: Run the catalog
        env:
          BACKEND: ${{ matrix.backend }}
        run: |
          difftest run --dtype float32 --dtype int32 --seed 1 --timeout 20 --backend "$BACKEND" --out run ||
            [[ $? = [13] ]]
      - uses: actions/upload-artifact@v7
        with:
          name: conformance-${{ matrix.backend }}
          path: run
          include-hidden-files: true
          overwrite: true

  conformance:
    needs: conformance-run
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install .
      - uses: actions/download-artifact@v8
        with:
          pattern: conformance-*
          path: runs
      - run: difftest report runs/conformance-{jax,iree,interpreter} --out conformance || [[ $? = [13] ]]
      - run: sed '/^## Ops/,$d' conformance/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        with:
          name: conformance
          path: conformance
          overwrite: true

  # Random graphs. The corpus goes from one night to the next in the cache.
  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 80
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install . jax==0.10.2
      - uses: actions/cache@v5
        with:
          path: corpus.json
          key: corpus-${{ github.run_id }}
          restore-keys: corpus-
      - run: difftest fuzz --budget 1h --seed "$GITHUB_RUN_ID" --corpus corpus.json --out fuzz || [ $? = 1 ]
      - if: always()
        run: cat fuzz/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: fuzz
          path: fuzz
          include-hidden-files: true
          overwrite: true

  # All of the tests on the newest JAX, which needs a newer Python. Its own defects are findings, so the catalog may exit 1.
  newest-jax:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: python -m venv .venv-old && .venv-old/bin/pip install jax==0.4.30 jaxlib==0.4.30 'numpy<2.1'
      # The second install passes the supported range, so that a new release is met on the night it comes out.
      - run: pip install -e '.[dev]' && pip install --upgrade jax
      - run: pytest -n 2 --dist worksteal -m ''
      - if: ${{ !cancelled() }}
        run: difftest run --dtype float32 --timeout 15 --out newest || [ $? = 1 ]
      - if: always()
        run: cat newest/summary.md >> "$GITHUB_STEP_SUMMARY"

  # Fresh inputs every night. What it finds is news, so it warns and blocks nothing. It fails if it could not run.
  hunt:
    runs-on: ubuntu-latest
    timeout-minutes: 80
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install . jax==0.10.2
      - name: Sweep
        run: |
          status=0
          difftest sweep --dtype float32 --budget 1h --seed "$GITHUB_RUN_ID" --baseline records/baseline.yaml \
            --out hunt || status=$?
          if [ "$status" != 1 ]; then exit "$status"; fi
          echo "::warning::The hunt found defects that records/baseline.yaml lacks. See the job's summary."
      - if: always()
        run: cat hunt/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: hunt
          path: hunt
          include-hidden-files: true
          overwrite: true
