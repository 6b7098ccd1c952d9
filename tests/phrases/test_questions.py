import pytest

from sayso.languages import ENGLISH, FILES, find_language
from sayso.phrases import question
from sayso.toolbox import Tool

TEXT, WHOLE, FLAG = {"type": "string"}, {"type": "integer"}, {"type": "boolean"}
DATE, TIME, PHONE = (TEXT | {"format": form} for form in ("date", "time", "phone"))

QUESTIONS = [
    ("on", DATE, "Which day?"),
    ("day", {"anyOf": [DATE, {"type": "null"}]}, "Which day?"),
    ("at", TIME, "What time?"),
    ("until", TIME, "Until what time?"),
    ("check_in", DATE, "What is the check-in date?"),
    ("dob", DATE, "What is the date of birth?"),
    ("date_of_birth", DATE | {"description": "The caller's date of birth."}, "What is your date of birth?"),
    ("date_of_birth", DATE | {"description": "The caller's child's date of birth."}, "What is the date of birth?"),
    ("order_id", WHOLE, "What is the order id?"),
    ("guests", WHOLE, "How many guests?"),
    ("guest_count", WHOLE, "How many guests?"),
    ("n", WHOLE, "How many?"),
    ("q", TEXT, "What should I look for?"),
    ("to", PHONE, "To which phone number?"),
    ("phone", PHONE, "What is the phone number?"),
    ("size", {"enum": ["small", "large", "extra_large"]}, "Which size: small, large or extra large?"),
    ("size", {"enum": list("abcdef")}, "Which size?"),
    ("from_shelf", {"enum": ["top", "bottom"]}, "From which shelf: top or bottom?"),
    ("on", FLAG, "On or off?"),
    ("include_receipt", FLAG, "Should I include receipt?"),
    ("is_fragile", FLAG, "Is it fragile?"),
    ("vet", TEXT | {"description": "Vet's surname."}, "What is the vet's surname?"),
]


def asking(name, schema, **options):
    return Tool("do", "Do it.", {"type": "object", "properties": {name: schema}}, None, **options)


@pytest.mark.parametrize(("name", "schema", "asked"), QUESTIONS)
def test_a_question_comes_from_the_schema(name, schema, asked):
    assert question(asking(name, schema), name, ENGLISH) == asked


def test_the_developers_question_wins():
    assert question(asking("at", TIME, ask={"at": "When suits you?"}), "at", ENGLISH) == "When suits you?"


@pytest.mark.parametrize("code", sorted(set(FILES) - {"en"}))
def test_every_language_asks_in_its_own_words(code):
    for name, schema, english in QUESTIONS:
        asked = question(asking(name, schema), name, find_language(code))
        assert asked.endswith("?") and asked != english and "_" not in asked


@pytest.mark.parametrize(
    ("described", "name", "schema", "asked"),
    [
        ("Sign the caller up for the library.", "full_name", TEXT, "What is your full name?"),
        ("Find a reader and their loans.", "dob", DATE, "What is your date of birth?"),
        ("Sign up.", "name", TEXT | {"description": "Their name."}, "What is your name?"),
        ("Sign the caller up for the library.", "pet_name", TEXT, "What is the pet name?"),
        ("Lend to the caller.", "name", TEXT | {"description": "Name of the book."}, "What is the name of the book?"),
        ("Rename a shelf.", "name", TEXT, "What is the name?"),
    ],
)
def test_a_personal_detail_is_the_callers_if_the_tool_speaks_of_them(described, name, schema, asked):
    assert (
        question(Tool("do", described, {"type": "object", "properties": {name: schema}}, None), name, ENGLISH) == asked
    )
