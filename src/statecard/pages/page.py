"""Builds one self-contained HTML page. Data goes in as JSON and is shown as text, so none of it can become markup."""

from __future__ import annotations

import base64
import hashlib
import html
from importlib.resources import files

from statecard.card.render import to_json
from statecard.card.state import Json
from statecard.errors import needs_extra


def chart_library() -> str:
    """The source of plotly.js, as Plotly's wheel ships it."""
    with needs_extra("charts", "a page with charts"):
        return files("plotly").joinpath("package_data/plotly.min.js").read_text(encoding="utf-8")


def render_page(title: str, script: str, data: Json = None, *, style: str = "") -> str:
    """`script` fills `<main>`, with the help of page.js and its `DATA`. The page may fetch from its own origin only."""
    own = files(__package__)
    scripts = [chart_library(), own.joinpath("page.js").read_text(encoding="utf-8"), script]
    policy = (
        f"default-src 'none'; script-src {' '.join(map(_permit, scripts))}; style-src 'unsafe-inline'; "
        "img-src data: blob:; connect-src 'self'; base-uri 'none'; form-action 'self'"
    )
    return "\n".join(
        [
            '<!doctype html><html lang="en"><head><meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">',
            f"<title>{html.escape(title)}</title>",
            f"<style>{own.joinpath('page.css').read_text(encoding='utf-8')}{style}</style></head>",
            f"<body><main><h1>{html.escape(title)}</h1></main>",
            f'<script type="application/json" id="data">{to_json(data)}</script>',
            *(f"<script>{source}</script>" for source in scripts),
            "</body></html>",
        ]
    )


def _permit(script: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"
