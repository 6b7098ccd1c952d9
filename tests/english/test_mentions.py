import datetime as dt
import random

import pytest

from sayso.english import form, mentions
from sayso.english.dates import dates, times
from sayso.english.sentence import Sentence
from sayso.languages import ENGLISH

WEDNESDAY = dt.date(2030, 1, 30)


def values(find, text, *more):
    return [mention.value for mention in find(Sentence(text), *more)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("seventy-two and a hundred and five", [72, 105]),
        ("1,250.50 or 2.5 million", [1250.5, 2500000]),
        ("two point five", [2.5]),
        ("minus four, then -3", [-4, -3]),
        ("ten minus four", [10, 4]),
        ("order four eight two one", [4821]),
        ("room four zero seven", [407]),
        ("three zero three one two", [30312]),
        ("1, 2, 3", [1, 2, 3]),
        ("half a dozen or two and a half", [6, 2.5]),
        ("wait a second", []),
        ("order 12345678901234567890", [12345678901234567890]),
    ],
)
def test_numbers(text, expected):
    assert values(mentions.numbers, text) == expected


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("half an hour", 1800),
        ("an hour and a half", 5400),
        ("one and a half hours", 5400),
        ("2 hours and 10 minutes", 7800),
        ("a quarter of an hour", 900),
        ("a 5-minute break", 300),
        ("thirty seconds", 30),
    ],
)
def test_durations(text, seconds):
    assert values(mentions.durations, text) == [seconds]


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("tomorrow", "2030-01-31"),
        ("the day after tomorrow", "2030-02-01"),
        ("on Friday", "2030-02-01"),
        ("next Wednesday", "2030-02-06"),
        ("Friday next week", "2030-02-08"),
        ("last Monday", "2030-01-28"),
        ("the twenty-first of March", "2030-03-21"),
        ("March twenty second", "2030-03-22"),
        ("the second of May", "2030-05-02"),
        ("tomorrow's visit", "2030-01-31"),
        ("January 5th", "2031-01-05"),
        ("Monday, May 6, 2024", "2024-05-06"),
        ("on the 4th", "2030-02-04"),
        ("in two weeks", "2030-02-13"),
        ("February 30th", None),
        ("I may take the 4th seat", None),
    ],
)
def test_dates(text, day):
    assert [str(found) for found in values(dates, text, WEDNESDAY)] == [day] * bool(day)


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("at noon", "12:00"),
        ("3:30 p.m.", "15:30"),
        ("3.30pm", "15:30"),
        ("at three thirty", "15:30"),
        ("at nine", "09:00"),
        ("tonight at 8", "20:00"),
        ("12 am", "00:00"),
        ("quarter to one", "12:45"),
        ("half past six in the morning", "06:30"),
        ("at 07:15", "07:15"),
        ("17:45", "17:45"),
        ("a table for 4", None),
    ],
)
def test_times(text, time):
    assert [f"{found:%H:%M}" for found in values(times, text)] == [time] * bool(time)


def test_currencies():
    text = "who won a prize? try €5, yen, Canadian dollars, bucks, Swedish krona and all in usd"
    assert values(mentions.currencies, text) == ["EUR", "JPY", "CAD", "USD", "SEK", "USD"]


def test_sums():
    assert values(mentions.sums, "What's nine times 3.5 divided by two?") == ["9 * 3.5 / 2"]


def test_any_text_is_read_without_error_and_split_without_loss():
    parts = "and then set what's a the 0 12 3:75 1e99 1e999 -.5 half past hour"
    parts += ' million May 31st no , . ? … " 😀 ² ٣ _ p.m. at'
    chance = random.Random(0)
    for _ in range(1500):
        said = Sentence(chance.choice([" ", " ", ""]).join(chance.choices(parts.split(), k=chance.randrange(12))))
        finders = (mentions.numbers, mentions.durations, mentions.sums, mentions.currencies, mentions.names, times)
        for mention in [*dates(said, WEDNESDAY), *(mention for find in finders for mention in find(said))]:
            assert said.quote(mention.span) in said.text
        assert [at for span in form.split_requests(said) for at in span] == list(range(len(said)))
        assert not (ENGLISH.is_yes(said) and ENGLISH.is_no(said))
