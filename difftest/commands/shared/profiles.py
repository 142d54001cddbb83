"""Reads profiles, the named backends in difftest.toml or under [tool.difftest] in pyproject.toml."""

import json
import os
import re
import shutil
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StrictBool, ValidationError

from difftest import dtypes
from difftest.backends.standalone import iree, plugins
from difftest.errors import UsageError, did_you_mean
from difftest.records import JAX, BackendOptions, Numerics
from difftest.records.backend import DEVICE, LONGEST_TIMEOUT, with_dashes
from difftest.runs.options import MOST_JOBS
from difftest.spec.schema import as_list

_MAX_BYTES = 2**20
_PLATFORMS = ("cpu", "gpu", "cuda", "rocm", "tpu")
_NO_FILE = "there is no difftest.toml, nor a pyproject.toml with [tool.difftest], in this folder or above."


def _format(value: Any) -> Any:
    return "TF32" if str(value).lower() in ("tf32", "tensorfloat32") else dtypes.canonical(str(value)) or value


Words = Annotated[tuple[str, ...], BeforeValidator(as_list)]
Flags = Annotated[Words, AfterValidator(with_dashes)]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class _Numerics(_Table):
    matmul_inputs: Annotated[Literal["TF32", "bfloat16"], BeforeValidator(_format)] | None = None
    accumulator: Annotated[Literal["input", "float16", "bfloat16", "float32"], BeforeValidator(_format)] | None = None
    flushes_subnormals: StrictBool | None = None
    signed_zero: StrictBool | None = None


class _Profile(_Table):
    kind: str = JAX
    python: str | None = None
    device: str | None = Field(None, pattern=f"^{DEVICE}$")
    env: dict[str, str] = Field(default_factory=dict)
    xla_flags: Flags = ()
    jobs: int | None = Field(None, ge=1, le=MOST_JOBS)
    timeout: float | None = Field(None, gt=0, le=LONGEST_TIMEOUT)
    specs: Words = ()
    exclude: Words = ()
    skip_dtypes: Words = ()
    max_elements: int | None = Field(None, ge=0)
    max_rank: int | None = Field(None, ge=0)
    baseline: str | None = None
    unsupported: Annotated[tuple[re.Pattern[str], ...], BeforeValidator(as_list)] = ()
    numerics: _Numerics = _Numerics()


class _Iree(_Table):
    target: str = iree.TARGET
    driver: str = iree.DRIVER
    flags: Flags = ()


_SETTINGS: dict[str, type[_Table]] = {JAX: _Table, "interpreter": _Table, "iree": _Iree}
"""The keys that a profile of each built-in kind has besides the common ones. A plugin checks its own."""


def _find() -> tuple[Path | None, dict[str, Any]]:
    for folder in [Path.cwd(), *Path.cwd().parents]:
        for path in (folder / "difftest.toml", folder / "pyproject.toml"):
            if (table := _table_in(path)) is not None:
                return path, table
    return None, {}


def _table_in(path: Path) -> dict[str, Any] | None:
    if not path.is_file():
        return None
    data = _parsed(path)
    table = data.get("tool", {}).get("difftest", data if path.name == "difftest.toml" else None)
    return table if isinstance(table, dict) else None


def _parsed(path: Path) -> dict[str, Any]:
    if path.stat().st_size > _MAX_BYTES:
        raise UsageError(f"{path} is over the limit of {_MAX_BYTES >> 20} MiB.")
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path} is not valid TOML: {error}") from None


def _with_underscores(table: Any) -> Any:
    """Replaces the dashes in keys, since people write max-rank as they do on the command line."""
    if not isinstance(table, dict):
        return table
    return {
        key.replace("-", "_"): _with_underscores(value) if key == "numerics" else value for key, value in table.items()
    }


def _profiles(file: Path | None = None) -> tuple[Path | None, dict[str, Any]]:
    path, table = (file, _table_in(file) or {}) if file else _find()
    backends = table.get("backends")
    return path, backends if isinstance(backends, dict) else {}


def _profile(name: str, file: Path | None) -> tuple[Path | None, _Profile, dict[str, Any]]:
    """Returns a profile's file, the profile, and the settings for its kind. By default the nearest file is read."""
    path, profiles = _profiles(file)
    if name not in profiles and name in plugins.installed_kinds():
        return None, _Profile.model_validate({"kind": name}), {}
    if name not in profiles:
        known = [*profiles, *plugins.installed_kinds()]
        hint = did_you_mean(name, known) or f" The backends are {', '.join(known)}."
        raise UsageError(f"{path} has no [backends.{name}].{hint}" if path else f"{_NO_FILE}{hint}")
    assert path
    table = _with_underscores(profiles[name])
    others = (
        {key: table.pop(key) for key in list(table) if key not in _Profile.model_fields}
        if isinstance(table, dict)
        else {}
    )
    try:
        profile = _Profile.model_validate(table)
        model = _SETTINGS.get(profile.kind)
        settings = model.model_validate(others).model_dump(exclude_unset=True) if model else others
    except ValidationError as error:
        detail = error.errors()[0]
        where = [str(step) for step in detail["loc"] if "[" not in str(step)]
        keys = _Numerics.model_fields if len(where) > 1 else [*_Profile.model_fields, *_Iree.model_fields]
        cause = f"{detail['msg']}."
        if detail["type"] == "extra_forbidden":
            is_misplaced = where[-1] in _Iree.model_fields
            cause = "unknown key." + (' It is for kind = "iree".' if is_misplaced else did_you_mean(where[-1], keys))
        raise UsageError(f"{path}: {'.'.join(['backends', name, *where])}: {cause}") from None
    # Another Python has its own entry points, and says so when it starts.
    if profile.kind not in (kinds := [JAX, *plugins.installed_kinds()]) and not profile.python:
        hint = did_you_mean(profile.kind, kinds) or f" The kinds are {', '.join(kinds)}."
        raise UsageError(f"{path}: backends.{name}.kind: unknown kind {profile.kind!r}.{hint}")
    return path, profile, settings


