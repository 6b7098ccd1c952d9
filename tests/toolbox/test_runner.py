import asyncio
import dataclasses
import datetime
import subprocess
import sys
import threading
from typing import Annotated, Literal

import numpy
import pytest
from pydantic import AfterValidator

from sayso import Call, ToolError, tool
from sayso.toolbox import Toolbox


def even(number):
    if number % 2:
        raise ValueError("must be even")
    return number


def wash(
    mode: Literal["eco", "quick"],
    loads: int = 1,
    dry: bool = False,
    code: str = "",
    litres: float | None = None,
    day: datetime.date | None = None,
    socks: Annotated[int, AfterValidator(even)] = 0,
    spins: list[int] | None = None,
):
    return "Washing."


@pytest.mark.parametrize(
    ("sent", "tidied"),
    [
        ({"mode": "Eco "}, {}),
        ({"loads": "3"}, {"loads": 3}),
        ({"loads": 3.0}, {"loads": 3}),
        ({"loads": None}, {}),
        ({"dry": "True"}, {"dry": True}),
        ({"code": 4821}, {"code": "4821"}),
        ({"litres": "2.5"}, {"litres": 2.5}),
        ({"spins": '[1, "2"]'}, {"spins": [1, 2]}),
    ],
)
def test_harmless_slips_are_mended(sent, tidied):
    call = Call("wash", {"mode": "eco"} | sent)
    assert Toolbox(wash).check(call)
    assert repr(call.arguments) == repr({"mode": "eco"} | tidied)
    assert call.result is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "'mode' is a required property"),
        ({"mode": "turbo"}, "mode: 'turbo' is not one of ['eco', 'quick']"),
        ({"mode": "eco", "loads": 1.5}, "loads: 1.5 is not of type 'integer'"),
        ({"mode": "eco", "loads": True}, "loads: True is not of type 'integer'"),
        ({"mode": "eco", "lodes": 2}, "no parameter 'lodes'; it takes mode, loads"),
        ({"mode": "eco", "litres": "NaN"}, "must be finite"),
        ({"mode": "eco", "day": "2031-02-30"}, "day: '2031-02-30' is not a 'date'"),
        ({"mode": "eco", "socks": 3}, "socks: Value error, must be even"),
        (["eco"], "must be a JSON object"),
    ],
)
async def test_bad_arguments_never_reach_the_tool(arguments, message):
    call = await Toolbox(wash).run(Call("wash", arguments))
    assert (call.failure, call.result) == ("arguments", None)
    assert message in call.error


async def test_an_unknown_tool_and_a_call_that_already_failed_do_not_run():
    unknown = await Toolbox(wash).run(Call("iron", {}))
    assert (unknown.failure, unknown.error) == ("arguments", "There is no tool named 'iron'. The tools are: wash.")
    failed = await Toolbox(wash).run(Call("wash", {"mode": "eco"}, error="cut off"))
    assert (failed.result, failed.error) == (None, "cut off")


@dataclasses.dataclass
class Booking:
    day: datetime.date


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("Done.", "Done."),
        (None, ""),
        (False, "false"),
        ({"café": [1, None]}, '{"café":[1,null]}'),
        (Booking(datetime.date(2031, 3, 4)), '{"day":"2031-03-04"}'),
        (numpy.arange(2), "[0,1]"),
        ("x" * 20_000, "x" * 3999 + "…"),
        ("a\ud800", "a?"),
    ],
    ids=["text", "none", "bool", "dict", "dataclass", "numpy", "long", "surrogate"],
)
async def test_results_become_bounded_text(value, text):
    def give():
        return value

    assert (await Toolbox(give).run(Call("give", {}))).result == text


@pytest.mark.parametrize("name", ["fail", "fail_async"])
@pytest.mark.parametrize(
    "error",
    [KeyError("id"), SystemExit(2), StopIteration(), asyncio.CancelledError(), TimeoutError(), OSError("x" * 999)],
)
async def test_an_exception_is_logged_and_never_escapes(name, error, caplog):
    def fail():
        raise error

    async def fail_async():
        raise error

    call = await Toolbox([fail, fail_async]).run(Call(name, {}))
    assert (call.failure, call.result) == ("crashed", None)
    assert call.error.startswith(f"{name} failed: ") and len(call.error) <= 300
    assert f"Tool {name} failed" in caplog.text


async def test_a_refusal_keeps_its_words():
    def book():
        raise ToolError("We're full tonight.")

    call = await Toolbox(book).run(Call("book", {}))
    assert (call.failure, call.error) == ("refused", "We're full tonight.")


async def test_the_deadline_holds_for_a_tool_that_ignores_cancellation():
    release = asyncio.Event()

    @tool(deadline=0.02)
    async def stubborn():
        try:
            await asyncio.Future()
        except asyncio.CancelledError:
            await release.wait()

    call = await Toolbox(stubborn).run(Call("stubborn", {}))
    release.set()
    await asyncio.sleep(0.01)
    assert (call.failure, call.result) == ("deadline", None)


async def test_stuck_functions_starve_no_later_call():
    release = threading.Event()

    @tool(deadline=0.05)
    def stuck():
        release.wait()

    box = Toolbox([stuck, wash])
    calls = await asyncio.gather(*(box.run(Call("stuck", {})) for _ in range(50)))
    assert {call.failure for call in calls} == {"deadline"}
    assert (await box.run(Call("wash", {"mode": "eco"}))).result == "Washing."
    release.set()


def test_a_stuck_function_does_not_block_exit():
    script = """
import asyncio, time
from sayso.toolbox import Call, Toolbox, tool
@tool(deadline=0.01)
def stuck(): time.sleep(600)
print(asyncio.run(Toolbox(stuck).run(Call("stuck", {}))).failure)
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=30).stdout.strip() == b"deadline"


async def test_opening_twice_loads_once_and_a_closed_toolbox_reopens():
    from sayso_tools import GREETINGS

    box = Toolbox([GREETINGS, wash])
    for _ in range(2):
        assert [each.name for each in box.tools] == ["wash"]
        await asyncio.gather(box.open(), box.open())
        assert [each.name for each in box.tools] == ["hello", "hey", "wash"]
        await box.aclose()


@pytest.mark.parametrize("data", [b"\x89PNG\r\n", b"\x00\x01\x02", bytearray(b"\xff\xfe"), memoryview(b"\x00")])
async def test_binary_data_is_not_taken_for_text(data):
    box = Toolbox([tool(lambda: data, name="binary"), tool(lambda: "Café\n".encode(), name="text")])
    assert (await box.run(Call("binary", {}))).result == "The result is not text, so it cannot be read out."
    assert (await box.run(Call("text", {}))).result == "Café\n"
