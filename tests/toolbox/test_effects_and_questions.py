from pathlib import Path

import pytest

from sayso import Plugin, SaysoError, tool
from sayso.cli.app import load_app
from sayso.toolbox import Toolbox
from wat_plugins import ECHO, build, says

ROOT = Path(__file__).parents[2]
MANIFEST = """
[tools.paint]
effect = "write"
ask.text = "Which colour?"

[tools.peek]
"""


def paint(colour: str) -> None: ...


def test_a_function_declares_its_effect_and_questions():
    (plain,) = Toolbox(paint).tools
    (declared,) = Toolbox(tool(paint, effect="write", ask={"colour": "Which colour?"})).tools
    assert (plain.effect, plain.ask) == (None, {})
    assert (declared.effect, declared.ask) == ("write", {"colour": "Which colour?"})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"effect": "readonly"}, """effect must be "read" or "write", not 'readonly'"""),
        ({"effect": False}, "effect must be"),
        ({"ask": "Which colour?"}, "ask must look like"),
        ({"ask": {"color": "Which?"}}, "ask names 'color', but its parameters are: colour"),
        ({"ask": {"colour": " "}}, "ask needs a question in words for 'colour'"),
        ({"ask": {"colour": None}}, "ask needs a question in words for 'colour'"),
    ],
)
def test_a_mistaken_option_is_named(options, message):
    with pytest.raises(SaysoError, match=f"Tool paint: {message}"):
        Toolbox(tool(paint, **options))


@pytest.mark.parametrize(
    ("effect", "expected"), [(None, ["write", None]), ("read", ["read", "read"]), ({"peek": "read"}, ["write", "read"])]
)
async def test_a_plugins_effects_come_from_its_user_and_then_its_manifest(tmp_path, effect, expected):
    path = build(tmp_path, {"paint": ECHO, "peek": ECHO}, manifest=MANIFEST)
    async with Toolbox(Plugin(path, effect=effect)) as box:
        assert [each.effect for each in box.tools] == expected
        assert box.get("paint").ask == {"text": "Which colour?"}


@pytest.mark.parametrize(
    ("line", "effect", "message"),
    [
        ('effect = "look"', None, r"plugin.toml: tools.peek.effect: .*'read' or 'write'"),
        ('ask.txt = "What?"', None, "plugin.toml: Tool peek: ask names 'txt'"),
        ("", {"peak": "read"}, "effect names 'peak', but its tools are paint, peek"),
        ("", ["peek"], 'effect must be "read" or "write"'),
    ],
)
async def test_a_plugins_mistaken_option_is_named(tmp_path, line, effect, message):
    path = build(tmp_path, {"paint": ECHO, "peek": ECHO}, manifest=MANIFEST + line)
    with pytest.raises(SaysoError, match=message):
        await Toolbox(Plugin(path, effect=effect)).open()


@pytest.mark.parametrize(
    "app",
    [
        "",
        "examples/home/agent.py",
        "examples/shop/agent.py",
        "examples/speller/speller.wasm",
        "plugins/units/units.wasm",
    ],
)
async def test_every_bundled_tool_declares_its_effect(app):
    async with load_app([str(ROOT / app)] if app else []).toolbox as box:
        assert box.tools
        assert [each.name for each in box.tools if each.effect is None] == []


@pytest.mark.parametrize(
    ("hints", "options", "effect", "confirm"),
    [
        (None, {}, None, True),
        ({"readOnlyHint": True}, {}, "read", False),
        ({"readOnlyHint": True, "destructiveHint": True}, {}, "read", False),
        ({"readOnlyHint": False}, {}, "write", True),
        ({"readOnlyHint": False, "destructiveHint": False}, {}, "write", False),
        ({"destructiveHint": False}, {}, None, False),
        ({"readOnlyHint": "true", "destructiveHint": 0}, {}, None, True),
        (None, {"effect": "read", "confirm": False}, "read", False),
    ],
)
async def test_mcp_hints_have_the_specifications_defaults(tmp_path, hints, options, effect, confirm):
    listing = says({"tools": [{"name": "paint", "annotations": hints}]})
    async with Toolbox(Plugin(build(tmp_path, {"describe": listing, "call": ECHO}), **options)) as box:
        assert [(each.effect, each.confirm) for each in box.tools] == [(effect, confirm)]
