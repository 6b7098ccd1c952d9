from datetime import date

import pytest

from sayso.values import candidates, date_notes

WEDNESDAY = date(2030, 1, 30)
STRING = {"type": "string"}


def offered(text, name="value", language="en", **schema):
    return candidates(name, STRING | schema, text, WEDNESDAY, language)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("seventy-two and a hundred and five", [72, 105]),
        ("1,250.50 or 2.5 million", [1250.5, 2500000]),
        ("two point five", [2.5]),
        ("minus four, then -3", [-4, -3]),
        ("ten minus four", [10, 4]),
        ("order four eight two one", [4821]),
        ("1, 2, 3", [1, 2, 3, 123]),
        ("a couple", [2]),
        ("half a dozen or two and a half", [6, 2.5]),
        ("half a million", [500000]),
        ("1.5k", [1500]),
        ("two and a half thousand", [2500]),
        ("12 dollars and 50 cents", [12.5]),
        ("twelve fifty", [1250, 12.5]),
        ("50 cents", [0.5, 50]),
        ("5%", [5, 0.05]),
        ("1e-3 or 3 times 10 to the 8th", [0.001, 300000000]),
        ("the twenty-first floor", [21]),
        ("wait a second", []),
        ("order 12345678901234567890", [12345678901234567890]),
        ('{"seats": [4, 6], "price": 12.5, "at": "15:45"}', [4, 6, 12.5, 46]),
    ],
)
def test_numbers(text, expected):
    assert offered(text, type="number") == expected


def test_integers_keep_to_their_bounds():
    assert offered("ten forty-two", type="integer") == [1042]
    assert offered("0 or 2.5 or 3 or 40", type="integer", minimum=1, maximum=10) == [3]


def test_a_count_before_a_size_is_offered_by_itself():
    assert {2, 12} <= set(offered("two 12 inch pizzas", type="integer"))


def test_an_article_is_one_only_for_a_count():
    assert offered("add a lamp", "quantity", type="integer") == [1]
    assert offered("add a lamp", "price", type="integer") == []


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("minutes", "half an hour", [30]),
        ("minutes", "an hour and a half", [90]),
        ("minutes", "2 hours and 10 minutes for 3", [130, 3]),
        ("minutes", "three quarters of an hour", [45]),
        ("minutes", "2 or 3 hours", [120, 180]),
        ("minutes", "twenty", [20]),
        ("seconds", "a 5-minute break", [300]),
        ("seconds", "a twenty second wait", [20]),
        ("hours", "ninety minutes", [1.5]),
        ("nights", "a fortnight", [14]),
        ("termMonths", "two and a half years", [30]),
    ],
)
def test_a_duration_is_given_in_the_unit_of_its_parameter(name, text, expected):
    assert offered(text, name, type="number") == expected
    assert offered(text, "length", type="number", description=f"In {name.removeprefix('term')}.") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the day after tomorrow", "2030-02-01"),
        ("tomorrow's visit", "2030-01-31"),
        ("on Friday", "2030-02-01 2030-01-25"),
        ("next Friday", "2030-02-01 2030-02-08"),
        ("Friday next week", "2030-02-08"),
        ("Monday the 4th", "2030-02-04"),
        ("on the 4th", "2030-02-04 2030-03-04 2030-01-04"),
        ("the 12th of next month", "2030-02-12"),
        ("March twenty second", "2030-03-22"),
        ("January 5th", "2031-01-05 2030-01-05"),
        ("the second of August", "2030-08-02"),
        ("Monday, May 6, 2024", "2024-05-06"),
        ("from the 3rd to the 9th of May", "2030-05-03 2030-05-09"),
        ("May 30th to the 2nd", "2030-05-30 2030-06-02"),
        ("May 12 10 am", "2030-05-12"),
        ("in two weeks", "2030-02-13"),
        ("the first Monday of April", "2030-04-01"),
        ("third of March sixty-two", "1962-03-03"),
        ("June 5th oh four", "2004-06-05"),
        ("21st of the 9th 1981", "1981-09-21"),
        ("June twenty two thousand one", "2001-06-20"),
        ("nineteen ninety, May twelfth", "1990-05-12"),
        ("6/14/85", "1985-06-14"),
        ("03041990", "1990-04-03 1990-03-04"),
        ('{"starts": "2030-04-01T10:30:00", "seats": 4}', "2030-04-01"),
        ("February 30th", ""),
    ],
)
def test_dates(text, expected):
    assert offered(text, format="date") == expected.split()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("8", "08:00 20:00"),
        ("at three thirty", "15:30 03:30"),
        ("morning 11", "11:00"),
        ("good morning, 3 please", "15:00 03:00"),
        ("4:30 in the evening", "16:30"),
        ("from 2 to 4 pm", "14:00 16:00"),
        ("from 11 to 1 pm", "11:00 13:00"),
        ("half eleven", "11:30 23:30"),
        ("quarter to one", "12:45 00:45"),
        ("930", "09:30 21:30"),
        ("9.15", "09:15 21:15"),
        ("3:30 p.m.", "15:30"),
        ("at noon", "12:00"),
        ("12 am", "00:00"),
        ("07:15", "07:15"),
        ("a table for 4 at seven", "19:00 07:00 16:00 04:00"),
        ("2030-04-01T10:30:00+01:00", "10:30"),
    ],
)
def test_times(text, expected):
    assert offered(text, format="time") == expected.split()


