import random

import pytest

from sayso.speech.clauses import LONGEST, Clauses


def split(*pieces):
    clauses = Clauses()
    return [out for piece in pieces for out in clauses.push(piece)] + clauses.flush()


@pytest.mark.parametrize(
    "expected",
    [
        ["In London today,", "it is wet, cold and grey.", "Take a coat, or two, with you."],
        ["Yes, of course.", "It is here: the key."],
        ["The tank holds 12.5 litres."],
        ["Es sind heute 7,5 Grad."],
        ["Prof. Elm arrives at 4 p.m. on Monday."],
        ["J. K. Oak left at 4 p.m.", "Then it rained."],
        ["It is on March 15, 2026 at 10:30."],
        ["The total is 15,", "with tax."],
        ['He said "Stop!"', "**Done.**", "Really?!", "No.", "See example.com now."],
    ],
)
def test_pieces_whatever_the_chunking(expected):
    text = " ".join(expected)
    assert split(text) == split(*text) == expected


def test_lines_and_ideographic_stops_end_pieces():
    assert split("## Plan\n\n1. Boil water\n2. Wait") == ["## Plan", "1. Boil water", "2. Wait"]
    assert split("你好。再见。") == ["你好。", "再见。"]


def test_a_sentence_does_not_wait_for_the_next():
    clauses = Clauses()
    assert clauses.push("The reading is 6.25. Anything") == ["The reading is 6.25."]
    assert clauses.push(" else? ") == ["Anything else?"]
    assert clauses.push("It is 22°C. ") == ["It is 22°C."]
    assert clauses.push("Ask Dr. ") == []
    assert clauses.flush() == ["Ask Dr."]
    assert clauses.flush() == []


def test_an_overlong_run_is_cut_at_a_word():
    pieces = split("seven " * 100)
    assert max(map(len, pieces)) <= LONGEST
    assert " ".join(pieces).split() == ["seven"] * 100


def test_nothing_is_lost_or_reordered():
    rng = random.Random(2)
    parts = ["word ", "It ", "Dr. ", "p.m. ", "12", ".", ". ", ", ", ": ", "?", "\n", "  ", '"', "。", "x" * 90]
    for _ in range(300):
        text = "".join(rng.choices(parts, k=40))
        cuts = [0, *sorted(rng.sample(range(len(text)), 20)), len(text)]
        pieces = split(*(text[cuts[i] : cuts[i + 1]] for i in range(len(cuts) - 1)))
        assert pieces == split(text)
        assert all(pieces)
        assert "".join("".join(pieces).split()) == "".join(text.split())
