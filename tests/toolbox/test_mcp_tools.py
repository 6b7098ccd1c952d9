import asyncio
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from sayso import MCP, Call, SaysoError
from sayso.toolbox import Toolbox

COMMAND = [sys.executable, Path(__file__).with_name("shop_server.py")]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def http_shop(port):
    with subprocess.Popen([*COMMAND, str(port)]) as process:
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            yield
        finally:
            process.kill()


def bells(count):
    return Call("price", {"item": {"kind": "bell", "count": count}})


@pytest.fixture(scope="module")
def shop():
    """Opened on one event loop and used from others, as under a LiveKit worker."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KEPT_BACK", "leaked")
        box = Toolbox(MCP(COMMAND, env={"GIVEN": "key"}, deadline={"stall": 0.2}, speak={"price": "verbatim"}))
        asyncio.run(box.open())
    yield box
    asyncio.run(box.aclose())


def test_tools_are_listed_with_plain_schemas_and_options(shop):
    price = shop.get("price")
    assert (price.description, price.speak, price.confirm) == ("Look up a price.", "verbatim", False)
    assert price.parameters["properties"]["item"]["properties"]["kind"] == {"enum": ["bell", "tyre"], "type": "string"}
    assert shop.get("cancel_order").confirm
    assert (price.effect, shop.get("secret").effect, shop.get("secret").confirm) == ("read", None, True)


async def test_results_and_refusals(shop):
    assert (await shop.run(bells("3"))).result == "That's 21 dollars."
    refused = await shop.run(bells(10))
    assert (refused.failure, refused.error) == ("refused", "We don't have that many.")
    assert (await shop.run(Call("price", {"item": {"kind": "car"}}))).failure == "arguments"
    assert (await shop.run(Call("photo", {}))).result == "The result is not text, so it cannot be read out."


async def test_the_server_sees_only_the_variables_it_was_given(shop):
    assert (await shop.run(Call("secret", {}))).result == "key None"


async def test_a_stalled_call_holds_up_no_other(shop):
    stalled, priced = await asyncio.gather(shop.run(Call("stall", {})), shop.run(bells(1)))
    assert (stalled.failure, priced.result) == ("deadline", "That's 7 dollars.")


async def test_a_server_that_dies_is_started_again_and_ends_with_the_toolbox():
    before = set(psutil.Process().children())
    async with Toolbox(MCP(COMMAND, only=["price", "die"])) as box:
        assert [tool.name for tool in box.tools] == ["price", "die"]
        assert (await box.run(Call("die", {}))).failure == "crashed"
        assert (await box.run(bells(2))).result == "That's 14 dollars."
    assert set(psutil.Process().children()) <= before


def test_a_toolbox_left_open_does_not_block_exit():
    script = f"""
import asyncio
from sayso.toolbox import MCP, Toolbox
from sayso_tools import GREETINGS
box = Toolbox([GREETINGS, MCP({list(map(str, COMMAND))})])
asyncio.run(box.open())
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=30)
    assert (done.returncode, done.stderr) == (0, b"")


async def test_http_sends_headers_and_outlasts_a_restart():
    port = free_port()
    box = Toolbox(MCP(f"http://127.0.0.1:{port}/mcp", headers={"Authorization": "Bearer abc"}))
    try:
        with http_shop(port):
            await box.open()
            assert (await box.run(Call("secret", {}))).result == "Bearer abc"
        assert (await box.run(bells(1))).failure == "crashed"
        with http_shop(port):
            assert (await box.run(bells(1))).result == "That's 7 dollars."
    finally:
        await box.aclose()


@pytest.mark.parametrize(
    ("server", "message"),
    [
        (MCP("no-such-mcp-server --key hunter2"), "Cannot connect to MCP server no-such-mcp-server: .*No such file"),
        (MCP([sys.executable, "-c", "pass"]), "Cannot connect to MCP server python.*closed"),
        (MCP([sys.executable, "-c", "import sys; sys.stdin.read()"], connect_timeout=0.2), "within 0.2 seconds"),
        (MCP(f"http://me:hunter2@127.0.0.1:{free_port()}/mcp?key=hunter2"), r"Cannot connect to MCP server 127\.0"),
        (MCP(""), "needs a URL"),
    ],
)
async def test_a_server_that_cannot_be_reached_is_named_without_its_secrets(server, message):
    with pytest.raises(SaysoError, match=message) as caught:
        await Toolbox(server).open()
    assert "hunter2" not in f"{caught.value} {server!r}"


async def test_without_the_extra_the_error_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    monkeypatch.delitem(sys.modules, "sayso.toolbox.mcp_client", raising=False)
    with pytest.raises(SaysoError, match=r"sayso\[mcp\]"):
        await Toolbox(MCP(COMMAND)).open()
