"""Fills a tool's parameters from what was said, in code, wherever there is only one way to read it."""

import datetime as dt
import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from sayso.english import form, lexicon, mentions
from sayso.english.dates import dates, times
from sayso.english.mentions import Mention, whole
from sayso.english.sentence import NUMBER, Sentence, stem
from sayso.llm.guided.card import Card, Slot
from sayso.llm.guided.choices import find_choices
from sayso.llm.guided.draft import Draft

MAX_REPEATS = 5
ADDING_VERBS = {"add", "put", "schedule", "book", "create"}
TITLES = {"title", "subject", "summary", "label", "description", "event", "task"}
FLAG_VERBS = {"include", "has", "use", "return", "enable"}
AVOIDING = {stem(word) for word in ("avoid", "exclude", "skip", "no", "without")}
SWITCHES = r"enable|activate|start|sign (?:me|us) up|opt in|(?P<off>disable|deactivate|stop|cancel|no more|opt out)"
STEP = (
    rf"(?:up|down|raise|lower|increase|decrease|reduce|dim)(?: \S+){{0,4}} by {NUMBER}|(?<!look )(?:up|down) {NUMBER}"
    rf"(?= degrees?| percent| notch)|{NUMBER}(?: \S+)? (?:warmer|cooler|colder|higher|lower|louder|brighter)"
)
RELATIVE_STEMS = {stem(word) for word in "by raise lower increase decrease reduce adjust delta step up down".split()}
RULED_OUT = (
    rf"(?:{'|'.join(lexicon.NEGATIONS)}|instead of|rather than)"
    r"(?: (?:want|add|put|need))?(?: (?:in|on|for|at|to|with))?(?: (?:a|an|the|any))?"
)


def match(
    card: Card, said: Sentence, today: dt.date, only: Sequence[Slot] | None = None, excused: Iterable[int] = ()
) -> Draft:
    draft = Draft(card, said, used=set(excused))
    slots = card.slots if only is None else only
    found = candidates(draft, slots, today)
    for kind in ("sum", "moment", "date", "time", "choice", "currency", "flag", "number", "text"):
        alike = [slot for slot in slots if slot.kind == kind]
        for slot in alike:
            if kind == "text" and (named := _named_option(draft, slot)):
                draft.take(slot, named.value, named.span)
                continue
            live = standing(draft, found[slot])
            if kind == "choice" and slot.many and live:
                draft.values[slot] = list(dict.fromkeys(mention.value for mention in live))
                draft.used.update(index for mention in live for index in mention.span)
            elif mention := _pick(draft, slot, live, [other for other in alike if other not in draft.values], found):
                draft.take(slot, mention.value, mention.span)
                _count(draft, slot, mention)
    if only is None:
        _take_object(draft)
    return draft


def _take_object(draft: Draft) -> None:
    """In "Put a piano lesson on Friday", what follows the verb is the one text that is left to give."""
    said, card = draft.said, draft.card
    texts, left = [slot for slot in draft.open if slot.is_written], draft.unexplained
    verb = form.verb(said)
    if not (card.changes and draft.is_typed and len(texts) == 1 and verb in ADDING_VERBS):
        return
    at = said.keys.index(verb)
    left = [index for index in left if index != at]
    if not left or texts[0].kind != "text" or texts[0].label.split()[-1] not in TITLES:
        return
    span = range(left[0], left[-1] + 1)
    straight_after = at < span.start and all(key in lexicon.DETERMINERS for key in said.keys[at + 1 : span.start])
    whole = draft.is_free(span) and not any(said.words[index].pause for index in span[:-1])
    ends = form.ends_phrase(said, span[-1]) or span.stop in draft.used
    vague = set(said.keys[span.start : span.stop]) & (lexicon.PLACEHOLDERS | lexicon.REFERENCES | lexicon.NEGATIONS)
    if straight_after and whole and ends and len(span) <= 4 and not vague:
        draft.take(texts[0], said.quote(span), range(at, span.stop))


