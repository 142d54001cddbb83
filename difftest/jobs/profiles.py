"""Named backends, from difftest.toml or from [tool.difftest] in pyproject.toml."""

import shutil
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictBool, ValidationError

from difftest import dtypes
from difftest.errors import UsageError, did_you_mean
from difftest.jobs import flags
from difftest.records import BackendOptions, Numerics
from difftest.spec.model import as_list

_MAX_BYTES = 2**20


def _format(value: Any) -> Any:
    return "TF32" if str(value).lower() in ("tf32", "tensorfloat32") else dtypes.canonical(str(value)) or value


Words = Annotated[tuple[str, ...], BeforeValidator(as_list)]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class _Numerics(_Table):
    matmul_inputs: Annotated[Literal["TF32", "bfloat16"], BeforeValidator(_format)] | None = None
    accumulator: Annotated[Literal["input", "float16", "bfloat16", "float32"], BeforeValidator(_format)] | None = None
    flushes_subnormals: StrictBool | None = None
    signed_zero: StrictBool | None = None


class _Profile(_Table):
    python: str | None = None
    device: str | None = Field(None, pattern=f"^{flags.DEVICE}$")
    env: dict[str, str] = Field(default_factory=dict)
    xla_flags: Words = ()
    jobs: int | None = Field(None, ge=1, le=flags.MOST_JOBS)
    timeout: float | None = Field(None, gt=0, le=flags.LONGEST_TIMEOUT)
    specs: Words = ()
    exclude: Words = ()
    skip_dtypes: Words = ()
    max_elements: int | None = Field(None, ge=0)
    max_rank: int | None = Field(None, ge=0)
    baseline: str | None = None
    numerics: _Numerics = _Numerics()


def _find() -> tuple[Path, dict[str, Any]]:
    for folder in [Path.cwd(), *Path.cwd().parents]:
        for path in (folder / "difftest.toml", folder / "pyproject.toml"):
            if path.is_file():
                data = _parsed(path)
                table = data.get("tool", {}).get("difftest", data if path.name == "difftest.toml" else None)
                if isinstance(table, dict):
                    return path, table
    raise UsageError("there is no difftest.toml, nor a pyproject.toml with [tool.difftest], in this folder or above.")


def _parsed(path: Path) -> dict[str, Any]:
    if path.stat().st_size > _MAX_BYTES:
        raise UsageError(f"{path} is over the limit of {_MAX_BYTES >> 20} MiB.")
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path} is not valid TOML: {error}") from None


def _with_underscores(table: Any) -> Any:
    """People write max-rank, as on the command line."""
    if not isinstance(table, dict):
        return table
    return {
        key.replace("-", "_"): _with_underscores(value) if key == "numerics" else value for key, value in table.items()
    }


def _profile(name: str) -> tuple[Path, _Profile]:
    path, table = _find()
    backends = table.get("backends")
    if not isinstance(backends, dict) or name not in backends:
        known = list(backends) if isinstance(backends, dict) else []
        hint = did_you_mean(name, known) or f" It has {', '.join(known) or 'none'}."
        raise UsageError(f"{path} has no [backends.{name}].{hint}")
    try:
        return path.parent, _Profile.model_validate(_with_underscores(backends[name]))
    except ValidationError as error:
        detail = error.errors()[0]
        where = [str(step) for step in detail["loc"] if "[" not in str(step)]
        keys = (_Numerics if len(where) > 1 else _Profile).model_fields
        is_unknown = detail["type"] == "extra_forbidden"
        cause = f"unknown key.{did_you_mean(where[-1], keys)}" if is_unknown else f"{detail['msg']}."
        raise UsageError(f"{path}: {'.'.join(['backends', name, *where])}: {cause}") from None


def _as_options(name: str) -> dict[str, Any]:
    """Paths count from the file's folder."""
    folder, profile = _profile(name)
    try:
        skip_dtypes = dtypes.expand_all(profile.skip_dtypes)
    except ValueError as error:
        raise UsageError(f"backends.{name}.skip_dtypes: {error}") from None
    # A bare name is looked for on PATH.
    python = (
        str(folder / Path(profile.python).expanduser()) if profile.python and "/" in profile.python else profile.python
    )
    from_profile = {
        "name": name,
        "python": python,
        "env": tuple(profile.env.items()),
        "xla_flags": flags.with_dashes(profile.xla_flags),
        "targets": tuple(str(folder / spec) if (folder / spec).exists() else spec for spec in profile.specs),
        "skip_dtypes": skip_dtypes,
        "baseline": profile.baseline and str(folder / profile.baseline),
        "numerics": Numerics(**profile.numerics.model_dump(exclude_none=True)),
    }
    return flags.given(profile.model_dump(exclude={"specs"}) | from_profile)


def applied(given: dict[str, Any]) -> dict[str, Any]:
    """A command's options, with those of `--backend` beneath them and `--against` and `--last-good` looked up."""
    if given.get("bitwise") and "against" not in given:
        raise UsageError("--bitwise needs --against, which names the backend to compare with.")
    merged = (_as_options(given["backend"]) if "backend" in given else {}) | given
    merged.pop("backend", None)
    if "against" in merged:
        merged["against"] = BackendOptions.model_validate(_as_options(merged["against"]))
    if "last_good" in merged:
        if "against" in merged:
            raise UsageError("--last-good and --against each name a second backend. Give one of them.")
        merged["last_good"] = _last_good(merged["last_good"], merged)
    return merged


def _last_good(name: str, tested: dict[str, Any]) -> BackendOptions:
    """A bare interpreter gets the tested backend's device and timeout, and none of its flags or environment."""
    try:
        names = _find()[1].get("backends")
    except UsageError:
        if not shutil.which(name) and "/" not in name:
            raise UsageError(f"--last-good: {name!r} is neither a profile nor a Python on PATH.") from None
        names = ()
    shared = {key: tested[key] for key in ("timeout",) if key in tested}
    if (isinstance(names, dict) and name in names) or (not shutil.which(name) and "/" not in name):
        return BackendOptions.model_validate(shared | _as_options(name))
    return BackendOptions(name=name, python=name, device=tested.get("device"), **shared)
