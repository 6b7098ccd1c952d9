import random

import pytest

from sayso.speech.spoken import plain, speakable

SPOKEN = {
    "It is $7.40 and opens at 6:00.": "It is seven dollars and forty cents and opens at six o'clock.",
    "€0.99, -$5.20 or $5k": "ninety nine cents, minus five dollars and twenty cents or five thousand dollars",
    "100 USD is 92.00 EUR.": "one hundred dollars is ninety two euros.",
    "1 AUD is 98.35 JPY.": "one Australian dollar is ninety eight point three five yen.",
    "0.9234 EUR": "zero point nine two three four euros",
    "Open 10:00-15:00.": "Open ten o'clock to three P M.",
    "Due 2026-03-15T14:30:00Z.": "Due March fifteenth twenty twenty six at fourteen thirty.",
    "Mr Oak moved in 1987.": "Mister Oak moved in nineteen eighty seven.",
    "It is -3°C and we used 5 kWh.": "It is minus three degrees Celsius and we used five kilowatt-hours.",
    "Prof. Elm arrives at 4 p.m.": "Professor Elm arrives at four P M.",
    "Call 555-123-4567.": "Call five five five, one two three, four five six seven.",
    "Call +44 20 7946.": "Call plus four four, two zero, seven nine four six.",
    "Order 48213 has 12 items.": "Order four eight two one three has twelve items.",
    "The locker code is 0482.": "The locker code is zero four eight two.",
    "Flight LH249 to SW9 1BD": "Flight L H two four nine to S W nine, one B D",
    "Austin, TX 73301": "Austin, TX seven three three zero one",
    "See https://www.example.com/help?x=1.": "See example dot com slash help.",
    "Write to jo.oak@example.org.": "Write to jo dot oak at example dot org.",
    "(7 - 3) * 10 / 2 = 20": "(seven minus three) times ten divided by two equals twenty",
    "2**8 > 3*4": "two to the power of eight is more than three times four",
    "Wait 5 - 10 minutes.": "Wait five to ten minutes.",
    # Ordinary words that are also units or abbreviations.
    "It is 5 in London.": "It is five in London.",
    "Max sat. He had 2 hours of sun. Ask Max.": "Max sat. He had two hours of sun. Ask Max.",
    "Don't worry, it's Sam's.": "Don't worry, it's Sam's.",
    # Never voiced.
    "## Plan\n- **Boil** water 🍵\n- Wait": "Plan. Boil water. Wait.",
    "Hello, Bob 👋🏽!": "Hello, Bob!",
    "**Half of a bold clause,": "Half of a bold clause,",
    '{"wind_speed": 14, "tags": ["wet","cold"]}': "wind speed: fourteen, tags: wet, cold",
    "{'city': 'Paris'}": "city: Paris",
    "Say [[həloʊ]] this [[ too": "Say this too",
    "\x1b[31mRed\x1b[0m\x00 alert\u200b": "Red alert",
}


@pytest.mark.parametrize("text", SPOKEN)
def test_reads_as_a_person_would(text):
    assert speakable(text) == SPOKEN[text]


@pytest.mark.parametrize("text", ["", " \n", "👍", "👨‍👩‍👧 🇬🇧 ❤️", "---", "```json", "{}", "...", "**"])
def test_nothing_left_to_say(text):
    assert speakable(text) == ""


def test_other_languages():
    assert speakable("**Es sind 7,5 kg.**", "de_DE") == "Es sind sieben Komma fünf Kilogramm."
    assert speakable("- **Qapla'** [[x]] 7 🍵", "tlh") == "Qapla' 7."
    assert speakable("Order 48213", "en_GB") == "Order four eight two one three"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("It is **$7.40** at 6:00 🎉.", "It is $7.40 at 6:00."),
        ("# Steps\n\n1. Run `make_all`\n2. See [the guide](docs/a.md)", "Steps. 1. Run make_all. 2. See the guide"),
        ("| City | Temp |\n|---|---|\n| Oslo | -3°C |", "City, Temp. Oslo, -3°C."),
        ("3 * 4 in C# is _twelve_", "3 * 4 in C# is twelve"),
        ("नमस्ते, 你好。", "नमस्ते, 你好。"),
    ],
)
def test_plain_only_strips(text, shown):
    assert plain(text) == shown


def test_no_jumble_of_marks_fails_or_reaches_piper():
    rng = random.Random(1)
    parts = [
        *"[]{}*#_`|\\$€%:/.,-+=<>\"' \n\x07🍵²½٣",
        "[[",
        "]]",
        "0",
        "12",
        "2026",
        "USD",
        "in",
        "A",
        "www.",
        "a@b.c",
    ]
    for _ in range(400):
        text = "".join(rng.choices(parts, k=12))
        assert not set(speakable(text)) & set('[]{}*#_`|\\"\n\x07🍵\u2060'), text
