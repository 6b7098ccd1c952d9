"""Random values, said in several ways, are among the candidates."""

import random
import string
from datetime import date, timedelta

from sayso.values import candidates, date_notes, is_grounded, is_partial, settle, unfounded_figures

TODAY = date(2030, 1, 30)
ONES = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
seventeen eighteen nineteen""".split()
TENS = "- - twenty thirty forty fifty sixty seventy eighty ninety".split()
ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth"}
ORDINALS |= {"twelve": "twelfth", "twenty": "twentieth", "thirty": "thirtieth"}


def spell(number):
    for size, name in ((10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= size:
            rest = number % size
            return f"{spell(number // size)} {name}" + (f"{' and' * (rest < 100)} {spell(rest)}" if rest else "")
    return ONES[number] if number < 20 else TENS[number // 10] + (f" {ONES[number % 10]}" if number % 10 else "")


def ordinal(number):
    *head, last = spell(number).split()
    return " ".join([*head, ORDINALS.get(last, last + "th")])


def pair(number):
    return spell(number) if number > 9 else f"oh {spell(number)}"


def one_by_one(characters):
    return " ".join(ONES[int(each)] if each.isdigit() else each.lower() for each in characters)


def missed(value, ways, **schema):
    schema = {"type": "string"} | schema
    return [(way, value) for way in ways if value not in candidates("value", schema, f"it's {way}, thanks", TODAY)]


def test_dates():
    chance = random.Random(0)
    for _ in range(150):
        born = date(1936, 1, 1) + timedelta(chance.randrange(33000))
        day, month, year = born.day, f"{born:%B}", born.year
        short = pair(year % 100)
        ways = [
            f"the {ordinal(day)} of {month} {spell(year // 100)} {short}" if year != 2000 else str(born),
            f"{month} {ordinal(day)}, {spell(year)}",
            f"{ordinal(day)} of {month} {short}",
            f"{day} {born:%b} {year}",
            f"{month} {day} {year}",
            f"{ordinal(day)} of the {ordinal(born.month)} {year}",
            f"{day}-{born:%m} {year}",
            f"{born.month}/{day}/{born:%y}",
            f"{born:%d.%m.%Y}",
            f"{born:%d%m%Y}",
            f"{born:%m%d%y}",
            f"{born:%Y/%m/%d}",
            one_by_one(f"{born:%d%m%Y}"),
        ]
        assert missed(born.isoformat(), ways, format="date") == []


def test_times():
    chance = random.Random(0)
    for _ in range(150):
        hour, minute = chance.randrange(24), chance.randrange(1, 60)
        face, half = hour % 12 or 12, "pm" if hour >= 12 else "am"
        ways = [
            f"{hour:02}:{minute:02}",
            f"{face}.{minute:02}{half}",
            f"{face}{minute:02}",
            f"{spell(face)} {pair(minute)} {half}",
            f"{spell(minute)} minutes past {spell(face)}",
            f"{spell(60 - minute)} minutes to {spell(face % 12 + 1)}",
        ]
        assert missed(f"{hour:02}:{minute:02}", ways, format="time") == []


def test_numbers():
    chance = random.Random(0)
    for _ in range(150):
        number, cents = chance.randrange(1, 10 ** chance.randrange(1, 8)), chance.randrange(1, 100)
        assert missed(number, [f"{number:,}", spell(number), one_by_one(str(number))], type="integer") == []
        prices = [f"${number:,}.{cents:02}", f"{spell(number)} dollars and {spell(cents)} cents"]
        assert missed(float(f"{number}.{cents:02}"), prices, type="number") == []


def test_digit_strings_and_codes():
    chance = random.Random(0)
    for _ in range(150):
        digits = "".join(chance.choices(string.digits, k=2 * chance.randrange(3, 7)))
        pairs = [digits[at : at + 2] for at in range(0, len(digits), 2)]
        ways = [
            one_by_one(digits),
            one_by_one(digits).replace("zero", "oh"),
            ", ".join(pairs),
            ", ".join(pair(int(each)) for each in pairs),
            " ".join(f"double {ONES[int(a)]}" if a == b else one_by_one(a + b) for a, b in pairs),
        ]
        assert missed(digits, ways) == []
        code = "".join(chance.choices(string.ascii_uppercase + string.digits, k=6)) + chance.choice(string.digits)
        assert missed(code, [one_by_one(code), "-".join(code), f"{code[:3]} {one_by_one(code[3:])}"]) == []


def test_no_text_raises():
    parts = """and then a an the of 0 00 12 31 1990 2000 9999 3:75 1e99 1e999 -.5 25.06 half past to hour second third
    million dozen point May 31st 0th 99th Friday next week month year in for no , . ? … " { ] 😀 ² ٣ ½ İ ß _ p.m. at
    @ dot com double oh b x / - $ cents minus um twenty zero 0001-01-01 9999-12-31 999 years ago from street""".split()
    schemas = [{"type": "number"}, {"type": "string"}]
    schemas += [{"type": "string", "format": form} for form in ("date", "time", "date-time", "phone", "email")]
    chance = random.Random(0)
    texts = [chance.choice("  -").join(chance.choices(parts, k=chance.randrange(12))) for _ in range(1000)]
    for text in [*texts, "7" * 5000, "7 " * 200, "seven, " * 200, "a " * 200, "[" * 5000]:
        language = chance.choice(["en", "en", "en", "de"])
        for schema in schemas:
            found = candidates(chance.choice(["days", "currency"]), schema, text, TODAY, language)
            assert len(set(found)) == len(found)
            assert isinstance(is_partial(schema, text, language), bool)
        assert all(words in text for words, _ in date_notes(text, TODAY, language))
        assert isinstance(settle(text[: len(text) // 2], [text], language), str)
        assert is_grounded("note", {"type": "string"}, text, [text], TODAY, language)
        assert unfounded_figures(text, [text], TODAY, language) == []
