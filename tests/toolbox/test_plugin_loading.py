import hashlib
import json
import shutil
from pathlib import Path

import pytest

from sayso import Call, Plugin, SaysoError
from sayso.toolbox import Toolbox
from wat_plugins import ECHO, build, says, text

PLUGINS = Path(__file__).parents[2] / "plugins"
GREETINGS = PLUGINS / "greetings" / "greetings.wasm"


async def test_greetings():
    async with Toolbox([str(GREETINGS)]) as box:
        assert box.get("hello").describe() == {
            "name": "hello",
            "description": "Say hello to a person.",
            "parameters": {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]},
        }
        assert (await box.run(Call("hello", {"name": "Zoë"}))).result == "👋 Hello, Zoë!"
        assert (await box.run(Call("hey", {"name": "Sam"}))).result == "🙂 Hey, Sam! What's up?"


async def test_greetings_without_its_manifest(tmp_path):
    async with Toolbox(shutil.copy(GREETINGS, tmp_path)) as box:
        assert [tool.name for tool in box.tools] == ["hello", "hey"]
        assert (await box.run(Call("hello", {"text": "Bob"}))).result == "👋 Hello, Bob!"


async def test_units():
    async with Toolbox(PLUGINS / "units" / "units.wasm") as box:

        async def convert(amount, source, target):
            call = await box.run(Call("convert_units", {"amount": amount, "from_unit": source, "to_unit": target}))
            return call.result or (call.failure, call.error)

        assert await convert(5, "miles", "kilometers") == "5 miles is 8.05 kilometers."
        assert await convert(12, "inches", "feet") == "12 inches is 1 foot."
        assert await convert(1.5, "cups", "tablespoons") == "1.5 cups is 24 tablespoons."
        assert await convert(1, "grams", "pounds") == "1 gram is 0.0022 pounds."
        assert await convert(-40, "celsius", "Fahrenheit") == "-40 degrees Celsius is -40 degrees Fahrenheit."
        assert await convert(32, "Fahrenheit", "Celsius") == "32 degrees Fahrenheit is 0 degrees Celsius."
        assert await convert(1, "meters", "grams") == ("refused", "I can't convert length to weight.")
        for unit in box.get("convert_units").parameters["properties"]["to_unit"]["enum"]:
            assert (await convert(2, unit, unit)).endswith(f" {unit}.")


async def test_only_callable_public_exports_are_tools(tmp_path):
    extra = """(func (export "_initialize")) (func (export "add") (param i32 i32) (result i32) (i32.const 0))
    (func (export "main") (param i32 i32) (result i32) (i32.const 0)) (global (export "size") i32 (i32.const 1))"""
    exports = {"shoutLoudly": ECHO, "__heap": "", "asyncify_stop_unwind": "", "wizer.initialize": ""}
    async with Toolbox(build(tmp_path, exports, extra=extra)) as box:
        assert [(tool.name, tool.description) for tool in box.tools] == [("shoutLoudly", "Shout loudly.")]


async def test_a_command_is_one_tool_named_after_its_file(tmp_path):
    async with Toolbox(build(tmp_path, {}, extra=f'(func (export "_start") {ECHO})')) as box:
        assert (await box.run(Call("plugin", {"text": "hi"}))).result == "hi"


MANIFEST = """
[config]
shop = "Café Vélo"
seats = 4

[tools.book]
export = "echo"
description = "Book a café table."
confirm = true
deadline = 9
speak = "worded"
parameters.guests = { type = "integer", minimum = 1, description = "How many" }
parameters.where = { type = "string", enum = ["inside", "outside"], default = "inside" }
parameters.note = { type = "string", optional = true }

[tools.setting]
parameters.key = "string"

[tools.ping]
export = "echo"
parameters = {}
"""
EXPORTS = {"echo": ECHO, "setting": "(call $reply (call $config (call $input)))"}


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
async def test_a_manifest_describes_the_tools_however_it_was_saved(tmp_path, encoding, newline):
    path = build(tmp_path, EXPORTS, manifest=MANIFEST.replace("\n", newline).encode(encoding))
    async with Toolbox(Plugin(path, config={"open": True})) as box:
        assert [tool.name for tool in box.tools] == ["book", "setting", "ping"]
        book = box.get("book")
        assert (book.description, book.confirm, book.deadline, book.speak) == ("Book a café table.", True, 9, "worded")
        assert book.parameters["required"] == ["guests"]
        assert json.loads((await box.run(Call("book", {"guests": "2"}))).result) == {"guests": 2, "where": "inside"}
        assert (await box.run(Call("book", {"guests": 0}))).failure == "arguments"
        assert (await box.run(Call("ping", {}))).result == ""
        settings = [(await box.run(Call("setting", {"key": key}))).result for key in ("shop", "seats", "open", "PATH")]
        assert settings == ["Café Vélo", "4", "true", ""]


async def test_the_users_options_outrank_the_manifest(tmp_path):
    path = build(tmp_path, EXPORTS, manifest=MANIFEST)
    plugin = Plugin(path, only=["book", "ping"], confirm="ping", deadline=40, speak={"ping": "verbatim"})
    async with Toolbox(plugin) as box:
        options = [(tool.name, tool.confirm, tool.deadline, tool.speak) for tool in box.tools]
    assert options == [("book", True, 40, "worded"), ("ping", True, 40, "verbatim")]
    with pytest.raises(SaysoError, match="confirm names 'bok', but its tools are book, setting, ping"):
        await Toolbox(Plugin(path, confirm=["bok"])).open()


