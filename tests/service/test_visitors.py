"""What someone who reaches the service must not be given."""

from typing import Annotated
from unittest.mock import AsyncMock, Mock

import pytest
from phones import AUTH_TOKEN
from pydantic import AfterValidator

from sayso import Call, SaysoError
from sayso.conversation import Conversation
from sayso.conversation.events import Called
from sayso.toolbox import Toolbox
from sayso.transports.file import FileLine
from sayso.transports.microphone import MicrophoneLine
from sayso.transports.room import RoomLine


async def context_on(line):
    """What a conversation on this line hands to its tools. It is stopped there, before it needs any model."""
    agent = Mock(language="en", start=AsyncMock(), dialogue=Mock(side_effect=SaysoError("Far enough.")))
    with pytest.raises(SaysoError, match="Far enough"):
        await Conversation(agent, line).run()
    return agent.dialogue.call_args.args[0]


async def test_tools_are_told_that_a_caller_is_remote(start):
    rig = await start(twilio_auth_token=AUTH_TOKEN)
    socket, page = await rig.answered(rig.http.ws_connect(f"{rig.url}/socket"))
    phones = [(await rig.call(transport))[1] for transport in ("twilio", "audiosocket")]
    assert [(await context_on(call.line)).remote for call in (page, *phones)] == [True] * 3
    await socket.close()


async def test_only_lines_that_end_at_this_machine_are_local():
    assert not (await context_on(FileLine())).remote
    assert (MicrophoneLine.remote, RoomLine.remote) == (False, True)


def look_up(order: int) -> str:
    raise ConnectionError("postgres://shop:hunter2@db refused the connection")


def validated(order: Annotated[int, AfterValidator(look_up)]) -> None: ...


@pytest.mark.parametrize("name", ["look_up", "validated"])
async def test_a_crashs_words_reach_the_log_and_not_the_page(start, caplog, name):
    call = await Toolbox([look_up, validated]).run(Call(name, {"order": 7}))
    assert "hunter2" in call.error and "hunter2" in caplog.text
    assert call.public_outcome == f"{name} failed."
    rig = await start()
    socket, page = await rig.answered(rig.http.ws_connect(f"{rig.url}/socket"))
    page.emit(Called(call))
    shown = await socket.receive_json(timeout=5)
    assert shown == {"type": "called", "name": name, "arguments": {"order": 7}, "error": f"{name} failed."}
    await socket.close()
