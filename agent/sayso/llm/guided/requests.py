"""Cuts what was said into requests, each for one tool."""

from collections.abc import Iterator

from sayso.english import form, lexicon
from sayso.english.sentence import Sentence
from sayso.llm.guided.draft import Draft
from sayso.llm.guided.matching import match
from sayso.llm.guided.planner import AGREED, PLAIN, Planner

BRIEF = 12  # words; a longer part is a story's sentence more often than a request of its own


def split(planner: Planner, said: Sentence) -> list[Sentence]:
    """A part that asks for no call of its own stays with its neighbour."""
    parts = [span for clause in form.split_requests(said) for span in _by_tool(planner, said, clause)]
    if len(parts) < 2:
        return [said]
    spans: list[range] = []
    last: Draft | None = None
    refused = False
    for at, span in enumerate(parts):
        part = said.part(span)
        leads_on = at + 1 < len(parts) and form.refers_back(said.part(parts[at + 1]))
        idle = at and not set(part.keys) - lexicon.FRAME - lexicon.REFERENCES  # "and tell me the result"
        idle = idle or (at + 1 < len(parts) and _sets_the_scene(part, said.part(parts[at + 1])))
        draft = None if idle else alone(planner, part) or _with_opinion(planner, part, PLAIN if leads_on else AGREED)
        if last and draft and draft.card is last.card:  # more about the same call, unless both are whole
            whole = not (last.missing or draft.missing or last.unexplained or draft.unexplained)
            builds_on = form.is_next_step(part) and form.refers_back(part) and len(part) <= BRIEF
            apart = (whole and bool(draft.values)) or builds_on
        else:
            apart = bool(draft and (last or refused)) or (form.is_refusal(part) and not last)
        if apart or not spans:
            spans.append(span)
        else:
            spans[-1] = range(spans[-1].start, span.stop)
        last, refused = draft or last, form.is_refusal(part)
    return [said.part(span) for span in spans] if len(spans) > 1 else [said]


def alone(planner: Planner, part: Sentence) -> Draft | None:
    """A first draft for these words, if they seem to ask for a tool by themselves."""
    score, card = next(iter(planner.router.rank(part)), (0, None))
    if card is None or score < PLAIN or form.is_refusal(part):
        return None
    draft = match(card, part, planner.today)
    return draft if score >= AGREED or draft.is_typed or draft.names_tool else None


def _sets_the_scene(part: Sentence, following: Sentence) -> bool:
    """It gives the reason or the values for the request after it."""
    return not following.has("^(?:and|also)") and (form.is_remark(part) or following.has("^so") > form.is_request(part))


def _with_opinion(planner: Planner, part: Sentence, least: float) -> Draft | None:
    if len(part) > BRIEF or len(form.lead(part.keys)) < 3 or form.is_refusal(part) or not form.is_request(part):
        return None
    card = planner.choose(part, planner.router.rank(part), least)
    if card is None or (form.refers_back(part) and not card.needs):  # it would take nothing from the earlier step
        return None
    return match(card, part, planner.today)


def _by_tool(planner: Planner, said: Sentence, clause: range) -> Iterator[range]:
    """Cuts a list of things under one verb: "the time and a five minute timer"."""
    start = clause.start
    joins = [span.start for _, span in said.find("and|then|plus|as well as") if start < span.start < clause.stop - 1]
    for cut, end in zip(joins, [*joins[1:], clause.stop], strict=False):
        sides = [alone(planner, said.part(span)) for span in (range(start, cut), range(cut, end))]
        clear = [side for side in sides if side and (side.is_typed or side.names_tool)]
        if len(clear) == 2 and clear[0].card is not clear[1].card and all(map(_could_be_whole, clear)):
            yield range(start, cut)
            start = cut
    yield range(start, clause.stop)


def _could_be_whole(draft: Draft) -> bool:
    words_left = bool(draft.unexplained)
    return form.refers_back(draft.said) or all(slot.is_written and words_left for slot in draft.missing)
