"""Writes the lines that give a repro the variables and settings of its backend, without any private value."""

import ast
import contextlib
import re
import textwrap
from collections.abc import Sequence

from difftest.records.backend import texts_in
from difftest.redaction import is_public, redactor

_WITHOUT_VARIABLES = """
    unset = [name for name in {names} if name not in os.environ]
    if unset:  # A wrong value or a crash still shows the defect. Anything else shows nothing, and is exit code 2.
        sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(2))
        if "--here" not in sys.argv:
            import subprocess
            print(f"Not set: {{', '.join(unset)}}. Set each as the run's profile did.", file=sys.stderr, flush=True)
            sys.exit(2 if subprocess.call([sys.executable, __file__, "--here"]) in (0, 2) else 1)
"""
_FROM_THE_PROFILE = """
    try:
        import pathlib, tomllib
        tables = tomllib.loads(pathlib.Path({file!r}).read_text("utf-8-sig"))
        profile = tables.get("tool", {{}}).get("difftest", tables)["backends"][{profile!r}]
        profile = {{key.replace("-", "_"): value for key, value in profile.items()}}
        settings = {{name: profile[name] for name in {names}}}
    except (ImportError, OSError, KeyError, ValueError):
        settings = None
"""
_WITHOUT_SETTINGS = """
    if settings is None:
        print({advice!r}, file=sys.stderr)
        sys.exit(2)
"""

_OLD_VARIABLE = re.compile(r"(?m)^os\.environ\.setdefault(\(.*\))\n")
_OLD_SETTINGS = re.compile(r"(?m)^(backend = entry_points\(.*?\.load\(\))\(\*\*(\{.+\})\)$")


def _lines(template: str, **fields: object) -> list[str]:
    return textwrap.dedent(template).strip().format(**fields).splitlines()


def variables(env: Sequence[tuple[str, str | None]]) -> list[str]:
    """Sets the variables that have a value, and asks for the others. The script must have imported os and sys."""
    lines = [f"os.environ.setdefault({name!r}, {value!r})" for name, value in env if value is not None]
    private = [name for name, value in env if value is None]
    return lines + (_lines(_WITHOUT_VARIABLES, names=private) if private else [])


def settings(names: Sequence[str], profile: str = "", file: str = "") -> list[str]:
    """Defines `settings`, the keywords of a plugin, by reading them from its profile."""
    if not names:
        return ["settings = {}"]
    source = f"They could not be read from [backends.{profile}] in {file}. " if file else ""
    advice = f"The backend needs its settings {', '.join(names)}. {source}Define `settings` in this script as a dict."
    reading = _lines(_FROM_THE_PROFILE, names=list(names), profile=profile, file=file) if file else ["settings = None"]
    return [*reading, *_lines(_WITHOUT_SETTINGS, advice=advice)]


def migrated(script: str) -> str:
    """Returns a repro without the private values that an earlier release wrote into it."""
    secrets: list[tuple[str, str]] = []

    def variable(match: re.Match[str]) -> str:
        with contextlib.suppress(ValueError, SyntaxError, TypeError):
            name, value = ast.literal_eval(match[1])
            if not is_public(name, value):
                secrets.append((name, value))
                return "\n".join([*variables([(name, None)]), ""])
        return match[0]

    def plugin(match: re.Match[str]) -> str:
        given = {}
        with contextlib.suppress(ValueError, SyntaxError, TypeError):
            given = dict(ast.literal_eval(match[2]))
        secrets.extend((name, text) for name, value in given.items() for text in texts_in(value))
        return "\n".join([*settings(list(given) or ["as in its profile"]), f"{match[1]}(**settings)"])

    script = _OLD_SETTINGS.sub(plugin, _OLD_VARIABLE.sub(variable, script))
    # The first comments quote the backend's error and its version.
    return re.sub(r"(?m)^#.*", lambda comment: redactor(secrets)(comment[0]), script) if secrets else script
