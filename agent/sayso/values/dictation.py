"""Digit strings, codes and words that are given a character at a time."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from sayso.values.sentence import COMMON, FILLERS, Mention, Sentence

_NATO = """alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike november oscar
papa quebec romeo sierra tango uniform victor whiskey whisky xray yankee zulu"""
NATO = {word: word[0].upper() for word in _NATO.split()}
_SOUNDS = {
    "0": "nought naught nil owe or",
    "1": "won",
    "2": "to too",
    "3": "tree free",
    "4": "for fore",
    "8": "ate",
    "9": "niner",
    "A": "ay eh hey",
    "B": "be bee",
    "C": "see sea cee",
    "D": "dee",
    "F": "eff",
    "G": "gee",
    "H": "aitch haitch age",
    "I": "eye aye",
    "J": "jay",
    "K": "kay",
    "L": "el ell elle",
    "M": "em",
    "N": "en and in",
    "P": "pee pea",
    "Q": "queue cue",
    "R": "are our",
    "S": "ess",
    "T": "tea tee",
    "U": "you",
    "V": "vee",
    "X": "ex",
    "Y": "why",
    "Z": "zed zee",
}
HOMOPHONES = {word: character for character, words in _SOUNDS.items() for word in words.split()}
REPEATS = {"double": 2, "triple": 3, "treble": 3, "quadruple": 4}
_SPACERS = FILLERS | {"space", "then", "capital", "uppercase", "lowercase", "letter"}
_SEPARATORS = {"dash": "-", "hyphen": "-", "-": "-", "slash": "/", "/": "/"}
# What it costs to read a word as part of a code. The cheapest reading is listed first.
SURE, PROBABLE, DOUBTFUL = 0, 1, 3
_MOST_COST = 7
_MOST_CUTS = 12


class Piece(NamedTuple):
    span: range
    readings: tuple[str, ...]  # the characters it may stand for; a spacer stands for none
    doubt: int = SURE

    @property
    def is_letter(self) -> bool:
        """One letter, or one letter doubled."""
        text = self.readings[0]
        return text.isalpha() and (len(text) == 1 or (len(self.span) > 1 and len(set(text)) == 1))


def _character(said: Sentence, at: int) -> Piece | None:
    word, span = said.words[at], range(at, at + 1)
    key = word.key
    if not key[-1].isalpha() or key[0].isdigit():
        if not key[-1].isalnum() or key.count("-") > 1 or ":" in key:
            return None
        if key[-1].isalpha():  # "1ST" may end a postcode
            return Piece(span, (key.upper(),), PROBABLE) if word.text[0].isdigit() else None
        digits = re.sub(r"\D", "", key)
        # "Eight hundred five" may be 805, or 800 and then 5.
        apart = re.fullmatch(r"(?i)(\w+ (?:hundred|thousand)) (?!and)[\w -]+", word.text)
        zeros = 2 if apart and apart[1].lower().endswith("d") and "hundred" in apart[1].lower() else 3
        others = (digits[:-zeros] + "0" * zeros + digits[-zeros:].lstrip("0"),) if apart else ()
        return Piece(span, (digits, *others)) if digits else None
    if key in ("oh", "o"):
        return Piece(span, ("O", "0"), PROBABLE if key == "oh" else SURE)
    if len(word.text) == 1:
        return Piece(span, (word.text.upper(),), PROBABLE if key in ("a", "i") or said.language != "en" else SURE)
    if key in NATO:
        return Piece(span, (NATO[key],), PROBABLE)
    text = word.text.upper()
    if not text.isalpha() or len(text) > 6:
        return None
    touches = (not word.gap and at + 1 < len(said)) or (at > 0 and not said.words[at - 1].gap)
    if key not in ("am", "pm", "ok") and (word.text.isupper() or (touches and len(text) <= 4)):
        return Piece(span, (text,))
    if key in HOMOPHONES:
        literal = (text,) if len(text) == 2 else ()
        return Piece(span, (HOMOPHONES[key], *literal), DOUBTFUL if key in COMMON or len(key) > 3 else PROBABLE)
    if len(text) == 2 or (len(text) <= 4 and not set(text) & set("AEIOUY")):
        return Piece(span, (text,), DOUBTFUL if key in COMMON or said.language != "en" else PROBABLE)
    return Piece(span, (text,), DOUBTFUL) if len(text) == 3 and key not in COMMON else None


def _piece(said: Sentence, at: int) -> Piece | None:
    key, following = said.keys[at], said.key(at + 1)
    if (key, following) in (("and", "then"), ("followed", "by")):
        return Piece(range(at, at + 2), ("",))
    if key in _SEPARATORS:
        return Piece(range(at, at + 1), ("", _SEPARATORS[key]))
    if key in _SPACERS and not said.words[at].text.isupper():
        return Piece(range(at, at + 1), ("",))
    if (key, following) == ("x", "ray"):
        return Piece(range(at, at + 2), ("X",))
    if key in REPEATS and following and (piece := _character(said, at + 1)):
        readings = tuple(text[0] * REPEATS[key] + text[1:] for text in piece.readings)
        if (key, piece.readings[0]) == ("double", "U"):
            readings = ("W", "UU") if following == "you" else ("UU", "W")
        return Piece(range(at, at + 2), readings) if piece.doubt < DOUBTFUL or following in HOMOPHONES else None
    piece = _character(said, at)
    if piece and following in ("for", "as", "like", "4"):  # "B for Bravo"
        example = at + 2 + (said.key(at + 2) == "in")
        initial = said.words[example].text[0].upper() if len(said.key(example)) > 2 else ""
        if initial.isalpha() and piece.readings[0][-1] == initial and piece.readings[0].isalpha():
            return Piece(range(at, example + 1), piece.readings[:1])
    return piece


@lru_cache(256)
def runs(said: Sentence) -> list[list[Piece]]:
    """The stretches of a text in which every word may stand for characters."""
    found: list[list[Piece]] = [[]]
    at = 0
    while at < len(said):
        piece = _piece(said, at)
        if piece:
            found[-1].append(piece)
        at = piece.span.stop if piece else at + 1
        if found[-1] and (not piece or said.words[at - 1].closes):
            found.append([])
    return [run for run in found if any(piece.doubt < DOUBTFUL and piece.readings[0] for piece in run)]


@lru_cache(256)
def codes(said: Sentence) -> list[Mention]:
    """Digit strings and codes, in upper case with no spaces."""
    found: list[Mention] = []
    for run in runs(said):
        for start, stop, cost in _stretches(said, run):
            pieces = run[start:stop]
            span = range(pieces[0].span.start, pieces[-1].span.stop)
            for extra, text in _readings(said, pieces):
                letters = sum(piece.is_letter and piece.doubt < DOUBTFUL for piece in pieces[:9])
                sure = any(piece.doubt == SURE for piece in pieces)
                spelled = (letters > 1 and (sure or not cost)) or (
                    len(pieces) > 1 and all(piece.doubt == SURE for piece in pieces)
                )
                if spelled or (not text.isalpha() and (len(span) > 1 or pieces[0].doubt == SURE)):
                    found.append(Mention(text, span, cost + extra + 2 * (len(text) < 3)))
                    half = text[: len(text) // 2]
                    if len(half) > 3 and text == half * 2:  # said twice over
                        found.append(Mention(half, span, cost + extra + 1))
    return found


def _stretches(said: Sentence, run: list[Piece]) -> Iterator[tuple[int, int, int]]:
    """Where in a run a code may start and stop, and what it costs to read it so."""
    real = [at for at, piece in enumerate(run) if piece.readings[0]]
    starts, stops = {real[0]: 0}, {real[-1] + 1: 0}
    for left, right in pairwise(real):
        paused = right > left + 1 or said.words[run[left].span[-1]].pause
        if DOUBTFUL in (run[left].doubt, run[right].doubt):
            inside = _is_inside(said, run, left if run[left].doubt == DOUBTFUL else right)
            starts[right] = stops[left + 1] = 3 if inside else 0
            continue
        if paused and (
            len(run[left].readings[0]) > 1 or len(run[right].readings[0]) > 1 or _is_lone_pause(said, run, left)
        ):
            starts[right] = stops[left + 1] = 3
        if run[left].doubt and (left == real[0] or run[left - 1].doubt == DOUBTFUL):
            starts[right] = 0 if paused or _is_word(said, run[left], run[right]) else 2
        if run[right].doubt and (right == real[-1] or run[right + 1].doubt == DOUBTFUL):
            stops[left + 1] = (
                2 if said.ends_clause(run[right].span[-1]) or said.keys[run[right].span[0]] not in COMMON else 0
            )
    opening, closing = sorted(starts), sorted(stops)
    if len(opening) > _MOST_CUTS:  # a long list: the whole, and each item
        items = zip(opening, [*opening[1:], len(run)], strict=True)
        pairs = [(opening[0], closing[-1]), *((start, stop) for start, stop in items if stop in stops)]
    else:
        pairs = [(start, stop) for start in opening for stop in closing if start < stop]
    for start, stop in pairs:
        cost = starts[start] + stops[stop] + _doubt(said, run, start, stop)
        # An edge that was free to leave out costs something to keep.
        cost += run[start].doubt == PROBABLE and starts.get(start + 1) == 0 and stop > start + 1
        cost += run[stop - 1].doubt == PROBABLE and stops.get(stop - 1) == 0 and stop > start + 1
        short = sum(len(piece.readings[0]) for piece in run[start : min(stop, start + 4)]) < 3
        if cost <= _MOST_COST and not (short and cost > 2):
            yield start, stop, cost


def _is_lone_pause(said: Sentence, run: list[Piece], at: int) -> bool:
    """A comma after every character parts nothing."""
    near = [piece for piece in run[max(at - 1, 0) : at + 2] if piece is not run[-1]]
    return not all(said.words[piece.span[-1]].pause for piece in near)


def _is_word(said: Sentence, piece: Piece, following: Piece) -> bool:
    """The article in "it's a 4471"."""
    return said.words[piece.span[0]].text == "a" and len(following.readings[0]) > 1


def _sits_by(said: Sentence, run: list[Piece], at: int, side: int) -> bool:
    """Whether a doubtful word is said in one breath with a character or two on that side."""
    if not 0 <= side < len(run) or said.words[run[min(at, side)].span[-1]].pause:
        return False
    near = run[side].readings[0]
    return run[side].doubt < DOUBTFUL and 0 < len(near) <= 2 and (len(run[at].readings[0]) == 1 or near.isdigit())


def _is_homophone(said: Sentence, piece: Piece) -> bool:
    """Other than those that so often join two numbers."""
    key = said.keys[piece.span[0]]
    return key in HOMOPHONES and key not in ("and", "in", "or")


def _is_inside(said: Sentence, run: list[Piece], at: int) -> bool:
    """A homophone between dictated characters is more likely one of them."""
    dictated = len(run) > 3 and _sits_by(said, run, at, at - 1) and _sits_by(said, run, at, at + 1)
    return dictated and _is_homophone(said, run[at])


def _doubt(said: Sentence, run: list[Piece], start: int, stop: int) -> int:
    """A doubtful word is likelier inside a code than at its edge, and unlikely between two long numbers."""
    cost = 0
    for at in (at for at in range(start, stop) if run[at].doubt == DOUBTFUL):
        if start < at < stop - 1:
            long = all(len(run[side].readings[0]) > 2 for side in (at - 1, at + 1))
            cost += _MOST_COST + 1 if long and run[at].readings[0] in "024N" else 1 if _is_inside(said, run, at) else 2
        else:
            side = at + 1 if at == start else at - 1
            if _is_homophone(said, run[at]):
                fits = stop - start > 2 and (_sits_by(said, run, at, side) or _is_homophone(said, run[side]))
            else:
                lettered = any(piece.doubt == SURE and piece.readings[0].isalpha() for piece in run[start:stop][:9])
                fits = stop - start > 2 and lettered and _sits_by(said, run, at, side)
            cost += 4 if fits else _MOST_COST + 1
    return cost


def _readings(said: Sentence, pieces: list[Piece]) -> Iterator[tuple[int, str]]:
    """The likeliest characters, and then each other choice for one piece."""
    options = [piece.readings for piece in pieces]
    lettered = any(piece.readings[0].strip("O").isalpha() for piece in pieces)
    for at, piece in enumerate(pieces):
        if piece.readings[-1].startswith("0") and piece.readings[0].startswith("O"):
            beside_digit = any(near.readings[0][:1].isdigit() for near in pieces[max(at - 1, 0) : at + 2])
            if not lettered or (beside_digit and said.keys[piece.span[-1]] == "oh"):
                options[at] = piece.readings[::-1] if lettered else piece.readings[-1:]
    first = [readings[0] for readings in options]
    yield 0, "".join(first)
    choices = [(at, other) for at, readings in enumerate(options) for other in readings[1:] if readings[0]]
    for at, other in choices[:4]:
        yield 2, "".join([*first[:at], other, *first[at + 1 :]])
    if any(len(readings) > 1 and not readings[0] for readings in options):
        yield 1, "".join(readings[0] or readings[-1] for readings in options)


@lru_cache(256)
def spellings(said: Sentence) -> list[Mention]:
    """Words spelled a letter at a time, in lower case. An "a" or "I" at either end may be no part of one."""
    found: list[Mention] = []
    for run in runs(said):
        in_code = any(piece.readings[0].isdigit() and piece.doubt == SURE for piece in run)
        for is_letter, group in groupby(run, lambda piece: piece.is_letter and piece.doubt < DOUBTFUL):
            for word in _words(said, list(group)) if is_letter else ():
                loose = [said.keys[piece.span[0]] in ("a", "i") for piece in (word[0], word[-1])]
                for start, stop in {(0, len(word)), (int(loose[0]), len(word)), (0, len(word) - loose[1])}:
                    if stop - start > 1 + 2 * in_code and any(
                        piece.doubt == SURE or stop - start > 2 for piece in word[start:stop]
                    ):
                        text = "".join(piece.readings[0] for piece in word[start:stop]).lower()
                        span = range(word[start].span.start, word[stop - 1].span.stop)
                        found.append(Mention(text, span, len(word) - stop + start))
    return found


def _words(said: Sentence, letters: list[Piece]) -> Iterator[list[Piece]]:
    """Letters are parted into words by a gap that is wider than most: "A-N-N L-E-E", "a n n, l e e"."""
    gaps = [said.words[piece.span[-1]] for piece in letters[:-1]]
    widths = [2 if word.pause else int(" " in word.gap) for word in gaps]
    usual = sorted(widths)[len(widths) // 2] if widths else 0
    start = 0
    for at, width in enumerate([*widths, 3]):
        if width > usual and (width > 1 or len(letters[at].span) == len(letters[at + 1].span) == 1):
            yield letters[start : at + 1]
            start = at + 1
