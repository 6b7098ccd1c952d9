"""Where requests and keys go. Each request is caught before it leaves the process."""

import httpx
import pytest

from sayso.errors import LLMError
from sayso.llm.remote.server import Server

KEY = "made-up-0123456789"
AZURE = "https://shop.openai.azure.example/openai/deployments/desk"


@pytest.fixture
def sent(monkeypatch):
    requests = []

    async def intercept(client, request, **options):
        requests.append(request)
        return httpx.Response(200, json={}, request=request)

    monkeypatch.setattr(httpx.AsyncClient, "send", intercept)
    return requests


async def ask(url):
    return [chunk async for chunk in Server(url, KEY).chat({}, 5)]


@pytest.mark.parametrize(
    ("given", "base"),
    [
        ("api.openai.com", "https://api.openai.com/v1"),
        ("llm.example:80/v2", "https://llm.example:80/v2"),
        ("192.0.2.7:8000", "https://192.0.2.7:8000/v1"),
        ("localhost.example", "https://localhost.example/v1"),
        ("localhost:x@llm.example", "https://llm.example/v1"),
        ("localhost:11434", "http://localhost:11434/v1"),
        ("127.0.0.2:443", "http://127.0.0.2:443/v1"),
        ("[::1]:8080", "http://[::1]:8080/v1"),
        ("http://llm.example", "http://llm.example/v1"),
    ],
)
async def test_plain_http_is_only_for_loopback_or_when_asked_for(sent, given, base):
    await ask(given)
    assert [str(request.url) for request in sent] == [f"{base}/chat/completions"]


@pytest.mark.parametrize("tail", ["", "/chat/completions"])
async def test_an_azure_deployment_is_left_as_it_is(sent, tail):
    await ask(f"{AZURE}{tail}?api-version=2024-10-21")
    assert str(sent[0].url) == f"{AZURE}/chat/completions?api-version=2024-10-21"
    assert sent[0].headers["api-key"] == KEY


async def test_a_failure_says_that_https_was_assumed(monkeypatch):
    async def refuse(client, request, **options):
        raise httpx.ConnectError("wrong version number")

    monkeypatch.setattr(httpx.AsyncClient, "send", refuse)
    with pytest.raises(LLMError, match="HTTPS was assumed; for plain HTTP, start --llm-url with http://"):
        await ask("llm.example:8000")
