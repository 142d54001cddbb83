"""The page of a red gate, in a real browser."""

import re

from playwright.sync_api import expect


def test_the_page_leads_with_the_suspect_and_lists_what_got_better(cli, write_op, visit, markup):
    def gate(broken, *words):
        for file, op in [("a.yaml", "sine"), ("b.yaml", markup)]:
            write_op("np.sin(x)", f"jnp.sin(x) + {broken}", file=file, op=op, inputs=inputs)
        write_op("-x", f"{1 - broken} - x", file="c.yaml", op="mended", inputs=inputs)
        write_op("x + 1", "x + 1", file="d.yaml", op="sound", inputs=inputs)
        return cli("gate", "a.yaml", "b.yaml", "c.yaml", "d.yaml", "--file", "gate.yaml", "--jobs", 1, *words)

    inputs = {"x": {"shape": "3", "min": 1, "max": 2}}
    assert gate(0, "--update").code == 0
    page = visit(gate(1).folder / "report.html")
    expect(page.locator("h1")).to_contain_text("Red: 2 of 4 targets got worse")
    (suspect,) = page.locator("#suspects li").all_inner_texts()
    assert suspect.startswith("Suspect: the primitive sin. Red in 2 of 2 targets") and markup in suspect
    expect(page.locator("#better")).to_contain_text("Better: mended float32 jit")
    page.click("#suspects a")
    expect(page.locator(".finding:target")).to_contain_text("passed, and now fails")
    expect(page.locator(".finding:target")).to_contain_text(re.compile(r"Also red: \w+/\w+"))
    page.click("#grid td[title^='sine']")
    expect(page.locator("#panel")).to_contain_text(re.compile(r"jit: new(\d+) cases.* of the \1 cases that ran fail"))