async def test_sha256_pins_the_file(tmp_path):
    digest = hashlib.sha256(build(tmp_path, EXPORTS).read_bytes()).hexdigest()
    async with Toolbox(build(tmp_path, EXPORTS, manifest=f'sha256 = "{digest.upper()}"')) as box:
        assert len(box.tools) == 2
    with pytest.raises(SaysoError, match=r"plugin\.wasm is not the file that .*plugin\.toml describes"):
        await Toolbox(build(tmp_path, {"echo": ECHO})).open()


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [
        ("[tools.echo\n", "line 1"),
        ('allowed_hosts = ["*"]', "allowed_hosts: unknown key"),
        ('tools.echo.parameters.a = "strng"', "tools.echo: invalid JSON Schema at $.properties.a.type"),
        ('tools.echo.parameters.a = { type = "integer", default = "x" }', "a: 'x' is not of type 'integer'"),
        ('tools.echo = { input = "text", parameters = { a = "string", b = "string" } }', 'Use input = "json"'),
        ("[tools.ecko]", "no export 'ecko' that can be called. It has: echo"),
        ('tools."two words".export = "echo"', "cannot name a tool"),
        ("limits.deadline = -1", "limits.deadline"),
        ('\nconfig.shop = "Café"'.encode("cp1252"), "line 2 is not UTF-8"),
    ],
)
async def test_a_bad_manifest_is_named_with_the_cause(tmp_path, manifest, cause):
    with pytest.raises(SaysoError, match=r"plugin\.toml") as caught:
        await Toolbox(build(tmp_path, {"echo": ECHO}, manifest=manifest)).open()
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"", "the file is empty"),
        (b"<!doctype html><title>Not found</title>", "not WebAssembly"),
        (GREETINGS.read_bytes()[:5000], "cut short"),
        (b"\0asm\x0d\0\1\0", "component"),
        (b"\0asm\1\0\0\0", "exports nothing to call"),
        (b"\0asm\1\0\0\0\x03\x02\x01\x09", "Cannot load"),
    ],
    ids=["missing", "empty", "html", "truncated", "component", "bare", "invalid"],
)
async def test_a_bad_file_is_named_with_the_cause(tmp_path, content, cause):
    path = tmp_path / "broken.wasm"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(SaysoError, match=r"broken\.wasm") as caught:
        await Toolbox(path).open()
    assert cause in str(caught.value)


LISTING = {
    "tools": [
        {
            "name": "roll",
            "description": "Roll a die.",
            "inputSchema": {"type": "object", "properties": {"sides": {"type": "integer"}}, "required": ["sides"]},
        },
        {"name": "endless", "inputSchema": {"properties": {"again": {"$ref": "#"}}}},
    ]
}
ROLL = {"name": "roll", "arguments": {"sides": 6}}
CONTEXT = {"id": "1", "_meta": {}}


def on_input(expected, body):
    """Runs the body if the input is the expected JSON, and traps otherwise."""
    data = json.dumps(expected).encode()
    checks = (
        f"(if (i32.ne (call $byte (i64.const {at})) (i32.const {byte})) (then unreachable))"
        for at, byte in enumerate(data)
    )
    return " ".join(checks) + body


@pytest.mark.parametrize(
    ("lister", "caller", "request_"),
    [
        ("describe", "call", {"method": "tools/call", "params": ROLL}),
        ("list_tools", "call_tool", {"request": ROLL, "context": CONTEXT}),
    ],
)
async def test_a_plugin_can_describe_itself(tmp_path, lister, caller, request_, caplog):
    imports = """(import "extism:host/env" "input_load_u8" (func $byte (param i64) (result i32)))
    (import "extism:host/user" "notify_progress" (func $progress (param i64)))"""
    reply = f"(call $progress {text('half way')})" + says({"content": [{"type": "text", "text": "A four."}]})
    path = build(tmp_path, {lister: says(LISTING), caller: on_input(request_, reply)}, imports=imports)
    async with Toolbox(path) as box:
        assert [(tool.name, tool.description) for tool in box.tools] == [("roll", "Roll a die.")]
        assert (await box.run(Call("roll", {"sides": 6}))).result == "A four."
    assert "leaving out tool endless" in caplog.text


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ({"content": [], "structuredContent": {"face": 4}}, '{"face": 4}'),
        ({"content": [{"type": "resource", "resource": {"uri": "a:b", "text": "Four"}}]}, "Four"),
        ({"content": [{"type": "text", "text": "I dropped it."}], "isError": True}, "refused"),
        ({"face": 4}, "crashed"),
        ("not JSON", "crashed"),
    ],
)
async def test_results_of_a_self_described_plugin(tmp_path, reply, outcome):
    async with Toolbox(build(tmp_path, {"describe": says(LISTING), "call": says(reply)})) as box:
        call = await box.run(Call("roll", {"sides": 6}))
    assert (call.failure or call.result) == outcome


async def test_a_bad_self_description_is_named(tmp_path):
    with pytest.raises(SaysoError, match=r"plugin\.wasm: describe did not return JSON, but 'Hi'"):
        await Toolbox(build(tmp_path, {"describe": says("Hi"), "call": ""})).open()
