"""Every Python example in the README and the docs runs, the blocks of a page in order, and every link holds."""

import re
import runpy
import shutil
from pathlib import Path

import pytest
from fake_provider import FakeProvider

ROOT = Path(__file__).parents[1]
EXAMPLE = re.compile(r"^```python\n(.*?)^```\n(?:\n```output\n(.*?)^```)?", re.M | re.S)
ALL_PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
PAGES = [page for page in ALL_PAGES if EXAMPLE.search(page.read_text("utf-8"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run_and_print_what_the_page_says(page, tmp_path, monkeypatch, capsys):
    for folder in ("schemas", "data"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    namespace = {"__name__": "__main__"}
    with FakeProvider() as provider:
        for name, url in (("OPENAI", provider.url), ("ANTHROPIC", provider.root)):
            monkeypatch.setenv(f"{name}_BASE_URL", url)
            monkeypatch.setenv(f"{name}_API_KEY", "unused")
        for code, output in EXAMPLE.findall(page.read_text("utf-8")):
            exec(compile(code, page.name, "exec"), namespace)
            printed = capsys.readouterr().out
            assert not output or printed == output
        assert not provider.rejected


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)


@pytest.mark.parametrize("page", ALL_PAGES, ids=lambda page: page.name)
def test_relative_links_resolve(page):
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_command_reference_is_current(capsys):
    runpy.run_path(str(ROOT / "docs/cli.py"), run_name="__main__")
    assert capsys.readouterr().out == (ROOT / "docs/cli.md").read_text("utf-8"), "Run: make docs"
