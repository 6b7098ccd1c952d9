"""Turns that only make sense after the last one: a variation on a call, or the answer to our question."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sayso.english import form, lexicon, mentions
from sayso.english.sentence import Sentence
from sayso.llm.guided.card import Slot
from sayso.llm.guided.draft import Draft
from sayso.llm.guided.matching import match, match_each
from sayso.llm.guided.planner import SURE, Planner
from sayso.llm.guided.requests import alone
from sayso.llm.scene import Turn

VARIES = f"{form.FOLLOW_UP}|{form.CORRECTION}|but|instead|i said|yes"
LEADS_UP = (
    r"^(?:(?:um|uh|oh|well|and|what about|how about|it's|it is|that's|call it|name it|in|for|to|at|my name is|say"
    r"|please) ?)+"
)


def revise(planner: Planner, said: Sentence, last: Turn) -> list[Draft]:
    """The last call again with what a follow-up changes, or nothing if that is not what this is."""
    call = (last.proposed or last.calls)[-1]
    card = planner.router.card(call.name)
    if card is None:
        return []
    before = card.values(call.arguments)
    lead_in = {at for _, span in said.find(VARIES) for at in span}
    written = [slot for slot in before if slot.kind == "text"]
    drafts = match_each(card, said, planner.today)
    for draft in drafts:
        draft.used |= lead_in
        if not draft.values and len(drafts) == 1:
            _take_words(draft, written, names_only=True)
    if any(draft.unexplained or not draft.values for draft in drafts):
        if not drafts[0].unexplained or planner.embedder.likeness(planner.intent(said, [last]), card.summary) < SURE:
            return []
        draft = match(card, said, planner.today, excused=lead_in)
        _take_words(draft, written, names_only=False)
        drafts = list(planner.fill(draft, [])) if draft.unexplained else [draft]
    return [replace(draft, values=before | draft.values) for draft in drafts if draft.values]


def complete(planner: Planner, waiting: Draft, said: Sentence) -> Draft | None:
    """The draft with the answer to our question in it, or None if this is no answer."""
    asked = waiting.missing[0]
    answer = match(waiting.card, said, planner.today, [asked])
    if not answer.values or answer.unexplained:
        more = match(waiting.card, said, planner.today, waiting.open)
        answer = more if len(more.values) > len(answer.values) else answer
    if answer.unexplained and form.is_request(said) and (form.is_question(said) or alone(planner, said)):
        return None
    if asked not in answer.values and not form.is_greeting(said):
        if asked.kind == "flag" and (planner.language.is_yes(said) or planner.language.is_no(said)):
            answer.values[asked] = planner.language.is_yes(said)
        elif asked.kind == "text":
            _take_words(answer, [asked], names_only=False)
        else:
            both = Sentence(f"{waiting.said.text} {said.text}")
            filled = next(planner.fill(replace(answer, values=waiting.values | answer.values), [], both))
            answer.values = {slot: value for slot, value in filled.values.items() if slot not in waiting.values}
    return replace(waiting, values=waiting.values | answer.values) if answer.values else None


def asked_in_passing(planner: Planner, history: Sequence[Turn], said: Sentence) -> Draft | None:
    """A look-up, if this gives the number that the model itself asked for in the course of talk."""
    last = history[-1] if history else None
    if not last or last.calls or last.proposed or form.is_request(said) or not any(mentions.numbers(said)):
        return None
    question = re.search(r"[^.?!]*\?$", last.reply)
    card = planner.router.closest(question[0]) if question else None
    if card is None or card.changes or card.needs != {"number"}:
        return None
    draft = match(card, said, planner.today)
    return None if draft.missing else draft


def _take_words(draft: Draft, slots: Sequence[Slot], names_only: bool) -> None:
    """Take a short answer as it stands, less the words that lead up to it."""
    said = draft.said
    left = [at for at in draft.unexplained if said.keys[at] not in lexicon.PLACEHOLDERS]
    if len(slots) != 1 or not left or said.has("don't know|not sure|no idea"):
        return
    start = left[0] if names_only else max([span.stop for _, span in said.find(LEADS_UP)], default=0)
    start = max([start, *(at + 1 for at in draft.used if at < left[0])])
    end = min([len(said), *(at for at in draft.used if at > left[-1])])
    while end > left[-1] + 1 and (end < len(said) or said.keys[end - 1] in ("please", "thanks")):
        end -= 1
    span = range(min(start, left[0]), end)
    if not names_only or all(said.words[at].text[0].isupper() for at in span):
        draft.take(slots[0], said.quote(span), span)
