import pytest

from difftest.spec import modules


@pytest.mark.parametrize(("folder", "is_covered"), [("own", True), ("borrowed/site-packages", False)])
def test_the_digest_covers_code_on_the_path_unless_it_is_installed(op, write, monkeypatch, folder, is_covered):
    monkeypatch.syspath_prepend(write(f"{folder}/truths.py", "FACTOR = 2").parent)
    spec = op("x * truths.FACTOR", imports=["truths"])
    before = modules.digest([spec])
    write(f"{folder}/truths.py", "FACTOR = 3")
    assert (modules.digest([spec]) != before) is is_covered
