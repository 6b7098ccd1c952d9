"""Spoken arithmetic as an expression."""

import re
from collections.abc import Iterator

from sayso.values.sentence import NUMBER, Mention, Sentence

OPERATORS = {
    **dict.fromkeys(("plus", "+"), "+"),
    **dict.fromkeys(("minus", "-", "take away"), "-"),
    **dict.fromkeys(("times", "multiplied by", "x", "*", "×"), "*"),
    **dict.fromkeys(("divided by", "over", "/", "÷"), "/"),
    **dict.fromkeys(("to the power of", "^"), "**"),
    "percent of": "/ 100 *",
}
WORKED = {
    "(?:add|add up|sum of) # (?:and|to) #": "{} + {}",
    "(?:subtract|take) # (?:away )?from #": "{1} - {0}",
    "(?:multiply|product of) # (?:by|and) #": "{} * {}",
    "divide # by #": "{} / {}",
    "square root of #": "{} ** 0.5",
}


def sums(said: Sentence) -> Iterator[Mention]:
    for pattern, expression in WORKED.items():
        for match, span in said.find(pattern.replace("#", f"({NUMBER})") + r"(?! (?:and )?\d)"):
            if span.stop == len(said) or said.keys[span.stop] not in {word.split()[0] for word in OPERATORS}:
                yield Mention(expression.format(*match.groups()), span)
    operator = "|".join(map(re.escape, OPERATORS))
    for match, span in said.find(rf"{NUMBER}(?: (?:{operator}) {NUMBER})+"):
        yield Mention(re.sub(rf"(?<= )(?:{operator})(?= )", lambda found: OPERATORS[found[0]], match[0]), span)
