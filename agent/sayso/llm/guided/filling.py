"""Has the model fill the parameters that code could not, and keeps only what was really said."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from typing import Any

from sayso.english import form, mentions
from sayso.english.mentions import Mention
from sayso.english.sentence import Sentence
from sayso.llm.guided.card import Slot
from sayso.llm.guided.draft import Draft
from sayso.llm.guided.embedder import Embedder
from sayso.llm.guided.grounding import ground
from sayso.llm.guided.matching import candidates, standing
from sayso.llm.guided.records import MAX_FIELDS, news
from sayso.llm.guided.script import Script, literal
from sayso.llm.scene import MAX_CALLS
from sayso.toolbox import Call

GOES_ON = 0.25  # the odds of one more call to the same tool from which it is drafted
RELATED = 0.4  # a single word this close is about the tool: "cold" and the weather
SAME_FIELD = 0.55
SYNONYM = 0.62  # the likeness from which a word stands for a choice: "big" for "large"


def take_from_record(draft: Draft, lookup: Call, embedder: Embedder) -> None:
    """Give a missing text the one field of a result that is named like it: a "city" for a "location"."""
    named = {
        at for name in mentions.names(draft.said) if name.value not in lookup.arguments.values() for at in name.span
    }
    if not named.isdisjoint(draft.unexplained):  # the request has a value of its own
        return
    texts = [field for field in news(lookup) if isinstance(field.value, str)][:MAX_FIELDS]
    kinds = [slot.kind for slot in draft.missing]
    for slot in [
        slot for slot in draft.missing if slot.kind == "text" or (slot.kind == "currency" and len(kinds) == 1)
    ]:
        fitting = [field.value for field in texts if embedder.likeness(slot.label, field.label) >= SAME_FIELD]
        if len(fitting) == 1:
            draft.values[slot] = fitting[0]


class Filler:
    def __init__(self, script: Script, embedder: Embedder, today: dt.date, earlier: Sequence[Sentence]) -> None:
        """`earlier` is what else a value may come from: results and requests that this one refers to."""
        self._script = script
        self._embedder = embedder
        self._today = today
        self._earlier = earlier

    def fill(self, draft: Draft) -> Iterator[Draft]:
        """The finished draft, then one for each further call that the same words ask for."""
        card, name = draft.card, draft.card.tool.name
        settled, claimed = dict(draft.values), set(draft.used)
        unsure = [slot for slot in draft.open if self._could_fill(draft, slot)]
        if len(unsure) > 1 or any(slot.description for slot in unsure):
            self._script.signature(name, card.slots, unsure)
        made: list[Draft] = []
        spent: set[int] = set()
        while True:
            self._write(draft, unsure)
            if made and (draft.missing or draft.used <= spent or any(draft.values == one.values for one in made)):
                return
            made.append(draft)
            spent |= draft.used
            yield draft
            left = [index for index in draft.unexplained if index not in spent]
            listed = draft.said.has("and|or|as well as") or any(word.pause for word in draft.said.words[:-1])
            # What code settled for the first call is open again if another value of its kind is left.
            for slot in [slot for slot in settled if slot.kind in ("number", "date", "choice") and not slot.many]:
                if listed and any(spent.isdisjoint(one.span) for one in self._options(draft, slot) if one.span):
                    del settled[slot]
                    unsure.append(slot)
            if draft.missing or not (unsure and left and listed) or len(made) == MAX_CALLS:
                return
            if self._script.odds_of(name) < GOES_ON:
                return
            draft = Draft(card, draft.said, dict(settled), set(claimed))

    def _write(self, draft: Draft, unsure: Sequence[Slot]) -> None:
        script = self._script
        script.text += f"{draft.card.tool.name}("
        # Known values go first, so that the model does not use their words again.
        for at, slot in enumerate([*draft.values, *unsure]):
            script.text += f"{', ' * bool(at)}{slot.name}"
            if slot not in draft.values and (value := self._value(draft, slot)) is not None:
                draft.values[slot] = value
            script.text += "=" + literal(draft.values.get(slot))
        script.text += ")\n"

    def _could_fill(self, draft: Draft, slot: Slot) -> bool:
        words_left = bool(draft.unexplained) or (slot.required and bool(self._earlier))
        if slot.is_written:
            return words_left
        if slot.kind == "flag":  # one that was named is filled already, and the model would only guess
            return False
        return bool(self._options(draft, slot)) or (slot.takes_any_text and slot.required and bool(draft.unexplained))

    def _value(self, draft: Draft, slot: Slot) -> Any:
        if not self._could_fill(draft, slot):
            return None
        options = [] if slot.is_written else self._options(draft, slot)
        if not options:
            value = ground(draft, slot, self._script.write(slot), self._earlier if slot.is_written else ())
            if slot.introduced_by and isinstance(value, str) and self._is_about_the_tool(draft, value):
                return None
            return self._whole_phrase(draft, slot, value) if value and slot.kind == "text" else value
        values = list({literal(option.value): option.value for option in options}.values())
        value = (
            values[0]
            if slot.required and len(values) == 1
            else self._script.choose(values + [None] * (not slot.required))
        )
        chosen = next((option for option in options if option.value == value), None)
        draft.used.update(chosen.span if chosen else ())
        return [value] if slot.many and chosen else value

    def _is_about_the_tool(self, draft: Draft, value: str) -> bool:
        """For want of a place, the model may take "raining"."""
        return value.islower() and self._embedder.likeness(value, draft.card.topic) >= RELATED

    def _whole_phrase(self, draft: Draft, slot: Slot, value: str) -> str:
        """The model can stop one noun short: "sewing" for "sewing machine"."""
        said = draft.said
        for name in mentions.names(said):
            if said.quote(name.span) == value:
                return str(name.value)
        for _, span in said.find(re.escape(" ".join(Sentence(value).keys)) + r" [a-z]+(?<!ing|.ed|.ly)"):
            at = span[-1]
            ends = form.ends_phrase(said, at)
            alone = not any(other.is_written for other in draft.open if other is not slot)
            if ends and alone and value.islower() and at in draft.unexplained and not said.words[at - 1].pause:
                about, longer = f"{slot.label} {slot.description}", said.quote(span)
                if self._embedder.likeness(longer, about) > self._embedder.likeness(value, about):
                    draft.used.add(at)
                    return longer
        return value

    def _options(self, draft: Draft, slot: Slot) -> list[Mention]:
        options = standing(draft, candidates(draft, [slot], self._today)[slot])
        if slot.kind == "number":
            options = self._readings(draft, slot, options)
        if slot.kind == "choice" and not options:
            options = self._synonyms(draft, slot)
        for source in self._earlier if slot.required and not options else ():
            found = candidates(Draft(draft.card, source), [slot], self._today)[slot]
            options += [Mention(one.value, range(0)) for one in found if one.value not in draft.values.values()]
            if options:
                break
        return options

    def _readings(self, draft: Draft, slot: Slot, options: list[Mention]) -> list[Mention]:
        """The numbers as the parameter may want them: 5% as 0.05, "a ticket" as 1."""
        said, about = draft.said, f"{slot.label} {slot.description.lower()}"
        shares = [one for one in options if said.keys[one.span.stop :][:1] == ["percent"]]
        fractions = [Mention(mentions.whole(round(one.value / 100, 10)), one.span) for one in shares]
        if re.search(r"decimal|fraction|probability|\b0\.\d|0 (?:and|to) 1\b", about):
            return [one for one in options if one not in shares] + fractions
        if slot.required and not options and slot.label in ("quantity", "count"):
            return [Mention(1, span) for _, span in said.find("an?")][:1]
        return options + fractions * (slot.schema["type"] == "number" and not re.search("percent|%", about))

    def _synonyms(self, draft: Draft, slot: Slot) -> list[Mention]:
        words = [index for index in draft.unexplained if draft.said.keys[index].isalpha()][:12]
        pairs = [
            (self._embedder.likeness(draft.said.keys[index], choice.text), Mention(value, range(index, index + 1)))
            for index in words
            if draft.said.keys[index] not in draft.card.choice_words
            for value, choice in slot.choices[:50]
        ]
        likeness, best = max(pairs, key=lambda pair: pair[0], default=(0, None))
        return standing(draft, [best]) if best and likeness >= SYNONYM else []
