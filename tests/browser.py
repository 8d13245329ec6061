"""Opens a page in headless Chromium, and keeps what went wrong and what it asked for."""

import os
import shutil
from contextlib import contextmanager

import pytest


@contextmanager
def open_page(url):
    """A Playwright page, with `errors` (exceptions, console errors and dialogs) and `requests` (URLs)."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(viewport={"width": 1280, "height": 900})
        page.errors, page.requests = [], []
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and page.errors.append(message.text))
        page.on("dialog", lambda dialog: (page.errors.append(f"dialog: {dialog.message}"), dialog.dismiss()))
        page.on("request", lambda request: page.requests.append(request.url))
        page.set_default_timeout(120_000)
        page.goto(url)
        yield page
