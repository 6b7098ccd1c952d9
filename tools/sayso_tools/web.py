"""Asking a web service, with failures that are fit to be spoken."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import httpx

from sayso import ToolError

logger = logging.getLogger(__name__)


@cache
def _client() -> httpx.Client:
    return httpx.Client(timeout=httpx.Timeout(6, connect=3), follow_redirects=True)


def get_json(base_url: str, path: str, **query: str | float) -> Any:
    return _client().get(base_url.rstrip("/") + path, params=query).raise_for_status().json()


@contextmanager
def asking(service: str) -> Iterator[None]:
    """Wrap both the request and the reading of its reply, which a captive portal may have written."""
    try:
        yield
    except httpx.TransportError as error:
        logger.info("The %s service is out of reach: %r", service, error)
        raise ToolError(f"I can't reach the {service} service. I may be offline.") from error
    except (httpx.HTTPError, ValueError, LookupError, TypeError, AttributeError, ZeroDivisionError) as error:
        logger.warning("The %s service gave an unusable reply: %r", service, error)
        raise ToolError(f"The {service} service isn't working right now.") from error
