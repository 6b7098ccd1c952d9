from datetime import date

import pytest

from sayso.languages import ENGLISH, FILES, find_language
from sayso.phrases import read_back, spoken_value
from sayso.speech.spoken import speakable
from sayso.toolbox import Call, Tool, Toolbox

TODAY = date(2027, 1, 4)
TRIP, FRIDAY = {"day": "2027-03-12", "time": "15:45"}, "Friday the 12th of March at 3:45 pm"
HULL = {"hull": {"enum": ["punt", "canoe"]}}
GATE = {"action": {"enum": ["open", "close"]}}


def said(name, description, arguments, schemas=None, language=ENGLISH, **options):
    properties = {key: {} for key in arguments} | (schemas or {})
    tool = Tool(name, description, {"type": "object", "properties": properties}, None, **options)
    return read_back([Call(name, arguments)], Toolbox([tool]), language, TODAY)


@pytest.mark.parametrize(
    ("name", "description", "arguments", "schemas", "words"),
    [
        ("gate", "Open or close the gate.", {"action": "close"}, GATE, "close the gate"),
        ("call_when_dry", "", {}, {}, "call when dry"),
        ("hire", "Hire a boat.", TRIP, {}, "hire a boat for Friday the 12th of March at 3:45 pm"),
        ("hire", "Hire a boat.", TRIP | {"hull": "punt"}, HULL, f"hire a boat: punt, on {FRIDAY}"),
        ("move_lesson", "Move the member's weekly lesson to another day.", TRIP, {}, f"move your lesson to {FRIDAY}"),
        ("move_lesson", "", {"new_day": "2027-03-12", "at": "15:45"}, {}, f"move the lesson to {FRIDAY}"),
        ("add_note", "", {"title": "in a hurry"}, {}, "add a note: in a hurry"),
        ("side_gate", "", {"action": "open"}, GATE, "open the side gate"),
        ("end", "End the member's subscription.", {}, {}, "end your subscription"),
        ("wipe", "Clear the guest list.", {}, {}, "clear the guest list"),
        ("order_status", "Look up how far a parcel has come by now.", {}, {}, "check the order status"),
        ("enrol_pupil", "Check in someone who is new to the school.", {}, {}, "enrol the pupil"),
        ("report_leak", "Tell the plumber that something is leaking.", {}, {}, "report the leak"),
        ("tray.remove", "Take one sheet of paper out of the tray.", {}, {}, "remove something out of the tray"),
        (
            "book_court",
            "",
            {"on": "2027-03-12", "at": "15:45", "players": 1},
            {},
            "book a court on Friday the 12th of March at 3:45 pm, 1 player",
        ),
        (
            "transfer_money",
            "",
            {"amount": 200.0, "from_pot": "rent", "to_pot": "travel"},
            {"amount": {"description": "In dollars."}},
            "transfer money: 200 dollars, from rent to travel",
        ),
        (
            "order_seeds",
            "",
            {"items": [{"name": "kale", "bags": 2}, {"name": "leek", "bags": 1}], "gift_wrap": False, "note": None},
            {},
            "order seeds: kale, 2 bags; leek, 1 bag, no gift wrap",
        ),
    ],
)
def test_a_read_back_comes_from_the_schema(name, description, arguments, schemas, words):
    assert said(name, description, arguments, schemas) == f"I'm about to {words}."


def test_a_template_takes_defaults_and_hides_nothing():
    options = {"read_back": "send {n} roses on {day}"}
    assert said("x", "", {"day": "2027-02-01"}, {"n": {"default": 12}}, **options) == (
        "I'm about to send 12 roses on Monday the 1st of February."
    )
    assert said("send_roses", "", {"n": 3}, {"day": {"default": None}}, **options) == "I'm about to send roses: 3."


def test_several_calls_are_joined():
    calls = [Call("lock_up", {}), Call("go_home", {})]
    assert read_back(calls, Toolbox(), ENGLISH, TODAY) == "I'm about to lock up, and go home."


@pytest.mark.parametrize(
    ("value", "form", "heard"),
    [
        ("2028-01-03", "date", "Monday the third of January"),
        ("2028-01-04", "date", "Tuesday the fourth of January twenty twenty eight"),
        ("1971-05-22", "date", "the twenty second of May nineteen seventy one"),
        ("00:00", "time", "twelve eigh M"),
        ("0205550142", "phone", "zero two zero, five five five, zero one four two"),
        ("+31 20 555", "phone", "plus, three one, two zero, five five five"),
        ("A3L90", None, "A, three, L, nine zero"),
        ("jo_a@example.org", "email", "J, O, underscore, A, at example dot org"),
    ],
)
def test_the_voice_says_a_value_as_a_person_would(value, form, heard):
    assert speakable(spoken_value(value, {"format": form}, ENGLISH, TODAY)) == heard


@pytest.mark.parametrize("code", sorted(set(FILES) - {"en"}))
def test_every_language_tells_dates_in_its_own_words(code):
    text = said("x", "", {"day": "2027-03-12", "at": "15:45", "to": "a@b.org"}, language=find_language(code))
    assert "12" in text and "15:45" in text
    assert not any(english in text for english in ("2027", "March", "Friday", " dot ", "@"))