def match_each(card: Card, said: Sentence, today: dt.date) -> list[Draft]:
    """One draft for each item of a list: "Paris and Rome", "a large tea and a small coffee"."""
    one = match(card, said, today)
    head = next((slot for slot in one.open if slot.required or len(card.slots) == 1), None)
    items = standing(one, candidates(one, [head], today)[head]) if head else []
    ands = {span.start for _, span in said.find("and|as well as" if card.changes else "and|or|as well as")}
    cuts = [0]
    for item, following in pairwise(items):
        between = range(item.span.stop, following.span.start + 1)
        joins = [at for at in between if at in ands] or [at for at in between if said.words[at - 1].pause]
        # Only "and" makes a list: "Portland, Oregon" is one place.
        if not joins or ands.isdisjoint(range(item.span.stop, items[-1].span.start)):
            return [one]
        cuts.append(joins[-1])
    if len(cuts) == 1:
        return [one]
    parts = [said.quote(range(start, end)) for start, end in pairwise([*cuts, len(said)])]
    drafts = [
        match(card, Sentence("and " + part.removeprefix("or ") if at else part), today) for at, part in enumerate(parts)
    ]
    if any(head not in draft.values for draft in drafts):
        return [one]
    for draft in drafts:
        # A size belongs to its own drink, but a unit or a day goes for every place.
        shared = draft.open if head and head.kind == "text" else draft.missing
        draft.values |= {slot: one.values[slot] for slot in shared if slot in one.values}
    return drafts


def candidates(draft: Draft, slots: Sequence[Slot], today: dt.date) -> dict[Slot, list[Mention]]:
    """Every mention that is of the right kind for each slot."""
    found = find_choices([slot for slot in draft.card.slots if slot.kind == "choice"], draft.said)
    return {slot: found[slot] if slot in found else list(_mentions(draft, slot, today)) for slot in slots}


def _mentions(draft: Draft, slot: Slot, today: dt.date) -> Iterable[Mention]:
    said = draft.said
    match slot.kind:
        case "date":
            return (Mention(day.value.isoformat(), day.span) for day in dates(said, today))
        case "time":
            return (Mention(f"{time.value:%H:%M}", time.span) for time in times(said))
        case "moment":
            return _moments(said, today)
        case "sum":
            return mentions.sums(said)
        case "currency":
            return mentions.currencies(said)
        case "number":
            lengths = list(mentions.durations(said)) if slot.seconds else []
            plain = [one for one in mentions.numbers(said) if not any(one.span[0] in other.span for other in lengths)]
            things = draft.card.nouns - {stem(word) for word in slot.label.split()} if slot.seconds else set()
            plain = [one for one in plain if things.isdisjoint(said.stems[one.span.stop :][:1])]  # "two timers"
            if not (slot.seconds or draft.card.stems & RELATIVE_STEMS):  # "up by 5" is not "to 5"
                steps = {at for _, span in said.find(STEP) for at in span}
                plain = [one for one in plain if one.span.start not in steps]
            plain = [one for one in plain if not _is_for_another(draft, slot, one)]
            scaled = [Mention(whole(round(one.value / (slot.seconds or 1), 6)), one.span) for one in lengths]
            fitting = [one for one in plain + scaled if slot.schema["type"] == "number" or isinstance(one.value, int)]
            return sorted(fitting, key=lambda mention: mention.span.start)
        case "flag":
            return _flag(draft, slot)
        case "text":
            days = {index for day in dates(said, today) for index in day.span}
            own = draft.card.stems
            found = mentions.names(said)
            return (
                name
                for name in found
                if days.isdisjoint(name.span) and not own.issuperset(said.stems[name.span.start : name.span.stop])
            )
    return []


def _is_for_another(draft: Draft, slot: Slot, number: Mention) -> bool:
    """The word after a number names another parameter, and not this one: "15 years" is no rate."""
    said = draft.said
    if said.words[number.span[-1]].pause:
        return False
    unit = set(said.stems[number.span.stop :][:1]) - lexicon.FRAME
    named = [other for other in draft.card.slots if other.kind == "number" and unit & other.units]
    return bool(named) and not unit & slot.units and said.keys[number.span.stop] not in Sentence(slot.description).keys


