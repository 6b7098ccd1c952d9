import asyncio
import json
import subprocess
import sys
import threading

import psutil
import pytest

from sayso import Call, Plugin, SaysoError
from sayso.toolbox import Toolbox
from services import http_server
from wat_plugins import ECHO, build, says, text, wasi

SPIN = "(loop $again (br $again))"
# One subscription at address 0: the monotonic clock, an hour from now.
SLEEP = """(i32.store (i32.const 16) (i32.const 1)) (i64.store (i32.const 24) (i64.const 3600000000000))
(drop (call $poll_oneoff (i32.const 0) (i32.const 64) (i32.const 1) (i32.const 128)))"""
POLL = wasi("poll_oneoff", "i32 i32 i32 i32")
FETCH = "(call $reply (call $http (call $input) (i64.const 0)))"


def call(name, text=""):
    return Call(name, {"text": text})


def get(url, export="fetch", **request):
    return call(export, json.dumps({"url": url, **request}))


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():
            await asyncio.sleep(0.01)


@pytest.mark.parametrize(
    ("body", "failure", "message"),
    [
        (SPIN, "deadline", "did not finish within 0.3 seconds"),
        (SLEEP, "deadline", "did not finish within 0.3 seconds"),
        ("unreachable", "crashed", "it crashed with a WASM trap"),
        ("(call $recurse)", "crashed", "it crashed with a WASM trap"),
        ("(loop $more (drop (memory.grow (i32.const 16))) (br $more))", "crashed", "more than its 8 MB"),
        ("(call $reply (call $alloc (i64.const 2000000)))", "crashed", "its output is over 1 MB"),
        ("(return (i32.const 7))", "crashed", "Error code: 7"),
        (f"(call $error {text('missing field `x`')})", "crashed", "missing field `x`"),
        (f"(call $error {text('We are closed.')})", "refused", "We are closed."),
        ("(drop (call $lookup (i64.const 0)))", "crashed", "host function lookup, which Sayso does not provide"),
        pytest.param(
            "(if (i32.lt_s (table.grow (ref.null func) (i32.const 60000000)) (i32.const 0)) (then unreachable))",
            "crashed",
            "bad failed",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="tables are capped on Linux only"),
        ),
    ],
    ids=["loop", "sleep", "trap", "recursion", "memory", "output", "code", "bug", "refusal", "host-function", "table"],
)
async def test_misbehaviour_costs_one_call_and_leaks_nothing(tmp_path, body, failure, message):
    imports = POLL + '(import "extism:host/user" "lookup" (func $lookup (param i64) (result i64)))'
    extra = "(table 1 funcref) (func $recurse (call $recurse))"
    path = build(tmp_path, {"bad": body, "echo": ECHO}, imports=imports, extra=extra)
    threads, children = set(threading.enumerate()), set(psutil.Process().children())
    async with Toolbox(Plugin(path, deadline={"bad": 0.3 if failure == "deadline" else 15}, memory_mb=8)) as box:
        failed = await box.run(call("bad"))
        assert failed.failure == failure
        assert message in failed.error
        await until(lambda: set(threading.enumerate()) <= threads)
        assert (await box.run(call("echo", "still here"))).result == "still here"
        assert len(set(psutil.Process().children()) - children) == 1
    assert set(psutil.Process().children()) <= children


async def test_a_loop_in_start_up_code_is_stopped_too(tmp_path, monkeypatch):
    monkeypatch.setattr("sayso.toolbox.wasm.sandbox.LOAD_SECONDS", 0.5)
    path = build(tmp_path, {"echo": ECHO}, extra=f'(func (export "_initialize") {SPIN})')
    with pytest.raises(SaysoError, match=r"plugin\.wasm: it did not start within 0\.5 seconds"):
        await Toolbox(path).open()


async def test_a_stuck_call_neither_delays_nor_fails_the_others(tmp_path):
    async with Toolbox(build(tmp_path, {"sleep": SLEEP, "echo": ECHO}, imports=POLL)) as box:
        stuck = asyncio.create_task(box.run(call("sleep")))
        echoes = await asyncio.gather(*(box.run(call("echo", str(number))) for number in range(20)))
        assert [echo.result for echo in echoes] == [str(number) for number in range(20)]
        assert not stuck.done()
    assert (await stuck).failure == "crashed"  # closing the toolbox ends it


