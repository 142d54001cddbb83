"""The options of a command, once they have been checked and a profile has filled them in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from difftest.jobs import flags, profiles, seeds
from difftest.records import BackendOptions, Limits, Record, Request, Started

_Record = TypeVar("_Record", bound=Record)


def layered(earlier: _Record, given: _Record) -> _Record:
    """Returns a copy of `earlier`, overridden by the fields that were explicitly set in `given`."""
    return earlier.model_copy(update={name: getattr(given, name) for name in given.model_fields_set})


def backend_again(recorded: BackendOptions, given: BackendOptions) -> BackendOptions:
    """Returns an earlier run's backend with its private values, and with the given options in place of its own."""
    # What is overridden need not be looked up, and nor need the variables of a profile that another one replaces.
    replaced = given.model_fields_set & {"env", "settings", "against", "last_good"}
    update = {name: getattr(given, name) for name in replaced}
    if given.name and given.name != recorded.name and "env" not in replaced:
        update["env"] = ()
    return layered(profiles.restored(recorded.model_copy(update=update)), given)


@dataclass(frozen=True)
class Options:
    """A command's options. The `model_fields_set` of `request` and `backend` says which of them were given."""

    command: str
    """The name of the command, such as "sweep"."""
    request: Request
    backend: BackendOptions
    command_line: Callable[[int], str]
    """Gives the command line that repeats the job with a seed."""
    given_seed: int | None = None
    jobs: int | None = None
    scheduler: str | None = None
    out: Path | None = None
    resume: bool = False
    skip: tuple[str, ...] = ()
    """The ops of a traced model that may go unchecked."""
    resumed: Started | None = None
    """The first record of the run that is being resumed."""

    @classmethod
    def of(cls, command: str, values: Mapping[str, Any], command_line: Callable[[int], str] = str) -> "Options":
        """Takes the values of a command's flags by name. None and () stand for a flag that was not given."""
        values = profiles.applied(flags.given(values))
        request = Request.model_validate(values | {"limits": Limits.model_validate(values)})
        others = {name: values[name] for name in ("jobs", "scheduler", "out", "resume", "skip") if name in values}
        return cls(command, request, BackendOptions.model_validate(values), command_line, values.get("seed"), **others)

    @cached_property
    def seed(self) -> int:
        return seeds.default(is_shard=bool(self.request.shard)) if self.given_seed is None else self.given_seed

    def gives(self, name: str) -> bool:
        return name in self.request.model_fields_set

    def asking(self, **fields: Any) -> "Options":
        return replace(self, request=self.request.model_copy(update=fields))

    def with_defaults(self, **defaults: Any) -> "Options":
        return self.asking(**{name: value for name, value in defaults.items() if not self.gives(name)})

    def over(self, earlier: Started) -> "Options":
        """Returns the options of an earlier run, with the given ones in their place."""
        limits = layered(earlier.request.limits, self.request.limits)
        request = layered(earlier.request, self.request).model_copy(update={"limits": limits})
        backend = backend_again(earlier.options, self.backend)
        return replace(self, request=request, backend=backend, given_seed=earlier.seed)
