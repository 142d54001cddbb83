import pytest

from difftest.runs import folder
from difftest.spec.loader import load
from tests.helpers import filed_for, run_without_difftest

ROW = {"inputs": {"x": {"shape": "n", "min": -100, "max": 100}}}


def saved(filed, tmp_path):
    for name, content in filed.files.items():
        folder.write(tmp_path, name, content)
    return tmp_path / filed.finding.repro


@pytest.mark.parametrize(
    ("symptom", "numpy", "broken", "keys"),
    [
        ("inaccurate", "np.expm1(x)", "jnp.exp(x) - 1", {"dtypes": ["bfloat16"]}),
        ("inaccurate", "np.sin(x)", "jnp.sin(x) * (1 + 1e-13)", {"dtypes": ["float64"]}),
        ("inaccurate", "np.conj(x)", "x", {"dtypes": ["complex64"]}),
        ("inaccurate", "x.sum()", "x[:128].sum()", ROW),
        ("inaccurate", "np.sort(x)", "jnp.abs(x)", ROW | {"output": {"compare": "np.sort(out) - x.sum()"}}),
        ("wrong NaN", "np.maximum(x, 1)", "jnp.fmax(x, 1)", {}),
        ("wrong infinity", "np.hypot(x, 1)", "jnp.sqrt(x * x + 1)", {}),
        ("sign of zero", "-x", "jnp.where(x == 0, 0, -x)", {}),
        ("wrong value", "x // 2", "(x + 1) // 2", {"dtypes": ["uint64"]}),
        ("wrong shape", "x", "x[None]", {}),
        ("wrong dtype", "x", "x.astype('float16')", {}),
        ("error", "x", "x.reshape(1)", ROW),
        ("crash", "x", "__import__('os').abort()", {"inputs": {"x": {"shape": "", "min": 0, "max": 0}}}),
    ],
)
def test_a_repro_exits_1_until_the_kernel_is_mended(op, write, backend, tmp_path, symptom, numpy, broken, keys):
    write("kernels.py", f"import jax.numpy as jnp\ndef f(x): return {broken}")
    found = filed_for(op(numpy, "kernels.f(x)", imports=["kernels"], **keys), backend, programs=1)
    script = saved(next(filed for filed in found if filed.finding.symptom == symptom), tmp_path)
    assert len(script.read_text().splitlines()) < 40 and "jaxlib 0." in script.read_text()
    code, output = run_without_difftest(script)
    assert code == 1 and {"error": "TypeError", "crash": "crashed"}.get(symptom, "expected") in output, output
    write("kernels.py", f"import jax.numpy as np\ndef f(x): return {numpy}")
    assert run_without_difftest(script)[0] == 0


def test_a_large_case_goes_in_an_archive(op, backend, tmp_path):
    inputs = {"x": {"shape": "5000", "min": 0, "max": 9, "prepare": "x + np.arange(5000) % 97"}}
    (filed,) = filed_for(op("x[::-1]", "x", inputs=inputs, dtypes=["bfloat16"]), backend, programs=1, draws=1)
    script = saved(filed, tmp_path)
    assert filed.finding.case.inputs["x"].file == filed.finding.repro.replace(".py", ".npz")
    assert folder.inputs_of(folder.reader(tmp_path), filed.finding)["x"].shape == (5000,)
    assert run_without_difftest(script)[1].startswith("expected")


@pytest.mark.parametrize(
    ("name", "jax"),
    [
        ("avg_pool", "2 * pooling.avg_pool(x, window, stride, padding)"),
        ("adagrad", "optim_jax.adagrad(w, g, a, 2 * lr, steps)"),
    ],
)
def test_the_catalogs_helpers_are_copied_into_the_script(write, backend, tmp_path, name, jax):
    spec = load(write("mine.yaml", f"extends: {name}\nimpl:\n  jax: {jax}"))
    script = saved(filed_for(spec, backend, programs=0)[0], tmp_path)
    assert "sys.path" not in script.read_text() and len(script.read_text().splitlines()) < 40
    assert run_without_difftest(script)[1].startswith("expected")
