import asyncio
import io
import json
import logging
from socket import SO_RCVBUF, SOL_SOCKET, socket

import aiohttp
import psutil
import pytest

from sayso.conversation.events import Called, Finished, Heard
from sayso.errors import SaysoError
from sayso.llm.protocol import Turn
from sayso.service.logs import JsonFormatter
from sayso.service.settings import Settings
from sayso.toolbox import Call, Toolbox
from sounds import tone, until, utter

TOKEN = "a-long-enough-token"


@pytest.fixture(autouse=True)
def own_log_format(caplog, monkeypatch):
    """All tests share pytest's handler, so its formatter is put back."""
    monkeypatch.setattr(caplog.handler, "formatter", caplog.handler.formatter)


def log_to_memory(caplog, transcripts):
    caplog.set_level(logging.INFO, "sayso.service")
    caplog.handler.setFormatter(JsonFormatter(transcripts))
    return lambda: [json.loads(line) for line in io.StringIO(caplog.text)]


def take_a_turn(puppet):
    calls = [Call("get_weather", {"location": "Leeds"}, "Rain in Leeds"), Call("Leeds", {}, None, "no", "arguments")]
    puppet.emit(Heard("Weather in Leeds?"))
    for call in calls:
        puppet.emit(Called(call))
    puppet.emit(Finished(Turn("Weather in Leeds?", calls, "Rain in\nLeeds.", {"think": 0.5, "total": 1.25})))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"host": "0.0.0.0"}, "needs a token"),
        ({"public_url": "https://voice.example.com"}, "needs a token"),
        ({"token": "short"}, "at least 16"),
        ({"host": "0.0.0.0", "token": TOKEN, "audiosocket": 9092}, "--allow-peer"),
        ({"allow_peer": ["pbx"]}, "not 'pbx'"),
        ({"public_url": "voice.example.com", "token": TOKEN}, "must look like https://"),
        ({"port": 70000}, "not 70000"),
        ({"max_calls": 0}, "--max-calls must be above 0"),
        ({"silence_limit": float("nan")}, "--silence-limit"),
        ({"transfer_to": ["reception"]}, "'reception' is not a phone number"),
        ({"dial_to": ["+15550100123"]}, "TWILIO_ACCOUNT_SID"),
    ],
)
def test_unsafe_or_mistaken_settings_are_refused(settings, message):
    with pytest.raises(SaysoError, match=message):
        Settings(**settings)


async def test_a_port_in_use_is_named(start):
    port = (await start()).server.port
    with pytest.raises(SaysoError, match=f"port {port}: Address already in use. Change --audiosocket"):
        await start(audiosocket=port)


async def test_another_sites_page_cannot_use_a_local_server(start):
    rig = await start()
    assert await rig.status("/tools", Origin=rig.url) == 200
    assert await rig.status("/", Host=f"localhost:{rig.server.port}") == 200
    for origin in "https://other.example", "http://127.0.0.1:1", "null", "http://[", "http://a:b":
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await rig.http.ws_connect(f"{rig.url}/socket", origin=origin)
    for host in "other.example", "localhost.other.example", "[":
        assert await rig.status("/socket", Host=host, Origin=f"http://{host}") in (400, 403)
    assert rig.puppets == []


async def test_with_a_token_only_probes_are_open(start):
    rig = await start(token=TOKEN, public_url="https://voice.example.com")
    assert rig.server.url == f"https://voice.example.com/?token={TOKEN}"
    for path in "/", "/tools", "/socket", "/metrics":
        assert [await rig.status(path), await rig.status(f"{path}?token=wrong%C3%A9")] == [401, 401]
    assert [await rig.status(path) for path in ("/healthz", "/readyz", f"/?token={TOKEN}")] == [200, 200, 200]
    assert await rig.status("/metrics", Authorization=f"Bearer {TOKEN}") == 200
    assert await rig.status(f"/tools?token={TOKEN}", Origin="https://other.example") == 403
    await rig.answered(rig.http.ws_connect(f"{rig.url}/socket?token={TOKEN}", origin="https://voice.example.com"))


@pytest.mark.parametrize("rate", ["0", "fast", "999999"])
async def test_an_impossible_sample_rate_is_refused(start, rate):
    assert await (await start()).status(f"/socket?rate={rate}") == 400


@pytest.mark.parametrize(
    ("messages", "reason"),
    [
        ([{"type": "text", "text": "x" * 1001}], "text longer than 1000 characters"),
        ([{"type": "text", "text": 5}], "a message without the text field text"),
        ([{"type": "dance"}], "a message of an unknown type"),
        ([{"type": "text", "text": "again"}] * 20, "sending much faster than real time"),
    ],
)
async def test_a_page_that_breaks_the_protocol_is_told_why(start, messages, reason):
    rig = await start()
    page, _ = await rig.answered(rig.http.ws_connect(f"{rig.url}/socket"))
    for message in messages:
        await page.send_json(message)
    closing = await page.receive()
    assert (closing.data, closing.extra) == (1008, reason)


