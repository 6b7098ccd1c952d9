"""Finds a parameter's fixed choices in a transcript that may have misspelled them."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from sayso.english import lexicon
from sayso.english.mentions import Mention
from sayso.english.sentence import Sentence
from sayso.llm.guided.card import Slot

EVERYDAY, SHORT_FORM = 0.5, 0.75  # weights, below that of any full match
SLIPS_FROM = (5, 9, 14, 20)  # the lengths from which one, two, three and four wrong letters pass


def find_choices(slots: Sequence[Slot], said: Sentence) -> dict[Slot, list[Mention]]:
    """The longest and closest matches that do not overlap. Slots with the same choice both get it."""
    matches = [
        (weight, slot, mention)
        for slot in slots
        for weight, mention in (*_matches(slot, said), *_short_forms(slot, said))
    ]
    found: dict[Slot, list[Mention]] = {slot: [] for slot in slots}
    owners: dict[int, Mention] = {}
    spelled_out: set[Slot] = set()
    for weight, slot, mention in sorted(matches, key=lambda match: (-match[0], len(match[2].span))):
        if weight == SHORT_FORM and slot in spelled_out:
            continue
        if all(owners.get(index, mention) == mention for index in mention.span):
            spelled_out |= {slot} if weight > SHORT_FORM else set()
            owners |= dict.fromkeys(mention.span, mention)
            found[slot].append(mention)
    return {slot: sorted(mentions, key=lambda mention: mention.span.start) for slot, mentions in found.items()}


def _matches(slot: Slot, said: Sentence) -> Iterator[tuple[float, Mention]]:
    # Compared without spaces, as a recogniser splits and joins words freely: "ice tea", "icetea".
    spelled = ["".join(choice.keys) for _, choice in slot.choices]
    longest = max(len(choice) for _, choice in slot.choices) + 1
    spans = [range(at, at + size) for size in range(1, longest + 1) for at in range(len(said) - size + 1)]
    if not spans:
        return
    heard = ["".join(said.keys[span.start : span.stop]) for span in spans]
    slips = process.cdist(spelled, heard, scorer=Levenshtein.distance, score_cutoff=4)
    for row, column in zip(*(slips <= 4).nonzero(), strict=True):
        (value, choice), span = slot.choices[row], spans[column]
        keys = said.keys[span.start : span.stop]
        wrong = float(slips[row, column])
        if said.stems[span.start : span.stop] == choice.stems:
            wrong = min(wrong, 0.5)  # "lattes"
        if not choice.keys or wrong > max(0.5, bisect(SLIPS_FROM, len(spelled[row]))):
            continue
        if span.start and said.text[said.words[span.start - 1].end : said.words[span.start].start] in (".", "@"):
            continue  # part of a file's name or an address
        if wrong and (_digits(keys) != _digits(choice.keys) or set(keys) <= lexicon.FRAME):
            continue
        if wrong and any(key in lexicon.NEGATIONS and key not in choice.keys for key in keys):
            continue
        # A choice such as "on" or "a" is also an everyday word, so it yields to any other reading.
        yield EVERYDAY if set(keys) <= lexicon.FRAME else len(spelled[row]) - 2.5 * wrong, Mention(value, span)


def _short_forms(slot: Slot, said: Sentence) -> Iterator[tuple[float, Mention]]:
    """People leave out the noun that several choices share: "oat" for "oat milk"."""
    nouns = Counter(choice.keys[-1] for _, choice in slot.choices if choice.keys)
    for value, choice in slot.choices:
        if len(choice) == 2 and nouns[choice.keys[1]] > 1 and choice.keys[0] not in lexicon.FRAME:
            for at, key in enumerate(said.keys):
                counts = key.isdigit() and "".join(said.keys[at + 1 : at + 2]).endswith("s")  # "twelve teas"
                if key == choice.keys[0] and not counts:
                    yield SHORT_FORM, Mention(value, range(at, at + 1))


def _digits(keys: list[str]) -> list[str]:
    return [key for key in keys if key[-1].isdigit()]