def _named_option(draft: Draft, slot: Slot) -> Mention | None:
    """The one value that was said, of those that the parameter's description puts in quotes."""
    quoted = re.findall(r"""(?<!\w)['"]([^'"]{3,30})['"]""", slot.description)
    if len(quoted) < 2 or (slot.required and re.search(r"e\.g\.|example|such as|like", slot.description)):
        return None
    listed = Slot(slot.path, {"enum": quoted}, slot.required)
    found = standing(draft, find_choices([listed], draft.said)[listed])
    return found[0] if len(found) == 1 else None


def _moments(said: Sentence, today: dt.date) -> Iterable[Mention]:
    for wait in mentions.durations(said):
        if said.keys[: wait.span.start][-1:] == ["in"] and wait.value < mentions.SECONDS["day"]:
            yield Mention((dt.datetime.now() + dt.timedelta(seconds=wait.value)).isoformat("T", "seconds"), wait.span)
    days = list(dates(said, today))
    for time in times(said):
        day = min(days, key=lambda day: abs(day.span.start - time.span.start), default=Mention(today, time.span))
        beside = max(day.span.start, time.span.start) - min(day.span.stop, time.span.stop) <= 2
        span = range(min(day.span.start, time.span.start), max(day.span.stop, time.span.stop)) if beside else time.span
        yield Mention(dt.datetime.combine(day.value, time.value).isoformat(), span)


def _flag(draft: Draft, slot: Slot) -> list[Mention]:
    """True where the flag is named, unless a negation comes shortly before."""
    said = draft.said
    if slot.is_switch:
        switched = [Mention(found[0] == "on", span) for found, span in said.find("on|off")]
        switched = switched or [Mention(not found["off"], span) for found, span in said.find(SWITCHES)]
        return switched[-1:] if len({mention.value for mention in switched}) == 1 else []
    label = {stem(word) for word in slot.label.split() if word not in lexicon.FRAME | FLAG_VERBS}
    label = label - draft.card.title_stems or label
    avoids = len(label) > 1 and bool(label & AVOIDING)  # "no tolls" turns `avoid_tolls` on
    label -= AVOIDING if avoids else set()
    places = [[at for at, root in enumerate(said.stems) if _is_short_for(word, root)] for word in label]
    if not places or not all(places):
        return []
    span = range(min(at[-1] for at in places), max(at[-1] for at in places) + 1)
    span = span if len(span) <= len(label) + 1 else span[-1:]
    for at in reversed(range(max(0, span.start - 4), span.start)):
        if said.words[at].pause or said.keys[at] in ("and", "but"):
            break
        if said.keys[at] in lexicon.NEGATIONS or (avoids and said.stems[at] in AVOIDING):
            twice = avoids and said.stems[at] in AVOIDING and at and said.keys[at - 1] in lexicon.NEGATIONS
            return [Mention(avoids and not twice, range(at, span.stop))]
    return [] if avoids else [Mention(True, span)]


def _is_short_for(word: str, other: str) -> bool:
    return word == other or (len(word) > 3 and other.startswith(word))


def _negation(said: Sentence, span: range) -> range | None:
    """The words that rule a mention out: "no sugar", "not a latte", "instead of Monday"."""
    for _, words in said.find(RULED_OUT):
        if words.stop == span.start and not any(said.words[index].pause for index in words):
            return words
    return None


def standing(draft: Draft, found: Sequence[Mention]) -> list[Mention]:
    """The mentions that are unclaimed, and neither ruled out nor taken back. Those others count as explained."""
    said = draft.said
    free = [mention for mention in found if draft.is_free(mention.span)]
    corrected = set()
    for mention, following in pairwise(free):
        between = " ".join(said.keys[mention.span.stop : following.span.start])
        bare_no = between.endswith("no") and not said.words[mention.span[-1]].pause
        if re.fullmatch(rf"(?:\S+ )??(?:(?:{form.CORRECTION}) ?)+(?:\S+ ?){{0,2}}", between) and not bare_no:
            marks = (at for _, span in said.find(form.CORRECTION) for at in span)
            draft.used.update(mention.span, (at for at in marks if mention.span.stop <= at < following.span.start))
            corrected.add(following.span)
    for mention in free:
        if mention.span not in corrected and (negation := _negation(said, mention.span)):
            draft.used.update(negation, mention.span)
    return [mention for mention in free if draft.is_free(mention.span)]


