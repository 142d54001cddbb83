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
_SCRIPTS = ("base.js", "plots.js", "findings.js", "grid.js", "theme.js", "main.js")


def packed(content: bytes, level: int = 6) -> Markup:
    """Deflated, in base64. The page unpacks it when it is needed, and no text in it can end an element."""
    return Markup(base64.b64encode(zlib.compress(content, level)).decode())


def packed_json(data: Any) -> Markup:
    return packed(json.dumps(data, separators=(",", ":")).encode())


def _plotly() -> Markup:
    # Found without importing it: only its JavaScript is needed.
    found = importlib.util.find_spec("plotly")
    if found is None or found.origin is None:
        raise JobError("the HTML report needs plotly, which is not installed: pip install plotly")
    return packed((Path(found.origin).parent / "package_data" / "plotly.min.js").read_bytes(), level=1)


def _static(*names: str) -> Markup:
    return Markup("\n".join((_HERE / "static" / name).read_text(encoding="utf-8") for name in names))


def _as_text(value: Any) -> Any:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        finalize=_as_text,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def fragment(template: str, **context: Any) -> Markup:
    return Markup(_environment().get_template(template).render(context))


def render(template: str, scripts: tuple[str, ...] = _SCRIPTS, **context: Any) -> str:
    plotly = _plotly() if "plots.js" in scripts else ""
    return str(fragment(template, style=_static("style.css"), script=_static(*scripts), plotly=plotly, **context))
