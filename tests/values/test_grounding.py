from datetime import date

import pytest

from sayso.values import is_grounded, unfounded_figures

WEDNESDAY = date(2030, 1, 30)
TEXTS = ["Two lamps for Katie Lund, K-A-Y-T-I, tomorrow", "at half past three, for two hours", '{"id": "ORD-17"}']
LINE = {"type": "object", "properties": {"item": {"type": "string"}, "count": {"type": "integer"}}}


@pytest.mark.parametrize(
    ("name", "schema", "given", "made_up"),
    [
        ("name", {"type": "string"}, "kayti lund", "John Doe"),
        ("order", {"type": "string"}, "ORD-17", "ORD-1"),
        ("day", {"type": "string", "format": "date"}, "2030-01-31", "2030-02-01"),
        ("at", {"type": "string", "format": "time"}, "15:30:00", "15:00:00"),
        ("start", {"type": "string", "format": "date-time"}, "2030-01-31T15:30:00", "2030-01-31T16:30:00"),
        ("minutes", {"anyOf": [{"type": "integer"}, {"type": "null"}]}, 120, 60),
        ("size", {"enum": ["small", "large"]}, "large", "huge"),
        ("floor", {"type": "integer", "default": 9}, 9, 8),
        ("lines", {"type": "array", "items": LINE}, [{"item": "lamp", "count": 2}], [{"item": "lamps", "count": 5}]),
    ],
)
def test_a_value_is_grounded_only_in_what_was_given(name, schema, given, made_up):
    assert is_grounded(name, schema, given, TEXTS, WEDNESDAY)
    assert not is_grounded(name, schema, made_up, TEXTS, WEDNESDAY)


SOURCES = [
    '{"rooms": ["a", "b", "c"], "at": "15:45", "on": "2030-03-12", "price": 1840, "balance": -389, "beds": 4}',
    "We have 5 left. It takes 90 minutes. Call 02079460958.",
]


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("I found three: one at 3:45 pm on March 12th for $1,840.", []),
        ("You owe 389, five are left, and it takes an hour and a half.", []),
        ("One moment. Which one, the first? How can I help today?", []),
        ("It's on the 12th, at quarter to four. Call 020 7946 0958.", []),
        ("It's at 4 pm on April 2nd, for $12.50.", ["4 pm", "April 2nd", "$12.50"]),
        ("That was March 12th, 2029, for seven people and one hour.", ["March 12th, 2029", "seven", "one"]),
    ],
)
def test_unfounded_figures(reply, expected):
    assert unfounded_figures(reply, SOURCES, WEDNESDAY) == expected
