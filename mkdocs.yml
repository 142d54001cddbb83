site_name: difftest
use_directory_urls: false
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
nav:
  - index.md
  - tutorial.md
  - Guides:
      - guides/kernel.md
      - guides/backend.md
      - guides/gate.md
      - guides/upgrade.md
      - guides/model.md
  - Reference:
      - reference/commands.md
      - reference/specs.md
      - reference/python.md
      - reference/modes.md
      - reference/runs.md
      - reference/report.md
      - reference/backends.md
      - reference/gate.md
      - reference/baselines.md
      - reference/accuracy.md
      - reference/catalog.md
      - reference/glossary.md
  - How it works:
      - how-it-works/judging.md
      - how-it-works/fuzzing.md
      - how-it-works/tracing.md
      - how-it-works/architecture.md
      - how-it-works/benchmarks.md
  - Results:
      - findings.md
      - other-backends.md
      - Conformance: conformance/summary.md
      - accuracy-on-cpu.md
