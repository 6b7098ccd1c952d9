"""From what the user said to the calls it asks for, or to the question that has to be asked first."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sayso.english import form, lexicon
from sayso.english.sentence import Sentence
from sayso.llm.guided.card import Card, Slot
from sayso.llm.guided.draft import Draft
from sayso.llm.guided.embedder import Embedder
from sayso.llm.guided.filling import Filler
from sayso.llm.guided.matching import match, match_each
from sayso.llm.guided.router import VETO, Router
from sayso.llm.guided.script import MAX_RESULT, Script
from sayso.llm.scene import Turn

# Likeness between a request and a tool.
PLAIN = 0.2  # enough when every word is accounted for
REMOTE = 0.08  # too little for the model's opinion to be worth its time
AGREED = 0.3  # enough when averaged with the model's opinion
SURE = AGREED + VETO  # enough whatever the model thinks
MARGIN = 0.08  # closer than this, two tools are tied
BRIEF = 12  # words; a longer "then" clause about the same tool brings its own values
RELATED = 0.4  # a single word this close is about the tool: "cold" and the weather


@dataclass
class Planner:
    router: Router
    embedder: Embedder
    script: Script
    today: dt.date
    intent: str = ""  # the model's name for the last request, if it was asked

    def requests(self, said: Sentence) -> list[Sentence]:
        """The sentence cut into requests. A part that asks for no call of its own stays with its neighbour."""
        spans: list[range] = []
        last: Draft | None = None
        refused = False
        for span in form.split_requests(said):
            part = said.part(span)
            draft = self._alone(part)
            if last and draft and draft.card is last.card:  # more about the same call, unless both are whole
                whole = not (last.missing or draft.missing or last.unexplained or draft.unexplained)
                builds_on = form.is_next_step(part) and form.refers_back(part) and len(part) <= BRIEF
                apart = (whole and bool(draft.values)) or builds_on
            else:
                apart = bool(draft and (last or refused)) or bool(form.is_refusal(part) and not last)
            if apart or not spans:
                spans.append(span)
            else:
                spans[-1] = range(spans[-1].start, span.stop)
            last, refused = draft or last, form.is_refusal(part)
        return [said.part(span) for span in spans] if len(spans) > 1 else [said]

    def _alone(self, part: Sentence) -> Draft | None:
        """A first draft for these words, if they seem to ask for a tool by themselves."""
        score, card = next(iter(self.router.rank(part)), (0, None))
        if card is None or score < PLAIN or form.is_refusal(part):
            return None
        draft = match(card, part, self.today)
        return draft if score >= AGREED or draft.values or draft.names_tool else None

    def plan(self, said: Sentence, before: Sequence[Turn]) -> Iterator[Draft]:
        """Drafts for one request. `before` holds the turns that it may take values from."""
        self.intent = ""
        if form.is_refusal(said):
            return
        ranking = self.router.rank(said)
        for score, card in ranking:
            drafts = self._plain(card, said) if score >= max(PLAIN, ranking[0][0] - MARGIN) else []
            if drafts and not (before and any(draft.missing for draft in drafts)):
                yield from drafts
                return
        self._begin(said, before)
        scores = [score for score, _ in ranking] + [0, 0]
        if scores[0] < REMOTE:
            return
        if scores[0] < SURE or scores[0] - scores[1] < MARGIN:
            self.intent = self.script.intent()
            ranking = [(score, card) for score, card in self.router.rank(said, self.intent) if score >= AGREED]
        if ranking:
            drafted = self._fill(match(ranking[0][1], said, self.today), before)
            # "What's your name?" only sounds like a greeting that lacks one.
            yield from (draft for draft in drafted if draft.values or not (draft.missing and form.is_about_you(said)))

    def revise(self, said: Sentence, last: Turn) -> list[Draft]:
        """The last call again with what a follow-up changes, or nothing if that is not what it is."""
        call = (last.proposed or last.calls)[-1]
        card = self.router.card(call.name)
        if card is None:
            return []
        marks = said.find(f"{form.FOLLOW_UP}|{form.CORRECTION}|but|instead|i said|yes")
        lead_in = {at for _, span in marks for at in span}
        written = [slot for slot in card.values(call.arguments) if slot.kind == "text"]
        drafts = match_each(card, said, self.today)
        for draft in drafts:
            draft.used |= lead_in
            if not draft.values and len(drafts) == 1:
                self._answer_in_words(draft, written, True)
        if any(draft.unexplained or not draft.values for draft in drafts):
            self._begin(said, [last])
            if not drafts[0].unexplained or self.embedder.likeness(self.script.intent(), card.summary) < SURE:
                return []
            drafts = [match(card, said, self.today, excused=lead_in)]
            self._answer_in_words(drafts[0], written, False)
            if drafts[0].unexplained:
                drafts = list(self._fill(drafts[0], []))
            drafts = [draft for draft in drafts if draft.values]
        return [replace(draft, values=card.values(call.arguments) | draft.values) for draft in drafts]

    def complete(self, waiting: Draft, said: Sentence) -> Draft | None:
        """The draft with the answer to our question in it, or None if this is no answer."""
        answer = match(waiting.card, said, self.today, waiting.missing[:1])
        if not answer.values or answer.unexplained:
            rest = match(waiting.card, said, self.today, waiting.open)
            answer = rest if len(rest.values) > len(answer.values) else answer
        if answer.unexplained and form.is_request(said) and (form.is_question(said) or self._alone(said)):
            return None
        asked = waiting.missing[0]
        if asked not in answer.values:
            if asked.kind == "flag" and (form.is_yes(said) or form.is_no(said)):
                answer.values[asked] = form.is_yes(said)
            elif asked.kind == "text":
                self._answer_in_words(answer, [asked], False)
            else:
                self._begin(Sentence(f"{waiting.said.text} {said.text}"), [])
                filled = next(self._fill(replace(answer, values=waiting.values | answer.values), []))
                answer.values = {slot: value for slot, value in filled.values.items() if slot not in waiting.values}
        return replace(waiting, values=waiting.values | answer.values) if answer.values else None

    def _answer_in_words(self, draft: Draft, slots: Sequence[Slot], names_only: bool) -> None:
        """Take a short answer as it stands, less the words that lead up to it."""
        said = draft.said
        left = [at for at in draft.unexplained if said.keys[at] not in lexicon.PLACEHOLDERS]
        if len(slots) != 1 or not left or said.has("don't know|not sure|no idea"):
            return
        leading = r"^(?:(?:um|uh|oh|well|it's|it is|that's|call it|name it|in|for|to|at|my name is|say|please) ?)+"
        start = left[0] if names_only else max([span.stop for _, span in said.find(leading)], default=0)
        start = max([start, *(at + 1 for at in draft.used if at < left[0])])
        end = min([len(said), *(at for at in draft.used if at > left[-1])])
        while end > left[-1] + 1 and (end < len(said) or said.keys[end - 1] in ("please", "thanks")):
            end -= 1
        span = range(min(start, left[0]), end)
        if not names_only or all(said.words[at].text[0].isupper() for at in span):
            draft.take(slots[0], said.quote(span), span)

    def _plain(self, card: Card, said: Sentence) -> list[Draft]:
        """The drafts, if code alone accounts for every word."""
        if form.is_about_you(said):
            return []
        drafts = match_each(card, said, self.today)
        if len(drafts) == 1:
            self._excuse_related_words(drafts[0])
        typed = any(slot.kind not in ("text", "number") for draft in drafts for slot in draft.values)
        return (
            drafts
            if (drafts[0].names_tool or typed or drafts[0].excused) and not any(draft.unexplained for draft in drafts)
            else []
        )

    def _excuse_related_words(self, draft: Draft) -> None:
        said, card = draft.said, draft.card
        related = {
            at
            for at in draft.unexplained[:4]
            if said.words[at].text.islower() and self.embedder.likeness(said.keys[at], card.summary) >= RELATED
        }
        if related:
            other = match(card, said, self.today, excused=related)
            if not any(slot.kind in ("text", "json", "choice") for slot in other.open):  # else it may be a value
                draft.values, draft.used, draft.excused = other.values, other.used, True

    def _begin(self, said: Sentence, before: Sequence[Turn]) -> None:
        self.script.restart()
        for turn in before:
            self.script.request(turn.transcript)
            for call in (turn.calls + turn.proposed)[-3:]:
                self.script.call(call.name, call.arguments, call.result)
        self.script.request(said.text)

    def _fill(self, draft: Draft, before: Sequence[Turn]) -> Iterator[Draft]:
        results = [(call.result or "")[:MAX_RESULT] for turn in before for call in turn.calls[-3:]]
        earlier = [Sentence(text) for text in [*reversed(results), *(turn.transcript for turn in before)]]
        return Filler(self.script, self.embedder, self.today, earlier).fill(draft)