def _pick(
    draft: Draft, slot: Slot, live: list[Mention], alike: list[Slot], found: dict[Slot, list[Mention]]
) -> Mention | None:
    """The one mention that can only be this slot's, if there is one."""
    said = draft.said
    spans = {mention.span[-1] for mention in live}
    rivals = [other for other in alike if other is not slot and any(one.span[-1] in spans for one in found[other])]
    if slot.kind == "currency" and len(rivals) < 2:
        return _currency(said, slot, live, rivals)
    if slot.kind == "number":
        own = {stem(word) for word in slot.label.split()} - {stem(word) for word in lexicon.FRAME}
        own -= {stem(word) for other in rivals for word in other.label.split()}
        labelled = [one for one in live if own & set(said.stems[one.span[-1] : one.span.stop + 1])]
        if len(labelled) == 1 and not said.words[labelled[0].span[-1]].pause:
            return labelled[0]
    if slot.kind in ("date", "time", "moment") and rivals and len(live) == len(rivals) + 1:
        return live[0]  # a start and an end, said in that order
    if slot.kind == "choice" and len(live) > 1:  # an everyday word yields, and a repeat is no second value
        live = [one for one in live if said.quote(one.span).lower() not in lexicon.FRAME] or live
        if len({str(one.value) for one in live}) == 1 and not rivals:
            draft.used.update(index for one in live for index in one.span)
            return live[0]
    if len(live) != 1 or any(other.required or not slot.required for other in rivals):
        return None
    others = [index for index in draft.unexplained if index not in live[0].span]
    if slot.kind == "text" and others:  # a name counts only if it is all there is, or is what the parameter is for
        introduced = said.keys[live[0].span.start - 1] in slot.introduced_by and not form.descriptions(said)
        return live[0] if introduced and slot.required and not rivals else None
    if slot.kind == "number" and not (slot.required or slot.seconds) and others:
        counts_something_else = live[0].span.stop in others and said.keys[live[0].span.stop] not in (
            "percent",
            "degrees",
        )
        return None if counts_something_else or len(others) > 3 else live[0]
    return live[0]


def _currency(said: Sentence, slot: Slot, live: list[Mention], rivals: list[Slot]) -> Mention | None:
    def is_source(mention: Mention) -> bool:
        """It is beside the amount: "5 euros", "$5"."""
        symbol = len(said.keys[mention.span.start]) == 1
        beside = said.keys[mention.span.stop :][:1] if symbol else said.keys[: mention.span.start][-1:]
        return any(key[-1].isdigit() or key == "from" for key in beside)

    if len(live) > len(rivals) + 1 or not live:
        return None
    if not rivals:
        return live[0]
    source = next(filter(is_source, live), None)
    if source is None and (len(live) == 2 or said.keys[: live[0].span.start][-1:] not in (["to"], ["in"], ["into"])):
        source = live[0]
    if {"to", "target", "quote", "destination"} & set(slot.label.split()):
        return next((mention for mention in live if mention is not source), None)
    return source


def _count(draft: Draft, slot: Slot, mention: Mention) -> None:
    """A small number before the thing asked for repeats a call that has no place for a quantity."""
    if slot.kind != "choice" or not slot.required or any(other.kind == "number" for other in draft.card.slots):
        return
    plural = draft.said.keys[mention.span[-1]].endswith("s") and not str(mention.value).endswith("s")
    counts: list[Any] = [one for one in mentions.numbers(draft.said) if one.span.stop <= mention.span.start]
    counts = [one for one in counts if draft.is_free(one.span) and one.value in range(2, MAX_REPEATS + 1)]
    if plural and counts:
        draft.times = counts[0].value
        draft.used.update(counts[0].span)
