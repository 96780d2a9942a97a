"""Opens reports in Chromium and uses them. Each leaves a screenshot beside it.

Usage: browser.py NAME_WITH_MARKUP PAGE...
"""

import json
import re
import shutil
import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright


def cycles_shown(page):
    text = page.locator("#range").inner_text().replace(",", "")
    return [int(number) for number in re.findall(r"\d+", text)]


def use_timeline(page):
    expect(page.locator("#range")).to_contain_text("cycles 0 to")
    canvas, (_, end) = page.locator("#timeline"), cycles_shown(page)
    whole = canvas.evaluate("canvas => canvas.toDataURL()")
    page.get_by_role("button", name="Zoom in").click()
    start, stop = cycles_shown(page)
    assert abs(stop - start - end / 2) <= 1
    assert canvas.evaluate("canvas => canvas.toDataURL()") != whole

    canvas.hover(position={"x": 600, "y": 8})
    expect(page.get_by_text(re.compile(r", cycle [\d,]+: "))).to_be_visible()
    page.mouse.down()
    canvas.hover(position={"x": 500, "y": 8})
    page.mouse.up()
    assert cycles_shown(page)[0] > start
    before = page.locator("#range").inner_text()
    page.mouse.wheel(0, -100)
    expect(page.locator("#range")).not_to_have_text(before)
    page.get_by_role("button", name="All").click()
    assert cycles_shown(page) == [0, end]


def visit(browser, path, markup):
    page, complaints, requests = browser.new_page(viewport={"width": 1150, "height": 900}), [], []
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(str(error)))
    page.on("dialog", lambda dialog: complaints.append(dialog.message))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(path.as_uri())
    assert not complaints, (path, complaints)
    if path.stem == "sweep":
        assert page.locator("#pareto circle").count() > 200
    elif path.stem == "program":
        expect(page.get_by_role("cell", name="SOFT_MAX").first).to_be_visible()
        # A node that is fused into another has no cycles, and so no bar.
        nodes = json.loads(path.with_name("report.json").read_text())["nodes"]
        bars = page.locator("section", has_text="Cycles of each node").locator("rect")
        assert bars.count() == sum(node["cycles"] > 0 for node in nodes) > 0
    else:
        use_timeline(page)
    if path.stem == "network":
        expect(page.locator("main > :nth-child(1)")).to_contain_text("FAILED")
        expect(page.locator("main > :nth-child(2)")).to_contain_text("overflows")
        # Ten classes, each from the design and in floating point.
        assert page.locator("#roc polyline").count() == 20
    if path.stem == "markup":
        expect(page.get_by_role("cell", name=markup)).to_be_visible()
        assert page.locator("img").count() == 0
    page.screenshot(path=path.with_suffix(".png"), full_page=True)
    assert (complaints, requests) == ([], [path.as_uri()]), (path, complaints, requests)


with sync_playwright() as playwright:
    chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    for name in sys.argv[2:]:
        visit(chromium, Path(name).resolve(), sys.argv[1])
