import asyncio
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from phones import ACCOUNT, AUTH_TOKEN

from sayso.errors import ToolError
from sounds import tone, until, utter

PUBLIC, TOKEN, DESK = "https://voice.example.com/shop", "a-long-enough-token", "+15550100123"


@pytest.fixture
async def api():
    """Twilio's REST API."""
    api = SimpleNamespace(requests=[], status=200)

    async def handle(request):
        api.requests.append((request.path, dict(await request.post())))
        return web.json_response({"sid": "CA123", "code": 21220, "message": "no"}, status=api.status)

    async with RawTestServer(handle) as server:
        api.url = f"http://127.0.0.1:{server.port}"
        yield api


@pytest.fixture
async def rig(start, api):
    return await start(
        public_url=PUBLIC,
        token=TOKEN,
        max_calls=1,
        transfer_to=[DESK],
        dial_to=[DESK],
        twilio_auth_token=AUTH_TOKEN,
        twilio_account_sid=ACCOUNT,
        twilio_number="+15550100002",
        twilio_api_url=api.url,
    )


async def ticket(phone):
    stream = (await phone.webhook()).find("Connect/Stream")
    return stream.get("url"), stream.find("Parameter").get("value")


async def test_without_an_auth_token_the_routes_do_not_exist(start):
    rig = await start()
    assert await rig.twilio().webhook() == 404
    assert await rig.status("/twilio/stream") == 404


async def test_the_webhook_connects_a_stream_at_the_public_url_then_hangs_up(rig):
    twiml = await rig.twilio().webhook()
    assert [verb.tag for verb in twiml] == ["Connect", "Hangup"]
    assert twiml.find("Connect/Stream").get("url") == "wss://voice.example.com/shop/twilio/stream"


async def test_requests_must_be_signed_with_the_key_and_for_the_public_url(rig):
    phone = rig.twilio()
    assert await phone.webhook(key="another key") == 403
    url, token = await ticket(phone)
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await phone.stream(url, token, key="another key")
    await rig.answered(phone.stream(url + "/", token))
    phone.public = phone.local
    assert await phone.webhook() == 403
    assert (await rig.http.post(f"{rig.url}/twilio/voice", data={"CallSid": "CA1"})).status == 403


async def test_a_stream_token_works_once_and_for_its_own_call(rig):
    phone = rig.twilio()
    url, token = await ticket(phone)
    assert await ticket(phone) == (url, token)  # a repeated webhook

    async def refused(call_sid, token):
        other = rig.twilio()
        other.call_sid = call_sid
        await other.stream(url, token)
        await until(lambda: other.ended)

    await refused(phone.call_sid, "guess é")
    await refused("CA999", token)
    await rig.answered(phone.stream(url, token))
    await phone.send("stop", {})
    await rig.idle()
    await refused(phone.call_sid, token)
    assert len(rig.puppets) == 1


async def test_a_seat_is_held_for_the_stream_until_its_token_expires(rig, monkeypatch):
    monkeypatch.setattr("sayso.service.twilio_routes.TICKET_LIFE", 1.0)
    late, second = rig.twilio(), rig.twilio()
    url, token = await ticket(late)
    assert (await second.webhook()).find("Reject").get("reason") == "busy"
    await rig.idle()
    await late.stream(url, token)
    await until(lambda: late.ended)
    assert rig.puppets == []


@pytest.mark.parametrize(("direction", "number"), [("inbound", "+15550100001"), ("outbound-api", "+15550100002")])
async def test_the_caller_is_the_other_party(rig, direction, number):
    _, puppet = await rig.answered(rig.twilio().dial(Direction=direction))
    assert puppet.line.caller == number


async def test_an_interruption_clears_twilios_buffer_and_nothing_old_follows(rig):
    phone, puppet = await rig.call("twilio")
    await utter(puppet.line.output, tone(4, 22050), 22050)
    await until(lambda: phone.seconds_heard > 0.3)
    puppet.line.output.clear_buffer()
    await asyncio.sleep(0.4)
    assert phone.messages[-1] == {"event": "clear", "streamSid": phone.stream_sid}
    assert phone.seconds_heard < 2


async def test_hanging_up_waits_for_the_mark(rig):
    phone, puppet = await rig.call("twilio", mark_delay=1.5)
    puppet.say("Thanks, goodbye now")
    puppet.hang_up()
    await until(lambda: phone.ended)
    assert phone.marked


async def test_hanging_up_does_not_wait_for_ever(rig, monkeypatch):
    monkeypatch.setattr("sayso.transports.websocket.MARK_WAIT", 0.2)
    phone, puppet = await rig.call("twilio", mark_delay=600)
    puppet.hang_up()
    await until(lambda: phone.ended)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("{", "not a JSON object"),
        ("[" * 50000, "not a JSON object"),
        ('{"event": "media", "media": 3}', "media.payload"),
        ('{"event": "media", "media": {"payload": "é!"}}', "not base64"),
        (" " * 70000, "over 64 kB"),
    ],
    ids=["cut", "deep", "shape", "payload", "huge"],
)
async def test_a_bad_message_ends_the_call_and_is_named(rig, text, fault):
    phone, puppet = await rig.call("twilio")
    await phone.socket.send_str(text)
    await rig.idle()
    assert fault in puppet.line.fault


async def test_a_call_is_transferred_only_to_a_listed_number(rig, api):
    phone, puppet = await rig.call("twilio")
    with pytest.raises(ToolError, match="not allowed"):
        await puppet.line.transfer("+15550100999")
    await puppet.line.transfer(DESK)
    [(path, form)] = api.requests
    assert path == f"/2010-04-01/Accounts/{ACCOUNT}/Calls/{phone.call_sid}.json"
    assert form["Twiml"].endswith(f"<Response><Dial>{DESK}</Dial></Response>")
    await until(lambda: phone.ended)


async def test_a_failed_transfer_keeps_the_call(rig, api, caplog):
    api.status = 400
    _, puppet = await rig.call("twilio")
    with pytest.raises(ToolError, match="couldn't transfer"):
        await puppet.line.transfer(DESK)
    assert not puppet.line.closed.is_set()
    assert "21220" in caplog.text


async def test_placing_a_call_needs_the_token_a_listed_number_and_a_free_line(rig, api):
    async def place(number, token=TOKEN):
        headers = {"Authorization": f"Bearer {token}"}
        return await rig.http.post(f"{rig.url}/twilio/calls", data={"to": number}, headers=headers)

    assert (await place(DESK, token="wrong")).status == 401
    assert (await place("+15550100999")).status == 403
    assert await (await place(DESK)).json() == {"call": "CA123"}
    form = {"To": DESK, "From": "+15550100002", "Url": f"{PUBLIC}/twilio/voice"}
    assert api.requests == [(f"/2010-04-01/Accounts/{ACCOUNT}/Calls.json", form)]
    api.status = 401
    assert (await place(DESK)).status == 502
    await rig.call("twilio")
    assert (await place(DESK)).status == 503