def test_a_date_and_a_time_are_combined():
    assert offered("tomorrow at 8", format="date-time") == ["2030-01-31T08:00:00", "2030-01-31T20:00:00"]
    stamps = ["2030-04-01T10:30:00", "2030-04-02T14:00:00"]
    assert offered(f'["{stamps[0]}", "{stamps[1]}"]', format="date-time") == stamps


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("oh seven double oh forty four seventeen", "07004417"),
        ("it's 0770, 090. 0123", "07700900123"),
        ("it is ln4 2 x b thanks", "LN42XB"),
        ("sierra whiskey one a two double r", "SW1A2RR"),
        ("B for Bravo 7 k as in kite", "B7K"),
        ("k b to 4 you 7", "KB24U7"),
        ("k dot lund at example dot org", "k.lund@example.org"),
        ("my email is j o n underscore lee 42 at example dot co dot uk thanks", "jon_lee42@example.co.uk"),
        ("k dash lund, l u n d, at example dot org", "k-lund@example.org"),
        ("that's K-A-Y-T-I", "Kayti"),
        ("what's seventy two minus 18", "72 - 18"),
    ],
)
def test_dictated_strings(text, first):
    assert offered(text)[0] == first


def test_homophones_at_the_edge_of_a_code_are_a_further_reading():
    assert "CC49" in offered("the code is see see four nine")
    assert offered("it ends in four four one seven") == ["4417"]


def test_separate_numbers_stay_separate():
    assert offered("from account four four one two to account two two nine")[:1] == ["4412"]
    assert offered("4471 to 5582") == []


def test_a_plain_string_is_offered_no_span_and_no_value_of_another_kind():
    assert offered("a room at the hotel tomorrow at noon, in euros, code 4471") == []
    assert offered("tomorrow at noon", "day") == ["2030-01-31"]
    assert offered("tomorrow at noon", "start_time") == ["12:00"]
    assert offered("€5, yen or Canadian dollars", "currency") == ["EUR", "JPY", "CAD"]


def test_a_pattern_sifts_the_strings():
    assert offered("zero one two, or else b seven", pattern=r"^\d+$") == ["012"]


@pytest.mark.parametrize(
    ("language", "text", "schema", "first"),
    [
        ("es", "el veinticinco de marzo de 1982", {"format": "date"}, "1982-03-25"),
        ("es", "pasado mañana", {"format": "date"}, "2030-02-01"),
        ("fr", "le premier mai", {"format": "date"}, "2030-05-01"),
        ("fr", "à 14h30", {"format": "time"}, "14:30"),
        ("fr", "quatre-vingt-dix-sept", {"type": "integer"}, 97),
        ("de", "am dritten Mai", {"format": "date"}, "2030-05-03"),
        ("de", "25.06.1990", {"format": "date"}, "1990-06-25"),
        ("de", "um 14.30 Uhr", {"format": "time"}, "14:30"),
        ("it", "domani", {"format": "date"}, "2030-01-31"),
        ("it", "1.250,50", {"type": "number"}, 1250.5),
        ("pt-BR", "na sexta-feira", {"format": "date"}, "2030-02-01"),
        ("nl", "drieëntwintig maart", {"format": "date"}, "2030-03-23"),
        ("xx", "2030-03-23", {"format": "date"}, "2030-03-23"),
    ],
)
def test_other_languages(language, text, schema, first):
    assert offered(text, language=language, **schema)[0] == first


def test_notes_are_for_dates_that_need_the_calendar():
    text = "The first one, from Friday to Monday the 11th, not May 3rd or tomorrow."
    expected = [("Friday", "2030-02-01"), ("Monday the 11th", "2030-02-11"), ("tomorrow", "2030-01-31")]
    assert date_notes(text, WEDNESDAY) == expected
