"""E-mail addresses, written or said aloud."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from sayso.values.dictation import DOUBTFUL, runs
from sayso.values.respelling import corrections
from sayso.values.sentence import COMMON, FILLERS, Mention, Sentence

MARKS = {"dot": ".", "period": ".", "point": ".", "underscore": "_", "dash": "-", "hyphen": "-", "minus": "-"}
MARKS |= {"-": "-", "plus": "+", "+": "+", "at": "@", "@": "@"}
_WRITTEN = re.compile(r"(?<![\w.+'-])\w[\w.+'-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}")
_ADDRESS = re.compile(r"[^\W_][\w.+'-]*@(?:[^\W_][\w-]*\.)+[^\W\d_]{2,}")
_MOST_WORDS = 3  # that are run together with no mark between them


class Atom(NamedTuple):
    """A word, a mark, or a stretch of spelled letters and digits."""

    text: str
    span: range
    spelled: bool = False

    @property
    def is_mark(self) -> bool:
        return self.text in MARKS.values()


def atoms(said: Sentence) -> list[Atom]:
    # Letters and digits, and words of the spelling alphabet where there are too many to be names.
    pieces = {
        piece.span.start: piece
        for run in runs(said)
        for piece in run
        if piece.readings[0] and (len(piece.span) > 1 or (piece.is_letter and piece.doubt < DOUBTFUL and len(run) > 2))
    }
    found: list[Atom] = []
    at = 0
    while at < len(said):
        word, piece = said.words[at], pieces.get(at)
        span = piece.span if piece else range(at, at + 1)
        text = word.key if word.key[0].isdigit() and word.key[-1].isdigit() else word.text.lower()
        zero = said.keys[span[-1]] == "oh" and (said.key(at - 1).isdigit() or said.key(span.stop).isdigit())
        text = (piece.readings[-1 if zero else 0].lower() if piece else "0" if zero else text).replace(" ", "")
        spelled = bool(piece) or len(text) == 1 or text.isdigit()
        if (word.key, said.key(at + 1)) in (("under", "score"), ("full", "stop"), ("at", "sign")):
            span = range(at, at + 2)
            found.append(Atom({"under": "_", "full": ".", "at": "@"}[word.key], span))
        elif word.key in MARKS:
            found.append(Atom(MARKS[word.key], span))
        elif spelled and found and found[-1].spelled and found[-1].text.isdigit() == text.isdigit():
            found[-1] = Atom(found[-1].text + text, range(found[-1].span.start, span.stop), True)
        elif word.key not in FILLERS:
            found.append(Atom(text, span, spelled))
        at = span.stop
        gap, following = said.words[at - 1].gap, said.words[at].text if at < len(said) else ""
        between_letters = spelled and len(following) == 1 and (len(found[-1].span) > 1 or at in pieces)
        if (
            following
            and not between_letters
            and (gap in (".", "_", "-") or (gap == ". " and following in ("com", "org", "net")))
        ):
            found.append(Atom(gap[0], range(at - 1, at)))
    return found


@lru_cache(256)
def emails(said: Sentence) -> list[Mention]:
    if "at" not in said.keys and "@" not in said.keys:
        return []
    starts = {word.start: at for at, word in enumerate(said.words)}
    ends = {word.end: at + 1 for at, word in enumerate(said.words)}
    found = [
        Mention(match[0], range(starts[match.start()], ends[match.end()]), 1)
        for match in _WRITTEN.finditer(said.text)
        if match.start() in starts and match.end() in ends
    ]
    written = {each.value.lower() for each in found}
    parts = atoms(said)
    signs = [
        (at, domains)
        for at, atom in enumerate(parts)
        if atom.text == "@" and (domains := list(_domains(said, parts[at + 1 : at + 16])))
    ]
    spelled = corrections([said]) if signs else {}
    for at, domains in signs:
        for rank, name in _names(said, _without_repeats(parts[max(at - 20, 0) : at], spelled)):
            for extra, domain in enumerate(domains):
                whole = [*name, parts[at], *domain]
                span = range(name[0].span.start, domain[-1].span.stop)
                as_spelled = "".join(spelled.get(atom.text, atom.text) for atom in whole)
                for order, text in enumerate(dict.fromkeys((as_spelled, "".join(atom.text for atom in whole)))):
                    if _ADDRESS.fullmatch(text) and text not in written:
                        after_written = bool(written) and not (
                            as_spelled == text and (spelled or name[0].spelled or any(atom.is_mark for atom in name))
                        )
                        found.append(Mention(text, span, rank + extra + order + 2 * after_written))
    return found


def _without_repeats(parts: list[Atom], spelled: dict[str, str]) -> list[Atom]:
    """In "lund, that's l u n d", the word is given twice."""
    kept: list[Atom] = []
    for atom in parts:
        back = next(
            (n for n in (1, 2, 3) if atom.spelled and len(kept) >= n and spelled.get(kept[-n].text) == atom.text), 0
        )
        if back and not any(between.is_mark for between in kept[-back:]):
            kept[-back:] = [Atom(atom.text, range(kept[-back].span.start, atom.span.stop))]
        else:
            kept.append(atom)
    return kept


def _names(said: Sentence, before: list[Atom]) -> Iterator[tuple[int, list[Atom]]]:
    """Nothing marks where an address begins, so each likely start is a reading, the longest first."""
    starts: list[int] = []
    for at in reversed(range(len(before))):
        atom, previous = before[at], before[at - 1] if at else None
        if atom.text == "@" or said.words[atom.span[-1]].closes:
            break
        if atom.is_mark or (previous and previous.is_mark and previous.text != "@"):
            continue
        starts.append(at)
        if not previous or len(starts) == _MOST_WORDS + 1:
            break
        last = said.words[previous.span[-1]]
        if last.gap and (
            (previous.text in COMMON and not previous.spelled)
            or "'" in previous.text
            or (last.pause and not atom.spelled and not previous.spelled)
        ):
            break
    for rank, at in enumerate(reversed(starts)):
        partial = rank and (before[at].text.isdigit() or not said.words[before[at].span.start - 1].gap)
        if not partial:
            yield rank, before[at:]


def _domains(said: Sentence, after: list[Atom]) -> Iterator[list[Atom]]:
    stops: list[int] = []
    words = 0
    for at, atom in enumerate(after):
        words = 0 if atom.is_mark else words + 1
        if atom.text == "@" or words > _MOST_WORDS or (stops and words > 1):
            break
        if words == 1 and at > 1 and after[at - 1].text == ".":
            stops.append(at + 1)
        if said.words[atom.span[-1]].closes:
            break
    if stops:
        yield after[: stops[-1]]
