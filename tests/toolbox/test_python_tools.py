import dataclasses
import datetime
import enum
import functools
import inspect
import subprocess
import sys
import types
from collections.abc import Callable
from typing import Annotated, Literal, NotRequired, Optional, TypedDict

import pytest
from pydantic import BaseModel, Field

from sayso import Call, Context, SaysoError, tool
from sayso.toolbox import Toolbox, functions_in


class Size(enum.Enum):
    SMALL = "small"
    LARGE = "large"


class Address(TypedDict):
    street: str
    floor: NotRequired[int]


@dataclasses.dataclass
class Parcel:
    to: Address
    size: Size = Size.SMALL


class Book(BaseModel):
    title: str


@dataclasses.dataclass
class Tree:
    children: list["Tree"]


TEXT, WHOLE, NULL = {"type": "string"}, {"type": "integer"}, {"type": "null"}
SIZES = {"type": "string", "enum": ["small", "large"]}
ADDRESS = {"type": "object", "properties": {"street": TEXT, "floor": WHOLE}, "required": ["street"]}


def taking(hint, received=None):
    def take(value):
        received.append(value)

    take.__annotations__["value"] = hint
    return take


def only_tool(function):
    (found,) = Toolbox(function).tools
    return found


@pytest.mark.parametrize(
    ("hint", "schema", "sent", "expected"),
    [
        (str, TEXT, "a", "a"),
        (int, WHOLE, 3, 3),
        (float, {"type": "number"}, 3, 3.0),
        (bool, {"type": "boolean"}, True, True),
        (Literal["small", "large"], SIZES, "large", "large"),
        (Size, SIZES, "large", Size.LARGE),
        (int | None, {"anyOf": [WHOLE, NULL]}, None, None),
        (Optional[int], {"anyOf": [WHOLE, NULL]}, 2, 2),  # noqa: UP045
        (list[Size], {"type": "array", "items": SIZES}, ["small"], [Size.SMALL]),
        (dict[str, int], {"type": "object", "additionalProperties": WHOLE}, {"a": 1}, {"a": 1}),
        (Annotated[int, "Row"], WHOLE | {"description": "Row"}, 1, 1),
        (Annotated[int, Field(ge=1)], WHOLE | {"minimum": 1}, 1, 1),
        (Annotated[int | None, Field(description="Row")], {"anyOf": [WHOLE, NULL], "description": "Row"}, None, None),
        (datetime.date, TEXT | {"format": "date"}, "2031-03-04", datetime.date(2031, 3, 4)),
        (datetime.time, TEXT | {"format": "time"}, "07:30", datetime.time(7, 30)),
        (datetime.datetime, TEXT | {"format": "date-time"}, "2031-03-04T07:30", datetime.datetime(2031, 3, 4, 7, 30)),
        (Address, ADDRESS, {"street": "Elm"}, {"street": "Elm"}),
        (
            Parcel,
            {"type": "object", "properties": {"to": ADDRESS, "size": SIZES | {"default": "small"}}, "required": ["to"]},
            {"to": {"street": "Elm", "floor": 2}},
            Parcel({"street": "Elm", "floor": 2}),
        ),
        (
            Book,
            {"type": "object", "properties": {"title": TEXT}, "required": ["title"]},
            {"title": "A"},
            Book(title="A"),
        ),
        ("list[Size]", {"type": "array", "items": SIZES}, [], []),
    ],
)
async def test_each_type_has_a_plain_schema_and_arrives_as_itself(hint, schema, sent, expected):
    received = []
    box = Toolbox(taking(hint, received))
    assert box.tools[0].parameters == {"type": "object", "properties": {"value": schema}, "required": ["value"]}
    assert (await box.run(Call("take", {"value": sent}))).error is None
    assert received == [expected]
    assert type(received[0]) is type(expected)


async def test_defaults():
    def brew(kind: str, note: str = None, cups=2, heat: int = Field(90, le=100), *, size: Size = Size.SMALL):  # noqa: RUF013
        return [kind, note, cups, heat, size]

    box = Toolbox(brew)
    assert box.tools[0].parameters["required"] == ["kind"]
    assert box.tools[0].parameters["properties"] == {
        "kind": TEXT,
        "note": {"anyOf": [TEXT, NULL], "default": None},
        "cups": WHOLE | {"default": 2},
        "heat": WHOLE | {"default": 90, "maximum": 100},
        "size": SIZES | {"default": "small"},
    }
    assert (await box.run(Call("brew", {"kind": "mint", "cups": None}))).result == '["mint",null,2,90,"small"]'


@pytest.mark.parametrize(
    "docstring",
    [
        "Send a\nparcel.\n\nArgs:\n    to (str): Who gets\n        it\n    days: How soon\n\nReturns:\n    A code",
        "Send a parcel.\n\nParameters\n----------\nto : str\n    Who gets it\ndays : int\n    How soon\n",
        "Send a parcel.\n\n:param str to: Who gets it\n:param days: How soon\n:returns: A code",
        "Send a parcel.\n\nArgs:\nto: Who gets it\ndays: How soon\nReturns: A code",
        "Send a parcel.\n\nArgs: to: Who gets it, days: How soon",
    ],
    ids=["Google", "NumPy", "reST", "unindented", "one line"],
)
def test_docstring_styles(docstring):
    def send(to: str, days: int): ...

    send.__doc__ = docstring
    found = only_tool(send)
    assert found.description == "Send a parcel."
    assert [spec["description"] for spec in found.parameters["properties"].values()] == ["Who gets it", "How soon"]


