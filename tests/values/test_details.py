import inspect
from datetime import date

import pytest

from sayso import Email, PhoneNumber, SaysoError
from sayso.toolbox.parameters import Parameter
from sayso.values import candidates, hint, is_partial

TODAY = date(2030, 1, 30)
PHONE = {"type": "string", "format": "phone"}
EMAIL = {"type": "string", "format": "email"}


@pytest.fixture(autouse=True)
def no_region(monkeypatch):
    monkeypatch.delenv("SAYSO_REGION", raising=False)


def parameter(kind):
    return Parameter(inspect.Parameter("contact", inspect.Parameter.KEYWORD_ONLY), kind, None)


def test_details_are_parameter_hints():
    assert (parameter(PhoneNumber).schema, parameter(Email).schema) == (PHONE, EMAIL)
    assert parameter(PhoneNumber).convert("(415) 555-0142") == "4155550142"
    assert parameter(Email | None).convert("ann@Example.org") == "ann@example.org"
    with pytest.raises(ValueError, match="not a possible phone number"):
        parameter(PhoneNumber).convert("415")
    with pytest.raises(ValueError, match="@-sign"):
        parameter(Email).convert("ann")


def test_only_values_of_the_format_are_offered():
    text = "room 12, plus four four 20 7946 0958, or ann at example dot org"
    assert candidates("contact", PHONE, text, TODAY)[0] == "+442079460958"
    assert candidates("contact", EMAIL, text, TODAY) == ["ann@example.org"]
    assert candidates("contact", EMAIL, '{"to": "ann@example.org"}', TODAY) == ["ann@example.org"]
    assert candidates("contact", PHONE, "since 1975", TODAY) == []


def test_the_region_decides_what_is_possible(monkeypatch):
    assert candidates("contact", PHONE, "6123 4567", TODAY) == ["61234567"]
    monkeypatch.setenv("SAYSO_REGION", "us")
    assert candidates("contact", PHONE, "6123 4567", TODAY) == []
    monkeypatch.setenv("SAYSO_REGION", "Narnia")
    with pytest.raises(SaysoError, match="SAYSO_REGION"):
        candidates("contact", PHONE, "6123 4567", TODAY)


@pytest.mark.parametrize(
    ("schema", "text", "expected"),
    [
        (PHONE, "it's four one five, five five five, um", True),
        (PHONE, "oh seven seven double", True),
        (PHONE, "415 555 0142.", False),
        (PHONE, "07700 900123", False),
        (PHONE, "I'd rather not say", False),
        (EMAIL, "k dot lund", True),
        (EMAIL, "k dot lund at example", True),
        (EMAIL, "k dot lund at example dot org", False),
        (EMAIL, "I don't have one", False),
        (EMAIL, "", False),
        ({"type": "string"}, "four one five", False),
    ],
)
def test_a_value_that_is_begun_is_partial(schema, text, expected):
    assert is_partial(schema, text) is expected


@pytest.mark.parametrize("form", ["phone", "email", "date", "time", "date-time"])
def test_a_hint_is_an_example_of_its_format(form):
    schema = {"type": "string", "format": form}
    assert candidates("value", schema, hint(schema), TODAY)
    assert hint({"anyOf": [schema, {"type": "null"}]}) == hint(schema)
    assert hint({"type": "string"}) == ""
