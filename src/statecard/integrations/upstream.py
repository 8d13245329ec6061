"""The one server that the proxy calls."""

from __future__ import annotations

import urllib.request
from collections.abc import Iterable
from urllib.parse import unquote, urlsplit

import aiohttp
from yarl import URL

from statecard.errors import InputError
from statecard.integrations import wire

FAULTS = (aiohttp.ClientError, TimeoutError)
_CONNECT = 10


class Upstream:
    """`timeout` is the longest silence, in seconds. Open it on the event loop that uses it."""

    def __init__(self, url: str, timeout: float = 600) -> None:
        try:
            parts, base = urlsplit(url.strip()), URL(url.strip())
            if parts.scheme not in ("http", "https") or not base.host or base.user or parts.query or parts.fragment:
                raise ValueError
        except ValueError:
            fix = "Give a base URL such as https://api.openai.com/v1, with no password or query."
            raise InputError("this is not the address of an API", place="upstream", fix=fix) from None
        self._base, self._has_version = str(base).rstrip("/"), bool(parts.path.strip("/"))
        self._timeout = aiohttp.ClientTimeout(sock_connect=_CONNECT, sock_read=timeout)
        is_direct = parts.scheme == "http" or urllib.request.proxy_bypass(base.host)
        self._via = None if is_direct else urllib.request.getproxies().get("https")

    async def open(self) -> None:
        # One caller's cookies must not reach the upstream with another's request.
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=4),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=self._timeout,
            skip_auto_headers=["content-type"],
        )

    async def close(self) -> None:
        await self._session.close()

    def url(self, path: str, query: str) -> URL:
        """Where a request for `path`, as it was written, goes. The caller's `/v1` stands for the base URL's path."""
        if not path.startswith("/") or ".." in unquote(path).replace("\\", "/").split("/"):
            raise InputError("the path leaves the upstream's API", place="path", fix="Give one such as /v1/models.")
        rest = path[3:] if self._has_version and f"{path}/".startswith("/v1/") else path
        return URL(self._base + rest + (f"?{query}" if query else ""), encoded=True)

    async def send(
        self, method: str, url: URL, headers: Iterable[tuple[str, str]], content: bytes
    ) -> aiohttp.ClientResponse:
        """A redirect goes back to the caller, like any other answer."""
        return await self._session.request(
            method, url, headers=wire.passed_on(headers), data=content or None, allow_redirects=False, proxy=self._via
        )
