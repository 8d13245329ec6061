"""Every Python example in the README and the docs runs, the blocks of a page in order."""

import re
import shutil
from pathlib import Path

import pytest
from fake_provider import FakeProvider

ROOT = Path(__file__).parents[1]
EXAMPLE = re.compile(r"^```python\n(.*?)^```\n(?:\n```output\n(.*?)^```)?", re.M | re.S)
PAGES = [p for p in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]) if EXAMPLE.search(p.read_text("utf-8"))]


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