def test_a_stuck_plugin_ends_when_the_agent_is_killed(tmp_path):
    script = f"""
import asyncio
from sayso.toolbox import Call, Toolbox
async def main():
    async with Toolbox({str(build(tmp_path, {"spin": SPIN}))!r}) as box:
        asyncio.get_running_loop().call_later(0.2, lambda: print(flush=True))
        await box.run(Call("spin", {{"text": ""}}))
asyncio.run(main())
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as agent:
        agent.stdout.readline()
        assert psutil.Process(agent.pid).children()
        agent.kill()
        agent.communicate(timeout=10)  # returns once the worker, which shares the pipe, has gone as well


async def test_no_state_passes_between_calls(tmp_path):
    exports = {
        "count": "(global.set $n (i32.add (global.get $n) (i32.const 1))) (call $reply_digit (global.get $n))",
        "keep": f"(call $var_set {text('key')} (call $input))",
        "recall": f"(call $reply (call $var_get {text('key')}))",
    }
    async with Toolbox(build(tmp_path, exports, extra="(global $n (mut i32) (i32.const 0))")) as box:
        results = [(await box.run(call(name, "secret"))).result for name in ("count", "count", "keep", "recall")]
    assert results == ["1", "1", "", ""]


def wasi_plugin(folder):
    def opens(flags, rights):  # the file named "note" in the first folder granted; says 0 if it opened
        return f"""(drop {text("note")}) (call $reply_digit (i32.ne (i32.const 0) (call $path_open
            (i32.const 3) (i32.const 0) (i32.const 0) (i32.const 4) (i32.const {flags})
            (i64.const {rights}) (i64.const 0) (i32.const 0) (i32.const 64))))"""

    variables = (
        "(drop (call $environ_sizes_get (i32.const 8) (i32.const 12))) (call $reply_digit (i32.load (i32.const 8)))"
    )
    imports = wasi("path_open", "i32 i32 i32 i32 i32 i64 i64 i32 i32") + wasi("environ_sizes_get", "i32 i32")
    exports = {"read": opens(0, 2), "write": opens(8, 64), "variables": variables}
    return build(folder, exports, imports=imports, manifest='asks.paths = ["/data"]')


@pytest.mark.parametrize(("grant", "allowed"), [(None, []), ("ro:{}", ["read"]), ("{}", ["read", "write"])])
async def test_wasi_gives_no_environment_and_only_the_folders_granted(tmp_path, grant, allowed, caplog):
    (tmp_path / "note").write_text("hello")
    paths = {grant.format(tmp_path): "/data"} if grant else {}
    async with Toolbox(Plugin(wasi_plugin(tmp_path), allow_paths=paths)) as box:
        assert (await box.run(call("variables"))).result == "0"
        assert [name for name in ("read", "write") if (await box.run(call(name))).result == "0"] == allowed
    assert (tmp_path / "note").read_text() == ("" if "write" in allowed else "hello")
    assert ("allow_paths={FOLDER: '/data'}" in caplog.text) == (grant is None)


@pytest.fixture
def site():
    """Reached as 127.0.0.1, which tests grant, or as localhost, which they do not."""
    seen = []

    def answer(request):
        seen.append(request.path)
        if request.path.startswith("/to/"):
            return 302, {"Location": f"http://{request.path[4:]}:{request.server.server_port}/page"}, b""
        if request.command == "POST":
            return (
                200,
                {},
                request.headers["X-Key"].encode() + request.rfile.read(int(request.headers["Content-Length"])),
            )
        return 200, {"Set-Cookie": "caller=one"}, request.headers.get("Cookie", "a page").encode()

    with http_server(answer) as url:
        yield url, seen


async def test_a_manifest_can_only_ask_for_the_network(tmp_path, site, caplog):
    url, seen = site
    async with Toolbox(build(tmp_path, {"fetch": FETCH}, manifest='asks.hosts = ["127.0.0.1"]')) as box:
        assert "127.0.0.1, which is not in its allow_hosts" in (await box.run(get(url))).error
    assert seen == []
    assert "allow_hosts=['127.0.0.1']" in caplog.text


async def test_a_granted_host_is_reached_but_cannot_redirect_elsewhere(tmp_path, site):
    url, seen = site
    exports = {
        "fetch": FETCH,
        "post": f"(call $reply (call $http (call $input) {text(' and a body')}))",
        "status": f"{FETCH} (call $reply_digit (i32.div_u (call $status) (i32.const 100)))",
    }
    async with Toolbox(Plugin(build(tmp_path, exports), allow_hosts=["127.0.0.1"])) as box:
        assert "localhost, which is not in its allow_hosts" in (await box.run(get(f"{url}/to/localhost"))).error
        assert seen == ["/to/localhost"]
        assert (await box.run(get(f"{url}/to/127.0.0.1"))).result == "a page"
        assert (await box.run(get(url))).result == "a page"  # and not the cookie from the call before
        assert (await box.run(get(url, "status"))).result == "2"
        posted = await box.run(get(url, "post", method="POST", headers={"X-Key": "a header"}))
        assert posted.result == "a header and a body"


async def test_a_manifest_can_lower_limits_but_not_raise_them(tmp_path, caplog):
    grow = {"grow": f"(drop (memory.grow (i32.const 3000))) {says('grown')}"}  # by 187 MB
    path = build(tmp_path, grow, manifest="limits = { memory_mb = 512, deadline = 600 }")
    async with Toolbox(path) as box:
        assert box.get("grow").deadline == 15
        assert "128 MB" in (await box.run(call("grow"))).error
    assert "memory_mb=512" in caplog.text
    async with Toolbox(Plugin(path, memory_mb=512)) as box:
        assert (await box.run(call("grow"))).result == "grown"
    async with Toolbox(build(tmp_path, grow, manifest="limits = { memory_mb = 4, deadline = 9 }")) as box:
        assert box.get("grow").deadline == 9
        assert "4 MB" in (await box.run(call("grow"))).error


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"allow_hosts": ["http://localhost:80"]}, "no scheme, port or path"),
        ({"allow_paths": ["no-such-folder"]}, "no-such-folder, which is not a folder"),
        ({"memory_mb": 0}, "memory_mb must be"),
    ],
)
async def test_a_bad_grant_is_named(tmp_path, options, message):
    with pytest.raises(SaysoError, match=message):
        await Toolbox(Plugin(build(tmp_path, {"echo": ECHO}), **options)).open()