class Till:
    """Ring up a sale."""

    def __init__(self, price):
        self.price = price

    def __call__(self, count: int):
        return count * self.price

    @tool(confirm=True)
    async def total(self, count: int):
        return count * self.price

    @classmethod
    def list_price(cls, count: "int") -> "NotImportedAtRunTime":  # noqa: F821
        return count * 5


def priced(key: object, count: int, /, price: int):
    return count * price


def logged(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        return function(*args, **kwargs)

    return wrapper


@pytest.mark.parametrize(
    ("function", "name", "confirm"),
    [
        (Till(5), "till", False),
        (Till(5).total, "total", True),
        (Till.list_price, "list_price", False),
        (functools.partial(priced, "secret", price=5), "priced", False),
        (functools.partial(Till.total, Till(5)), "total", True),
        (logged(Till(5).total), "total", True),
        (tool(name="sum_up")(Till(5).total), "sum_up", True),
    ],
)
async def test_kinds_of_callable(function, name, confirm):
    box = Toolbox(function)
    assert (box.get(name).parameters["properties"], box.get(name).confirm) == ({"count": WHOLE}, confirm)
    assert (await box.run(Call(name, {"count": 3}))).result == "15"


async def test_the_decorator_sets_options_and_leaves_the_function_as_it_was():
    @tool(name="twice", description="Double it.", confirm=True, deadline=2, speak="worded")
    def double(number: int):
        return number * 2

    @tool
    async def halve_it(number: int):
        return number / 2

    assert (double(4), await halve_it(4), inspect.iscoroutinefunction(halve_it)) == (8, 2, True)
    options = [(t.name, t.description, t.confirm, t.deadline, t.speak) for t in Toolbox([double, [halve_it]]).tools]
    assert options == [("twice", "Double it.", True, 2, "worded"), ("halve_it", "Halve it.", False, 15, "auto")]


async def test_the_context_is_hidden_from_the_model_and_cannot_be_sent():
    def whoami(who: Context, also: "Context | None" = None):
        return f"{who.caller} {also.caller}"

    box = Toolbox(whoami)
    assert box.tools[0].parameters["properties"] == {}
    assert (await box.run(Call("whoami", {}), Context(caller="Ann"))).result == "Ann Ann"
    assert (await box.run(Call("whoami", {"who": {"caller": "Bob"}}))).failure == "arguments"


def untyped(value): ...
def starred(**value: str): ...
def generator():
    yield


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (untyped, "untyped, parameter 'value': it needs a type hint"),
        (starred, "starred, parameter 'value': .*kwargs"),
        (taking(types.ModuleType), "take, parameter 'value': .*has no JSON form"),
        (taking(Callable[[], int]), "take, parameter 'value': .*has no JSON form"),
        (taking(list[Context]), "take, parameter 'value': .*has no JSON form"),
        (taking(Tree), "take, parameter 'value': Tree contains itself"),
        (taking("Missing"), "take, parameter 'value': .*'Missing' is not defined"),
        (generator, "generator is a generator"),
        (Till, "Till is a class"),
        (lambda: 1, "lambda"),
        ([taking(int), taking(str)], "2 tools are named 'take'"),
        (tool(name="two words")(taking(int)), "cannot name a tool"),
        (tool(deadline=0)(taking(int)), "deadline must be a positive number"),
        (tool(speak="loudly")(taking(int)), "speak must be one of"),
        ("tools.py", "not a .wasm file"),
        (None, "None is not a tool"),
    ],
)
def test_mistakes_are_named_before_anything_runs(source, message):
    with pytest.raises(SaysoError, match=message):
        Toolbox(source)


def test_a_misspelt_option_is_not_ignored():
    with pytest.raises(SaysoError, match="no option 'confrim'"):
        tool(confrim=True)


def test_a_module_gives_the_public_functions_it_defines(tmp_path, monkeypatch):
    (tmp_path / "bike_shop.py").write_text(
        "from __future__ import annotations\n"
        "import datetime, functools\n"
        "from os.path import join\n"
        "from sayso import tool\n"
        "from sayso_tools import remove_event\n"
        "class Bike: ...\n"
        "def zebra(day: datetime.date): ...\n"
        "def _helper(): ...\n"
        "@tool(confirm=True)\n"
        "async def apple(): ...\n"
        "@functools.cache\n"
        "def mango(): ...\n"
        "alias = zebra\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert [each.name for each in Toolbox(functions_in(__import__("bike_shop"))).tools] == ["zebra", "apple", "mango"]


def test_importing_is_light():
    heavy = "{'livekit', 'extism', 'mcp', 'pydantic', 'jsonschema'}"
    script = f"import sys; from sayso import tool; assert not {heavy} & sys.modules.keys()"
    subprocess.run([sys.executable, "-c", script], check=True)
