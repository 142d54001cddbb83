"""Fills a template, and puts the styles, the scripts and the plotting library in the same file."""

import base64
import importlib.util
import json
import zlib
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from difftest.errors import JobError, printable

_HERE = Path(__file__).parent
_SCRIPTS = ("base.js", "controls.js", "plots.js", "findings.js", "grid.js", "theme.js", "main.js")


def packed(content: bytes, level: int = 6) -> Markup:
    """Returns the content deflated and in base64, so that no text in it can end an element. The page unpacks it."""
    return Markup(base64.b64encode(zlib.compress(content, level)).decode())


def packed_json(data: Any) -> Markup:
    return packed(json.dumps(data, separators=(",", ":")).encode())


def _plotly() -> Markup:
    # Found without importing it: only its JavaScript is needed.
    found = importlib.util.find_spec("plotly")
    if found is None or found.origin is None:
        raise JobError("the HTML report needs plotly, which is not installed: pip install plotly")
    return packed((Path(found.origin).parent / "package_data" / "plotly.min.js").read_bytes(), level=1)


def _static(*files: str | Path) -> Markup:
    return Markup("\n".join((_HERE / "static" / file).read_text(encoding="utf-8") for file in files))


def _as_text(value: Any) -> Any:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


@cache
def _environment(folder: Path) -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader([folder, _HERE / "templates"]),
        autoescape=True,
        finalize=_as_text,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def fragment(template: str | Path, **context: Any) -> Markup:
    """Fills a template. A command gives the full path of its own, which can extend and import the shared ones."""
    path = _HERE / "templates" / template
    return Markup(_environment(path.parent).get_template(path.name).render(context))


def render(template: str | Path, scripts: tuple[str | Path, ...] = _SCRIPTS, **context: Any) -> str:
    """Returns a whole page. A script is the name of a shared one, or the full path of a command's."""
    plotly = _plotly() if "plots.js" in scripts else ""
    style, script = _static("style.css"), _static(*scripts)
    return str(fragment(template, style=style, script=script, plotly=plotly, **context))