def _as_options(name: str, file: Path | None = None) -> dict[str, Any]:
    """Returns a profile as the values of flags. Its paths count from the folder of its file."""
    file, profile, settings = _profile(name, file)
    folder = file.parent if file else Path()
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
        "file": str(file or "").encode(errors="backslashreplace").decode(),
        "settings": json.dumps(settings, sort_keys=True, default=str),
        "unsupported": tuple(pattern.pattern for pattern in profile.unsupported),
        "python": python,
        "env": tuple(profile.env.items()),
        "targets": tuple(str(folder / spec) if (folder / spec).exists() else spec for spec in profile.specs),
        "skip_dtypes": skip_dtypes,
        "baseline": profile.baseline and str(folder / profile.baseline),
        "numerics": Numerics(**profile.numerics.model_dump(exclude_none=True)),
    }
    values = profile.model_dump(exclude={"specs"}) | from_profile
    return {key: value for key, value in values.items() if value not in (None, ())}


def applied(given: dict[str, Any]) -> dict[str, Any]:
    """Returns a command's options, with defaults from the `--backend` profile and any second backend looked up."""
    if given.get("bitwise") and "against" not in given:
        raise UsageError("--bitwise needs --against, which names the backend to compare with.")
    merged = (_as_options(str(given["backend"])) if "backend" in given else {}) | given
    merged.pop("backend", None)
    if merged.get("kind", JAX) != JAX and ("device" in merged or "xla_flags" in merged):
        raise UsageError(f"a device and XLA's flags are for the kind jax, and this backend's kind is {merged['kind']}.")
    if "against" in merged:
        merged["against"] = _against(merged["against"], merged)
    if "last_good" in merged:
        if "against" in merged:
            raise UsageError("--last-good and --against each name a second backend. Give one of them.")
        merged["last_good"] = _last_good(merged["last_good"], merged)
    return merged


def _against(name: str, tested: dict[str, Any]) -> BackendOptions:
    """Looks up --against. What is no profile differs from the tested backend in its flags, its device or its Python."""
    shared = {key: tested[key] for key in ("timeout",) if key in tested}
    if name in _profiles()[1] or name in plugins.installed_kinds():
        return BackendOptions.model_validate(shared | _as_options(name))
    shared |= {key: tested[key] for key in ("python", "device") if key in tested and tested.get("kind", JAX) == JAX}
    if name.lstrip("-").startswith("xla_"):
        return BackendOptions.model_validate(shared | {"name": name, "xla_flags": with_dashes(tuple(name.split()))})
    if name == JAX or name.partition(":")[0] in _PLATFORMS:
        return BackendOptions.model_validate(shared | {"name": name} | ({} if name == JAX else {"device": name}))
    if shutil.which(name) or "/" in name:
        return BackendOptions.model_validate(shared | {"name": name, "python": name})
    return BackendOptions.model_validate(_as_options(name))


def _last_good(name: str, tested: dict[str, Any]) -> BackendOptions:
    """Looks up --last-good. A bare Python takes the tested kind, device and timeout, but no XLA flags or env."""
    shared = {key: tested[key] for key in ("timeout",) if key in tested}
    if name in _profiles()[1] or name in plugins.installed_kinds():
        return BackendOptions.model_validate(shared | _as_options(name))
    if not shutil.which(name) and "/" not in name:
        raise UsageError(
            f"--last-good: {name!r} is neither a profile nor a Python on PATH.{did_you_mean(name, _profiles()[1])}"
        )
    shared |= {key: tested[key] for key in ("kind", "settings") if key in tested}
    return BackendOptions(name=name, python=name, device=tested.get("device"), **shared)


def restored(recorded: BackendOptions, tested: BackendOptions | None = None) -> BackendOptions:
    """Returns the options from a run's journal with the private values that it leaves out. Raises UsageError.

    They come from the profile, in the nearest file or else in the one that the run read. A variable may also come from
    the environment. `tested` is the backend that this one is compared with.
    """
    env, settings = dict(recorded.env), json.loads(recorded.settings)
    files = [_find()[0], recorded.file and Path(recorded.file)] if None in [*env.values(), *settings.values()] else []
    file = next((file for file in files if file and recorded.name in _profiles(file)[1]), None)
    # A bare Python as --last-good has the settings of the tested backend.
    now = BackendOptions.model_validate(_as_options(recorded.name, file)) if file else None
    source = now or (tested if not recorded.file else None) or BackendOptions()
    env_now, settings_now = {**os.environ, **dict(now.env if now else ())}, json.loads(source.settings)
    env = {name: env_now.get(name) if value is None else value for name, value in env.items()}
    settings = {name: settings_now.get(name) if value is None else value for name, value in settings.items()}
    for kind, values, advice in [("variable", env, "Set it, or put it"), ("setting", settings, "Put it")]:
        for name in (name for name, value in values.items() if value is None):
            cause = f"the run's backend needs the {kind} {name}, whose value a run's folder doesn't keep."
            raise UsageError(f"{cause} {advice} in the profile [backends.{recorded.name}] of difftest.toml.")
    update = {"env": tuple(env.items()), "settings": json.dumps(settings, sort_keys=True)}
    options = recorded.model_copy(update=update | ({"file": now.file} if now else {}))
    others = {key: restored(other, options) for key in ("against", "last_good") if (other := getattr(recorded, key))}
    return options.model_copy(update=others)
