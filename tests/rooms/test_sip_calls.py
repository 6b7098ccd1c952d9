"""baresip, LiveKit's SIP service, Redis, the server and a worker."""

import asyncio
import json
import shutil
from contextlib import ExitStack

import pytest
from livekit import api
from softphone import NUMBER, RATE, SIP_PORT, Softphone
from stack import ROOT, Program, Sayso

from sounds import sounds_like, until

pytestmark = [pytest.mark.livekit, pytest.mark.models]
pytestmark += [pytest.mark.skip(f"needs {name}") for name in ("livekit-sip", "baresip") if not shutil.which(name)]
SHOP = "+15550100002"
HELLO = "Hello, this is the shop."
SET_UP = ["sip", "setup", "--number", SHOP, "--agent-name", "phones"]
OUTGOING = ["--provider", f"127.0.0.1:{SIP_PORT}", "--dial-to", NUMBER]


@pytest.fixture(scope="module")
def exchange(stack):
    options = ["--port", "0", "--agent-name", "phones", "--log-transcripts", "--transfer-to", "+15550100123"]
    options += ["--transfer-to", f"sip:{NUMBER}@127.0.0.1:5080"]
    with (
        Program(stack.folder, ["livekit-sip", "--config", ROOT / "deploy/sip.yaml"], stack.environment, 5060),
        Sayso(stack, "worker", *options) as worker,
    ):
        done = stack.command(*SET_UP, *OUTGOING)
        assert done.returncode == 0, done.stderr
        worker.ids = json.loads(done.stdout)
        yield worker


@pytest.fixture
async def phone(exchange, tmp_path, request):
    await exchange.logs("registered")
    with ExitStack() as phones:

        async def phone(password=""):
            phones.close()
            (folder := tmp_path / f"phone-{password}").mkdir()
            softphone = phones.enter_context(
                Softphone(folder, lambda text: request.getfixturevalue("speak")(text), password)
            )
            await softphone.connect()
            return softphone

        yield phone


async def dial_in(phone):
    phone.do("dial", f"sip:{SHOP}@127.0.0.1:5060")
    await phone.event("CALL_ESTABLISHED")
    return await phone.answer()


def press(phone, keys):
    phone.do("sndcode", keys)


async def test_a_caller_asks_a_question_presses_keys_and_is_hung_up_on(exchange, phone, transcribe):
    phone = await phone()
    assert sounds_like(transcribe(await dial_in(phone), RATE), HELLO)
    phone.say("What's the weather in London?")
    assert sounds_like(transcribe(await phone.answer(), RATE), "It is sunny in London.")
    press(phone, "1#")
    await phone.answer()
    press(phone, "9#")
    assert sounds_like(transcribe(await phone.answer(), RATE), "Thanks for calling, goodbye.")
    await phone.event("CALL_CLOSED")
    assert exchange.logged("tool called", "result") == [
        "It is sunny in London.",
        f"You are {NUMBER}.",
        "Thanks for calling, goodbye.",
    ]
    assert (await exchange.logs("call ended"))["outcome"] == "completed"
    assert exchange.logged("call started", "transport") == ["sip"]


async def test_a_transfer_goes_only_to_a_listed_number_and_a_failed_one_keeps_the_call(exchange, phone):
    phone = await phone()
    await dial_in(phone)
    press(phone, "0999#")
    await until(
        lambda: "I'm not allowed to transfer calls to that number." in exchange.logged("turn finished", "reply")
    )
    press(phone, "0123#")
    assert "tel:+15550100123" in (await phone.event("TRANSFER"))["param"]
    # baresip takes the REFER, but has no route to a tel: number.
    await until(lambda: "Sorry, I couldn't transfer the call." in exchange.logged("turn finished", "reply"), 45)


async def test_a_transferred_caller_reaches_the_other_phone(exchange, phone, tmp_path):
    phone = await phone()
    await dial_in(phone)
    call = exchange.logged("call started", "call")[-1]
    with Softphone(tmp_path, None, port=5080) as desk:
        await desk.connect()
        press(phone, "0000#")
        await desk.event("CALL_INCOMING")
        desk.do("accept")
        await desk.event("CALL_ESTABLISHED")
        await until(lambda: call in exchange.logged("call ended", "call"))
    assert exchange.logged("turn finished", "reply")[-1] == "Putting you through."


async def test_an_outgoing_call_greets_only_once_answered_and_ends_when_they_hang_up(
    stack, exchange, phone, transcribe
):
    phone = await phone()
    started = len(exchange.logged("call started"))
    dialling = asyncio.create_task(asyncio.to_thread(stack.command, "sip", "dial", "--to", NUMBER))
    await phone.event("CALL_INCOMING")
    await asyncio.sleep(1.5)
    assert len(exchange.logged("call started")) == started
    phone.do("accept")
    assert sounds_like(transcribe(await phone.answer(), RATE), HELLO)
    call = json.loads((await dialling).stdout)["call"]
    assert [exchange.logged("call started")[-1][field] for field in ("call", "caller")] == [call, NUMBER]
    phone.do("hangup")
    await until(lambda: call in exchange.logged("call ended", "call"), 10)


async def test_an_unlisted_number_is_not_rung_and_a_rejected_call_says_so(stack, phone):
    assert "+15550100999 is not listed" in stack.command("sip", "dial", "--to", "+15550100999").stderr
    phone = await phone()
    dialling = asyncio.create_task(asyncio.to_thread(stack.command, "sip", "dial", "--to", NUMBER))
    await phone.event("CALL_INCOMING")
    phone.do("hangup")
    assert (await dialling).stderr.startswith(f"sayso: {NUMBER} did not answer")


async def test_setting_up_again_changes_the_same_trunk_and_its_password_is_enforced(stack, exchange, phone):
    assert json.loads(stack.command(*SET_UP, *OUTGOING).stdout) == exchange.ids
    again = json.loads(stack.command(*SET_UP, SIP_USERNAME="shop", SIP_PASSWORD="right").stdout)
    assert again == {part: exchange.ids[part] for part in ("inbound_trunk", "dispatch_rule")}
    async with stack.account.server() as server:
        assert len((await server.sip.list_inbound_trunk(api.ListSIPInboundTrunkRequest())).items) == 1
        assert len((await server.sip.list_dispatch_rule(api.ListSIPDispatchRuleRequest())).items) == 1
        assert len((await server.sip.list_outbound_trunk(api.ListSIPOutboundTrunkRequest())).items) == 0
    wrong = await phone("wrong")
    wrong.do("dial", f"sip:{SHOP}@127.0.0.1:5060")
    assert (await wrong.event("CALL_CLOSED"))["param"].startswith("401")
    assert len(await dial_in(await phone("right")))
