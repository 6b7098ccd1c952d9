"""HTTP to a chat-completions server: address, key, retries, time-outs and errors."""

import asyncio
import ipaddress
import json
import os
import re
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from email.utils import parsedate_to_datetime
from typing import Any

import httpx

from sayso.errors import LLMError, SaysoError

Json = dict[str, Any]

CONNECT_TIMEOUT = 5.0
RETRY_WITHIN = 10.0  # seconds; past this a caller would rather hear an apology
_AZURE = "/deployments/"  # such a URL has its version in the query
_BACKOFF = (0.2, 0.8)
_BUSY = (408, 429, 500, 502, 503, 504, 529)
# Fields that a request can do without, and how servers name them when they refuse one.
_OPTIONAL = {
    "reasoning_effort": r"reasoning[_. ]?(effort|value)|think",
    "max_tokens": "max_completion_tokens",
    "temperature": "temperature",
    "response_format": "response_format|json_schema",
}


class Refused(LLMError):
    """The server answered with an error."""

    def __init__(self, message: str, status: int = 0, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.status, self.retry_after = status, retry_after

    @property
    def lacks_tools(self) -> bool:
        pattern = r"not support (tool|function)|tool.choice.{0,60}requires|requires --jinja|tools.{0,20}not supported"
        return bool(re.search(pattern + r"|unsupported param\w*:? .?tools", str(self), re.IGNORECASE))

    @property
    def too_long(self) -> bool:
        return bool(re.search(r"context[ _](size|length|window)", str(self), re.IGNORECASE))


class Server:
    def __init__(self, url: str, key: str = "") -> None:
        self._url = _parse(url)
        self._auth = (self._url.username, self._url.password) if self._url.userinfo else None
        self._url = self._url.copy_with(userinfo=b"")  # httpx logs addresses
        self._name = f"The LLM server at {self._url.netloc.decode()}"
        self.is_openai = (self._url.scheme, self._url.host) == ("https", "api.openai.com")
        self._key = key or _read_key(self.is_openai)
        self._headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        if self._key and _AZURE in self._url.path:
            self._headers["api-key"] = self._key
        self._assumed_tls = self._url.scheme == "https" and not _has_scheme(url)
        self._tls = httpx.create_ssl_context()
        self._unsupported: frozenset[str] = frozenset()

    async def read_props(self) -> Json:
        """What llama-server says about itself; empty for any other server."""
        url = self._url.copy_with(path=self._url.path.removesuffix("/v1") + "/props")
        with suppress(httpx.HTTPError, ValueError):
            async with self._open() as client:
                props = (await client.get(url, timeout=2)).json()
                return props if isinstance(props, dict) else {}
        return {}

    async def chat(self, body: Json, timeout: float) -> AsyncGenerator[Json]:
        """The answer's chunks, each awaited for `timeout` seconds. Nothing is retried once one has arrived."""
        deadline = time.monotonic() + RETRY_WITHIN
        backoff = iter(_BACKOFF)
        unsupported = self._unsupported
        started = False
        while True:
            try:
                async with aclosing(self._post(_without(body, unsupported))) as chunks:
                    while (chunk := await _next(chunks, timeout)) is not None:
                        started = True
                        self._unsupported |= unsupported
                        yield chunk
                return
            except TimeoutError:
                raise LLMError(f"{self._name} sent nothing for {timeout:g} seconds.") from None
            except httpx.HTTPError as error:
                failure = LLMError(self._describe(error, started))
                wait = next(backoff, None)
            except Refused as error:
                if not started and (field := _blamed(error, body.keys() - unsupported)):
                    unsupported |= {field}
                    continue
                failure = error
                wait = next(backoff, None) if error.status in _BUSY and not error.lacks_tools else None
                wait = wait and max(wait, error.retry_after or 0)
            if started or wait is None or time.monotonic() + wait > deadline:
                raise failure
            await asyncio.sleep(wait)

    def _open(self) -> httpx.AsyncClient:
        # A client for each request, as conversations on different event loops share one model.
        return httpx.AsyncClient(
            auth=self._auth,
            headers=self._headers,
            verify=self._tls,
            timeout=httpx.Timeout(None, connect=CONNECT_TIMEOUT),
            trust_env=not _is_loopback(self._url.host),  # no proxy can reach these
        )

    async def _post(self, body: Json) -> AsyncGenerator[Json]:
        url = self._url.copy_with(path=self._url.path + "/chat/completions")
        content = json.dumps(body)  # escaped to ASCII, so that a lone surrogate cannot fail to encode
        headers = {"Content-Type": "application/json"}
        async with self._open() as client, client.stream("POST", url, content=content, headers=headers) as response:
            if not response.is_success:
                await response.aread()
                raise self._refusal(response.text, response.status_code, _retry_after(response))
            other = []
            streamed = False
            async for line in response.aiter_lines():
                field, _, data = line.partition(":")
                if field == "error":
                    raise self._refusal(data)
                if field != "data":
                    other.append(line)
                elif data.strip() == "[DONE]":
                    return
                elif data.strip():
                    streamed = True
                    yield self._decode(data)
            if not streamed and "event-stream" not in response.headers.get("Content-Type", ""):
                yield self._decode("\n".join(other))

    def _decode(self, data: str) -> Json:
        with suppress(ValueError):
            if isinstance(chunk := json.loads(data), dict):
                if chunk.get("error") or chunk.get("object") == "error":
                    raise self._refusal(data)
                return chunk
        raise LLMError(f"{self._name} sent something other than a chat completion. Check --llm-url.")

    def _refusal(self, text: str, status: int = 0, retry_after: float | None = None) -> Refused:
        if status == 401:  # these replies tend to quote a part of the key
            return Refused(f"{self._name} answered 401: set SAYSO_LLM_API_KEY to a key that it accepts.", status)
        with suppress(ValueError, AttributeError):
            reply = json.loads(text)
            error = reply.get("error") or reply
            text = str(error if isinstance(error, str) else error.get("message") or error)
        text = " ".join((text.replace(self._key, "***") if self._key else text).split())[:300]
        return Refused(f"{self._name} answered {status or 'with an error'}: {text}", status, retry_after)

    def _describe(self, error: httpx.HTTPError, started: bool) -> str:
        what = "broke off its answer" if started else "cannot be reached"
        hint = " (HTTPS was assumed; for plain HTTP, start --llm-url with http://)" * (
            self._assumed_tls and not started
        )
        return f"{self._name} {what}: {str(error) or type(error).__name__}{hint}"


async def _next(chunks: AsyncGenerator[Json], timeout: float) -> Json | None:
    async with asyncio.timeout(timeout):  # not httpx's read time-out, which keep-alive comments would reset
        return await anext(chunks, None)


def _parse(url: str) -> httpx.URL:
    with suppress(httpx.InvalidURL):
        parsed = httpx.URL(url.strip() if _has_scheme(url) else f"https://{url.strip()}")
        if not _has_scheme(url) and _is_loopback(parsed.host):  # anywhere else, plain HTTP would expose the key
            parsed = httpx.URL(f"http://{url.strip()}")
        if parsed.scheme in ("http", "https") and parsed.host and (parsed.port or 0) < 65536:
            path = parsed.path.rstrip("/").removesuffix("/chat/completions")
            return parsed.copy_with(path=path if re.search(r"/v\d", path) or _AZURE in path else path + "/v1")
    raise SaysoError("--llm-url must be an http or https address, such as http://localhost:11434.")


def _has_scheme(url: str) -> bool:
    return bool(re.match(r"\s*\w+://", url))


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _read_key(is_openai: bool) -> str:
    for variable in ("SAYSO_LLM_API_KEY", "OPENAI_API_KEY") if is_openai else ("SAYSO_LLM_API_KEY",):
        if key := os.environ.get(variable, "").strip():
            if not (key.isascii() and key.isprintable()):  # httpx would quote it in its own error
                raise SaysoError(f"{variable} holds a character that no key has. Copy the key again.")
            return key
    return ""


def _blamed(error: Refused, fields: set[str]) -> str | None:
    if error.status not in (400, 422) or error.too_long or error.lacks_tools:
        return None
    return next((f for f, words in _OPTIONAL.items() if f in fields and re.search(words, str(error))), None)


def _without(body: Json, unsupported: frozenset[str]) -> Json:
    kept = {field: value for field, value in body.items() if field not in unsupported}
    return kept | {"max_completion_tokens": body["max_tokens"]} if "max_tokens" in unsupported else kept


def _retry_after(response: httpx.Response) -> float | None:
    value = response.headers.get("Retry-After", "")
    with suppress(ValueError):
        return float(value)
    with suppress(ValueError):
        return float(parsedate_to_datetime(value).timestamp() - time.time())
    return None
