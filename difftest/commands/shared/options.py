"""Makes the options of a command from what was given, a profile, and perhaps an earlier run."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from pydantic import ValidationError

from difftest.commands.shared import profiles
from difftest.errors import UsageError
from difftest.records import BackendOptions, Record
from difftest.runs.options import Options

_Record = TypeVar("_Record", bound=Record)
_Options = TypeVar("_Options", bound=Options)


def parse(
    kind: type[_Options],
    given: Mapping[str, object],
    command_line: Callable[[int], str] = str,
    spell: Callable[[str], str] = str,
) -> _Options:
    """Checks the values of flags or keywords, and fills in the others from the profile that `backend` names.

    None stands for a value that was not given. Raises UsageError, in which `spell` gives the user's name for a field.
    """
    try:
        values = profiles.applied({name: value for name, value in given.items() if value is not None})
        return kind.model_validate(values | {"backend": values, "command_line": command_line})
    except ValidationError as error:
        detail = error.errors()[0]
        name = [step for step in detail["loc"] if isinstance(step, str)][-1]
        raise UsageError(f"{spell(name)}: {detail.get('ctx', {}).get('error', detail['msg'])}") from None


def _layered(earlier: _Record, given: Record) -> _Record:
    """Returns a copy of `earlier`, overridden by the fields that were explicitly set in `given`."""
    return earlier.model_copy(update={name: getattr(given, name) for name in given.model_fields_set})


def backend_again(recorded: BackendOptions, given: BackendOptions) -> BackendOptions:
    """Returns an earlier run's backend with its private values, and with the given options in place of its own."""
    # What is overridden need not be looked up, and nor need the variables of a profile that another one replaces.
    replaced = given.model_fields_set & {"env", "settings", "against", "last_good"}
    update = {name: getattr(given, name) for name in replaced}
    if given.name and given.name != recorded.name and "env" not in replaced:
        update["env"] = ()
    return _layered(profiles.restored(recorded.model_copy(update=update)), given)


def again(earlier: _Options, given: Options) -> _Options:
    """Returns the options of an earlier run, with the given ones in their place."""
    return _layered(earlier, given).changed(backend=backend_again(earlier.backend, given.backend))
