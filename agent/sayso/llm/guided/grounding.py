"""Decides whether a value that the model wrote was really said."""

import re
from collections.abc import Sequence
from typing import Any

from rapidfuzz import fuzz

from sayso.english import form, lexicon, mentions
from sayso.english.sentence import Sentence
from sayso.llm.guided.card import Slot
from sayso.llm.guided.draft import Draft

EMPTY = lexicon.FRAME | lexicon.PLACEHOLDERS | lexicon.REFERENCES | {"or"}


def ground(draft: Draft, slot: Slot, value: Any, earlier: Sequence[Sentence]) -> Any:
    """The value less whatever nobody said, or None. The words behind it are marked as used."""
    if isinstance(value, list):
        return [kept for item in value if (kept := ground(draft, slot, item, earlier)) is not None] or None
    if isinstance(value, dict):
        pairs = ((key, ground(draft, slot, item, earlier)) for key, item in value.items())
        return {key: item for key, item in pairs if item is not None} or None
    if value is None or isinstance(value, bool):
        return value
    if not isinstance(value, str):
        return value if _numbers_said(draft, {value}, earlier) else None
    if slot.kind == "sum":
        written = {float(number) for number in re.findall(r"\d+\.?\d*", value)}
        said = {number for number in written if _numbers_said(draft, {number}, earlier)}
        return value if said and written - said <= {0.5, 1, 2, 3, 100} else None  # roots, squares and percentages
    if _take_code(draft, value):
        return value
    # Models complete what they know: "Boston" becomes "Boston, MA".
    parts = value.split(",")
    for count in range(len(parts), 0, -1):
        if kept := _text(draft, slot, ",".join(parts[:count]), earlier):
            return kept
    return None


def _take_code(draft: Draft, value: str) -> bool:
    """Whether it is a currency's code or a run of digits, said in other words: "yen", "nine oh two"."""
    said = draft.said
    spans = [one.span for one in mentions.currencies(said) if one.value == value]
    spans += [one.span for one in mentions.numbers(said) if "".join(said.keys[at] for at in one.span) == value]
    span = next(filter(draft.is_free, spans), range(0))
    draft.used.update(span)
    return bool(span)


def _numbers_said(draft: Draft, values: set[float], earlier: Sequence[Sentence]) -> bool:
    here = [one for one in mentions.numbers(draft.said) if one.value in values]
    for mention in [one for one in here if draft.is_free(one.span)][:1]:
        draft.used.update(mention.span)
    return bool(here) or any(one.value in values for source in earlier for one in mentions.numbers(source))


def _text(draft: Draft, slot: Slot, text: str, earlier: Sequence[Sentence]) -> str | None:
    value = Sentence(text)
    places = [_places(root, draft.said) for root in value.stems]
    content = [at for at, key in enumerate(value.keys) if key not in EMPTY]
    unsaid = {at for at in content if not places[at] and not any(_places(value.stems[at], one) for one in earlier)}
    taken = {at for at in content if places[at] and draft.used.issuperset(places[at])}
    if value.keys[1:3] in (["me", "to"], ["me", "that"]) and value.stems[0] in draft.card.stems:
        taken.add(0)  # "remind me to" is the request, not its text
    fresh = [at for at in content if at not in unsaid | taken]
    # Half of it will do if that half is a whole phrase of the user's: "the vet" for "vet appointment".
    whole = fresh and slot.required and any(form.ends_phrase(draft.said, index) for index in places[fresh[-1]])
    if len(unsaid) >= len(fresh) + bool(whole):
        return _abbreviation(draft, text) if unsaid and len(value) == 1 else None
    is_name = slot.required and text[0].isupper() and text in draft.said.text[1:]
    if draft.card.stems.issuperset(value.stems[at] for at in fresh) and not is_name:
        return None  # the tool's own words are no value: "a timer", "the weather"
    if sum(fresh[0] < at < fresh[-1] for at in unsaid) > len(fresh) // 4:
        return None
    for at in fresh:
        draft.used.update([index for index in places[at] if index not in draft.used][:1])
    # Off the ends come what nobody said and what another parameter took: the day in "lunch on Friday".
    start = 0 if content[0] == fresh[0] else fresh[0]
    end = len(value) if content[-1] == fresh[-1] else fresh[-1] + 1
    return text.strip() if end - start == len(value) else value.quote(range(start, end))


def _places(root: str, said: Sentence) -> list[int]:
    return [
        at for at, other in enumerate(said.stems) if root == other or (root.isalpha() and fuzz.ratio(root, other) > 84)
    ]


def _abbreviation(draft: Draft, text: str) -> str | None:
    """A short form of a word that was said: "TX" for Texas, "MSFT" for Microsoft, "min" for minutes."""
    for index in draft.unexplained:
        spelled = "".join(draft.said.keys[index : index + 2])
        is_code = re.fullmatch(r"[A-Z]{2,5}", text) and spelled[0] == text[0].lower()
        if (is_code and set(text.lower()) <= set(spelled)) or (1 < len(text) < 4 and spelled.startswith(text)):
            draft.used.add(index)
            return text
    return None
