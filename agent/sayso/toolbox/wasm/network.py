"""A plugin's HTTP requests. Extism's own client follows redirects to any host, so this one takes its place."""

import json
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import httpx

MAX_RESPONSE = 8 * 2**20


def is_granted(host: str, grants: Iterable[str]) -> bool:
    return any(fnmatchcase(host.lower(), grant.lower()) for grant in grants)


@cache
def _client(grants: tuple[str, ...]) -> "httpx.Client":
    import httpx  # most plugins never need it, and it would double a worker's start-up time

    def guard(request: httpx.Request) -> None:  # runs again for each redirect
        if not is_granted(request.url.host, grants):
            raise PermissionError(f"it tried to reach {request.url.host}, which is not in its allow_hosts")

    # No time-out: the call's deadline ends the whole process.
    return httpx.Client(event_hooks={"request": [guard]}, follow_redirects=True, max_redirects=5, timeout=None)


def fetch(description: bytes, body: bytes, grants: Iterable[str]) -> tuple[int, dict[str, str], bytes]:
    """Send the request that a plugin described, and return the status, headers and body."""
    request = json.loads(description)
    client = _client(tuple(grants))
    client.cookies.clear()  # they would carry one caller's state to the next
    method, headers = request.get("method") or "GET", request.get("headers") or request.get("header")
    with client.stream(method, request["url"], headers=headers, content=body or None) as response:
        content = bytearray()
        for chunk in response.iter_bytes():
            content += chunk
            if len(content) > MAX_RESPONSE:
                raise PermissionError(f"the reply from {response.url.host} is over {MAX_RESPONSE // 2**20} MB")
        return response.status_code, dict(response.headers), bytes(content)