async def test_a_page_that_never_reads_is_dropped(start, monkeypatch):
    monkeypatch.setattr("sayso.transports.websocket.MAX_UNSENT", 40)

    def small_socket(address):
        made = socket(*address[:3])
        made.setsockopt(SOL_SOCKET, SO_RCVBUF, 4096)  # or the kernel would read megabytes on its behalf
        return made

    rig = await start()
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(socket_factory=small_socket)) as http:
        _page, puppet = await rig.answered(http.ws_connect(f"{rig.url}/socket?rate=192000"))
        await utter(puppet.line.output, tone(60, 22050), 22050)
        await until(lambda: rig.server.board.calls == 0, 40)
    assert puppet.line.fault == "not reading what it is sent"


async def test_turns_are_counted_and_logged_by_call_without_their_words(start, caplog):
    entries = log_to_memory(caplog, transcripts=False)
    rig = await start()
    phone, puppet = await rig.call("audiosocket")
    take_a_turn(puppet)
    assert await rig.metric("sayso_active_calls") == 1
    assert await rig.metric("sayso_stage_seconds_sum", stage="total") == 1.25
    assert await rig.metric("sayso_tool_calls_total", tool="get_weather", outcome="ok") == 1
    assert await rig.metric("sayso_tool_calls_total", tool="unknown", outcome="arguments") == 1
    phone.send(0x00)
    await rig.idle()
    assert [entry["message"] for entry in entries() if entry.get("call") == str(phone.id)][-1] == "call ended"
    assert {"think": 0.5, "total": 1.25} in [entry.get("timings") for entry in entries()]
    assert "Leeds" not in caplog.text


async def test_a_tools_exception_is_logged_without_its_message(caplog):
    def book(name: str) -> str:
        """Book a table."""
        raise ValueError(f"no table for {name}")

    entries = log_to_memory(caplog, transcripts=False)
    await Toolbox([book]).run(Call("book", {"name": "Ada Smith"}))
    assert [(entry["message"], entry["error"]) for entry in entries()] == [("Tool book failed", "ValueError")]
    assert "Ada" not in caplog.text


async def test_transcripts_are_logged_on_request(start, caplog):
    entries = log_to_memory(caplog, transcripts=True)
    _, puppet = await (await start(log_transcripts=True)).call("audiosocket")
    take_a_turn(puppet)
    assert (entries()[-1]["transcript"], entries()[-1]["reply"]) == ("Weather in Leeds?", "Rain in\nLeeds.")


async def test_a_crash_ends_one_call_and_logs_no_words(start, caplog):
    entries = log_to_memory(caplog, transcripts=False)
    rig = await start()
    (phone, puppet), (other, _) = await rig.call("audiosocket"), await rig.call("audiosocket")
    puppet.crash()
    await until(lambda: phone.ended and rig.server.board.calls == 1)
    assert not other.ended
    assert await rig.metric("sayso_errors_total", kind="internal") == 1
    assert [entry["call"] for entry in entries() if "stack" in entry] == [str(phone.id)]
    assert "what the caller said" not in caplog.text


async def test_draining_lets_calls_finish_and_takes_no_more(start):
    rig = await start(drain=600)
    phone, puppet = await rig.call("audiosocket")
    draining = asyncio.create_task(rig.server.board.drain())
    assert [await rig.status("/readyz"), await rig.status("/healthz")] == [503, 200]
    page = await rig.http.ws_connect(f"{rig.url}/socket")
    assert [message.json() async for message in page] == [{"type": "ending", "reason": "shutdown"}]
    await phone.press("1#")
    await until(lambda: puppet.texts)
    phone.send(0x00)
    await asyncio.wait_for(draining, 10)
    assert puppet.said == []


async def test_calls_that_outlast_the_drain_get_a_goodbye(start):
    rig = await start(drain=0.1)
    phone, puppet = await rig.call("audiosocket")
    await rig.server.board.drain()
    await until(lambda: phone.ended)
    assert puppet.said == ["Sorry, I have to end this call. Please call again."]


async def test_two_hundred_calls_leave_no_tasks_or_threads(start):
    rig = await start()
    before, threads = asyncio.all_tasks(), psutil.Process().num_threads()
    for _ in range(200):
        phone, _ = await rig.call("audiosocket")
        await phone.drop()
        await rig.idle()
    await until(lambda: not asyncio.all_tasks() - before)
    assert psutil.Process().num_threads() < threads + 50
