import pytest

from difftest.expectations.baseline import reader

MODERATE = {"x": {"min": -10, "max": 10}}
QUICK = ["--mode", "jit", "--programs", 2, "--draws", 12, "--jobs", 1]


@pytest.mark.nightly
def test_accept_can_be_shared_out_and_resumed(cli, write_op, tmp_path):
    for name in ("first", "second"):
        write_op("x * 2", "x * 3", op=name, inputs=MODERATE)
    sweep = cli("sweep", ".", *QUICK, "--seed", 1)
    accept = ["baseline", "accept", sweep.folder, "--baseline", "known/ops.yaml", "--probes", 2, "--jobs", 1]
    assert "second" not in cli(*accept, "--shard", "1/2").stdout + (tmp_path / "known/ops.yaml").read_text()
    rest = cli(*accept, "--resume")
    assert "Probing 1 op." in rest.stdout and "Accepted: second" in rest.stdout
    baseline = reader.load(tmp_path / "known/ops.yaml")
    assert [entry.op for entry in baseline.entries.values()] == sorted(op for op, _, _ in baseline.works)
    assert len(baseline.works) == 2
