"""Phone numbers, codes and addresses, written so that a voice reads out each character."""

import re

from sayso.phrases.grammar import Wording


def spelled(code: str, words: Wording, marks: str = "+") -> str:
    """Commas set letters apart, or the voice would take "A" for the article and "3 L" for three litres."""
    parts: list[str] = []
    for piece in re.findall(r"\d+|\S", code):
        if piece.isdecimal():
            parts += _groups(piece)
        elif piece in marks:
            parts.append(words.tell[piece])
        elif piece not in "-.()":
            parts.append(piece.upper())
    return ", ".join(parts)


def spelled_address(address: str, words: Wording) -> str:
    name, _, domain = address.rpartition("@")
    host = re.sub(r"[-._]", lambda mark: f" {words.tell[mark[0]]} ", domain)
    return f"{spelled(name, words, '+-._')}, {words.tell['@']} {host}"


def _groups(digits: str) -> list[str]:
    """In threes, with no digit left alone at the end."""
    return [" ".join(group) for group in re.findall(r"\d{4}$|\d{1,3}", digits)]
