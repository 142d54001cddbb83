"""The view of a traced model in report.html, in a real browser."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from playwright.sync_api import expect

import difftest


def model(x):
    y = jax.pure_callback(np.negative, x, jnp.exp(x))  # </table><img src=//x.invalid>
    return jax.lax.igammac(y * -1e-6 + 1e-6, 0.5)


@pytest.mark.parametrize("width", [1280, 390])
def test_the_ops_are_in_order_with_their_lines_and_lead_to_their_finding(tab, visit, tmp_path, width):
    (finding,) = difftest.trace(model, np.linspace(0, 1, 200, dtype=np.float32), out=tmp_path / "run").findings
    tab[0].set_viewport_size({"width": width, "height": 700})
    page = visit(tmp_path / "run" / "report.html")
    rows = page.locator(".steps tbody tr")
    expect(rows.locator("td:nth-child(2)")).to_have_text(["exp", "pure_callback", "mul", "add", "igammac"])
    expect(rows.locator(".share")).to_contain_text(["%", "no reference", "exact", "exact", "new: "])
    expect(rows.first).to_contain_text("test_page.py:13 y = jax.pure_callback(np.negative, x, jnp.exp(x)) # </table>")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.locator("#shares rect.new").click()
    expect(page.locator(".steps tr:target")).to_contain_text("igammac")
    page.locator(".steps tr:target a").click()
    expect(page.locator(f"[id='{finding.id}'] > summary")).to_be_in_viewport()
    expect(page.locator(f"[id='{finding.id}'] .repro")).to_be_visible()
