"""`sayso worker` on a real server's dispatch."""

import asyncio
import json
import re
import signal
import subprocess
import sys

import aiohttp
import psutil
import pytest
from livekit import api, rtc
from livekit.protocol.agent_pb import agent_session as messages
from stack import ROOT

from sounds import until

pytestmark = pytest.mark.livekit
HELLO = "Hello, this is the shop."


@pytest.fixture
def worker(start):
    async def worker(*options, **environment):
        started = start("worker", "--port", "0", *options, **{"DESK_MODELS": "none", **environment})
        await started.logs("registered")
        return started

    return worker


async def get(worker, path):
    [port] = worker.logged("ready", "port")
    async with aiohttp.ClientSession() as http, http.get(f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def readiness(worker):
    return json.loads((await get(worker, "/readyz"))[1])


async def becomes(worker, **wanted):
    async with asyncio.timeout(40):
        while not wanted.items() <= (await readiness(worker)).items():
            await asyncio.sleep(0.1)


def is_healthy(worker):
    check = [sys.executable, ROOT / "deploy/health.py", str(worker.process.pid)]
    return subprocess.run(check, capture_output=True).returncode == 0


async def delete(stack, *rooms):
    async with stack.account.server() as server:
        for room in rooms:
            await server.room.delete_room(api.DeleteRoomRequest(room=room))


async def test_two_workers_share_four_rooms_and_one_carries_on_when_the_other_is_killed(stack, worker, join):
    first, second = await asyncio.gather(worker("--max-calls", "2"), worker("--max-calls", "2"))
    rooms = ["a", "b", "c", "d"]
    guests = await asyncio.gather(*map(join, rooms))
    assert [await guest.answer() for guest in guests] == [HELLO] * 4
    assert [(await readiness(one))["calls"] for one in (first, second)] == [2, 2]
    assert await asyncio.gather(*(guest.ask("Hello?") for guest in guests)) == ["Turn 1."] * 4
    assert None not in first.logged("turn finished", "call")
    assert psutil.Process(first.process.pid).children() == []  # so there is one set of models

    fifth = await join("e")
    await until(lambda: first.logged("caller turned away as busy") and second.logged("caller turned away as busy"))
    assert fifth.agent is None

    await delete(stack, *rooms, "e")
    await becomes(second, calls=0)
    first.kill()
    assert [await guest.answer() for guest in await asyncio.gather(join("f"), join("g"))] == [HELLO] * 2
    assert len(second.logged("call started")) == 4
    assert "sayso_active_calls 2.0" in (await get(second, "/metrics"))[1]


async def test_a_worker_and_a_resident_outlive_a_server_restart(stack, worker, start, join):
    resident = start("room", "--room", "lobby", DESK_MODELS="none")
    survivor = await worker("--agent-name", "desk")
    await resident.logs("joined")
    assert is_healthy(survivor)
    stack.server.kill()
    try:
        await becomes(survivor, status="connecting")
        assert not is_healthy(survivor)
    finally:
        stack.start_server()
    await survivor.logs("registered", 2)
    assert "failed to connect to livekit" in survivor.log.read_text()
    after = await join("after", agent_name="desk")
    assert await after.answer() == HELLO
    assert await after.ask("London?") == "It is sunny in London."
    assert await (await join("lobby")).answer() == HELLO


async def test_a_named_worker_takes_only_its_rooms_and_drains_on_sigterm(worker, join):
    named = await worker("--agent-name", "desk", "--drain", "5")
    other, ann = await join("other"), await join("asked", agent_name="desk")
    assert await ann.answer() == HELLO
    named.process.send_signal(signal.SIGTERM)
    await becomes(named, status="draining")
    assert (await get(named, "/readyz"))[0] == 503
    late = await join("late", agent_name="desk")
    assert await ann.ask("Paris?") == "It is sunny in Paris."
    assert await ann.answer() == "Sorry, I have to end this call. Please call again."
    assert await named.exit_status() == 0
    await until(lambda: ann.agent is None)
    assert (other.agent, late.agent) == (None, None)
    assert named.logged("call ended", "outcome") == ["shutdown"]


async def test_a_seat_comes_free_when_the_dispatch_is_withdrawn_or_the_room_empties(stack, worker, join):
    named = await worker("--agent-name", "desk")
    ann = await join("withdrawn")
    async with stack.account.server() as server:
        request = api.CreateAgentDispatchRequest(agent_name="desk", room="withdrawn")
        dispatch = await server.agent_dispatch.create_dispatch(request)
        assert await ann.answer() == HELLO
        await server.agent_dispatch.delete_dispatch(dispatch.id, "withdrawn")
        await until(lambda: ann.agent is None)
        await becomes(named, calls=0)

        await server.room.create_room(api.CreateRoomRequest(name="emptied", departure_timeout=1))
        await server.agent_dispatch.create_dispatch(api.CreateAgentDispatchRequest(agent_name="desk", room="emptied"))
    await becomes(named, calls=1)
    late = await join("emptied")
    assert await late.answer() == HELLO
    await late.leave()
    await becomes(named, calls=0)
    assert named.logged("call ended", "outcome")[-1] == "completed"
    assert '"level": "error"' not in named.log.read_text()


@pytest.mark.models
async def test_nothing_goes_to_livekit_cloud_and_participants_cannot_read_the_session(worker, join):
    # Dev mode is what turns on livekit-agents' Cloud defaults.
    private = await worker("--silence-limit", "6", LIVEKIT_DEV_MODE="1", DESK_NOTES_HOSTS="1", DESK_MODELS="speech")
    ann = await join("private")
    streams = []
    ann.room.register_byte_stream_handler("lk.agent.session", lambda reader, who: streams.append(reader))
    assert await ann.answer() == HELLO
    await ann.say("What's the weather in London?")
    assert await ann.answer() == "It is sunny in London."

    for request in "get_chat_history", "get_agent_info":
        message = messages.AgentSessionMessage(request={"request_id": request, request: {}})
        writer = await ann.room.local_participant.stream_bytes(request, topic="lk.agent.session")
        await writer.write(message.SerializeToString())
        await writer.aclose()
    with pytest.raises(rtc.RpcError, match="not supported"):
        await ann.room.local_participant.perform_rpc(
            destination_identity=ann.agent.identity, method="lk.agent.get_chat_history", payload="{}"
        )
    assert "zebra" not in f"{ann.agent.attributes} {ann.agent.metadata} {ann.room.metadata}"

    assert await ann.answer() == "I can't hear anything, so I'll hang up. Goodbye."
    await until(lambda: ann.agent is None)
    await becomes(private, calls=0)
    private.process.send_signal(signal.SIGTERM)
    assert await private.exit_status() == 0
    log = private.log.read_text()
    assert streams == []
    assert set(re.findall(r"^HOST (.*)", log, re.M)) == {"127.0.0.1"}
    assert "London" not in log and '"level": "error"' not in log
