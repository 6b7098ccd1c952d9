"""Who may use the page, its socket and the metrics."""

import hmac
from collections.abc import Awaitable, Callable

from aiohttp import web
from yarl import URL

from sayso.service.settings import Settings, is_loopback

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "Referrer-Policy": "no-referrer",  # the page's address may hold the token
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def check(request: web.Request, settings: Settings) -> None:
    """Raise the HTTP error that turns this request away, if there is one."""
    host = _parse(f"//{request.host}")
    if settings.token:
        given = request.query.get("token") or request.headers.get("Authorization", "").removeprefix("Bearer ")
        if not hmac.compare_digest(given.encode(errors="replace"), settings.token.encode()):
            raise web.HTTPUnauthorized(
                text="This server needs its token: add ?token=... to the address.",
                headers={"WWW-Authenticate": "Bearer"},
            )
    elif not is_loopback(host.host or ""):  # another site's name, pointed at 127.0.0.1
        raise web.HTTPForbidden(text="Open this server as localhost, or start it with --public-url.")
    if "Origin" in request.headers:
        origin = _parse(request.headers["Origin"])
        same = origin.host and (origin.host, origin.explicit_port) == (host.host, host.explicit_port)
        if not same and not (settings.public_url and str(origin) == str(URL(settings.public_url).origin())):
            raise web.HTTPForbidden(text="Pages from other sites cannot use this server.")


def _parse(url: str) -> URL:
    try:
        parsed = URL(url)
        _ = parsed.host, parsed.port  # checked only when read
    except ValueError:
        return URL()
    return parsed


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
