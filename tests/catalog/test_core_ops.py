import re
from collections import Counter

import pytest

from difftest.spec.loader import load, select
from tests.helpers import units_of

CATALOG = select([]).specs


@pytest.mark.parametrize("spec", [spec for spec in CATALOG if spec.examples], ids=lambda spec: spec.op)
def test_the_published_values_hold_on_both_sides(spec, backend):
    _, done = units_of(spec, backend, programs=0)
    assert done and all(example.expected is not None for example in spec.examples)
    assert [unit.failures for unit in done if unit.failures or unit.unsupported] == []


def test_each_file_is_named_after_its_op_and_no_name_is_used_twice():
    assert all(spec.path.stem == spec.op for spec in CATALOG)
    assert Counter(name for spec in CATALOG for name in (spec.op, *spec.aliases)).most_common(1)[0][1] == 1


def test_every_core_op_is_there_with_its_camel_case_alias(shared):
    lists = re.findall(r"^`(\w+(?:\s+\w+){5,})`$", (shared / "core-ops.md").read_text(), re.MULTILINE)
    wanted = {name for names in lists for name in names.split()}
    aliases = {spec.op: spec.aliases for spec in CATALOG}
    assert len(wanted) > 70
    assert [op for op in wanted if "".join(map(str.capitalize, op.split("_"))) not in aliases.get(op, ())] == []


def test_the_format_can_say_each_of_the_hard_specs(shared, write, backend):
    texts = re.search(r"```yaml\n(.*)```", (shared / "hard-specs.md").read_text(), re.DOTALL)[1].split("---\n")
    specs = [load(write("hard.yaml", text)) for text in texts]
    assert len(specs) == 10
    for spec in (spec for spec in specs if not spec.imports):
        _, done = units_of(spec, backend, programs=5, dtypes=["float32"])
        assert sum(unit.passed for unit in done) and not any(unit.failures for unit in done), spec.op
