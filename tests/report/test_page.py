"""The pages, in a real browser."""

import itertools
import shutil
from collections import Counter
from pathlib import Path

from playwright.sync_api import expect

from difftest import dtypes
from difftest.commands.shared.folders import report_in
from difftest.records import Ended, Target, UnitDone
from difftest.report.findings import FindingsReport
from difftest.report.html import run as run_page
from difftest.runs import journal
from difftest.runs.results import Results
from tests.pages import cells


def ops_listed(page):
    return page.locator(".finding:visible").evaluate_all("cards => cards.map(card => card.dataset.op)")


def first_of(results, op):
    return next(finding for finding in results.findings if finding.op == op)


def test_the_page_lists_the_gravest_first_filters_and_works_by_keyboard(visit, folder, markup):
    page = visit(folder / "report.html")
    expect(page.locator("h1")).to_have_text("4 new findings, 1 known, 1 fixed.")
    assert ops_listed(page)[:2] == [markup, "tile"] and ops_listed(page)[-1] == "known"
    assert {"tile float32: new", "known float32: known", "absent float32: unsupported"} < set(cells(page))
    glyphs = page.locator("#legend .glyph").all_inner_texts()
    assert len(set(glyphs)) == len(glyphs) == 9

    page.keyboard.press("/")
    page.keyboard.type("wrong nan")
    assert (ops_listed(page), cells(page)) == (["tile"], ["tile float32: new"])
    page.click("#clear")
    for control, value, op in [("#dtype", "complex64", "conj"), ("#status", "known", "known")]:
        page.select_option(control, value)
        assert ops_listed(page) == [op]
        page.click("#clear")
    page.click("#legend button:has-text('passed')")
    assert cells(page) == ["sound float32: passed"]

    page.locator("#legend button").last.focus()
    for key in ("Tab", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#panel h3")).to_have_text("sound float32")
    expect(page.locator("#panel .histogram .bars .point").first).to_be_attached()
    page.click("#clear")

    # The user's text is in the op's name, the error, the reasons and what blocks an op.
    assert page.locator("img").count() == 0 and page.locator("a[href^=javascript]").count() == 0
    for place in (".finding .message", ".finding .accepted", "#fixed", "#blockers"):
        assert markup in page.locator(place).text_content()
    expect(page.locator("#fixed a")).to_have_attribute("href", "https://x.invalid/1")


def test_links_lead_to_findings_with_their_pictures_and_a_repro_to_copy(visit, folder, results):
    finding = first_of(results, "expm1")
    page = visit(folder / "report.html", f"#{finding.id}")
    card = page.locator(f"#{finding.id}")
    expect(card.locator(".curve .legendtext")).to_contain_text(["bound", "within the bound", "wrong", "this case"])
    expect(card.locator(".values .wrong")).to_contain_text(str(finding.element.got))
    card.get_by_label("Copy the repro").click()
    expect(card.get_by_label("Copy the repro")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == (folder / finding.repro).read_text()

    card.locator(".stablehlo summary").click()
    expect(card.locator(".stablehlo pre")).to_contain_text("stablehlo.exponential")

    page.click("#grid td[title^='tile']")
    page.click("#panel a")
    expect(page.locator(".map figcaption")).to_contain_text("all at 8 to 11 of axis 0 and 16 to 19 of axis 1")
    expect(page.locator(".map .hm image")).to_be_attached()
    page.click(".finding[data-op=conj] > summary")
    expect(page.locator(".plane .scatterlayer .point").first).to_be_visible()

    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("color", light_ink := "rgb(227, 232, 238)")
    expect(page.locator(".xtick text").first).to_have_css("fill", light_ink)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_folder_without_pictures_or_repros_still_has_a_page(visit, tmp_path):
    shutil.copy(Path(__file__).parent.parent / "runs" / "format-1" / journal.NAME, tmp_path)
    report_in(tmp_path).write(tmp_path)
    page = visit(tmp_path / "report.html")
    expect(page.locator(".finding[open] .values")).to_contain_text("0x")
    assert len(ops_listed(page)) == 2 and page.locator(".pictures, .repro").count() == 0


def test_the_whole_catalog_with_a_thousand_findings_stays_small(visit, folder, results, tmp_path):
    modes = ["jit", "eager", "grad", "vmap", "const", "scan"]
    keys = itertools.product([f"op{number}" for number in range(433)], dtypes.NAMES[1:15], modes)
    targets = [Target(op=op, dtype=dtype, mode=mode) for op, dtype, mode in keys]
    unit = next(event for event in journal.read(folder) if isinstance(event, UnitDone) and event.op == "sound")
    units = [unit.model_copy(update=target.model_dump() | {"elements": n}) for n, target in enumerate(targets[::32])]
    findings, likes = [], sorted(results.new, key=lambda finding: finding.symptom.order)
    (tmp_path / "repro" / ".pictures").mkdir(parents=True)
    for number, (like, target) in enumerate(zip(itertools.cycle(likes), targets[:36_000:36], strict=False)):
        findings.append(like.model_copy(update={"id": f"f{number}", **target.model_dump()}))
        if (pictures := folder / f"repro/.pictures/{like.id}.json").exists():
            shutil.copy(pictures, tmp_path / f"repro/.pictures/f{number}.json")
    shutil.copytree(folder / "repro", tmp_path / "repro", dirs_exist_ok=True)
    started = results.started.model_copy(update={"targets": tuple(targets)})
    text = run_page.render(
        FindingsReport(Results([started, *units, *findings, Ended(outcome="complete", seconds=1)])), tmp_path
    )
    assert (tmp_path / "report.html").write_bytes(text.encode()) < 15e6 and "Shown in brief" not in text

    # Asked directly, since each of Playwright's selectors would walk all of this page.
    page = visit(tmp_path / "report.html", "#f996")
    assert page.evaluate("f996.open && f996.checkVisibility() && f996.contains(document.activeElement)")
    # The linked card stays open beside the 12 first and the 100 more.
    assert page.evaluate("more.click(), document.querySelectorAll('.finding:not([hidden])').length") == 113
    page.evaluate("search.value = 'op432', mode.value = 'eager', mode.oninput()")
    titles = page.evaluate("[...document.querySelectorAll('#grid td[title]')].map(cell => cell.title)")
    assert Counter(title.partition(": ")[2] for title in titles) == {"not reached": 14}


def test_a_blamed_pass_is_named_with_the_hlo_before_and_after_it(visit, tmp_path):
    folder = shutil.copytree(Path(__file__).parents[1] / "runs" / "format-2-fuzz", tmp_path / "run")
    (report := report_in(folder)).write(folder)
    card = visit(folder / "report.html", f"#{report.results.findings[0].id}").locator(".finding[open]")
    expect(card).to_contain_text("Leaving out XLA's pass algsimp mends it.")
    expect(card.locator(".hlo[open] h3")).to_have_text(["before algsimp", "after algsimp"])
    expect(card.locator(".hlo[open] pre").last).to_contain_text("dynamic-slice(%x0")
