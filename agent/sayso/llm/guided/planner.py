"""From one request to drafts of the calls that it asks for."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from sayso.english import form, lexicon, mentions
from sayso.english.sentence import Sentence
from sayso.languages import Language
from sayso.llm.guided.card import Card
from sayso.llm.guided.draft import Draft
from sayso.llm.guided.embedder import Embedder
from sayso.llm.guided.filling import RELATED, Filler, take_from_record
from sayso.llm.guided.fitness import wants_a_neighbour
from sayso.llm.guided.matching import match, match_each
from sayso.llm.guided.router import VETO, Ranking, Router
from sayso.llm.guided.script import MAX_RESULT, Script
from sayso.llm.scene import Turn

# Likeness between a request and a tool.
REMOTE = 0.08  # too little for the model's opinion to be worth its time
PLAIN = 0.2  # enough when every word is accounted for
AGREED = 0.3  # enough when averaged with the model's opinion
LIKELY, CLEAR, FEW = 0.35, 0.12, 3  # enough, with this lead, where the values fit and so few words are left over
IMPLIED = 0.36  # the same, where a remark only hints at a need
SURE = AGREED + VETO  # enough whatever the model thinks
MARGIN = 0.08  # closer than this, two tools are tied


@dataclass
class Planner:
    router: Router
    embedder: Embedder
    script: Script
    today: dt.date
    language: Language
    intents: dict[str, str] = field(default_factory=dict)  # the model's name for each request it was asked about

    def plan(self, said: Sentence, before: Sequence[Turn], least: float = AGREED) -> Iterator[Draft]:
        """`before` holds the turns that values may be taken from."""
        if form.is_refusal(said):
            return
        ranking = self.router.rank(said)
        for score, card in ranking:
            drafts = self._plain(card, said) if score >= max(PLAIN, ranking[0][0] - MARGIN) else []
            if drafts and not (before and any(draft.missing for draft in drafts)):
                yield from drafts
                return
        chosen = self._evident(said, ranking) or self.choose(said, ranking, least)
        if chosen is None:
            yield from self._implied(said, before)
            return
        if not before and (supplier := self._supplier_of_phrase(chosen, said)):
            yield supplier
            return
        intent = self.intents.get(said.text, "")
        for draft in self.fill(match(chosen, said, self.today), before):
            # "A timer for however long rice takes."
            if draft.unexplained and not before and (supplier := self._supplier(draft, ranking, draft.used)):
                yield supplier
            elif not (_misses_the_point(draft) or wants_a_neighbour(draft, intent, self.embedder)):
                yield draft

    def choose(self, said: Sentence, ranking: Ranking, least: float) -> Card | None:
        """The best tool, with the model's opinion where meaning alone leaves doubt."""
        best, second = [*(score for score, _ in ranking), 0, 0][:2]
        may_imply = (form.is_request(said) or len(said) > 4) and not form.is_general(said)
        unbidden = bool(ranking) and ranking[0][1].changes and form.verb(said) not in ranking[0][1].words
        if best >= (REMOTE if may_imply else PLAIN) and (best < SURE or best - second < MARGIN or unbidden):
            ranking = self.router.rank(said, self.intent(said))
        return ranking[0][1] if ranking and ranking[0][0] >= least else None

    def _implied(self, said: Sentence, before: Sequence[Turn]) -> Iterator[Draft]:
        if form.hints_at_a_need(said) and self.router.closest(said.text, PLAIN):
            for score, card in self.router.rank(said, self.intent(said))[:1]:
                if score >= IMPLIED:
                    yield replace(next(self.fill(match(card, said, self.today), before)), implied=True)

    def _evident(self, said: Sentence, ranking: Ranking) -> Card | None:
        """The best tool, if it has no rival and the words give its every value in a form that few others take."""
        best, second = [*(score for score, _ in ranking), 0, 0][:2]
        if best < LIKELY or best - second < CLEAR:
            return None
        card = ranking[0][1]
        draft = match(card, said, self.today)
        numbered = any(slot.kind == "number" for slot in draft.values) and bool(card.nouns & set(said.stems))
        return card if (draft.is_typed or numbered) and not draft.missing and len(draft.unexplained) <= FEW else None

    def intent(self, said: Sentence, before: Sequence[Turn] = ()) -> str:
        """Shown an earlier call, the model tends to name that again, so only a follow-up should be given one."""
        if before or said.text not in self.intents:
            self._begin(said, before)
            self.intents[said.text] = self.script.intent()
        return self.intents[said.text]

    def fill(self, draft: Draft, before: Sequence[Turn], asked: Sentence | None = None) -> Iterator[Draft]:
        self._begin(asked or draft.said, before)
        for call in [call for turn in before for call in turn.calls][-1:]:
            take_from_record(draft, call, self.embedder)
        earlier = []  # the latest first
        for turn in reversed(before):
            earlier += [Sentence((call.result or "")[:MAX_RESULT]) for call in reversed(turn.calls[-3:])]
            earlier.append(Sentence(turn.transcript))
        return Filler(self.script, self.embedder, self.today, earlier).fill(draft)

    def _supplier_of_phrase(self, card: Card, said: Sentence) -> Draft | None:
        """A look-up for a value that is described and not named: "the weather where Sam lives"."""
        for span in form.descriptions(said):
            if card.stems.issuperset(said.stems[at] for at in span[1:]) and "text" in card.needs:
                continue  # "Oslo's weather"
            main, ranking = match(card, said, self.today, excused=span), self.router.rank(Sentence(said.quote(span)))
            if supplier := self._supplier(main, ranking, set(range(len(said))) - set(span)):
                return supplier
        return None

    def _supplier(self, main: Draft, ranking: Ranking, taken: set[int]) -> Draft | None:
        """A look-up that gives what the draft lacks, and that the words not yet taken are about."""
        if not main.missing:
            return None
        others = [card for score, card in ranking if score >= PLAIN and card is not main.card]
        lookups = [card for card in others if not (card.changes or card.speaks)]
        card = next(
            (card for card in lookups if self.embedder.likeness(main.missing[0].label, card.summary) >= PLAIN), None
        )
        if card is None:
            return None
        draft = next(self.fill(match(card, main.said, self.today, excused=taken), []))
        asked = draft.values or any(main.said.stems[at] in card.nouns for at in main.unexplained)
        if draft.missing or not asked:
            return None
        main.used |= draft.used - taken
        draft.then = main
        return draft

    def _plain(self, card: Card, said: Sentence) -> list[Draft]:
        """The drafts, if code alone accounts for every word."""
        if form.is_about_you(said):
            return []
        drafts = match_each(card, said, self.today)
        related = self._with_related_words(drafts[0]) if len(drafts) == 1 else None
        if related:
            drafts = [related]
        fits = related or drafts[0].names_tool or any(draft.is_typed for draft in drafts)
        return drafts if fits and not any(draft.unexplained for draft in drafts) else []

    def _with_related_words(self, draft: Draft) -> Draft | None:
        """The draft again, with words that are about its tool taken as explained, unless they may be values."""
        said, card = draft.said, draft.card
        lower = [at for at in draft.unexplained[:4] if said.words[at].text.islower()]
        related = {at for at in lower if self.embedder.likeness(said.keys[at], card.summary) >= RELATED}
        if not related or any(said.keys[at] in lexicon.NEGATIONS for at in related):
            return None
        other = match(card, said, self.today, excused=related)
        return None if any(slot.required or slot.is_written or slot.choices for slot in other.open) else other

    def _begin(self, said: Sentence, before: Sequence[Turn]) -> None:
        self.script.restart()
        for turn in (turn for turn in before if turn.calls or turn.proposed):
            self.script.request(turn.transcript)
            for call in (turn.calls + turn.proposed)[-3:]:
                self.script.call(call.name, call.arguments, call.result)
        self.script.request(said.text)


def _misses_the_point(draft: Draft) -> bool:
    said = draft.said
    if form.is_about_you(said) and not draft.values:  # "What's your name?" greets nobody
        return bool(draft.missing) or not draft.names_tool
    # The time "in Lima" is not what a tool without parameters tells.
    places = [name for name in mentions.names(said) if said.keys[name.span.start - 1] == "in"]
    return not draft.card.slots and any(name.span.start in draft.unexplained for name in places)
