"""Addresses, keys and servers that fail."""

import asyncio
import logging
import time
from email.utils import formatdate

import httpx
import pytest
from aiohttp import web
from llm_mock import TOOLS, answer, chunk, error, make_request, words

from sayso.errors import LLMError, SaysoError
from sayso.llm.remote import RemoteModel

KEY = "sk-made-up-0123456789"


@pytest.mark.parametrize("tail", ["", "/", "/v1", "/v1/", "/v1/chat/completions"])
async def test_addresses(server, tail):
    server.script = [words("Hello.")]
    assert await answer(RemoteModel("m", server.url + tail)) == ("Hello.", [])


@pytest.mark.parametrize("url", ["", "ftp://127.0.0.1", "http://127.0.0.1:port"])
def test_a_bad_address(url):
    with pytest.raises(SaysoError, match="--llm-url"):
        RemoteModel("m", url)


@pytest.mark.parametrize(("variable", "value"), [("SAYSO_LLM_TIMEOUT", "soon"), ("SAYSO_LLM_API_KEY", f"{KEY}\nx")])
def test_a_bad_setting(server, monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(SaysoError, match=variable) as raised:
        RemoteModel("m", server.url)
    assert KEY not in str(raised.value)


@pytest.mark.parametrize("status", [400, 401])
async def test_the_key_is_sent_and_never_shown(server, monkeypatch, caplog, status):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setenv("SAYSO_LLM_API_KEY", KEY)
    server.script = [error(status, f"Incorrect key {KEY}")]
    with pytest.raises(LLMError, match=str(status)) as raised:
        await answer(RemoteModel("m", server.url))
    assert server.headers[-1]["Authorization"] == f"Bearer {KEY}"
    assert KEY not in str(raised.value) + caplog.text


async def test_openais_key_goes_only_to_openai(monkeypatch):
    sent = {}

    async def intercept(client, request, **options):  # nothing leaves the process
        sent[request.url.host] = request.headers.get("Authorization")
        return httpx.Response(200, json=chunk(content="Hi."), request=request)

    monkeypatch.setattr(httpx.AsyncClient, "send", intercept)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    for url in ("https://api.openai.com", "http://127.0.0.1"):
        await answer(RemoteModel("m", url))
    assert sent == {"api.openai.com": f"Bearer {KEY}", "127.0.0.1": None}


async def test_a_server_that_is_down(unused_tcp_port, caplog):
    model = RemoteModel("m", f"me:secret@127.0.0.1:{unused_tcp_port}")
    await model.warm("", TOOLS)
    with pytest.raises(LLMError, match=f"server at 127.0.0.1:{unused_tcp_port} cannot be reached"):
        await answer(model)
    assert "cannot be reached" in caplog.text
    assert "secret" not in caplog.text


async def test_retry_after_is_honoured(server, model):
    server.script = [error(429, "slow down", **{"Retry-After": "1"}), error(503, "queue full"), words("Hello.")]
    started = time.monotonic()
    assert await answer(model) == ("Hello.", [])
    assert time.monotonic() - started >= 1


@pytest.mark.parametrize("as_date", [False, True])
async def test_a_wait_past_the_deadline_fails_at_once(server, model, as_date):
    wait = formatdate(time.time() + 120, usegmt=True) if as_date else "120"
    server.script = [error(429, "slow down", **{"Retry-After": wait})]
    with pytest.raises(LLMError, match="429: slow down"):
        await answer(model)
    assert len(server.requests) == 1


async def disconnect(request):
    await asyncio.sleep(0.05)
    request.transport.abort()


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (lambda: error(404, "model 'm' not found"), "404: model 'm' not found"),
        (lambda: web.Response(text="<html>Welcome</html>"), "other than a chat completion"),
        (lambda: [{"choices": ["text"]}], "not in the chat-completions format"),
        (lambda: [chunk(content="It is"), {"error": {"message": "out of memory"}}], "out of memory"),
        (lambda: [chunk(content="It is"), disconnect], "broke off"),
    ],
)
async def test_failures_name_their_cause_and_are_not_retried(server, model, reply, cause):
    server.script = [reply()]
    with pytest.raises(LLMError, match=cause):
        await answer(model)
    assert len(server.requests) == 1


async def test_a_stalled_stream_times_out(server, monkeypatch):
    monkeypatch.setenv("SAYSO_LLM_TIMEOUT", "0.3")
    server.script = [[b": keep-alive\n\n", lambda request: asyncio.sleep(0.05)] * 200]
    with pytest.raises(LLMError, match=r"nothing for 0\.3 seconds"):
        await answer(RemoteModel("m", server.url), make_request(tools=[]))


async def test_fields_that_a_server_refuses_are_left_out_from_then_on(server, model):
    refusals = {
        "max_tokens": "'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
        "temperature": "'temperature' does not support 0 with this model.",
        "reasoning_effort": "Unrecognized request argument supplied: reasoning_effort",
    }
    server.refuse = lambda body: next((error(400, why) for field, why in refusals.items() if field in body), None)
    server.script = [words("One."), words("Two.")]
    assert await answer(model) == ("One.", [])
    server.requests.clear()
    assert await answer(model) == ("Two.", [])
    assert [request["max_completion_tokens"] for request in server.requests] == [1024]


async def test_one_model_serves_several_event_loops(server, model):
    server.script = [words("Hello.")] * 3
    answers = await asyncio.gather(*(asyncio.to_thread(asyncio.run, answer(model)) for _ in range(3)))
    assert answers == [("Hello.", [])] * 3
