import random
import re
from contextlib import suppress
from fractions import Fraction

import pytest

from sayso import ToolError
from sayso_tools import calculate


@pytest.mark.parametrize(
    ("expression", "answer"),
    [
        ("15 * 23 + 10", "355"),
        ("0.1 + 0.2", "0.3"),
        ("10 / 3", "about 3.3333"),
        ("1 / 3000", "about 0.0003333"),
        ("2 ^ 10 =", "1,024"),
        ("1,250,000 x 2", "2,500,000"),
        ("3 × 4 ÷ 8 − 05", "minus 3.5"),
        ("15% of 80", "12"),
        ("$80 + 15%", "92"),
        ("200 * 15%", "30"),
        ("17 % 5", "2"),
        ("7 squared plus the square root of 81", "58"),
        ("max(1, 2) + math.sqrt(16) + 5!", "126"),
        ("sin(pi)", "0"),
        ("-0 * 1", "0"),
        ("2 ** 100", "about 1.268 times 10 to the power of 30"),
        ("1e-9", "1 times 10 to the power of minus 9"),
    ],
)
def test_answers(expression, answer):
    assert calculate(expression) == f"That's {answer}."


@pytest.mark.parametrize(
    ("expression", "reason"),
    [
        ("9**9**9", "too large"),
        ("factorial(10**9)", "too large"),
        ("1e308 * 10", "too large"),
        ("1 / 0", "divide by zero"),
        ("sqrt(-1)", "no real answer"),
        ("(-8) ** 0.5", "no real answer"),
        ("1" * 301, "too long"),
        ("", "couldn't read"),
        ("1,5 + 2", "couldn't read"),
        ("1 << 99", "couldn't read"),
        ("print(1)", "couldn't read"),
        ("(1).real", "couldn't read"),
        ("'a' * 9", "couldn't read"),
        ("2 # + 3", "couldn't read"),
    ],
)
def test_refusals(expression, reason):
    with pytest.raises(ToolError, match=reason):
        calculate(expression)


def test_random_sums_agree_with_exact_fractions():
    rng = random.Random(7)
    for _ in range(300):
        a, b, c, d = (rng.randint(1, 999) for _ in range(4))
        said = calculate(f"({a} - {b}) times {c} divided by {d}").replace(",", "").replace("minus ", "-")
        assert float(re.search(r"-?[\d.]*\d", said)[0]) == pytest.approx(Fraction((a - b) * c, d), abs=6e-5)


def test_random_text_gets_an_answer_or_a_refusal():
    rng = random.Random(7)
    pieces = [*"0199+-*/%^().,!e x√²\0é", "**", "sqrt(", "round(", "log(", "max(", "1e308", "% of"]
    for _ in range(3000):
        with suppress(ToolError):
            assert calculate("".join(rng.choices(pieces, k=rng.randint(1, 8)))).startswith("That's ")
